"""An utterance's words, and where each lies in it."""

import re

import regex
from msgspec import Struct

from slotlight.text.normal import APOSTROPHE, INVISIBLE, MINUS, normalise

# Scripts written without spaces get a token per character or cluster.
_UNSPACED = r"[[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}ーｰ]&&[\p{L}\p{Nl}]]"
_LETTER = rf"[[\p{{L}}\p{{N}}]--{_UNSPACED}--\p{{Extended_Pictographic}}--[ʼﾞﾟ]]"
_MARK = r"[\p{M}--[\ufe0e\ufe0f\u20e3]]"
_ELIDED = "[cdjlmnst]|(?:jus|lors|puis)?qu|(?:a|da|de|ne|su)ll|quest|un"  # in French and Italian

_WORD = regex.compile(
    rf"""
    [a-zA-Z]++(?![^ ,?!])                                       # the common case, settled early
    | (?i:{_ELIDED})(?={APOSTROPHE}(?i:[aeiouyhàâéèêîôûœ]))    # l'hôtel is two words
    | (?:[a-zA-Z]\.){{2,}}+(?!{_LETTER})                          # p.m.
    | (?: (?<!{_LETTER}|{MINUS}|\d[%％°℃℉\p{{Sc}}])(?:{MINUS}|[+＋])(?=\p{{Sc}}?\.?\d) )?
      (?: [\p{{Sc}}\#](?=\.?\d) )?
      (?: (?<!{_LETTER}|\.)\.(?=\d) )?                        # -5, $3, .5
      {_LETTER}
      (?: {_LETTER} | {_MARK}
        | (?:{APOSTROPHE}|[@_&.＠＿＆．]|{INVISIBLE}++)(?={_LETTER})  # mum's, r&b, example.org
        | (?<=\d)(?:[:,/：／⁄]|{MINUS})(?=\d)                      # 6:15, 1,000, 2027-03-09
      )*+
      (?: (?<=\d)(?:[%％\p{{Sc}}℃℉]|°(?i:[cf](?!{_LETTER}))?+)(?!\d) | [+\#＋＃]++(?!{_LETTER}) )?   # 40%, c++
    | (?={_UNSPACED})\X
    | [[\p{{Sm}}\p{{Sc}}%％&＆*＊°℃℉@＠^]--\p{{Extended_Pictographic}}--[~～|｜]]{_MARK}*+
    | (?<=\d\s)(?:{MINUS}|/)(?=\s\d)                            # 5 - 3
    """,
    regex.VERBOSE | regex.VERSION1,
)
_PLAIN_TEXT = re.compile(r"[a-zA-Z0-9 ]*+(?:(?<=[a-z])'(?:s|d|m|t|ll|re|ve)\b[a-zA-Z0-9 ]*+)*+[.?!]?")
_PLAIN_WORD = re.compile(r"[a-zA-Z0-9']+")

MAX_LETTERS = 64  # of a word, that a model or a list reads

type Offsets = tuple[int, int]


class Words(Struct, frozen=True, gc=False):
    """`written[n]` is `text[start:end]` for `offsets[n]`, which count code points of the text as given."""

    text: str
    offsets: list[Offsets]
    written: list[str]

    def __len__(self) -> int:
        return len(self.offsets)

    def touching(self, start: int, end: int) -> list[int]:
        """The indices of the words that a span of characters touches."""
        return [index for index, word in enumerate(self.offsets) if word[0] < end and start < word[1]]

    def extent(self, first: int, last: int) -> Offsets:
        """The characters from word `first` to the word before `last`."""
        return self.offsets[first][0], self.offsets[last - 1][1]


def find_words(text: str) -> Words:
    # Most utterances are plain, and the full pattern costs three times as much to find the same words in them.
    pattern = _PLAIN_WORD if _PLAIN_TEXT.fullmatch(text) else _WORD
    offsets = [match.span() for match in pattern.finditer(text)]
    return Words(text, offsets, [text[start:end] for start, end in offsets])


def normal_words(text: str) -> list[str]:
    return [normalise(word) for word in _WORD.findall(text)]
