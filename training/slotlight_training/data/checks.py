"""Signs of trouble in data that can be trained on all the same."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from slotlight.lists.lexicon import Lexicon
from slotlight.lists.slot_types import SlotType
from slotlight.text.normal import normalise
from slotlight.text.words import Offsets, find_words, normal_words
from slotlight_training.data.dataset import Dataset, Example

RARE_BELOW = 5

_SPACED_MARKUP = re.compile(r"]\s+[({]")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")


class Finding(NamedTuple):
    """One kind of trouble, and each place that has it."""

    title: str
    fix: str
    cases: list[str]


class _Worded(NamedTuple):
    """An example as the model sees it, so that "Hi!" and "hi" are one text."""

    example: Example
    offsets: list[Offsets]
    words: tuple[str, ...]
    slot_words: list[list[int]]


def count_intents(examples: Sequence[Example]) -> Counter[str]:
    return Counter(example.intent for example in examples if example.intent is not None)


def count_slots(examples: Sequence[Example]) -> Counter[str]:
    return Counter(span.name for example in examples for span in example.slots)


def find_trouble(dataset: Dataset) -> list[Finding]:
    rows = list(map(_worded, dataset.examples))
    same_text: defaultdict[tuple[str, ...], list[_Worded]] = defaultdict(list)
    for row in rows:
        same_text[row.words].append(row)
    wordless = same_text.pop((), [])
    training = [example for example in dataset.examples if example.split in (None, "train")]
    intents, slots = count_intents(training), count_slots(training)
    findings = [
        Finding("Examples that were left out for a fault", "mend them where they were made", dataset.faulty),
        Finding(
            "Texts with two labellings",
            "keep the right one",
            [case for group in same_text.values() for case in _conflict(group)],
        ),
        Finding(
            "Held-out texts that are also in the training data",
            "remove them from one of the two, or the score will be too high",
            [case for group in same_text.values() for case in _leaks(group)],
        ),
        Finding(
            "Slots that cut a word",
            "label whole words; training widens a slot to them",
            [case for row in rows for case in _cut_words(row)],
        ),
        Finding(
            "Slots that share a word",
            "put a space between them, or label the word as one slot",
            [case for row in rows for case in _shared_words(row)],
        ),
        Finding(
            "Slots that hold no word",
            "remove the label; punctuation and emoji cannot be slots",
            [_case(row.example) for row in rows if not all(row.slot_words)],
        ),
        Finding(
            "Examples with no word",
            "remove them, unless you serve Rasa's route; no other gives an intent to punctuation or emoji",
            [_case(row.example) for row in wordless],
        ),
        Finding(
            "Texts that look like markup with a space in it",
            "write [text](slot) with no space between the brackets",
            [_case(example) for example in dataset.examples if _SPACED_MARKUP.search(example.text)],
        ),
        Finding(
            "Texts with control characters",
            "remove them, and any colour code that they start",
            [_case(example) for example in dataset.examples if _CONTROL.search(example.text)],
        ),
        Finding(
            "Names that differ only in case or punctuation",
            "spell each intent and slot one way",
            [
                *map(", ".join, dataset.respelt),
                *_look_alikes(count_intents(dataset.examples)),
                *_look_alikes(count_slots(dataset.examples)),
            ],
        ),
        Finding(
            "Examples with no intent, among others that have one",
            "name their intent",
            [_case(example) for example in dataset.examples if intents and example.intent is None],
        ),
        Finding(
            f"Intents and slots with fewer than {RARE_BELOW} training examples",
            "add examples, or join them to another",
            [
                *(
                    f"intent {name}: {intents[name]}"
                    for name in count_intents(dataset.examples)
                    if intents[name] < RARE_BELOW
                ),
                *(f"slot {name}: {slots[name]}" for name in count_slots(dataset.examples) if slots[name] < RARE_BELOW),
            ],
        ),
        Finding(
            "Synonyms of two values",
            "keep each under one value; the last is the one that is returned",
            [case for entry in dataset.slot_types for case in _shared_synonyms(entry)],
        ),
        Finding(
            "Slot types that no example labels, and that are never found",
            'label some examples, or have its list matched by itself: a native slot line with "match": "anywhere"',
            [entry.slot for entry in dataset.slot_types if entry.match == "never" and entry.slot not in slots],
        ),
    ]
    return [finding for finding in findings if finding.cases]


def _worded(example: Example) -> _Worded:
    words = find_words(example.text)
    inside = [words.touching(span.start, span.end) for span in example.slots]
    return _Worded(example, words.offsets, tuple(map(normalise, words.written)), inside)


def _case(example: Example, remark: str = "") -> str:
    return f'{example.origin}: "{example.text}" {remark}'.rstrip()


def _conflict(group: list[_Worded]) -> Iterator[str]:
    def labelling(row: _Worded) -> object:
        return row.example.intent, row.slot_words, [(span.name, span.role) for span in row.example.slots]

    first = group[0]
    for row in group[1:]:
        if labelling(row) != labelling(first):
            intent, other = row.example.intent, first.example.intent
            difference = f"is {intent}, but {other}" if intent != other else "has other slots"
            yield _case(row.example, f"{difference} at {first.example.origin}")
            return


def _leaks(group: list[_Worded]) -> Iterator[str]:
    trained = next((row.example for row in group if row.example.split in (None, "train")), None)
    for row in group:
        if trained and row.example.split in ("valid", "test"):
            yield _case(row.example, f"is also at {trained.origin}")


def _look_alikes(names: Iterable[str]) -> Iterator[str]:
    spellings = defaultdict(list)
    for name in names:
        spellings[re.sub(r"[\W_]", "", normalise(name))].append(name)
    return (", ".join(group) for group in spellings.values() if len(group) > 1)


def _shared_synonyms(entry: SlotType) -> Iterator[str]:
    with_synonyms = SlotType(entry.slot, {value: synonyms for value, synonyms in entry.values.items() if synonyms})
    lexicon = Lexicon([with_synonyms])
    for phrase, value in with_synonyms.phrases():
        words = normal_words(phrase)
        if phrase != value and words and (other := lexicon.canonical(entry.slot, words)) != value:
            yield f'{entry.slot}: "{phrase}" is {value} and {other}'


def _cut_words(row: _Worded) -> Iterator[str]:
    for span, words in zip(row.example.slots, row.slot_words, strict=True):
        if words and (row.offsets[words[0]][0] < span.start or span.end < row.offsets[words[-1]][1]):
            yield _case(row.example, f'has "{row.example.text[span.start : span.end]}" as {span.name}')


def _shared_words(row: _Worded) -> Iterator[str]:
    for (first, before), (second, after) in pairwise(zip(row.example.slots, row.slot_words, strict=True)):
        if before and after and before[-1] == after[0]:
            yield _case(row.example, f'has both {first.name} and {second.name} in "{row.words[after[0]]}"')
