"""What a language's words do to a request, as `languages/*.toml` has it. A language may have no file."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import product
from pathlib import Path

import msgspec
from msgspec import Struct

from slotlight.home.phrases import Phrase, Phrases, phrase_of
from slotlight.text.normal import base_language

type Senses = frozenset[str]

FOLDER = Path(__file__).with_name("languages")
_IMPLIED = {"the": {"plain"}, "filler": {"plain", "courtesy"}, "courtesy": {"plain"}, "dark": {"light"}}
_CHOICE = re.compile(r"\((.*?)\)")


class _File(Struct, forbid_unknown_fields=True):
    verb_first: bool = False
    plural: str = ""
    contractions: dict[str, str] = {}
    synonyms: list[str] = []
    senses: dict[str, str] = {}
    refusals: dict[str, str] = {}


def _phrases(listed: str) -> Iterator[Phrase]:
    """Of a list with commas, in which (a|b|) is a choice."""
    for entry in listed.split(","):
        choices = (part.split("|") for part in _CHOICE.split(entry))
        yield from filter(None, (phrase_of("".join(parts)) for parts in product(*choices)))


class Language:
    def __init__(self, file: _File) -> None:
        self.is_described = "plain" in file.senses  # a file may give no more than the verbs for doors
        self.verb_first, self.refusals, self._plural = file.verb_first, file.refusals, file.plural
        self.contractions = file.contractions
        self.senses = Phrases[Senses]()
        for sense, listed in file.senses.items():
            for phrase in _phrases(listed):
                self.senses[phrase] = (self.senses.get(phrase) or frozenset()) | {sense, *_IMPLIED.get(sense, ())}
        self._synonyms = Phrases[list[Phrase]]()
        for group in (list(_phrases(listed)) for listed in file.synonyms):
            for phrase in group:
                self._synonyms[phrase] = (self._synonyms.get(phrase) or []) + group

    def rewordings(self, name: Phrase) -> set[Phrase]:
        """The name with a synonym for one of its parts, and in the other grammatical number."""
        names = {name}
        for group, start, end in self._synonyms.split(name):
            names |= {name[:start] + synonym + name[end:] for synonym in group or ()}
        ending = self._plural
        for *first, last in list(names):
            names.add((*first, last[: -len(ending)] or last if ending and last.endswith(ending) else last + ending))
        return names


def language_of(code: str) -> Language:
    return _read(base_language(code))


@cache
def _read(code: str) -> Language:
    file = next((file for file in FOLDER.iterdir() if file.stem == code), None)
    return Language(msgspec.toml.decode(file.read_bytes(), type=_File) if file else _File())
