"""From a data set and a configuration to an untrained run."""

import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import torch
from msgspec.structs import replace

from slotlight.bundle.archive import MAX_TAGS
from slotlight.bundle.labels import Labels, SlotLabel
from slotlight.errors import InputError, SlotlightError
from slotlight.limits import Limits
from slotlight.lists.lexicon import Lexicon
from slotlight.lists.slot_types import SlotType, merge_slot_types
from slotlight.text.features import Featuriser, Vocabulary, spelling_features
from slotlight.text.normal import base_language
from slotlight.text.words import find_words, normal_words
from slotlight_training.config import Config
from slotlight_training.data.dataset import OUT_OF_SCOPE, Dataset, Example
from slotlight_training.data.faults import refuse_examples
from slotlight_training.models.build import Shape, build_model
from slotlight_training.models.encoders import TransformerEncoder
from slotlight_training.models.lookup import Lookup
from slotlight_training.models.pretrained import load_pretrained
from slotlight_training.run import Record, Run, featuriser_of, read_run
from slotlight_training.sampling.holdout import hold_out
from slotlight_training.sampling.numbers import rewrite_numbers

# Below this many examples, those held out for validation join the training once they have served.
SCARCE = 5000


def prepare(dataset: Dataset, validation: Sequence[Example] | None, config: Config) -> tuple[Run, list[Example]]:
    """The run as it starts, and the examples that it trains on from the start."""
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
    if unknown := config.builtins.keys() - set(labels.slot_types):
        raise SlotlightError(f"[builtins] names slots that no example has: {sorted(unknown)}.\n  fix: check the names")
    bindings = [SlotType(slot, builtin=kind) for slot, kind in config.builtins.items()]
    lexicon = merge_slot_types([*dataset.slot_types, *config.lexicons, *bindings])

    if config.frozen_rnn:
        run = _over_frozen_rnn(Path(config.frozen_rnn), config, labels, lexicon)
    else:
        run = _start(known, config, labels, lexicon)
    run.record.examples, run.record.validation = len(known), held_out
    run.record.validation_was_learned = learns_validation
    _check_lengths([*training, *held_out], featuriser_of(run.record))
    return run, training


def _with_words(examples: Sequence[Example]) -> list[Example]:
    """A text with no word, such as an emoji, never reaches a model, so there is nothing to learn from it."""
    return [example for example in examples if find_words(example.text)]


def _labels(examples: Sequence[Example]) -> Labels:
    in_scope = [example for example in examples if example.intent != OUT_OF_SCOPE]
    intents = sorted({example.intent for example in in_scope if example.intent is not None})
    slots = sorted({(slot.name, slot.role or "") for example in in_scope for slot in example.slots})
    labels = Labels(tuple(intents), tuple(SlotLabel(name, role or None) for name, role in slots))
    if not intents and not slots:
        raise SlotlightError("The data has no example with an intent or a slot.\n  fix: see `slotlight data check`")
    if len(labels.tags) > MAX_TAGS:
        raise SlotlightError(f"The data has {len(slots)} slot labels.\n  fix: use at most {MAX_TAGS // 2}")
    return labels


def _start(examples: Sequence[Example], config: Config, labels: Labels, lexicon: list[SlotType]) -> Run:
    words = Counter(word for example in examples for word in normal_words(example.text))
    source = load_pretrained(config, words) if config.pretrained else None
    vocabulary = Vocabulary(_spellings(examples, words, config))
    labels = replace(labels, lexicons=tuple(sorted({entry.slot for entry in lexicon} - set(labels.slot_types))))
    shape = Shape(Featuriser(vocabulary, labels.lexicon_types, Lexicon([])).first_piece)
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


def _spellings(examples: Sequence[Example], words: Counter[str], config: Config) -> tuple[str, ...]:
    """The spelling features that the model will have vectors for."""
    if config.augment:
        rng, language = random.Random(0), base_language(str(config.language))
        rewritten = (rewrite_numbers(example.text, language, rng, is_slot=True) for example in examples)
        words = words | Counter(word for text in rewritten for word in normal_words(text))
    counts: Counter[str] = Counter()
    for word, count in words.items():
        itself, prefix, suffix, shape = spelling_features(word)
        if config.model != "joint" or not config.pretrained:  # the joint model knows a word by its pieces
            counts[itself] += 2
        if config.affixes:
            counts.update({shape: count} if config.has_transformer else {prefix: count, suffix: count, shape: count})
    return tuple(sorted(name for name, count in counts.items() if count >= 2))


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
    base.lexicon = merge_slot_types([*base.lexicon, *lexicon])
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
