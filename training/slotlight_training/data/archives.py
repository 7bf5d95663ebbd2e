"""Zips, read in memory and within limits."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources.abc import Traversable
from pathlib import Path

from slotlight_training.data.faults import Fault
from slotlight_training.data.source import MAX_BYTES

MAX_MEMBERS = 20_000
_LITTER = (".", "~$", "__macosx", "__pycache__", "desktop.ini", "thumbs.db")


def is_zip(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as stream:
        return stream.read(4) == b"PK\x03\x04"


@contextmanager
def unzipped(path: Path) -> Iterator[Traversable]:
    try:
        with zipfile.ZipFile(path) as archive:
            _check_size(archive, path)
            yield zipfile.Path(archive)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise Fault(str(path), f"the zip cannot be read ({error})", "export it again, or unzip it yourself") from None


def _check_size(archive: zipfile.ZipFile, path: Path) -> None:
    members = archive.infolist()
    if len(members) > MAX_MEMBERS or sum(member.file_size for member in members) > MAX_BYTES:
        cause = f"the zip holds more than {MAX_MEMBERS:,} files or {MAX_BYTES >> 20} MiB"
        raise Fault(str(path), cause, "unzip it, and give the folder")
    # zipfile does not bound what the other methods expand to.
    if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
        raise Fault(str(path), "the zip is not compressed with deflate", "unzip it, and give the folder")


def children[T: Traversable](folder: T) -> list[T]:
    """A folder's entries, on disk or in a zip, without what operating systems and editors put there."""
    entries: list[T] = list(folder.iterdir()) if folder.is_dir() else []  # type: ignore[arg-type]
    shown = [entry for entry in entries if not entry.name.lower().startswith(_LITTER)]
    return sorted(shown, key=lambda entry: entry.name)


def json_files(folder: Traversable) -> list[Traversable]:
    return [entry for entry in children(folder) if entry.name.endswith(".json") and entry.is_file()]
