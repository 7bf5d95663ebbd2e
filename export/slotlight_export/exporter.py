"""Run folder, to graph, to int8 where that costs no accuracy, to bundle."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from slotlight import Parser
from slotlight.bundle import Bundle, Manifest, Provenance, write_bundle
from slotlight.errors import SlotlightError
from slotlight.graph import feed
from slotlight.lexicon import SlotType, merge_slot_types
from slotlight_export.quantise import quantise
from slotlight_export.trace import trace
from slotlight_export.verify import answers_of, check_against_torch, sentence_of
from slotlight_training.models.finished import FinishedModel
from slotlight_training.prepare import featuriser_of
from slotlight_training.run import Record, read_run

# Tried in turn: the operators to quantise, by the name that the manifest records.
PRECISIONS = {"int8": ["Gather", "MatMul", "LSTM"], "int8 tables": ["Gather"]}
MAX_POINTS_LOST = 0.5
MAX_MEAN_SHIFT = 0.025  # of a confidence, and of the share of rejections that change
MAX_CHECKED = 2000


def export(folder: Path, output: Path, extra: Sequence[SlotType] = (), *, int8: bool = True) -> Manifest:
    """Write the run as a bundle, with `extra` added to its lexicon. A failed check leaves `output` as it was."""
    run = read_run(folder)
    record = run.record
    if unknown := {entry.slot for entry in extra} - set(record.labels.lexicon_types):
        raise SlotlightError(
            f"The lexicon names slot types that the model lacks: {sorted(unknown)}.\n"
            f"  fix: use one of {record.labels.lexicon_types}, or train with examples of the new type"
        )
    model, featuriser = FinishedModel(run.model, record.config, record.calibration), featuriser_of(record)
    examples = record.validation[:MAX_CHECKED]
    traced = trace(model.folded(), feed(sentence_of(5, examples, featuriser)))
    bundle = Bundle(
        _manifest(record), traced.SerializeToString(), record.vocabulary, model.transitions(), record.lexicon
    )
    check_against_torch(bundle.graph, model, examples, featuriser)

    (scores, sureness), precision = answers_of(Parser(bundle, output.stem), examples), "float32"
    # With no validation data, nothing would show that int8 is safe.
    for name, operators in PRECISIONS.items() if int8 and scores else ():
        smaller = replace(bundle, graph=quantise(traced, operators))
        smaller_scores, smaller_sureness = answers_of(Parser(smaller, output.stem), examples)
        lost = max(score - smaller_scores.get(measure, 0) for measure, score in scores.items())
        if lost <= MAX_POINTS_LOST and abs(sureness - smaller_sureness).mean(0).max() <= MAX_MEAN_SHIFT:
            bundle, scores, precision = smaller, smaller_scores, name
            break
    manifest = replace(
        bundle.manifest,
        scores=record.scores if record.validation_was_learned else scores,
        provenance=replace(bundle.manifest.provenance, precision=precision),
    )
    write_bundle(replace(bundle, manifest=manifest, lexicon=merge_slot_types([*record.lexicon, *extra])), output)
    return manifest


def _manifest(record: Record) -> Manifest:
    config = record.config
    encoder, pretrained = (_public_name(name) for name in (config.encoder, config.pretrained))
    return Manifest(
        language=str(config.language),
        labels=record.labels,
        threshold=record.calibration.threshold,
        scores={},
        provenance=Provenance(config.model, encoder, pretrained, record.examples, config.seed, config.credit),
    )


def _public_name(model: str | None) -> str | None:
    """`/models` shows this, so a folder gives only its last part."""
    return Path(model).name if model and Path(model).is_absolute() else model
