"""The normal forms of words and language codes."""

import unicodedata

import regex

APOSTROPHE = r"['’‘ʼ`´′＇]"
INVISIBLE = r"[\u00ad\u200c-\u200f\u2060\ufeff]"
MINUS = r"[\-−–‐‑－]"

_FOLDS = [
    (regex.compile(APOSTROPHE), "'"),
    (regex.compile(MINUS), "-"),
    (regex.compile(rf"{INVISIBLE}|[\ufe0e\ufe0f]"), ""),
]
_INITIALS = regex.compile(r"(?:\d[\d:.]*)?[a-z](?:\.[a-z])+\.?")
_INITIAL_DOT = regex.compile(r"(?<=[a-z])\.")


def normalise(word: str) -> str:
    """The form that models see: one case, one Unicode form, one apostrophe, "p.m." as "pm"."""
    if not word.isascii():
        for pattern, replacement in _FOLDS:
            word = pattern.sub(replacement, word)
        word = unicodedata.normalize("NFKC", word)
        # Not casefold(), whose "ss" for ß and σ for ς are unknown to pretrained vocabularies.
        # lower() spells the Turkish capital İ as i and a combining dot.
        word = unicodedata.normalize("NFKC", word.lower().replace("i\u0307", "i"))
    word = word.lower()
    return _INITIAL_DOT.sub("", word) if "." in word and _INITIALS.fullmatch(word) else word


def fold_case(word: str) -> str:
    """A normalised word, with the case differences that lower case keeps (ß, ς, Turkish ı) folded too."""
    return word.casefold().replace("ı", "i")


def base_language(code: str) -> str:
    """The language of a locale: "pt" for "pt-BR" or "pt_BR"."""
    return code.strip().lower().replace("_", "-").partition("-")[0]


def printable(text: str) -> str:
    """Spell out control characters, so that a user's text cannot drive the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
