"""uvicorn's HTTP protocol, with the bounds that none of its settings gives. docs/serving.md says which, and why."""

import asyncio
import math
from collections.abc import Awaitable
from time import perf_counter
from typing import Any, ClassVar, cast

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from slotlight.server.http.scope import ACCOUNT, ARRIVED, DRAINING
from slotlight.server.ledger import KEEP_ALIVE_SECONDS, Account, Ledger

LAST_REQUEST_SECONDS = 0.5
MAX_HEAD_BYTES = 1 << 16
MAX_HEADERS = 256
FEED_BYTES = 1 << 10  # httptools makes objects of all that it is given, so it is given little at a time
# About what these take as objects.
HEADER_BYTES, REQUEST_BYTES, BLOCKED_BYTES = 160, 4 << 10, 192 << 10

_NO_ROOM = b'{"detail":"too many uploads are in progress"}'
_OVERLOADED = (
    b"HTTP/1.1 503 Service Unavailable\r\nretry-after: 1\r\nconnection: close\r\n"
    b"content-type: application/json\r\ncontent-length: %d\r\n\r\n%s" % (len(_NO_ROOM), _NO_ROOM)
)


class _Joining:
    """Sends a reply's head with its body, which uvicorn writes next: one system call and one packet, not two."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._write, self.close, self.is_closing = transport.write, transport.close, transport.is_closing
        self._head: bytes | None = None

    def write(self, data: bytes) -> None:
        if self._head is None and data.startswith(b"HTTP/1.1 200"):
            self._head = data
        else:
            self._write((self._head or b"") + data)
            self._head = b""


def _without_chunks(cycle: RequestResponseCycle) -> None:
    """uvicorn would send them to HTTP/1.0 too, where a reply of unknown length ends with its connection."""
    send, cycle.chunked_encoding = cycle.send, False

    def as_it_is(message: Any) -> Awaitable[None]:
        cycle.expected_content_length = len(message.get("body", b""))
        return send(message)

    cycle.send = as_it_is  # type: ignore[method-assign, assignment]


class GuardedProtocol(HttpToolsProtocol, asyncio.BufferedProtocol):
    ledger: ClassVar[Ledger]

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.deadline = math.inf  # see `retire`
        self._unfed = b""  # read, but behind a pipelined request
        self._framing = 0  # bytes since the last that ended a head or belonged to a body
        self._head = self._body = 0  # what the latest request holds
        self._is_reading = True
        self._unanswered = 0  # requests read whole, less replies sent
        self._answering: RequestResponseCycle | None = None
        self._starts_at_once = False  # see `buffer_updated`
        self._account = Account(self.ledger, transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._account.close()
        self._unfed = b""
        self.pipeline.clear()
        self.cycle = self._answering or self.cycle  # the one to be told, where uvicorn would tell the last pipelined
        super().connection_lost(exc)

    def get_buffer(self, sizehint: int) -> memoryview:
        # uvicorn resumes reading after each reply, whatever is still waiting here.
        return self.ledger.buffer[:1] if self._unfed else self.ledger.buffer

    def buffer_updated(self, nbytes: int) -> None:
        self._unfed += self.ledger.buffer[:nbytes]
        earlier, self._starts_at_once = self._answering, True
        self._feed()
        self._starts_at_once = False
        if (cycle := self._answering) and cycle is not earlier:
            # Now, and not on the loop's next pass: a short request is then answered without ever being scheduled.
            task = asyncio.Task(cycle.run_asgi(self.app), loop=self.loop, eager_start=True)
            if not task.done():
                self.tasks.add(task)
                task.add_done_callback(self.tasks.discard)

    def eof_received(self) -> bool:  # type: ignore[override]
        """Stay open for the replies that are owed, which asyncio cannot do under TLS."""
        self._account.has_finished = True
        return self._unanswered > 0 and self.scheme == "http"

    def pause_writing(self) -> None:
        super().pause_writing()
        self._account.is_blocked, self._account.since = True, perf_counter()
        self._settle()

    def resume_writing(self) -> None:
        super().resume_writing()
        self._account.is_blocked, self._account.since = False, perf_counter()
        self._settle()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        scope, account = cast(dict[str, Any], self.scope), self._account
        scope[ARRIVED] = account.since = perf_counter()
        scope[ACCOUNT], scope[DRAINING] = account, self.server_state.lame_duck
        self._is_reading = True

    def on_headers_complete(self) -> None:
        if len(self.headers) > MAX_HEADERS:
            raise httptools.HttpParserError("too many headers")
        if not self._asks_upgrade():
            self._head, self._framing = self._framing, 0
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._framing = 0
        if not self.cycle.response_complete:
            self._body += len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        if not self._asks_upgrade():
            super().on_message_complete()
            self._head += self._framing  # its trailers
            self._is_reading, self._framing = False, 0
            self._body = len(self.cycle.body)  # the long lane's backlog bounds what the route has taken
            self._unanswered += 1

    def on_response_complete(self) -> None:
        self._unanswered -= 1
        if self.cycle.response_complete:
            self.cycle.body.clear()  # of a request that was refused unread
            self._body = 0
        self._account.since = perf_counter()
        # As uvicorn does, but for its timer at every reply: the ledger closes idle connections.
        if not self.transport.is_closing():
            self.flow.resume_reading()
            if self.pipeline:
                self._start_asgi_task(*self.pipeline.pop())
        self._feed()
        if self._account.has_finished and self._unanswered <= 0:
            self.transport.close()

    def retire(self, within: float) -> None:
        """Not yet: clients would reconnect, and those in the kernel's queue when the port closes are reset."""

    def shutdown(self) -> None:
        """The port has closed. A request may be on its way, so the connection is given time for one more."""
        super().retire(0)
        self.loop.call_later(LAST_REQUEST_SECONDS, super().shutdown)

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._answering = cycle
        if cycle.scope["method"] == "POST":
            cycle.transport = cast(asyncio.Transport, _Joining(self.transport))
        if cycle.scope["http_version"] == "1.0":
            _without_chunks(cycle)
        if not self._starts_at_once:
            super()._start_asgi_task(cycle, app)

    def _feed(self) -> None:
        while self._unfed and not self.pipeline and not self.transport.is_closing():
            size = min(FEED_BYTES, MAX_HEAD_BYTES - self._framing)
            piece, self._unfed = self._unfed[:size], self._unfed[size:]
            self._framing += len(piece)
            try:
                self.data_received(piece)
            except httptools.HttpParserUpgrade as stopped:
                self._read_again_without_upgrade(piece[stopped.args[0] :])
            is_too_large = self._framing >= MAX_HEAD_BYTES or len(self.headers or ()) > MAX_HEADERS
            if is_too_large and not self.transport.is_closing():
                self.send_400_response("The request's headers are too large.")
        if self._unfed:
            self.flow.pause_reading()
        self._settle()

    def _settle(self) -> None:
        account = self._account
        held = len(self._unfed) + self._framing + self._head + self._body + HEADER_BYTES * len(self.headers or ())
        held += REQUEST_BYTES * len(self.pipeline) + self.transport.get_write_buffer_size()
        account.farewell, account.is_idle = b"", False
        if account.is_blocked:
            account.patience, held = self.ledger.stall_seconds, held + BLOCKED_BYTES
        elif self._unanswered > 0:
            account.patience = math.inf
        elif self._is_reading:
            account.patience, account.farewell = self.ledger.stall_seconds, b"" if self._unanswered else _OVERLOADED
        else:
            account.patience, account.is_idle = KEEP_ALIVE_SECONDS, True
        account.hold(held)

    def _asks_upgrade(self) -> bool:
        return self.parser.should_upgrade() and self.parser.get_method() != b"CONNECT"

    def _unsupported_upgrade_warning(self) -> None:
        """uvicorn calls this while it handles httptools' exception, which `_feed` needs: it has the offset."""
        if self._asks_upgrade():
            raise

    def _read_again_without_upgrade(self, body: bytes) -> None:
        """Java's client and `curl --http2` offer HTTP/2 in a header, and httptools then skips the request's body."""
        lines = [b"%s %s HTTP/1.1" % (self.parser.get_method(), self.url)]
        lines += [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
        self.parser = httptools.HttpRequestParser(self)
        self._unfed, self._framing = b"\r\n".join([*lines, b"", body]) + self._unfed, 0
