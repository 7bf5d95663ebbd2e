"""A run folder: what training leaves for export. JSON and safetensors only, so loading one runs no code."""

from dataclasses import dataclass
from pathlib import Path

import msgspec
from msgspec import Struct
from safetensors import SafetensorError
from safetensors.torch import load_file, save

from slotlight.bundle.archive import Bundle
from slotlight.bundle.labels import Labels
from slotlight.bundle.manifest import Manifest, Provenance
from slotlight.bundle.rasa import RasaProject
from slotlight.errors import SlotlightError
from slotlight.files import format_of, replacing
from slotlight.lists.lexicon import Lexicon
from slotlight.lists.slot_types import SlotType
from slotlight.text.features import Featuriser, Vocabulary
from slotlight_training.config import Config
from slotlight_training.data.dataset import Example
from slotlight_training.models.build import Model, build_model
from slotlight_training.models.finished import Calibration, FinishedModel
from slotlight_training.models.shape import Shape

FORMAT = 2  # which has more settings and heads than format 1, and reads it as it is
RECORD, WEIGHTS, CHECKPOINT = "run.json", "weights.safetensors", "checkpoint.safetensors"


class Record(Struct, kw_only=True):
    """`scores` were taken on `validation` while it was held out. If `validation_was_learned`, it then joined in."""

    format: int = FORMAT
    config: Config
    labels: Labels
    shape: Shape
    examples: int
    calibration: Calibration = Calibration()
    scores: dict[str, float] = {}
    validation_was_learned: bool
    validation: list[Example]
    lexicon: list[SlotType]
    vocabulary: Vocabulary
    rasa: RasaProject = RasaProject()


@dataclass
class Run:
    record: Record
    model: Model

    def finished(self) -> FinishedModel:
        return FinishedModel(self.model, self.record.config, self.record.calibration)


def featuriser_of(record: Record) -> Featuriser:
    return Featuriser(record.vocabulary, record.labels.lexicon_types, Lexicon(record.lexicon))


def check_destination(folder: Path) -> None:
    """Refuse, before any training is done, a folder that a run cannot or should not be written to."""
    folder.mkdir(parents=True, exist_ok=True)
    names = {path.name for path in folder.iterdir() if not path.name.startswith(".")}
    if names and not names & {RECORD, CHECKPOINT}:
        raise SlotlightError(f"{folder} holds other files and is not a run folder.\n  fix: give -o a new folder")


def write_run(run: Run, folder: Path) -> None:
    with replacing(folder / RECORD) as record, replacing(folder / WEIGHTS) as weights:
        record.write_bytes(msgspec.json.encode(run.record))
        # Not save_file, whose files only their owner can read.
        weights.write_bytes(save({name: tensor.cpu().contiguous() for name, tensor in run.model.state_dict().items()}))
    (folder / CHECKPOINT).unlink(missing_ok=True)


def read_run(folder: Path) -> Run:
    if not (folder / RECORD).is_file():
        raise SlotlightError(f"{folder} is not a finished run.\n  fix: make or resume one with `slotlight train -o`")
    if (folder / CHECKPOINT).exists():
        raise SlotlightError(
            f"{folder} has a newer run in it that was interrupted.\n"
            f"  fix: repeat that `slotlight train` to finish it, or delete {CHECKPOINT} to use the earlier run"
        )
    try:
        content = (folder / RECORD).read_bytes()
        if not 1 <= (found := format_of(content)) <= FORMAT:
            raise SlotlightError(f"{folder} has format {found}, not 1 to {FORMAT}.\n  fix: upgrade slotlight")
        record = msgspec.json.decode(content, type=Record)
        model = build_model(record.config, record.labels, record.shape)
        model.load_state_dict(load_file(folder / WEIGHTS))
    except (ValueError, RuntimeError, SafetensorError) as error:
        raise SlotlightError(f"{folder} is damaged ({error}).\n  fix: copy it again, or train again") from None
    return Run(record, model.eval())


def bundle_of(run: Run, graph: bytes) -> Bundle:
    record = run.record
    return Bundle(_manifest(record), graph, record.vocabulary, run.finished().transitions(), record.lexicon)


def _manifest(record: Record) -> Manifest:
    config = record.config
    encoder, pretrained = (_public_name(name) for name in (config.encoder, config.pretrained))
    return Manifest(
        language=str(config.language),
        labels=record.labels,
        threshold=record.calibration.threshold,
        scores={},
        provenance=Provenance(config.model, encoder, pretrained, record.examples, config.seed, config.credit),
        rasa=record.rasa,
    )


def _public_name(model: str | None) -> str | None:
    """`/models` shows this, so a folder gives only its last part."""
    return Path(model).name if model and Path(model).is_absolute() else model
