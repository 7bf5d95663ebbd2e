"""The memory and time that a worker's connections may take, on the HTTP and Wyoming ports together."""

import asyncio
import math
from time import perf_counter

from slotlight.server import metrics

CONNECTION_BYTES = 8 << 10  # the objects of an idle connection
READ_BYTES = 32 << 10  # little, since every ready socket is read before a dropped one's memory is freed
SWEEP_SECONDS = 0.25
# Longer than the 60 s of common load balancers, so that it is they who close an idle connection.
KEEP_ALIVE_SECONDS = 75
CONGESTED_PATIENCE = 1  # for a client that is not reading while others wait for the room


class Account:
    """What one connection holds, and how long its client may keep it waiting."""

    def __init__(self, ledger: Ledger, transport: asyncio.Transport) -> None:
        self._ledger, self.transport = ledger, transport
        self.held = 0
        self.sending = 0  # the size of a large reply that is on its way
        self.since, self.patience = perf_counter(), ledger.stall_seconds
        self.is_idle = False  # between requests
        self.is_blocked = False  # the client is not reading
        self.has_finished = False  # the client has shut its sending side, or closed: the two look the same
        self.is_open = True
        self.farewell = b""  # what to say if it is dropped for room
        ledger.accounts.add(self)
        self.hold(0)

    def hold(self, size: int) -> None:
        if self.is_open:
            ledger, size = self._ledger, size + CONNECTION_BYTES
            ledger.held += size - self.held
            self.held = size
            if ledger.held + ledger.sending > ledger.budget:
                ledger.make_room()

    def send(self, size: int) -> None:
        if self.is_open:
            # Capped, so that a reply larger than the whole budget can still be sent.
            size = min(size, self._ledger.budget // 4)
            self._ledger.sending += size - self.sending
            self.sending = size

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            self._ledger.held -= self.held
            self._ledger.sending -= self.sending
            self._ledger.accounts.remove(self)

    def drop(self, cause: str) -> None:
        metrics.dropped.labels(cause).inc()
        self.close()
        self.transport.abort()


class Ledger:
    def __init__(self, budget: int, stall_seconds: float) -> None:
        self.budget, self.stall_seconds = budget, stall_seconds
        self.accounts: set[Account] = set()
        self.held = self.sending = 0
        self.buffer = memoryview(bytearray(READ_BYTES))  # one serves all, as each read is copied at once

    @property
    def is_congested(self) -> bool:
        """No more large replies should be made until some have been read."""
        return self.sending > self.budget // 2

    def make_room(self) -> None:
        """Drop those who have held the most for the longest, so that a quick or small request outlasts a flood."""
        now = perf_counter()
        for account in sorted(self.accounts, key=lambda each: (each.held + each.sending) * (each.since - now)):
            if self.held + self.sending <= self.budget * 0.9:  # with room to spare, or every read would sort
                break
            if account.farewell and not account.transport.is_closing():
                account.transport.write(account.farewell)
            account.drop("memory")

    async def sweep(self) -> None:
        """Drop the clients that have stalled or fallen idle, until cancelled."""
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            now = perf_counter()
            for account in list(self.accounts):
                is_in_the_way = account.is_blocked and account.sending and self.is_congested
                if now - account.since > min(account.patience, CONGESTED_PATIENCE if is_in_the_way else math.inf):
                    account.drop("idle" if account.is_idle else "stalled")
