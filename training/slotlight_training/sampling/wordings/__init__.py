"""How a language negates, joins, hesitates and corrects. Each has one TOML file here, named by its code."""

import random
import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import msgspec
from msgspec import Struct

from slotlight.speech.marks import Mark
from slotlight.text.normal import base_language
from slotlight.text.words import normal_words
from slotlight_training.sampling.sentences import Word

type Phrase = tuple[str, ...]  # normalised words

_CHOICE = re.compile(r"\(([^()]*)\)")
_PARTS = {"{all}": slice(None), "{first}": slice(1), "{rest}": slice(1, None), "{but_last}": slice(-1)}
_PARTS["{last}"] = slice(-1, None)
_PIECE = re.compile(r"(\{\w+\}|<[^>]*>)")


def _phrases(listed: str) -> frozenset[Phrase]:
    return frozenset(tuple(normal_words(phrase)) for phrase in listed.split("|") if phrase.strip())


class Wordings(Struct, dict=True, forbid_unknown_fields=True):
    """docs/trust.md describes each field. What a language's file lacks is not taught."""

    verbs: str = ""
    openers: str = ""
    questions: list[str] = []
    negatives: str = ""
    courtesies: str = ""
    negations: list[str] = []
    negated_starts: list[tuple[str, str]] = []
    affirmations: list[str] = []
    complaints: list[str] = []
    civilities: list[str] = []
    joins: list[str] = []
    fillers: list[str] = []
    corrections: list[str] = []
    answers: list[str] = []
    evasions: list[str] = []

    @cached_property
    def _known(self) -> tuple[frozenset[str], frozenset[Phrase], frozenset[Phrase], frozenset[Phrase]]:
        verbs = frozenset(normal_words(self.verbs))
        return verbs, _phrases(self.openers), _phrases(self.negatives), _phrases(self.courtesies)

    def command_at(self, words: Phrase) -> int | None:
        """Where the verb of a command is, or None if these words are no command."""
        verbs, openers, _, _ = self._known
        start = _past(words, openers)
        return start if start < len(words) and words[start] in verbs else None

    def is_request(self, words: Phrase) -> bool:
        return self.command_at(words) is not None or any(word in self.questions for word in words[:1])

    def negatives_in(self, words: Phrase) -> list[int]:
        return [at for at, word in enumerate(words) if (word,) in self._known[2]]

    def is_courtesy(self, words: Phrase) -> bool:
        """Whether the words are a greeting, thanks or the like, with at most one more, such as a name."""
        said = _past(words, self._known[3])
        return said > 0 and len(words) - said <= 1

    def bare_courtesies(self) -> list[str]:
        return sorted(map(" ".join, self._known[3]))

    def vocabulary(self) -> list[str]:
        """The words that the wordings may put into an example."""
        frames = [*self.negations, *self.affirmations, *self.complaints, *self.civilities, *self.joins]
        frames += [
            *self.fillers,
            *self.corrections,
            *self.answers,
            *self.evasions,
            *(negated for _, negated in self.negated_starts),
        ]
        return normal_words(re.sub(r"\{\w+\}|[<>]", " ", " ".join(frames)))


def _past(words: Phrase, phrases: frozenset[Phrase]) -> int:
    """How many of the first words are a run of these phrases."""
    start = 0
    while size := next((n for n in range(min(6, len(words) - start), 0, -1) if words[start : start + n] in phrases), 0):
        start += size
    return start


def wordings_of(language: str) -> Wordings:
    files = {path.stem: path for path in Path(__file__).parent.glob("*.toml")}
    file = files.get(base_language(language))
    return msgspec.toml.decode(file.read_bytes(), type=Wordings) if file else Wordings()


def framed(inner: Sequence[Word], frames: Sequence[str], rng: random.Random) -> list[Word]:
    """The words in one wording of one of the frames."""
    chosen = _CHOICE.sub(lambda choices: rng.choice(choices[1].split("|")), rng.choice(frames))
    words: list[Word] = []
    for piece in _PIECE.split(chosen):
        mark = Mark.NEGATES if piece.startswith("<") else Mark.KEEP
        words += (
            inner[_PARTS[piece]] if piece in _PARTS else [Word(text, 0, mark) for text in piece.strip("<>").split()]
        )
    return words
