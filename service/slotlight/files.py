"""The project's own files: each states its format, and a failed write leaves the earlier file as it was."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from slotlight.errors import SlotlightError


class _AnyFormat(msgspec.Struct):
    format: int


def format_of(content: bytes) -> int:
    """The format number of a JSON object, whatever its other fields are."""
    return msgspec.json.decode(content, type=_AnyFormat).format


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path that takes the place of `path`, in one step, if the block succeeds."""
    if path.is_dir():
        raise SlotlightError(f"{path} is a folder.\n  fix: name a file to write")
    scratch = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        yield scratch
        with scratch.open("r+b") as written:
            os.fsync(written.fileno())  # or a power cut could leave the new name on an empty file
        scratch.replace(path)
    except OSError as error:  # which names the scratch file, or none
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        scratch.unlink(missing_ok=True)
