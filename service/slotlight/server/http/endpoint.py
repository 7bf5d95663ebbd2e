"""JSON routes as bare ASGI applications. FastAPI's own validation and serialisation would cost as much as a parse."""

import hmac
import re
from codecs import BOM_UTF8
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import parse_qs

import msgspec
from starlette.types import Receive, Scope, Send

from slotlight.errors import InputError
from slotlight.server.http.protocol import AHEAD
from slotlight.server.refusals import Overloaded, Refusal, TooLarge, Unauthorised
from slotlight.server.service import Service

_JSON = (b"content-type", b"application/json")
_FAULT = re.compile(r"(?P<cause>.*?)(?: - at `\$\.?(?P<field>[^`]*)`)?", re.DOTALL)


@dataclass(frozen=True)
class Operation:
    """A route. It is a POST if it has a `request` type. `takes_token` also finds the key where Rasa puts it."""

    path: str
    handle: Callable[[Service, Any], Awaitable[bytes]]
    request: type | None
    reply: type
    takes_token: bool = False

    @property
    def method(self) -> str:
        return "POST" if self.request else "GET"

    @cached_property
    def decode(self) -> Callable[[bytes], Any]:
        return msgspec.json.Decoder(self.request).decode


class Endpoint:
    def __init__(self, operation: Operation, service: Service) -> None:
        self._operation, self._service, self._settings = operation, service, service.settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        status, headers = 200, []
        try:
            body = await self._answer(scope, receive)
        except Refusal as refusal:
            status, headers, body = refusal.status, refusal.headers, msgspec.json.encode({"detail": str(refusal)})
        except InputError as error:
            status, body = 422, msgspec.json.encode({"detail": str(error)})
        headers = [_JSON, (b"content-length", b"%d" % len(body)), *headers]
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": body})

    async def _answer(self, scope: Scope, receive: Receive) -> bytes:
        operation, key = self._operation, self._settings.api_key
        allowed = key is None or has_key(scope, key)
        if not allowed and not operation.takes_token:
            raise Unauthorised("a valid key is needed, as Authorization: Bearer KEY")
        request = None
        if operation.request:
            body = await self._read(scope, receive)
            if scope.get(AHEAD, 0) >= self._settings.backlog:
                raise Overloaded("too many requests are waiting")
            if key is not None and not allowed and not any(_is_key(token, key) for token in _tokens(scope, body)):
                raise Unauthorised("a valid key is needed, as the token")
            try:
                request = operation.decode(body.removeprefix(BOM_UTF8))
            except msgspec.ValidationError as error:
                raise InputError(_without_input(str(error))) from None
            except ValueError, RecursionError:
                raise InputError("body: not valid JSON in UTF-8, or its text is not valid Unicode") from None
        return await operation.handle(self._service, request)

    async def _read(self, scope: Scope, receive: Receive) -> bytes:
        limit = self._settings.max_body_bytes
        chunks, size = [], 0
        declared = next((int(value) for name, value in scope["headers"] if name == b"content-length"), 0)
        while max(size, declared) <= limit:
            message = await receive()
            chunks.append(message.get("body", b""))
            size += len(chunks[-1])
            if size <= limit and not message.get("more_body"):
                return b"".join(chunks)
        raise TooLarge(f"body: larger than the limit of {limit} bytes")


def has_key(scope: Scope, key: str) -> bool:
    for name, value in scope["headers"]:
        if name == b"authorization" and value[:7].lower() == b"bearer ":
            value = value[7:].lstrip()
        elif name != b"x-api-key":
            continue
        if _is_key(value, key):
            return True
    return False


def _is_key(offered: bytes, key: str) -> bool:
    return hmac.compare_digest(offered, key.encode())


class _WithToken(msgspec.Struct):
    token: str | None = None


def _tokens(scope: Scope, body: bytes) -> Iterator[bytes]:
    yield from (token.encode() for token in parse_qs(scope["query_string"].decode("latin-1")).get("token", [])[:1])
    try:
        yield (msgspec.json.decode(body, type=_WithToken).token or "").encode()
    except ValueError, RecursionError:
        return


def _without_input(message: str) -> str:
    """msgspec's message, with the field first and without the value that it quotes."""
    fault = _FAULT.fullmatch(message)
    assert fault is not None
    cause, field = fault["cause"], fault["field"] or "body"
    if cause.startswith("Object contains unknown field"):
        name = re.fullmatch(r"Object contains unknown field `(\w{1,32})`", message)
        return f"{name[1] if name else 'body'}: no such field"
    return f"{field}: {'not one of the values that /docs lists' if cause.startswith('Invalid enum') else cause}"
