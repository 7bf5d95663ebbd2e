"""The loaded models, kept in step with their files."""

import logging
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from slotlight import tuning
from slotlight.bundle.archive import SHIPPED
from slotlight.errors import BundleError, SlotlightError
from slotlight.files import replacing
from slotlight.parser import Parser
from slotlight.server import metrics
from slotlight.server.logs import event, log
from slotlight.server.settings import Settings

Stamp = tuple[int, ...] | None


def _stamp(path: Path) -> Stamp:
    """Changes whenever the file does. It follows links, so Kubernetes' swap of one is seen too."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


class Catalogue:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._paths = [Path(bundle) for bundle in settings.bundles] or [SHIPPED]
        if len({path.stem for path in self._paths}) < len(self._paths):
            raise SlotlightError("Two bundles have the same name, which is their file's stem.\n  fix: rename one")
        self._stamps: dict[Path, Stamp] = {}
        self.parsers: dict[str, Parser] = {}
        for path in self._paths:
            try:
                self.parsers[path.stem] = self._load(path)
            except BundleError:
                # A worker that replaces a dead one must come up even if the file has gone bad since.
                if (kept := self._last_good(path)) is None or not kept.exists():
                    raise
                self.parsers[path.stem] = self._open(kept)
        self.default = self._paths[0].stem

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Report the loaded versions, and reload in the background for as long as the block lasts."""
        for parser in self.parsers.values():
            metrics.count_version(parser.model, None)
            event("model loaded", model=parser.model.name, version=parser.model.version)
        stopped = threading.Event()

        def watch() -> None:
            while not stopped.wait(self._settings.reload_seconds):
                try:
                    self.refresh()
                except Exception:  # the next change must still be noticed
                    log.exception("reload failed")

        watcher = threading.Thread(target=watch, name="reload", daemon=True)
        watcher.start()
        try:
            yield
        finally:
            stopped.set()
            watcher.join()

    def refresh(self) -> None:
        for path in self._paths:
            if _stamp(path) == self._stamps[path]:
                continue
            try:
                parser = self._load(path)
            except BundleError as error:
                metrics.reloads.labels(path.stem, "refused").inc()
                event("reload refused", logging.ERROR, model=path.stem, cause=str(error))
                continue
            # Requests in flight hold the old parser, which is freed when the last of them ends.
            old, self.parsers[path.stem] = self.parsers[path.stem].model, parser
            tuning.return_free_memory()
            metrics.count_version(parser.model, old)
            metrics.reloads.labels(path.stem, "loaded").inc()
            event("model reloaded", model=path.stem, version=parser.model.version)

    def _load(self, path: Path) -> Parser:
        self._stamps[path] = _stamp(path)
        parser = self._open(path)
        if kept := self._last_good(path):
            with suppress(OSError), replacing(kept) as scratch:  # a full disk is no reason to refuse a model
                shutil.copyfile(path, scratch)
                if _stamp(path) != self._stamps[path]:
                    raise BundleError(f"{path}: changed while it was being read")
        return parser

    def _open(self, path: Path) -> Parser:
        settings = self._settings
        return Parser.load(
            path,
            limits=settings.limits,
            threshold=settings.threshold,
            timezone=settings.timezone,
            threads=settings.threads,
        )

    def _last_good(self, path: Path) -> Path | None:
        folder = self._settings.shared_folder
        return Path(folder, "bundles", path.name) if folder else None
