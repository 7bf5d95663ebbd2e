"""The `serve` command."""

import os
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from slotlight.errors import SlotlightError
from slotlight.limits import Limits
from slotlight.server.quota import usable_cores
from slotlight.server.settings import Settings

_DEFAULT = Settings()
_MAX_THREADS = 4  # a sentence is too little work for more


def _option(name: str, description: str, **more: Any) -> Any:
    return Option(envvar=f"SLOTLIGHT_{name}", help=description, **more)


def serve(
    bundles: Annotated[
        list[Path] | None,
        Argument(envvar="SLOTLIGHT_BUNDLES", help="Reloaded when they change.", show_default="the shipped model"),
    ] = None,
    host: Annotated[str, _option("HOST", "The address to listen on.")] = _DEFAULT.host,
    port: Annotated[int, _option("PORT", "The HTTP port.", min=0, max=65535)] = _DEFAULT.port,
    workers: Annotated[int, _option("WORKERS", "Processes; 0 is one per core of the CPU quota.", min=0)] = 1,
    threads: Annotated[
        int | None, _option("THREADS", "Threads per transformer.", min=1, show_default="a worker's share of the quota")
    ] = None,
    threshold: Annotated[
        float | None,
        _option("THRESHOLD", "Reject below this; 0 never does.", min=0, max=1, show_default="the bundle's"),
    ] = None,
    timezone: Annotated[str, _option("TIMEZONE", "The IANA zone of requests that name none.")] = _DEFAULT.timezone,
    max_body_bytes: Annotated[int, _option("MAX_BODY_BYTES", "Per request.", min=1)] = _DEFAULT.max_body_bytes,
    max_characters: Annotated[int, _option("MAX_CHARACTERS", "Per text.", min=1)] = _DEFAULT.limits.characters,
    max_tokens: Annotated[int, _option("MAX_TOKENS", "Per text.", min=1)] = _DEFAULT.limits.tokens,
    max_explain_tokens: Annotated[
        int, _option("MAX_EXPLAIN_TOKENS", 'Per text, with explain "all".', min=1)
    ] = _DEFAULT.limits.explain_all_tokens,
    max_batch: Annotated[int, _option("MAX_BATCH", "Texts per batch.", min=1)] = _DEFAULT.max_batch,
    backlog: Annotated[int, _option("BACKLOG", "Requests that may wait, per worker.", min=1)] = _DEFAULT.backlog,
    long_backlog: Annotated[
        int, _option("LONG_BACKLOG", "Long texts and batches that may wait, per worker.", min=1)
    ] = _DEFAULT.long_backlog,
    stall_seconds: Annotated[
        float, _option("STALL_SECONDS", "Time allowed for sending a request.", min=0.1)
    ] = _DEFAULT.stall_seconds,
    drain_seconds: Annotated[
        int, _option("DRAIN_SECONDS", "Time to keep answering, unready, after SIGTERM.", min=0)
    ] = _DEFAULT.drain_seconds,
    reload_seconds: Annotated[
        float, _option("RELOAD_SECONDS", "How often to look for changed bundles.", min=0.01)
    ] = _DEFAULT.reload_seconds,
    access_log: Annotated[bool, _option("ACCESS_LOG", "Log each request's route, status and duration.")] = False,
    wyoming_port: Annotated[int | None, _option("WYOMING_PORT", "Also serve Home Assistant.", min=1, max=65535)] = None,
    wyoming_host: Annotated[
        str | None, _option("WYOMING_HOST", "Wyoming has no key.", show_default="--host; loopback if a key is set")
    ] = None,
) -> None:
    """Answer POST /parse. Set SLOTLIGHT_API_KEY to require a key."""
    from slotlight.server.launch import launch

    api_key = os.environ.get("SLOTLIGHT_API_KEY")
    # A secret that failed to mount is often empty, and that must not leave the service open.
    if api_key is not None and not (api_key := api_key.strip()):
        raise SlotlightError("SLOTLIGHT_API_KEY is set but empty.\n  fix: give it a value, or unset it")
    workers = workers or usable_cores()
    launch(
        Settings(
            bundles=tuple(map(str, bundles or ())),
            host=host,
            port=port,
            workers=workers,
            threads=threads or max(1, min(_MAX_THREADS, usable_cores() // workers)),
            api_key=api_key,
            threshold=threshold,
            timezone=timezone,
            limits=Limits(max_characters, max_tokens, max_explain_tokens),
            max_body_bytes=max_body_bytes,
            max_batch=max_batch,
            backlog=backlog,
            long_backlog=long_backlog,
            stall_seconds=stall_seconds,
            drain_seconds=drain_seconds,
            reload_seconds=reload_seconds,
            access_log=access_log,
            wyoming_host=wyoming_host,
            wyoming_port=wyoming_port,
        )
    )
