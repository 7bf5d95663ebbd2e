"""Replies in the OpenAPI document. They are msgspec's structs, of which FastAPI knows nothing."""

from typing import Any

import msgspec
from fastapi import FastAPI

_REFUSALS = {
    401: "The key is missing or wrong.",
    404: "No loaded model has this name.",
    413: "The body is past its limit.",
    422: "A field is invalid or past its limit.",
    503: "Too many requests are waiting. Try again after `Retry-After` seconds.",
}
_SCHEMAS = "x-reply-schemas"


class Problem(msgspec.Struct):
    """Names the field or the limit."""

    detail: str


def replies(kind: type, refusals: tuple[int, ...] = tuple(_REFUSALS)) -> dict[str, Any]:
    """A route's arguments, which say that it takes the key and gives this struct or these refusals."""
    references, schemas = msgspec.json.schema_components([kind, Problem], ref_template="#/components/schemas/{name}")
    reply, problem = ({"application/json": {"schema": reference}} for reference in references)
    return {
        "responses": {200: {"description": "OK", "content": reply}}
        | {status: {"description": _REFUSALS[status], "content": problem} for status in refusals},
        "openapi_extra": {"security": [{}, {"key": []}], _SCHEMAS: schemas},
    }


def describe_replies(app: FastAPI) -> None:
    """Have the document's components hold what `replies` refers to."""
    generate = app.openapi

    def openapi() -> dict[str, Any]:
        document = generate()
        components = document["components"]
        components.setdefault("securitySchemes", {})["key"] = {"type": "http", "scheme": "bearer"}
        for operations in document["paths"].values():
            for operation in operations.values():
                components["schemas"] |= operation.pop(_SCHEMAS, {})
        return document

    app.openapi = openapi  # type: ignore[method-assign]
