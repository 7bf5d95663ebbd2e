"""The state of an unfinished run, from which the same command carries on."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import msgspec
from msgspec import Struct
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save
from torch import Tensor

from slotlight.errors import SlotlightError
from slotlight.files import replacing
from slotlight_training.models.finished import Calibration


class Progress(Struct):
    """`fingerprint` is a hash of the data and settings. The scores are the best epoch's."""

    fingerprint: str
    epochs_done: int = 0
    scores: dict[str, float] = {}
    calibration: Calibration = Calibration()


@dataclass
class Checkpoint:
    progress: Progress
    tensors: dict[str, dict[str, Tensor]] = field(default_factory=dict)


def write_checkpoint(checkpoint: Checkpoint, path: Path) -> None:
    flat = {
        f"{group}/{name}": tensor.cpu().contiguous()
        for group, tensors in checkpoint.tensors.items()
        for name, tensor in tensors.items()
    }
    with replacing(path) as scratch:
        # Not save_file, whose errors are no OSError.
        scratch.write_bytes(save(flat, {"progress": msgspec.json.encode(checkpoint.progress).decode()}))


def read_checkpoint(path: Path, fingerprint: str) -> Checkpoint:
    """What was saved for this data and these settings, or a fresh start if no work would be lost by it."""
    with suppress(FileNotFoundError, SafetensorError), safe_open(path, "pt") as saved:
        progress = msgspec.json.decode(saved.metadata()["progress"], type=Progress)
        if progress.fingerprint == fingerprint:
            checkpoint = Checkpoint(progress)
            for key, tensor in load_file(path).items():
                group, name = key.split("/")
                checkpoint.tensors.setdefault(group, {})[name] = tensor
            return checkpoint
        if progress.epochs_done:
            raise SlotlightError(
                f"{path.parent} holds an unfinished run of other data or settings.\n"
                f"  fix: finish it with its own command, give -o another folder, or delete {path}"
            )
    return Checkpoint(Progress(fingerprint))
