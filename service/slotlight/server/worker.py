"""One process of `slotlight serve`: the application, and what only a process of our own may do around it."""

import asyncio
import multiprocessing
import shutil
import signal
import threading
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager

from fastapi import FastAPI

from slotlight import tuning
from slotlight.errors import needs_extra
from slotlight.server.http.app import application
from slotlight.server.http.protocol import GuardedProtocol
from slotlight.server.ledger import Ledger
from slotlight.server.service import Service
from slotlight.server.settings import ServeSettings


def worker_app(settings: ServeSettings) -> FastAPI:
    if settings.wyoming_port is not None:
        with needs_extra("wyoming"):
            from slotlight.server.adapters import home_assistant, wyoming_port
    tuning.keep_one_heap()
    tuning.allow_many_connections()
    budget = max(settings.max_buffered_bytes, 4 * settings.max_body_bytes)
    ledger = GuardedProtocol.ledger = Ledger(budget, settings.stall_seconds)
    service = Service(settings, lambda: ledger.is_congested)

    @asynccontextmanager
    async def alongside() -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            stack.callback(asyncio.create_task(ledger.sweep()).cancel)
            if settings.wyoming_port is not None:
                assistant = home_assistant.Assistant(service)
                if home := settings.home_assistant:
                    stack.callback(asyncio.create_task(assistant.follow(home.url, home.token)).cancel)
                stack.callback((await wyoming_port.start(assistant, settings, ledger)).close)
            if settings.shared_folder:
                stack.enter_context(_following_parent(settings.shared_folder))
            tuning.return_free_memory()
            tuning.favour_the_event_loop()
            yield

    return application(service, alongside)


@contextmanager
def _following_parent(shared_folder: str) -> Iterator[None]:
    """If the parent is killed outright, stop as it would have asked, so that the port is freed, and tidy up for it."""
    parent = multiprocessing.parent_process()
    assert parent is not None

    def stop_after_it() -> None:
        parent.join()
        signal.raise_signal(signal.SIGTERM)

    threading.Thread(target=stop_after_it, name="parent", daemon=True).start()
    yield
    if not parent.is_alive():  # not in atexit, which never runs: uvicorn ends a worker by raising the signal again
        shutil.rmtree(shared_folder, ignore_errors=True)
