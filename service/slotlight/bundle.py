"""A bundle: one zip file that holds everything needed to serve a model, and nothing that can run."""

import hashlib
import zipfile
import zlib
from pathlib import Path
from typing import Annotated

import msgspec
import numpy as np
from msgspec import Meta, Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from slotlight.errors import BundleError
from slotlight.features import Vocabulary
from slotlight.files import format_of, replacing
from slotlight.labels import Labels
from slotlight.lexicon import SlotType

FORMAT = 1
SHIPPED = Path(__file__).with_name("models") / "assistant-en.slotlight"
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


class Provenance(Struct, frozen=True):
    """How a model was made."""

    model: str
    encoder: str | None
    pretrained: str | None
    examples: int
    seed: int
    credit: str
    precision: str = "float32"


class Manifest(Struct, frozen=True, kw_only=True):
    """`scores` are percentages on validation data. An utterance whose scope is below `threshold` is rejected."""

    format: int = FORMAT
    language: str
    labels: Labels
    threshold: Annotated[float, Meta(ge=0, le=1)]
    scores: dict[str, float]
    provenance: Provenance
    checksums: dict[str, str] = {}

    @property
    def version(self) -> str:
        return hashlib.sha256(msgspec.json.encode(self)).hexdigest()[:8]


class Bundle(Struct, frozen=True):
    manifest: Manifest
    graph: bytes
    vocabulary: Vocabulary
    transitions: NDArray[np.float32]
    lexicon: list[SlotType]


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
    if (found := format_of(described)) != FORMAT:
        raise BundleError(f"the bundle has format {found}, and this release reads {FORMAT}.\n  fix: upgrade slotlight")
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
