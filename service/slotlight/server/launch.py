"""Starting the service's processes. NumPy and prometheus-client read the environment on import, so it is set first."""

import os
import signal
import socket
import sys
import tempfile
from typing import Any

import msgspec
import uvicorn
from msgspec.structs import replace

from slotlight.errors import SlotlightError, needs_extra
from slotlight.server.http.protocol import KEEP_ALIVE_SECONDS, GuardedProtocol
from slotlight.server.logs import LOG_CONFIG
from slotlight.server.settings import Settings

GRACE_SECONDS = 25
_SETTINGS = "_SLOTLIGHT_WORKER_SETTINGS"


def launch(settings: Settings) -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # it would start one per core of the host, to do nothing
    # uvicorn raises the signal again once it has drained, and a clean stop is not a failure.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    if settings.workers == 1:
        os.environ.pop("PROMETHEUS_MULTIPROC_DIR", None)
        app = _create_app(settings)
        _run(lambda: app, settings)
        return
    with tempfile.TemporaryDirectory(prefix="slotlight-") as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        settings = replace(settings, shared_folder=folder)
        _create_app(settings)  # a bad bundle is reported once, here, and not by every worker
        os.environ[_SETTINGS] = msgspec.json.encode(settings).decode()
        _run(f"{__name__}:worker_app", settings)


def worker_app() -> Any:
    """uvicorn starts each worker from a name, so the settings reach it through the environment."""
    return _create_app(msgspec.json.decode(os.environ[_SETTINGS], type=Settings))


def _create_app(settings: Settings) -> Any:
    from slotlight.server.http.app import create_app

    if settings.wyoming_port is not None:
        with needs_extra("wyoming"):
            import slotlight.server.adapters.home_assistant  # noqa: F401
    return create_app(settings)


def _run(factory: Any, settings: Settings) -> None:
    for option, port in (("--port", settings.port), ("--wyoming-port", settings.wyoming_port)):
        if port:
            _check_port(settings.host if option == "--port" else settings.wyoming_address, port, option)
    uvicorn.run(
        factory,
        factory=True,
        host=settings.host,
        port=settings.port,
        workers=settings.workers,
        http=GuardedProtocol,
        ws="none",
        lifespan="on",
        log_config=LOG_CONFIG,
        access_log=False,  # it would hold query strings
        proxy_headers=False,
        server_header=False,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_lame_duck=settings.drain_seconds,
        timeout_graceful_shutdown=GRACE_SECONDS,
        timeout_worker_healthcheck=30,  # loading a large model holds the GIL
    )


def _check_port(host: str, port: int, option: str) -> None:
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        raise SlotlightError(f"Cannot listen on {host}:{port}: {error}.\n  fix: change {option} or the host") from None
