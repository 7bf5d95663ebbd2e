"""The class of the JSON routes: the key, then the body within its limit, then its pydantic model."""

from codecs import BOM_UTF8
from collections.abc import Callable, Coroutine
from typing import Any, ClassVar, get_type_hints

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import ValidationError
from starlette.types import Receive, Scope, Send

from slotlight.errors import InputError
from slotlight.server.http.errors import first_fault
from slotlight.server.http.keys import has_key, has_token
from slotlight.server.refusals import Abandoned, TooLarge, Unauthorised
from slotlight.server.service import Service

SMALL_CHUNK_BYTES = 1 << 10  # joined to the next, or a body sent byte by byte would take an object for each


def service_of(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


class KeyedRoute(APIRoute):
    """For endpoints of `request` and, optionally, a pydantic `body`.

    FastAPI's own handler reads the whole body before any dependency can check a key, takes JSON only under its
    Content-Type, which `curl -d` does not send, and decodes in Python what pydantic can validate as bytes.
    """

    takes_token: ClassVar[bool] = False

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        handle = self.get_route_handler()

        async def app(scope: Scope, receive: Receive, send: Send) -> None:
            response = await handle(Request(scope, receive))
            await response(scope, receive, send)

        self.app = app  # FastAPI's own also opens two exit stacks for dependencies, and these routes have none

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        endpoint: Callable[..., Coroutine[Any, Any, Response]] = self.endpoint
        model = get_type_hints(endpoint).get("body")

        async def handle(request: Request) -> Response:
            service = service_of(request)
            settings = service.settings
            missing = settings.api_key if settings.api_key and not has_key(request, settings.api_key) else None
            if missing and not self.takes_token:
                raise Unauthorised("a valid key is needed, as Authorization: Bearer KEY")
            if model is None:
                return await endpoint(request)
            await service.short_lane.enter()
            content = (await _read(request, settings.max_body_bytes)).removeprefix(BOM_UTF8)
            if missing and not has_token(request, content, missing):
                raise Unauthorised("a valid key is needed, as the token")
            try:
                body = model.model_validate_json(content)
            except ValidationError as error:  # here, since one from a user's own route is no fault of its caller
                raise InputError(first_fault(error)) from None
            return await endpoint(request, body)

        return handle


class TokenRoute(KeyedRoute):
    takes_token = True


async def _read(request: Request, limit: int) -> bytes:
    chunks, size, declared = [b""], 0, 0  # not one growing buffer, whose moves would double what uploads hold
    for name, value in request.scope["headers"]:
        if name == b"content-length":
            declared = int(value)
    while declared <= limit:
        message = await request.receive()
        if message["type"] == "http.disconnect":
            raise Abandoned("body: the client left before its end")
        chunk = message.get("body", b"")
        chunks.append(chunks.pop() + chunk if len(chunks[-1]) < SMALL_CHUNK_BYTES else chunk)
        size += len(chunk)
        if size > limit:
            break
        if not message.get("more_body"):
            return b"".join(chunks)
    raise TooLarge(f"body: larger than the limit of {limit} bytes")
