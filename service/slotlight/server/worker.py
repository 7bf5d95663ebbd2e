"""One process of `slotlight serve`: the application, and what only a process of our own may do around it."""

import asyncio
import atexit
import multiprocessing
import shutil
import signal
import threading
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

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
            from slotlight.server.adapters import wyoming_port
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
                stack.callback((await wyoming_port.start(service, settings, ledger)).close)
            threading.Thread(target=_follow_parent, args=[settings], name="parent", daemon=True).start()
            tuning.return_free_memory()
            tuning.favour_the_event_loop()
            yield

    return application(service, alongside)


def _follow_parent(settings: ServeSettings) -> None:
    """If the parent is killed outright, stop as it would have asked, so that the port is freed."""
    if settings.shared_folder and (parent := multiprocessing.parent_process()):
        parent.join()
        atexit.register(shutil.rmtree, settings.shared_folder, ignore_errors=True)
        signal.raise_signal(signal.SIGTERM)
