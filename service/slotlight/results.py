"""What a parse returns. The same structs are the JSON of `POST /parse` and its OpenAPI schema."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

Explain = Literal["none", "top", "all"]
Kind = Literal[
    "number",
    "ordinal",
    "percentage",
    "duration",
    "time",
    "date",
    "datetime",
    "interval",
    "recurrence",
    "money",
    "temperature",
    "quantity",
    "email",
    "url",
    "phone",
]
Rejection = Literal["empty", "out_of_scope", "unsure", "negated", "several", "unknown_value"]
ImpliedValue = str | int | float | bool | list[str]


class ModelId(Struct, frozen=True):
    """The bundle that answered: its file's stem and a hash of its content."""

    name: str
    version: str


class Intent(Struct, frozen=True, gc=False):
    """An intent and its calibrated probability."""

    name: str
    confidence: float


class Token(Struct, frozen=True, gc=False):
    """A word and its BIO tag. Offsets count code points of the text as sent; `end` is exclusive."""

    text: str
    start: int
    end: int
    tag: str


class Interval(Struct, frozen=True):
    """A stretch of time in ISO 8601; `end` is exclusive. An open end is null."""

    start: str | None
    end: str | None


Value = int | float | str | Interval


class Resolved(Struct, frozen=True, omit_defaults=True):
    """A slot's usable value. Where the words allow several, `value` is null and `candidates` lists them.

    Money, temperatures and quantities have a `unit`, null if the words name none. `relative` marks a change.
    """

    kind: Kind
    value: Value | None
    candidates: tuple[Value, ...] = ()
    unit: str | UnsetType | None = UNSET
    relative: bool = False


class Slot(Struct, frozen=True, omit_defaults=True):
    """A span of the text. `confidence` is the probability of the whole span; `value` its canonical synonym."""

    name: str
    text: str
    start: int
    end: int
    confidence: float
    role: str | None
    value: str
    resolved: Resolved | None
    group: str | None = None  # left out of the JSON unless the training data had groups


class Explanation(Struct, frozen=True, omit_defaults=True):
    """Attention over the tokens, per ranked intent and per slot found. Every row sums to 1."""

    intents: dict[str, list[float]]
    slots: list[list[float]]
    slot_types: dict[str, list[list[float]]] | None = None


class Part(Struct, frozen=True):
    """One of several requests in an utterance. Offsets count in the whole text, and weights over all its tokens."""

    start: int
    end: int
    intent: Intent | None
    rejection: Rejection | None
    ranking: tuple[Intent, ...]
    slots: tuple[Slot, ...]
    implied: dict[str, ImpliedValue]
    when: str | None
    explanation: Explanation | None


class Result(Struct, frozen=True):
    """One parsed utterance. An `intent` is the whole of what was asked; without one, `rejection` says why.

    `scope` is how like the model's own kind the utterance is, from 0 to 1. A model with no intents has none of the
    three. `parts` has each request, if there are several, and `implied` the values that no word spells.
    """

    text: str
    model: ModelId
    intent: Intent | None
    ranking: tuple[Intent, ...]
    tokens: tuple[Token, ...]
    slots: tuple[Slot, ...]
    when: str | None
    explanation: Explanation | None
    scope: float | None = None
    rejection: Rejection | None = None
    parts: tuple[Part, ...] = ()
    implied: dict[str, ImpliedValue] = {}
