"""The `serve` command."""

import re
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, BadParameter, Option

from slotlight.errors import SlotlightError
from slotlight.limits import Limits
from slotlight.server.quota import usable_cores
from slotlight.server.settings import ServeSettings, chosen_key, home_assistant_at, origins_of

_DEFAULT = ServeSettings()
_MAX_THREADS = 4  # a sentence is too little work for more


def _option(name: str, description: str, **more: Any) -> Any:
    return Option(envvar=f"SLOTLIGHT_{name}", help=description, **more)


def _prefix(path: str) -> str:
    if not re.fullmatch(r"[\w.~/-]*", path, re.ASCII):
        raise BadParameter("expected a path, such as /nlu")
    return f"/{path.strip('/')}".rstrip("/")


def _origins(sites: list[str] | None) -> list[str]:
    try:
        return origins_of(sites or ())
    except SlotlightError as error:
        raise BadParameter(str(error)) from None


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
        _option("THRESHOLD", "Reject as out of scope below this.", min=0, max=1, show_default="the bundle's"),
    ] = None,
    timezone: Annotated[
        str | None, _option("TIMEZONE", "The IANA zone of requests that name none.", show_default="the server's")
    ] = None,
    max_body_bytes: Annotated[int, _option("MAX_BODY_BYTES", "Per request.", min=1)] = _DEFAULT.max_body_bytes,
    max_characters: Annotated[int, _option("MAX_CHARACTERS", "Per text.", min=1)] = _DEFAULT.limits.characters,
    max_tokens: Annotated[int, _option("MAX_TOKENS", "Per text.", min=1)] = _DEFAULT.limits.tokens,
    max_explain_tokens: Annotated[
        int, _option("MAX_EXPLAIN_TOKENS", 'Per text, with explain "all".', min=1)
    ] = _DEFAULT.limits.explain_all_tokens,
    max_batch: Annotated[int, _option("MAX_BATCH", "Texts per batch.", min=1)] = _DEFAULT.max_batch,
    max_buffered_bytes: Annotated[
        int, _option("MAX_BUFFERED_BYTES", "Uploads and unread replies, per worker.", min=1)
    ] = _DEFAULT.max_buffered_bytes,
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
    review_log: Annotated[
        Path | None, _option("REVIEW_LOG", "Append rejected and unsure utterances to this file, for correction.")
    ] = None,
    review_log_bytes: Annotated[
        int, _option("REVIEW_LOG_BYTES", "The size at which the review log stops growing.", min=1)
    ] = _DEFAULT.review_log_bytes,
    root_path: Annotated[
        str, _option("ROOT_PATH", "The prefix that a proxy strips, such as /nlu.", callback=_prefix)
    ] = "",
    cors_origin: Annotated[
        list[str] | None, _option("CORS_ORIGIN", "A site whose pages may call; repeat for more.", callback=_origins)
    ] = None,
    tls_cert: Annotated[Path | None, _option("TLS_CERT", "Serve HTTPS with this PEM certificate chain.")] = None,
    tls_key: Annotated[Path | None, _option("TLS_KEY", "Its private key, if not in the same file.")] = None,
    wyoming_port: Annotated[int | None, _option("WYOMING_PORT", "Also serve Home Assistant.", min=1, max=65535)] = None,
    wyoming_host: Annotated[
        str | None, _option("WYOMING_HOST", "Wyoming has no key.", show_default="--host; loopback if a key is set")
    ] = None,
    wyoming_discovery: Annotated[bool, _option("WYOMING_DISCOVERY", "Announce that port by zeroconf.")] = False,
    home_assistant: Annotated[
        str | None, _option("HOME_ASSISTANT", "Read the house from this URL, with SLOTLIGHT_HOME_ASSISTANT_TOKEN.")
    ] = None,
) -> None:
    """Answer POST /parse. Set SLOTLIGHT_API_KEY to require a key."""
    from slotlight.server.launch import launch

    if wyoming_port is None and (home_assistant or wyoming_discovery):
        raise BadParameter("--home-assistant and --wyoming-discovery need it, as 10500", param_hint="--wyoming-port")
    workers = workers or usable_cores()
    launch(
        ServeSettings(
            bundles=tuple(map(str, bundles or ())),
            host=host,
            port=port,
            workers=workers,
            threads=threads or max(1, min(_MAX_THREADS, usable_cores() // workers)),
            api_key=chosen_key(),
            threshold=threshold,
            timezone=timezone,
            limits=Limits(max_characters, max_tokens, max_explain_tokens),
            max_body_bytes=max_body_bytes,
            max_batch=max_batch,
            max_buffered_bytes=max_buffered_bytes,
            backlog=backlog,
            long_backlog=long_backlog,
            stall_seconds=stall_seconds,
            drain_seconds=drain_seconds,
            reload_seconds=reload_seconds,
            access_log=access_log,
            review_log=str(review_log) if review_log else None,
            review_log_bytes=review_log_bytes,
            root_path=root_path,
            cors_origins=tuple(cors_origin or ()),
            tls_cert=str(tls_cert) if tls_cert else None,
            tls_key=str(tls_key) if tls_key else None,
            wyoming_host=wyoming_host,
            wyoming_port=wyoming_port,
            wyoming_discovery=wyoming_discovery,
            home_assistant=home_assistant_at(home_assistant) if home_assistant else None,
        )
    )
