"""From a data set and a configuration to an untrained run."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, get_args

import msgspec
import torch
from msgspec.structs import replace

from slotlight.bundle.archive import MAX_TAGS
from slotlight.bundle.labels import ImpliedLabel, Labels, SlotLabel
from slotlight.errors import InputError, SlotlightError
from slotlight.limits import Limits
from slotlight.lists.lexicon import Lexicon
from slotlight.lists.slot_types import SlotType, merge_slot_types
from slotlight.results import Kind
from slotlight.text.features import Featuriser
from slotlight.text.hints import REPEATED, of_expected, of_kind
from slotlight.text.words import find_words, normal_words
from slotlight_training.config import Config
from slotlight_training.data.dataset import OUT_OF_SCOPE, Dataset, Example
from slotlight_training.data.faults import refuse_examples
from slotlight_training.loop.rasa_project import rasa_project_of
from slotlight_training.loop.vocabulary import vocabulary_of
from slotlight_training.models.build import build_model
from slotlight_training.models.encoders import TransformerEncoder
from slotlight_training.models.lookup import Lookup
from slotlight_training.models.pretrained import Pretrained, load_pretrained
from slotlight_training.models.query_heads import QuerySlotHead
from slotlight_training.models.shape import Shape
from slotlight_training.run import FORMAT, Record, Run, featuriser_of, read_run
from slotlight_training.sampling.background import background_for, bags_of_words
from slotlight_training.sampling.holdout import hold_out
from slotlight_training.sampling.speech import negative_intents
from slotlight_training.sampling.wordings import wordings_of

# Below this many examples, those held out for validation join the training once they have served.
SCARCE = 5000
PROTOTYPES = 8  # of each intent, for its scope


class Prepared(NamedTuple):
    run: Run  # as it starts
    examples: list[Example]  # that it trains on from the start
    background: list[str]


def prepare(dataset: Dataset, validation: Sequence[Example] | None, config: Config) -> Prepared:
    config = config.completed(dataset.language)
    torch.manual_seed(config.seed)
    examples = _with_words(dataset.of_split("train"))
    labels = _labels(examples)
    learns_validation = validation is None and len(examples) < SCARCE and config.epochs != 1
    training, held_out = hold_out(examples, config.seed) if validation is None else (examples, _with_words(validation))
    strange = [example.intent for example in held_out if example.intent not in (*labels.intents, None, OUT_OF_SCOPE)]
    if len(strange) > len(held_out) / 10:  # they would all count as mistakes, and spoil the calibration
        raise SlotlightError(
            f"{len(strange)} validation examples have intents that the training data lacks, such as {strange[0]!r}.\n"
            "  fix: use the same names in both, or give no validation data"
        )
    known = examples if learns_validation else training
    bindings = [SlotType(slot, builtin=kind) for slot, kind in config.builtins.items()]
    named = {*labels.slot_types, *(entry.slot for entry in dataset.slot_types)}
    features = [SlotType(entry.slot, match="never") for entry in config.lexicons if entry.slot not in named]
    lexicon = merge_slot_types([*dataset.slot_types, *features, *config.lexicons, *bindings])

    background: list[str] = []
    if config.frozen_rnn:
        run = _over_frozen_rnn(Path(config.frozen_rnn), config, labels, lexicon)
    else:
        words = Counter(word for example in known for word in normal_words(example.text))
        source = load_pretrained(config, words) if config.pretrained else None
        if config.trust and labels.intents:
            texts = [example.text for example in known if example.intent != OUT_OF_SCOPE]
            courtesies = wordings_of(str(config.language)).bare_courtesies()
            background = background_for(texts, courtesies, source.embed if source else bags_of_words, config.seed)
        run = _start(known, words, source, config, labels, lexicon)
    run.record.examples, run.record.validation = len(known), held_out
    run.record.validation_was_learned, run.record.rasa = learns_validation, rasa_project_of(dataset)
    _check_lengths([*training, *held_out], featuriser_of(run.record))
    return Prepared(run, training, background)


def _with_words(examples: Sequence[Example]) -> list[Example]:
    """A text with no word, such as an emoji, never reaches a model, so there is nothing to learn from it."""
    return [example for example in examples if find_words(example.text)]


def _labels(examples: Sequence[Example]) -> Labels:
    in_scope = [example for example in examples if example.intent != OUT_OF_SCOPE]
    intents = sorted({example.intent for example in in_scope if example.intent is not None})
    slots = sorted({(slot.name, slot.role or "", slot.group or "") for example in in_scope for slot in example.slots})
    labels = Labels(tuple(intents), tuple(SlotLabel(name, role or None, group or None) for name, role, group in slots))
    labels = replace(labels, implied=_implied_labels(in_scope))
    if not intents and not slots:
        raise SlotlightError("The data has no example with an intent or a slot.\n  fix: see `slotlight data check`")
    if len(labels.tags) > MAX_TAGS:
        raise SlotlightError(f"The data has {len(slots)} slot labels.\n  fix: use at most {MAX_TAGS // 2}")
    return labels


def _implied_labels(examples: Sequence[Example]) -> tuple[ImpliedLabel, ...]:
    intents: dict[bytes, set[str]] = {}
    for example in examples:
        for pair in example.implied.items() if example.intent else ():
            intents.setdefault(msgspec.json.encode(pair), set()).add(str(example.intent))
    pairs = ((msgspec.json.decode(pair), having) for pair, having in sorted(intents.items()))
    return tuple(ImpliedLabel(name, value, tuple(sorted(having))) for (name, value), having in pairs)


def _start(
    examples: Sequence[Example],
    words: Counter[str],
    source: Pretrained | None,
    config: Config,
    labels: Labels,
    lexicon: list[SlotType],
) -> Run:
    has_guard = config.trust and bool(labels.intents)
    vocabulary = vocabulary_of(examples, words, config, has_guard=has_guard)
    lexicons = sorted({entry.slot for entry in lexicon} - set(labels.slot_types)) + [REPEATED] * has_guard
    if any(entry.builtin for entry in lexicon):
        lexicons += map(of_kind, get_args(Kind))
    if config.augment or any(example.expect for example in examples):
        lexicons += map(of_expected, labels.slot_types)
    negative = negative_intents(examples, wordings_of(str(config.language))) if has_guard else ()
    labels = replace(labels, lexicons=tuple(lexicons), negative=negative)
    num_features = Featuriser(vocabulary, labels.lexicon_types, Lexicon([])).first_piece
    shape = Shape(num_features, prototypes=PROTOTYPES, has_guard=has_guard)
    if source is not None:
        vocabulary = replace(vocabulary, tokenizer=source.tokenizer.to_str())
        if config.has_transformer:
            vocabulary = replace(vocabulary, framing=source.framing)
            shape = replace(shape, transformer=source.transformer.config.to_diff_dict())
        else:
            shape = replace(shape, num_pieces=len(source.vectors), pretrained_width=source.vectors.size(1))
    model = build_model(config, labels, shape)
    for module in model.modules():
        if source is not None and isinstance(module, TransformerEncoder):
            module.transformer.load_state_dict(source.transformer.state_dict(), strict=False)  # all but the pooler
        elif source is not None and isinstance(module, Lookup) and module.pretrained is not None:
            module.start_from(source.vectors)
        elif isinstance(module, Lookup) and module.table is not None and not config.has_transformer:
            torch.nn.init.normal_(module.table[1:], std=0.1)
        elif isinstance(module, QuerySlotHead):
            module.start_from(_slots_by_intent(examples, labels))
    record = Record(
        config=config,
        labels=labels,
        shape=shape,
        examples=0,
        validation_was_learned=False,
        validation=[],
        lexicon=lexicon,
        vocabulary=vocabulary,
    )
    return Run(record, model)


def _slots_by_intent(examples: Sequence[Example], labels: Labels) -> torch.Tensor:
    """Whether each intent has each slot label in the data [I, labels]."""
    seen = {(example.intent, slot.name, slot.role or None) for example in examples for slot in example.slots}
    rows = [[(intent, label.name, label.role) in seen for label in labels.slots] for intent in labels.intents]
    return torch.tensor(rows, dtype=torch.bool).view(-1, len(labels.slots))


def _over_frozen_rnn(folder: Path, config: Config, labels: Labels, lexicon: list[SlotType]) -> Run:
    """The paper's ablation: an RNN's weights as they are, under transitions that are yet to be trained."""
    run = read_run(folder)
    base = run.record
    if (
        base.config.model != "rnn"
        or not labels.slots
        or (base.labels.intents, base.labels.slots) != (labels.intents, labels.slots)
    ):
        raise SlotlightError(
            f"{folder} is not an RNN tagger of this data.\n  fix: train it with --model rnn on the same data"
        )
    kept = {name: getattr(config, name) for name in ("model", "frozen_rnn", "eta", "seed", "epochs", "batch_size")}
    base.config = replace(base.config, **kept)
    base.format, base.lexicon = FORMAT, merge_slot_types([*base.lexicon, *lexicon])
    run.model.crf.eta = config.eta
    run.model.requires_grad_(False).crf.requires_grad_(True)
    return run


def _check_lengths(examples: Sequence[Example], featuriser: Featuriser) -> None:
    faults = []
    for example in examples:
        try:
            featuriser.inputs(featuriser.rows(Limits().words_of(example.text), []))
        except InputError as error:
            faults.append(f"{example.origin}: {error}")
    refuse_examples(faults)
