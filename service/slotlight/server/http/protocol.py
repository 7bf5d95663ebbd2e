"""uvicorn's HTTP protocol, with what it lacks: a deadline for stalled clients, and a note of each arrival."""

import asyncio
import math
from time import perf_counter
from typing import Any, ClassVar, cast

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

# Keys that are added to a request's ASGI scope.
ARRIVED = "slotlight.arrived"  # perf_counter() at its first byte
AHEAD = "slotlight.ahead"  # how many requests were read before it and are yet to be answered on the event loop
DRAINING = "slotlight.draining"

# Longer than the 60 s of common load balancers, so that it is they who close an idle connection.
KEEP_ALIVE_SECONDS = 75
LAST_REQUEST_SECONDS = 0.5
MAX_HEAD_BYTES = 1 << 16


class GuardedProtocol(HttpToolsProtocol):
    stall_seconds: ClassVar[float] = 10
    _queued: ClassVar[int] = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._expires = perf_counter() + self.stall_seconds
        self._head_bytes: int | None = 0  # None once the head has been read
        self.deadline = math.inf  # see `retire`
        self._unsent = 0
        self._watch()

    def connection_lost(self, exc: Exception | None) -> None:
        self._watchdog.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes | memoryview) -> None:
        if self._head_bytes is not None:
            self._head_bytes += len(data)
        try:
            super().data_received(data)
        except httptools.HttpParserUpgrade as stopped:
            self._read_again_without_upgrade(data[stopped.args[0] :])
        if self._head_bytes and self._head_bytes > MAX_HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response("The request's headers are too large.")

    def on_message_begin(self) -> None:
        super().on_message_begin()
        now = cast(dict[str, Any], self.scope)[ARRIVED] = perf_counter()
        cast(dict[str, Any], self.scope)[DRAINING] = self.server_state.lame_duck
        self._expires = now + self.stall_seconds

    def on_headers_complete(self) -> None:
        if not self._asks_upgrade():
            self._head_bytes = None
            super().on_headers_complete()

    def on_message_complete(self) -> None:
        if self._asks_upgrade():
            return
        super().on_message_complete()
        # The loop reads every ready socket and then answers those requests in turn, so this counts its queue.
        cast(dict[str, Any], self.scope)[AHEAD] = GuardedProtocol._queued
        GuardedProtocol._queued += 1
        self._head_bytes, self._expires = 0, math.inf
        if self.cycle.response_complete:
            self._fall_idle()

    def on_response_complete(self) -> None:
        GuardedProtocol._queued = 0
        super().on_response_complete()
        if self._expires == math.inf and self.cycle.response_complete:
            self._fall_idle()

    def retire(self, within: float) -> None:
        """Not yet: clients would reconnect, and those in the kernel's queue when the port closes are reset."""

    def shutdown(self) -> None:
        """The port has closed. A request may be on its way, so the connection is given time for one more."""
        super().retire(0)
        self.loop.call_later(LAST_REQUEST_SECONDS, super().shutdown)

    def _asks_upgrade(self) -> bool:
        return self.parser.should_upgrade() and self.parser.get_method() != b"CONNECT"

    def _unsupported_upgrade_warning(self) -> None:
        """uvicorn calls this while it handles httptools' exception, which `data_received` needs: it has the offset."""
        if self._asks_upgrade():
            raise

    def _read_again_without_upgrade(self, body: bytes | memoryview) -> None:
        """Java's client and `curl --http2` offer HTTP/2 in a header, and httptools then skips the request's body."""
        lines = [b"%s %s HTTP/1.1" % (self.parser.get_method(), self.url)]
        lines += [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
        self.parser = httptools.HttpRequestParser(self)
        self.data_received(b"\r\n".join([*lines, b"", body]))

    def _fall_idle(self) -> None:
        self._expires = perf_counter() + KEEP_ALIVE_SECONDS

    def _watch(self) -> None:
        unsent = self.transport.get_write_buffer_size()
        if perf_counter() > self._expires or 0 < unsent == self._unsent:  # not sending, or not reading
            self.transport.abort()
        self._unsent = unsent
        self._watchdog = self.loop.call_later(self.stall_seconds / 2, self._watch)
