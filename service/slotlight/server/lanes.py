"""Where work runs: short texts on the event loop, and all else by turns on one other thread."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from slotlight import tuning
from slotlight.server.refusals import Overloaded

PER_PASS = 16
TIDY_SECONDS = 0.5
CONGESTED_PAUSE = 0.02


class ShortLane:
    """The queue for the event loop. It lets few in on each pass, since a new connection takes six to be answered."""

    def __init__(self, backlog: int) -> None:
        self._backlog = backlog
        self._queue: deque[asyncio.Future[None]] = deque()
        self._waiting = 0  # those in the queue that will be served
        self._in_this_pass = 0

    async def enter(self) -> None:
        is_refused = self._in_this_pass + self._waiting >= self._backlog
        if self._in_this_pass < PER_PASS and not self._queue:
            if not self._in_this_pass:
                asyncio.get_running_loop().call_soon(self._next_pass)
            self._in_this_pass += 1
        else:
            # A refusal queues too, or clients that retry at once would take the time of those admitted.
            self._queue.append(turn := asyncio.get_running_loop().create_future())
            self._waiting += not is_refused
            try:
                await turn
            finally:
                self._waiting -= not is_refused
        if is_refused:
            raise Overloaded("too many requests are waiting")

    def _next_pass(self) -> None:
        self._in_this_pass = 0
        for _ in range(min(PER_PASS, len(self._queue))):
            if not (turn := self._queue.popleft()).cancelled():
                turn.set_result(None)
        if self._queue:
            asyncio.get_running_loop().call_soon(self._next_pass)


class LongLane:
    """A request waits for one turn at a time, so that one batch does not hold up the rest."""

    def __init__(self, backlog: int, is_congested: Callable[[], bool]) -> None:
        self._backlog, self._is_congested = backlog, is_congested
        self._thread = ThreadPoolExecutor(1, "long-lane", tuning.give_way)
        self._waiting = 0
        self._tidying: asyncio.TimerHandle | None = None
        self._next: asyncio.Lock | None = None

    def admit(self) -> None:
        if self._waiting >= self._backlog:
            raise Overloaded("too many long texts and batches are waiting")

    async def turn[Outcome](self, work: Callable[[], Outcome]) -> Outcome:
        loop = asyncio.get_running_loop()
        if not self._waiting or self._next is None:  # a lock keeps to one loop, and a test client starts several
            self._next = asyncio.Lock()
        self._waiting += 1
        try:
            async with self._next:
                while self._is_congested():
                    await asyncio.sleep(CONGESTED_PAUSE)
                return await loop.run_in_executor(self._thread, work)
        finally:
            self._waiting -= 1
            # Not at once: the next long text would have to fault every page in again.
            if self._tidying is not None:
                self._tidying.cancel()
            self._tidying = loop.call_later(TIDY_SECONDS, self._thread.submit, tuning.return_free_memory)
