"""What every reader produces."""

from collections import Counter
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct, field

from slotlight.lists.slot_types import SlotType
from slotlight.results import ImpliedValue

OUT_OF_SCOPE = "out_of_scope"

Split = Literal["train", "valid", "test"]
Implied = dict[str, ImpliedValue]


class Span(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A labelled slot: `text[start:end]`, in code points."""

    name: str
    start: int
    end: int
    role: str | None = None
    value: str | None = None
    group: str | None = None


class Example(Struct, frozen=True, omit_defaults=True):
    """One utterance. `origin` is its "file:line", for messages; `split` is set if its source holds several.

    `expect` names the slots that the dialogue had just asked for, and `implied` has the values that no word spells.
    `rasa` is what only Rasa has a use for, kept so that it can be written back.
    """

    text: str
    intent: str | None = None
    slots: tuple[Span, ...] = ()
    origin: str = ""
    split: Split | None = None
    expect: tuple[str, ...] = ()
    implied: Implied = {}
    rasa: dict[str, Any] = {}

    def __hash__(self) -> int:
        return hash((self.text, self.intent, self.slots, self.origin))


class Dataset(Struct):
    """Examples and slot types, with a count of each kind of thing that could not be carried over.

    `with_validation` lists the paths that also hold a validation split, which was not read. `sources` has the real
    path of every file and folder that was read or passed over. `faulty` says why each bad example of another
    product's data was left out. `rasa` has the blocks of Rasa's data that `slot_types` cannot hold. `respelt` has
    each label with another spelling that was read as it.
    """

    examples: list[Example] = []
    slot_types: list[SlotType] = []
    language: str | None = None
    left_out: Counter[str] = field(default_factory=Counter)
    with_validation: list[Path] = []
    sources: set[Path] = set()
    faulty: list[str] = []
    rasa: list[dict[str, Any]] = []
    respelt: list[tuple[str, str]] = []

    @property
    def domain_intents(self) -> list[str]:
        """The intents that a Rasa project names. A button may send one that has no example."""
        return list(dict.fromkeys(name for block in self.rasa for name in block.get("domain", {}).get("intents", ())))

    @property
    def domain_responses(self) -> dict[str, list[dict[str, Any]]]:
        """A Rasa project's answers to its retrieval intents, by names such as `utter_faq/hours`."""
        found = (pair for block in self.rasa for pair in block.get("domain", block).get("responses", {}).items())
        return {
            name: [one for one in answers if isinstance(one, dict)]
            for name, answers in found
            if "/" in name and isinstance(answers, list)
        }

    def of_split(self, split: Split) -> list[Example]:
        """The examples that their source puts in this split. Those that it puts in none are training examples."""
        return [example for example in self.examples if (example.split or "train") == split]

    def for_scoring(self, split: Split) -> list[Example]:
        """That split if there are several, or else every example."""
        several = len({example.split or "train" for example in self.examples}) > 1
        return self.of_split(split) if several else self.examples
