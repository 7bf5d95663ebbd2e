"""Starting the service's processes. NumPy and prometheus-client read the environment on import, so it is set first."""

import atexit
import multiprocessing
import os
import signal
import socket
import ssl
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from typing import Any

import msgspec
import uvicorn
from msgspec.structs import replace

from slotlight.errors import SlotlightError, needs_extra
from slotlight.server.logs import LOG_CONFIG
from slotlight.server.settings import ServeSettings

GRACE_SECONDS = 25
_SETTINGS = "_SLOTLIGHT_WORKER_SETTINGS"


def launch(settings: ServeSettings) -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # it would start one per core of the host, to do nothing
    # uvicorn raises the signal again once it has drained, and a clean stop is not a failure.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    _check_tls(settings)
    os.environ.pop("PROMETHEUS_MULTIPROC_DIR", None)
    if settings.workers == 1:
        app = _app(settings)
        _run(lambda: app, settings)
        return
    with tempfile.TemporaryDirectory(prefix="slotlight-") as folder:
        settings = replace(settings, shared_folder=folder)
        # A bad bundle is reported once, and not by every worker. In a process of its own, so that this one stays small.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            pool.submit(_try_out, settings).result()
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        os.environ[_SETTINGS] = msgspec.json.encode(settings).decode()
        _run(f"{__name__}:spawned_app", settings)


def spawned_app() -> Any:
    """uvicorn starts each worker from a name, so the settings reach it through the environment."""
    return _app(msgspec.json.decode(os.environ[_SETTINGS], type=ServeSettings))


def _app(settings: ServeSettings) -> Any:
    from slotlight.server.worker import worker_app

    return worker_app(settings)


def _try_out(settings: ServeSettings) -> None:
    _app(settings)


def _run(factory: Any, settings: ServeSettings) -> None:
    for option, port in (("--port", settings.port), ("--wyoming-port", settings.wyoming_port)):
        if port:
            _check_port(settings.host if option == "--port" else settings.wyoming_address, port, option)
    if settings.wyoming_discovery:
        with needs_extra("wyoming"):
            from slotlight.server.adapters.discovery import announce
        atexit.register(announce(settings.wyoming_address, settings.wyoming_port or 0).close)
    uvicorn.run(
        factory,
        factory=True,
        host=settings.host,
        port=settings.port,
        workers=settings.workers,
        root_path=settings.root_path,
        ssl_certfile=settings.tls_cert,
        ssl_keyfile=settings.tls_key,
        loop="asyncio",  # uvloop accepts one connection a pass, so new ones starve among busy ones
        http="slotlight.server.http.protocol:GuardedProtocol",
        ws="none",
        lifespan="on",
        log_config=LOG_CONFIG,
        access_log=False,  # it would hold query strings
        proxy_headers=False,
        server_header=False,
        timeout_lame_duck=settings.drain_seconds,
        timeout_graceful_shutdown=GRACE_SECONDS,
        timeout_worker_healthcheck=30,  # loading a large model holds the GIL
    )


def _check_port(host: str, port: int, option: str) -> None:
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        raise SlotlightError(f"Cannot listen on {host}:{port}: {error}.\n  fix: change {option} or the host") from None


def _check_tls(settings: ServeSettings) -> None:
    if settings.tls_cert:
        try:
            ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(settings.tls_cert, settings.tls_key, password="")
        except OSError as error:
            raise SlotlightError(
                f"Cannot use the certificate {settings.tls_cert}: {error.strerror}.\n"
                "  fix: give --tls-cert a PEM chain, and --tls-key its private key, with no password"
            ) from None
    elif settings.tls_key:
        raise SlotlightError("--tls-key has no certificate.\n  fix: give --tls-cert too")
