"""The text front end, for training and serving alike: words, their offsets and their normal form."""

import re
import unicodedata
from collections.abc import Iterable

import regex

# Scripts written without spaces get a token per character or cluster.
_UNSPACED = r"[[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}ーｰ]&&[\p{L}\p{Nl}]]"
_LETTER = rf"[[\p{{L}}\p{{N}}]--{_UNSPACED}--\p{{Extended_Pictographic}}--[ʼﾞﾟ]]"
_MARK = r"[\p{M}--[\ufe0e\ufe0f\u20e3]]"
_APOSTROPHE = r"['’‘ʼ`´′＇]"
_INVISIBLE = r"[\u00ad\u200c-\u200f\u2060\ufeff]"
_MINUS = r"[\-−–‐‑－]"
_ELIDED = "[cdjlmnst]|(?:jus|lors|puis)?qu|(?:a|da|de|ne|su)ll|quest|un"  # in French and Italian

_WORD = regex.compile(
    rf"""
    [a-zA-Z]++(?![^ ,?!])                                       # the common case, settled early
    | (?i:{_ELIDED})(?={_APOSTROPHE}(?i:[aeiouyhàâéèêîôûœ]))    # l'hôtel is two words
    | (?:[a-zA-Z]\.){{2,}}+(?!{_LETTER})                          # p.m.
    | (?: (?<!{_LETTER}|{_MINUS}|\d[%％°℃℉\p{{Sc}}])(?:{_MINUS}|[+＋])(?=\p{{Sc}}?\.?\d) )?
      (?: [\p{{Sc}}\#](?=\.?\d) )?
      (?: (?<!{_LETTER}|\.)\.(?=\d) )?                        # -5, $3, .5
      {_LETTER}
      (?: {_LETTER} | {_MARK}
        | (?:{_APOSTROPHE}|[@_&.＠＿＆．]|{_INVISIBLE}++)(?={_LETTER})  # mum's, r&b, example.org
        | (?<=\d)(?:[:,/：／⁄]|{_MINUS})(?=\d)                      # 6:15, 1,000, 2027-03-09
      )*+
      (?: (?<=\d)(?:[%％\p{{Sc}}℃℉]|°(?i:[cf](?!{_LETTER}))?+)(?!\d) | [+\#＋＃]++(?!{_LETTER}) )?   # 40%, c++
    | (?={_UNSPACED})\X
    | [[\p{{Sm}}\p{{Sc}}%％&＆*＊°℃℉@＠^]--\p{{Extended_Pictographic}}--[~～|｜]]{_MARK}*+
    | (?<=\d\s)(?:{_MINUS}|/)(?=\s\d)                            # 5 - 3
    """,
    regex.VERBOSE | regex.VERSION1,
)
_PLAIN_TEXT = re.compile(r"[a-zA-Z0-9 ]*+(?:(?<=[a-z])'(?:s|d|m|t|ll|re|ve)\b[a-zA-Z0-9 ]*+)*+[.?!]?")
_PLAIN_WORD = re.compile(r"[a-zA-Z0-9']+")
_FOLDS = [
    (regex.compile(_APOSTROPHE), "'"),
    (regex.compile(_MINUS), "-"),
    (regex.compile(rf"{_INVISIBLE}|[\ufe0e\ufe0f]"), ""),
]
_INITIALS = regex.compile(r"(?:\d[\d:.]*)?[a-z](?:\.[a-z])+\.?")
_INITIAL_DOT = regex.compile(r"(?<=[a-z])\.")

Offsets = tuple[int, int]


def find_words(text: str) -> list[Offsets]:
    """The start and exclusive end of each word, in code points of `text` as given."""
    # Most utterances are plain, and the full pattern costs three times as much to find the same words in them.
    pattern = _PLAIN_WORD if _PLAIN_TEXT.fullmatch(text) else _WORD
    return [match.span() for match in pattern.finditer(text)]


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


def normal_words(text: str) -> list[str]:
    return [normalise(word) for word in _WORD.findall(text)]


def words_in(offsets: Iterable[Offsets], start: int, end: int) -> list[int]:
    """The indices of the words that a span of characters touches."""
    return [index for index, word in enumerate(offsets) if word[0] < end and start < word[1]]


def base_language(code: str) -> str:
    """The language of a locale: "pt" for "pt-BR" or "pt_BR"."""
    return code.strip().lower().replace("_", "-").partition("-")[0]


def printable(text: str) -> str:
    """Spell out control characters, so that a user's text cannot drive the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
