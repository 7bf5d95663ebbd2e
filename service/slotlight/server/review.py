"""The review log: rejected and unsure utterances, as training examples for a person to correct."""

import errno
import logging
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from io import FileIO
from pathlib import Path

from msgspec.json import encode

from slotlight.errors import SlotlightError
from slotlight.options import Options
from slotlight.results import Result, Slot
from slotlight.server import metrics
from slotlight.server.logs import event

if sys.platform != "win32":
    import fcntl

UNSURE_BELOW = 0.5  # the intent acted on is more likely wrong than right
WRITE_SECONDS = 0.2
MAX_PENDING_BYTES = 1 << 20


class ReviewLog:
    """Parses leave lines in memory and a thread writes them, so that a slow disk costs lines and never time."""

    def __init__(self, path: Path, max_bytes: int) -> None:
        self._path, self._max_bytes = path, max_bytes
        self._pending = bytearray()
        self._lock = threading.Lock()
        self._complaint: str | None = None
        try:
            self._open().close()
        except OSError as error:
            if error.errno not in (errno.ENOSPC, errno.EDQUOT):  # a full disk is no reason not to serve
                raise SlotlightError(
                    f"Cannot write the review log {path}: {error.strerror}.\n  fix: name a file in a writable folder"
                ) from None

    def offer(self, result: Result, options: Options) -> None:
        if not result.ranking or (result.intent and result.intent.confidence >= UNSURE_BELOW):
            return
        line = _line(result, options)
        with self._lock:
            if len(self._pending) < MAX_PENDING_BYTES:
                self._pending += line
                return
        metrics.review_lines.labels("dropped").inc()

    @contextmanager
    def writing(self) -> Iterator[None]:
        stopped = threading.Event()

        def write() -> None:
            while not stopped.wait(WRITE_SECONDS):
                self._flush()
            self._flush()

        writer = threading.Thread(target=write, name="review-log", daemon=True)
        writer.start()
        try:
            yield
        finally:
            stopped.set()
            writer.join(5)  # a disk that hangs must not hold up the exit

    def _flush(self) -> None:
        with self._lock:
            lines, self._pending = self._pending, bytearray()
        if not lines:
            return
        count = lines.count(b"\n")
        try:
            written = self._append(lines)
            complaint = "it has reached --review-log-bytes; move it aside" if written < count else None
        except OSError as error:
            written, complaint = 0, error.strerror
        metrics.review_lines.labels("written").inc(written)
        metrics.review_lines.labels("dropped").inc(count - written)
        if complaint and complaint != self._complaint:
            event("review log not written", logging.WARNING, cause=complaint)
        self._complaint = complaint

    def _append(self, lines: bytearray) -> int:
        """Append the whole lines that fit, and count them. A full log may hold corrections, so none is ever removed."""
        with self._open() as file:  # each time, since a person may have moved or replaced it
            if sys.platform != "win32":
                fcntl.flock(file, fcntl.LOCK_EX)  # against other workers; closing releases it
            size = file.seek(0, os.SEEK_END)
            file.seek(max(size - 1, 0))
            start = b"" if file.read(1) in (b"", b"\n") else b"\n"  # an editor may leave the last line open
            fitting = lines[: lines.rfind(b"\n", 0, max(self._max_bytes - size - len(start), 0)) + 1]
            unwritten = start + fitting
            try:
                while fitting and unwritten:
                    unwritten = unwritten[file.write(unwritten) :]
            except OSError:
                file.truncate(size)  # half a line would spoil the file for its readers
                raise
        return fitting.count(b"\n")

    def _open(self) -> FileIO:
        return FileIO(self._path, "a+", opener=lambda path, flags: os.open(path, flags, 0o600))  # it holds speech


def _line(result: Result, options: Options) -> bytes:
    best = result.ranking[0]
    review = {
        "suggested": best.name,
        "confidence": round(best.confidence, 4),
        "why": result.rejection or "unsure",
        "model": result.model.name,
        "version": result.model.version,
    }
    example = {"text": result.text, "intent": None, "slots": list(map(_span, result.slots))}
    optional = {"expect": list(options.expect), "implied": result.implied}
    return encode(example | {name: value for name, value in optional.items() if value} | {"review": review}) + b"\n"


def _span(slot: Slot) -> dict[str, str | int]:
    optional = {name: value for name, value in (("role", slot.role), ("group", slot.group)) if value}
    return {"name": slot.name, "start": slot.start, "end": slot.end, **optional}
