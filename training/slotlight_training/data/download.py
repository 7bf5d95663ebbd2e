"""Fetching a public data set. Nothing is written until every file has matched its checksum."""

import hashlib
import io
import tarfile
import zlib
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TextColumn, TransferSpeedColumn

from slotlight.files import replacing
from slotlight_training.data.faults import Fault
from slotlight_training.data.public_sets import PublicSet

MAX_DOWNLOAD_BYTES = 64 << 20
TIMEOUT_SECONDS = 30


def download(public: PublicSet, folder: Path) -> None:
    """Put the set's files in `folder`, but for those that are there already."""
    missing = [name for name in public.files if not (folder / name).exists()]
    for name, checksum in public.files.items():
        if name not in missing and _sha256((folder / name).read_bytes()) != checksum:
            raise Fault(str(folder / name), "another file is in the way", "move it, or choose another folder with -o")
    columns = TextColumn("{task.description}"), BarColumn(), DownloadColumn(), TransferSpeedColumn()
    with Progress(*columns, console=Console(stderr=True)) as progress:
        if public.in_archive is None:
            contents = {name: _fetch(public.address + name, name, progress) for name in missing}
        else:
            archive = _fetch(public.address, public.address.rpartition("/")[2], progress) if missing else b""
            contents = {name: _member(archive, public.in_archive + name, public.address) for name in missing}
    for name, content in contents.items():
        if _sha256(content) != public.files[name]:
            cause = f"{name} has the SHA-256 {_sha256(content)}, not {public.files[name]}"
            raise Fault(public.address, cause, "try again; if it stays so, the file was changed at its source")
    for name, content in contents.items():
        with replacing(folder / name) as scratch:
            scratch.write_bytes(content)


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _fetch(address: str, title: str, progress: Progress) -> bytes:
    content = bytearray()
    try:
        with urlopen(address, timeout=TIMEOUT_SECONDS) as response:
            task = progress.add_task(title, total=response.length)
            while block := response.read(1 << 16):
                content += block
                progress.advance(task, len(block))
                if len(content) > MAX_DOWNLOAD_BYTES:
                    cause = f"the server sent more than {MAX_DOWNLOAD_BYTES >> 20} MiB"
                    raise Fault(address, cause, "try again; if it stays so, the file was changed at its source")
    except (OSError, HTTPException) as error:
        raise Fault(address, f"the download failed ({error})", "check the connection, and try again") from None
    return bytes(content)


def _member(archive: bytes, name: str, address: str) -> bytes:
    try:
        with tarfile.open(fileobj=io.BytesIO(archive), mode="r:gz") as tar:
            stream = tar.extractfile(name)
            return stream.read(MAX_DOWNLOAD_BYTES) if stream else b""
    except (tarfile.TarError, KeyError, EOFError, OSError, zlib.error) as error:
        raise Fault(address, f"{name} cannot be taken from the archive ({error})", "try again") from None
