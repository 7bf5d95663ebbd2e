"""Encoded JSON as a response. A large one goes in slices, each once the client has taken the last."""

from collections.abc import AsyncGenerator
from contextlib import aclosing

from fastapi import Response
from starlette.types import Receive, Scope, Send

from slotlight.server.http.scope import ACCOUNT
from slotlight.server.ledger import Account
from slotlight.server.refusals import Abandoned

SLICE_BYTES = 1 << 16
_JSON = (b"content-type", b"application/json")


class Reply(Response):
    """`body` is the whole reply, or its start if `rest` yields more."""

    def __init__(self, body: bytes, rest: AsyncGenerator[bytes] | None = None) -> None:
        self.status_code, self.background, self.body, self._rest = 200, None, body, rest
        self.raw_headers = [_JSON] if rest else [_JSON, (b"content-length", b"%d" % len(body))]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        start = {"type": "http.response.start", "status": self.status_code, "headers": self.raw_headers}
        if self._rest is None and len(self.body) <= SLICE_BYTES:
            await send(start)
            await send({"type": "http.response.body", "body": self.body})
            return
        account: Account | None = scope.get(ACCOUNT)
        if account:  # before the first wait, which is long if an earlier reply is unread
            account.send(len(self.body))
        await send(start)
        try:
            await self._send_body(send, account)
            if self._rest is not None:
                async with aclosing(self._rest) as parts:
                    async for self.body in parts:
                        await self._send_body(send, account)
            await send({"type": "http.response.body", "body": b""})
        except Abandoned:
            # Until the server itself knows, it would log an unfinished reply as the application's error.
            while (await receive())["type"] != "http.disconnect":
                pass

    async def _send_body(self, send: Send, account: Account | None) -> None:
        if account:
            account.send(len(self.body))
        try:
            for at in range(0, len(self.body), SLICE_BYTES):
                if account and account.transport.is_closing():
                    raise Abandoned("the connection closed before the reply's end")
                await send({"type": "http.response.body", "body": self.body[at : at + SLICE_BYTES], "more_body": True})
        finally:
            self.body = b""
            if account:
                account.send(0)
