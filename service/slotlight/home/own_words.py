"""The words of a model's own commands, which a language's file cannot know."""

from collections.abc import Callable

from slotlight.home.language import Language
from slotlight.home.names import stand_in
from slotlight.parser import Parser
from slotlight.text.normal import fold_case
from slotlight.text.spelling import MIN_LETTERS

OWN_WORDS = "own_word"  # the list in which `train-home` notes them, by intent


def takes_stand_ins(parser: Parser) -> bool:
    """Whether `train-home` made its data."""
    return stand_in("light") in parser.manifest.labels.lexicons


def own_words(parser: Parser, language: Language) -> Callable[[str, str], bool]:
    """A test of an intent and a word."""
    if takes_stand_ins(parser):  # its vocabulary also has the words of all that it must reject
        noted = parser.lexicon.types.get(OWN_WORDS)
        pairs = {(intent, word) for intent, words in (noted.values if noted else {}).items() for word in words}
        return lambda intent, word: (intent, word) in pairs
    vocabulary = parser.vocabulary
    listed = vocabulary.mendable or [name[2:] for name in vocabulary.spellings if name.startswith("w ")]
    words = set(map(fold_case, listed))
    # A bundle lists no short word.
    return lambda _, word: word in words or (len(word) < MIN_LETTERS and not language.is_described)
