"""Run folder, to graph, to int8 where that costs no accuracy, to bundle."""

import os
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from slotlight import Parser
from slotlight.bundle.archive import is_bundle, write_bundle
from slotlight.bundle.manifest import Manifest
from slotlight.errors import SlotlightError
from slotlight.lists.slot_types import SlotType
from slotlight.network.graph import feed
from slotlight_export.added_lists import added_lists
from slotlight_export.quantise import quantise
from slotlight_export.trace import trace
from slotlight_export.verify import answers_of, check_against_torch, sentence_of
from slotlight_training.data.dataset import Dataset
from slotlight_training.run import Run, bundle_of, featuriser_of, read_run

# Tried in turn: the operators to quantise, by the name that the manifest records.
PRECISIONS = {"int8": ["Gather", "MatMul", "LSTM"], "int8 tables": ["Gather"]}
MAX_POINTS_LOST = 0.5
MAX_MEAN_SHIFT = 0.025  # of a confidence, and of the share of rejections that change
MAX_CHECKED = 2000


def export(
    run: str | os.PathLike[str],
    output: str | os.PathLike[str],
    *,
    lexicon: Dataset | None = None,
    fresh_lexicon: bool = False,
    int8: bool = True,
) -> Manifest:
    """Write a run folder as a bundle, with the slot types of `lexicon` added. A failure leaves `output` as it was.

    What earlier exports added to `output` is kept, unless `fresh_lexicon`.
    """
    output = Path(output)
    if output.is_file() and output.suffix != ".slotlight" and not is_bundle(output):
        raise SlotlightError(f"{output} is there already, and is not a bundle.\n  fix: give it a name in .slotlight")
    if lexicon and not lexicon.slot_types:
        raise SlotlightError(
            "The lexicon has no list, synonym or pattern.\n  fix: see docs/data.md for how to write one"
        )
    finished = read_run(Path(run))
    extra = added_lists(finished.record, lexicon.slot_types if lexicon else [], None if fresh_lexicon else output)
    return _export(finished, output, extra, int8=int8)


def _export(run: Run, output: Path, extra: Sequence[SlotType], *, int8: bool) -> Manifest:
    record = run.record
    model, featuriser = run.finished(), featuriser_of(record)
    examples = record.validation[:MAX_CHECKED]
    traced = trace(model.folded(), feed(sentence_of(5, examples, featuriser)))
    bundle = bundle_of(run, traced.SerializeToString())
    check_against_torch(bundle.graph, model, examples, featuriser)

    (scores, sureness), precision = answers_of(Parser(bundle, output.stem), examples), "float32"
    # With no validation data, nothing would show that int8 is safe.
    for name, operators in PRECISIONS.items() if int8 and scores else ():
        try:
            smaller = replace(bundle, graph=quantise(traced, operators))
            smaller_scores, smaller_sureness = answers_of(Parser(smaller, output.stem), examples)
        except OSError:
            raise
        except Exception:  # not every encoder has an int8 form, and the libraries' errors share no narrower base
            continue
        one_example = 101 / len(examples)  # in points, and a little for rounding
        lost = max(score - smaller_scores.get(measure, 0) for measure, score in scores.items())
        if (
            lost <= max(MAX_POINTS_LOST, one_example)
            and abs(sureness - smaller_sureness).mean(0).max() <= MAX_MEAN_SHIFT
        ):
            bundle, scores, precision = smaller, smaller_scores, name
            break
    manifest = replace(
        bundle.manifest,
        scores=record.scores if record.validation_was_learned else scores,
        provenance=replace(bundle.manifest.provenance, precision=precision),
        added_lists=len(extra),
    )
    write_bundle(replace(bundle, manifest=manifest, lexicon=[*record.lexicon, *extra]), output)
    return manifest
