"""The Wyoming port's connections, under the same ledger as HTTP's."""

import asyncio
import math
from time import perf_counter

from wyoming.event import Event, async_read_event, async_write_event

from slotlight.server.adapters.home_assistant import Assistant
from slotlight.server.ledger import Account, Ledger
from slotlight.server.logs import event
from slotlight.server.settings import ServeSettings

DECODED_BYTES = 32  # what one byte of JSON may take as objects: the library decodes all of an event


async def start(assistant: Assistant, settings: ServeSettings, ledger: Ledger) -> asyncio.Server:
    assert settings.wyoming_port is not None
    server = await asyncio.get_running_loop().create_server(
        lambda: _Connection(assistant, ledger),
        settings.wyoming_address,
        settings.wyoming_port,
        backlog=2048,
        reuse_port=settings.workers > 1,
    )
    event("wyoming listening", host=settings.wyoming_address, port=settings.wyoming_port)
    return server


class _MeteredReader(asyncio.StreamReader):
    """Charges the connection for what has been read and what has been decoded."""

    account: Account

    def __init__(self, most: int, ledger: Ledger) -> None:
        super().__init__(limit=most)
        self._most, self._ledger = most, ledger
        self._waiting = self._decoded = 0

    def feed_data(self, data: bytes) -> None:  # type: ignore[override]
        super().feed_data(data)
        self._waiting += len(data)
        self._charge()

    async def readline(self) -> bytes:
        self._decoded = 0  # a line begins an event, so the last one has been let go
        self._charge()
        return self._taken(await super().readline())

    async def readexactly(self, n: int) -> bytes:
        if n > self._most:  # an event states the size of its own data, and the library would read that much
            raise ValueError("an event is past the size limit")
        return self._taken(await super().readexactly(n))

    def _taken(self, data: bytes) -> bytes:
        self._waiting -= len(data)
        self._decoded += len(data)
        self._charge()
        if not self.account.is_open:
            raise ConnectionAbortedError
        return data

    def _charge(self) -> None:
        # Capped, so that an event of the largest size is still answered.
        self.account.hold(self._waiting + min(DECODED_BYTES * self._decoded, self._ledger.budget // 4))


class _Connection(asyncio.StreamReaderProtocol, asyncio.BufferedProtocol):
    def __init__(self, assistant: Assistant, ledger: Ledger) -> None:
        self._assistant, self._ledger = assistant, ledger
        self._events = _MeteredReader(assistant.service.settings.max_body_bytes, ledger)
        super().__init__(self._events, self._converse)

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        self._account = self._events.account = Account(self._ledger, transport)
        super().connection_made(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._account.close()
        super().connection_lost(exc)

    def get_buffer(self, sizehint: int) -> memoryview:
        return self._ledger.buffer

    def buffer_updated(self, nbytes: int) -> None:
        self.data_received(bytes(self._ledger.buffer[:nbytes]))

    async def _converse(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            while await self._exchange(reader, writer):
                await asyncio.sleep(0)  # reading buffered events does not yield, so a burst would hold up everyone else
        except OSError, EOFError:  # the client left or was dropped
            writer.transport.abort()
        finally:
            writer.close()

    async def _exchange(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> bool:
        """Answer one event, and say whether another may follow."""
        request: Event | None
        try:
            request = await async_read_event(reader)
        except LookupError, TypeError, AttributeError, RecursionError:  # JSON, but not an event
            request = None
        if request is None and reader.at_eof():
            return False
        account = self._account
        account.patience = math.inf
        replies = await self._assistant.answer(request)
        account.since, account.patience = perf_counter(), self._ledger.stall_seconds
        for reply in replies:
            await async_write_event(reply, writer)
        return request is not None
