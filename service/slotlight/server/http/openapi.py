"""The OpenAPI document: FastAPI's for its own routes, and the same structs that decode and encode for the rest."""

from collections.abc import Sequence
from typing import Any

import msgspec
from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi

from slotlight.server.http.endpoint import Operation

_REFUSALS = {
    401: "The key is missing or wrong.",
    404: "No loaded model has this name.",
    413: "The body is past its limit.",
    422: "A field is invalid or past its limit.",
    503: "Too many requests are waiting. Try again after `Retry-After` seconds.",
}


class Problem(msgspec.Struct):
    """Names the field or the limit."""

    detail: str


def describe(app: FastAPI, operations: Sequence[Operation]) -> dict[str, Any]:
    document = get_openapi(title=app.title, version=app.version, summary=app.summary, routes=app.routes)
    types = [Problem, *(kind for each in operations for kind in (each.request, each.reply) if kind)]
    references, schemas = msgspec.json.schema_components(types, ref_template="#/components/schemas/{name}")
    content = {kind: {"application/json": {"schema": ref}} for kind, ref in zip(types, references, strict=True)}
    for schema in schemas.values():
        fields = schema.get("properties", {})
        # Without a whole example, /docs would fill every option with a placeholder that is refused.
        if example := {name: field["examples"][0] for name, field in fields.items() if "examples" in field}:
            schema["examples"] = [example]
    paths = {}
    for operation in operations:
        refusals = _REFUSALS if operation.request else {401: _REFUSALS[401]}
        described: dict[str, Any] = {
            "operationId": operation.handle.__name__,
            "summary": operation.handle.__doc__,
            "security": [{}, {"key": []}],
            "responses": {"200": {"description": "OK", "content": content[operation.reply]}}
            | {str(status): {"description": text, "content": content[Problem]} for status, text in refusals.items()},
        }
        if operation.request:
            described["requestBody"] = {"required": True, "content": content[operation.request]}
        paths[operation.path] = {operation.method.lower(): described}
    document["paths"] = paths | document["paths"]
    document["components"] = {"schemas": schemas, "securitySchemes": {"key": {"type": "http", "scheme": "bearer"}}}
    return document
