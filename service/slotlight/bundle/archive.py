"""A bundle: one zip file that holds everything needed to serve a model, and nothing that can run."""

import hashlib
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path

import msgspec
import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from slotlight.bundle.manifest import FORMAT, Manifest
from slotlight.errors import BundleError
from slotlight.files import format_of, replacing
from slotlight.lists.slot_types import SlotType
from slotlight.text.features import Vocabulary

SHIPPED = Path(__file__).parent.with_name("models") / "assistant-en.slotlight"
MAX_TAGS = 2001
_MANIFEST = "manifest.json"
# The most that each member may expand to.
_MAX_BYTES = {
    _MANIFEST: 4 << 20,
    "graph.onnx": 1536 << 20,
    "vocabulary.json": 64 << 20,
    "transitions.f32": 4 * (MAX_TAGS + 1) ** 2,
    "lexicon.json": 64 << 20,
}


class Bundle(Struct, frozen=True):
    manifest: Manifest
    graph: bytes
    vocabulary: Vocabulary
    transitions: NDArray[np.float32]
    lexicon: list[SlotType]
    version: str = ""  # of the file that it was read from


def write_bundle(bundle: Bundle, path: Path) -> None:
    members = {
        "graph.onnx": bundle.graph,
        "vocabulary.json": msgspec.json.encode(bundle.vocabulary),
        "transitions.f32": bundle.transitions.astype("<f4").tobytes(),
        "lexicon.json": msgspec.json.encode(bundle.lexicon),
    }
    checksums = {name: hashlib.sha256(content).hexdigest() for name, content in members.items()}
    manifest = msgspec.json.format(msgspec.json.encode(replace(bundle.manifest, checksums=checksums)))
    with replacing(path) as scratch, zipfile.ZipFile(scratch, "w") as archive:
        for name, content in {_MANIFEST: manifest, **members}.items():
            _check_size(name, len(content))
            # A bare ZipInfo has a fixed date, so the same model gives the same bytes.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)


def is_bundle(path: Path) -> bool:
    """Whether the file has a bundle's members, whatever its format and state."""
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        return set(archive.namelist()) >= _MAX_BYTES.keys()
    return False


def read_bundle(path: Path) -> Bundle:
    try:
        with zipfile.ZipFile(path) as archive:
            return _read(archive)
    except BundleError as error:
        raise BundleError(f"{path}: {error}") from None
    except (FileNotFoundError, IsADirectoryError, PermissionError) as error:
        raise BundleError(f"{path}: {error.strerror}.\n  fix: name a file that `slotlight export` wrote") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, OSError, RuntimeError, ValueError) as error:
        raise BundleError(f"{path}: not a whole bundle ({error}).\n  fix: copy or export it again") from None


def _read(archive: zipfile.ZipFile) -> Bundle:
    described = _member(archive, _MANIFEST)
    if not 1 <= (found := format_of(described)) <= FORMAT:
        raise BundleError(f"its format is {found}, and this release reads up to {FORMAT}.\n  fix: upgrade slotlight")
    manifest = msgspec.json.decode(described, type=Manifest)

    def verified(name: str) -> bytes:
        content = _member(archive, name)
        if hashlib.sha256(content).hexdigest() != manifest.checksums.get(name):
            raise ValueError(f"{name} does not match its checksum")
        return content

    side = len(manifest.labels.tags) + 1
    return Bundle(
        manifest,
        verified("graph.onnx"),
        msgspec.json.decode(verified("vocabulary.json"), type=Vocabulary),
        np.frombuffer(verified("transitions.f32"), "<f4").reshape(side, side),
        msgspec.json.decode(verified("lexicon.json"), type=list[SlotType]),
        # The manifest as stored, less its indentation. It holds the other members' checksums.
        hashlib.sha256(msgspec.json.format(described, indent=-1)).hexdigest()[:8],
    )


def _member(archive: zipfile.ZipFile, name: str) -> bytes:
    member = archive.getinfo(name)
    _check_size(name, member.file_size)
    # zipfile bounds what it expands only for these two methods, and only if it is asked for a given size.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError(f"{name} is not compressed with deflate")
    with archive.open(member) as stream:
        return stream.read(member.file_size)


def _check_size(name: str, size: int) -> None:
    if size > _MAX_BYTES[name]:
        raise BundleError(f"{name} is larger than its limit of {_MAX_BYTES[name] >> 20} MiB")
