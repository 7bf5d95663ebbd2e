"""How the service is set up. docs/serving.md describes each setting."""

import os
import re
from collections.abc import Iterable

from msgspec import Struct

from slotlight.errors import SlotlightError
from slotlight.limits import Limits

_POSITIVE = ("threads", "max_body_bytes", "max_batch", "backlog", "long_backlog", "reload_seconds", "review_log_bytes")


class Settings(Struct, frozen=True, kw_only=True):
    """What the application needs, whichever server runs it."""

    bundles: tuple[str, ...] = ()
    threads: int = 1
    api_key: str | None = None
    threshold: float | None = None
    timezone: str | None = None
    limits: Limits = Limits()
    max_body_bytes: int = 1 << 20
    max_batch: int = 256
    backlog: int = 256
    long_backlog: int = 16
    reload_seconds: float = 1
    access_log: bool = False
    cors_origins: tuple[str, ...] = ()
    review_log: str | None = None
    review_log_bytes: int = 16 << 20
    shared_folder: str | None = None  # where several workers keep their metrics and last good bundles

    def __post_init__(self) -> None:
        for name in _POSITIVE:
            if not getattr(self, name) > 0:
                raise SlotlightError(f"{name} must be more than 0.")


class HomeAssistant(Struct, frozen=True):
    """`url` is that of its websocket API."""

    url: str
    token: str


class ServeSettings(Settings, frozen=True, kw_only=True):
    """What `slotlight serve` needs besides: its processes, ports and connections."""

    host: str = "127.0.0.1"
    port: int = 8000
    workers: int = 1
    root_path: str = ""
    tls_cert: str | None = None
    tls_key: str | None = None
    max_buffered_bytes: int = 24 << 20
    stall_seconds: float = 10
    drain_seconds: int = 1
    wyoming_host: str | None = None
    wyoming_port: int | None = None
    wyoming_discovery: bool = False
    home_assistant: HomeAssistant | None = None

    @property
    def wyoming_address(self) -> str:
        # With a key set, following `host` would open a door that the key does not guard.
        return self.wyoming_host or ("127.0.0.1" if self.api_key else self.host)


def origins_of(sites: str | Iterable[str]) -> list[str]:
    """As a browser sends them, or none would ever match."""
    listed = (sites if isinstance(sites, str) else ",".join(sites)).replace(",", " ").split()
    origins = [origin.lower().removesuffix("/") for origin in listed]
    if not all(re.fullmatch(r"\*|[a-z][\w+.-]*://[^/*]+", origin) for origin in origins):
        raise SlotlightError("An origin is a scheme and a host, such as https://app.example.org, or *")
    return origins


def chosen_key(given: str | None = None) -> str | None:
    """The key given, or else the environment's."""
    key = os.environ.get("SLOTLIGHT_API_KEY") if given is None else given
    # A secret that failed to mount is often empty, and that must not leave the service open.
    if key is not None and not (key := key.strip()):
        name = "SLOTLIGHT_API_KEY" if given is None else "api_key"
        raise SlotlightError(f"{name} is set but empty.\n  fix: give it a value, or unset it")
    return key


def home_assistant_at(address: str) -> HomeAssistant:
    """With the environment's token. No message repeats the address, in which someone may have put a password."""
    if not (
        match := re.fullmatch(r"(?:http|ws)(s?://[^/@?#\s]+(?:/[^?#\s]*?)??)(?:/api/websocket)?/?", address.strip())
    ):
        raise SlotlightError("--home-assistant is no address.\n  fix: write it as http://homeassistant.local:8123")
    if not (token := os.environ.get("SLOTLIGHT_HOME_ASSISTANT_TOKEN", "").strip()):
        raise SlotlightError(
            "--home-assistant needs a token.\n"
            "  fix: set SLOTLIGHT_HOME_ASSISTANT_TOKEN to an administrator's long-lived access token"
        )
    return HomeAssistant(f"ws{match[1]}/api/websocket", token)
