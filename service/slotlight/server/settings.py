"""How the service is set up. docs/serving.md describes each setting."""

from msgspec import Struct

from slotlight.limits import Limits


class Settings(Struct, frozen=True, kw_only=True):
    bundles: tuple[str, ...] = ()
    host: str = "127.0.0.1"
    port: int = 8000
    workers: int = 1
    threads: int = 1
    api_key: str | None = None
    threshold: float | None = None
    timezone: str = "UTC"
    limits: Limits = Limits()
    max_body_bytes: int = 1 << 20
    max_batch: int = 256
    backlog: int = 256
    long_backlog: int = 16
    stall_seconds: float = 10
    drain_seconds: int = 1
    reload_seconds: float = 1
    access_log: bool = False
    wyoming_host: str | None = None
    wyoming_port: int | None = None
    shared_folder: str | None = None  # where several workers keep their metrics and last good bundles

    @property
    def wyoming_address(self) -> str:
        # With a key set, following `host` would open a door that the key does not guard.
        return self.wyoming_host or ("127.0.0.1" if self.api_key else self.host)
