"""Email addresses, URLs and phone numbers, typed or spoken."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from slotlight.results import Kind
from slotlight.text.words import Words
from slotlight.values.phrases import Phrase

_DIGITS = "zero one two three four five six seven eight nine"
_SPOKEN = {word: str(digit) for digit, word in enumerate(_DIGITS.split())} | {"oh": "0", "o": "0", "plus": "+"}
_SIGNS = {"at": "@", "dot": ".", "underscore": "_", "dash": "-", "hyphen": "-", "plus": "+", "slash": "/"}
_SPOKEN_SIGN = re.compile(rf" +({'|'.join(_SIGNS)}|@) +", re.IGNORECASE)
# With no "http" or "www" before it, "notes.txt" and "late.so" are no addresses.
_ENDINGS = "com|org|net|edu|gov|mil|int|info|biz|io|co|ai|app|dev|tv|ly"
_ENDINGS += "|eu|uk|de|fr|es|nl|se|dk|fi|pl|pt|ch|ca|au|nz|jp|cn|ru|br"
_DOT = r"(?:\.| dot )"
_LABEL = r"[^\W_]++(?:(?:-++| dash | hyphen )[^\W_]++)*+"
_LOCAL = r"[\w%]++(?:(?:[.+'-]| (?:dot|underscore|dash|hyphen|plus) )[\w%]++)*+"
# What comes before "at example dot org" when that is a place: "find us at", "look at".
_NO_NAME = (
    "me|us|you|him|her|it|them|is|are|was|be|look|looking|looked|online|available|found|here|there|more|out|up|in|on"
)
_NO_NAME += "|website|site|page|work|works|shop|order|bought|account|email|mail|address"
_PATH = r"(?:[/?#][^\s<>\"]*[\w/=]|/)?(?: slash [\w.-]*\w)*"
_DIGIT = rf"(?:(?:double |triple )?(?:{_DIGITS.replace(' ', '|')}|oh|o)\b|\d++)"
_PATTERNS = {
    "email": rf"{_LOCAL} ?@ ?(?:{_LABEL}{_DOT})+[^\W\d_]{{2,}}"
    rf"|(?!(?:{_NO_NAME}) at ){_LOCAL} at (?!www\b)(?:{_LABEL}{_DOT})+(?:{_ENDINGS})",
    "url": rf"(?:(?:https?|ftp)://(?:{_LABEL}\.)*{_LABEL}|(?:www|w w w){_DOT}(?:{_LABEL}{_DOT})+[^\W\d_]{{2,}}"
    rf"|(?:{_LABEL}{_DOT})+(?:{_ENDINGS})(?!\.?\w))(?::\d{{1,5}})?{_PATH}",
    "phone": rf"(?:\(?\+|plus |\()?{_DIGIT}(?:(?:\)? ?[-.]? ?\(?|,? ){_DIGIT}){{0,16}}+"
    r"(?:,? ?(?:ext\.?|extension|x) ?\d{1,6})?",
}
_FINDERS = {
    kind: re.compile(rf"(?<![\w@.$€£:/-])(?:{p})(?![\w@%]|[.,:/]\d)", re.IGNORECASE) for kind, p in _PATTERNS.items()
}
_HINTS = {
    "email": re.compile(r"@| at .*(?:\.\w| dot )", re.IGNORECASE).search,
    "url": re.compile(r"\.\w| dot |://", re.IGNORECASE).search,
}
_EXTENSION = re.compile(r"(?:ext\.?|extension|(?<![a-z])x) ?(\d+)$")
# Digits that are a date, a range of years, a decimal, an IP address or a round sum, or too few to tell.
_NO_PHONE = re.compile(
    r"\d{4}[-. ]\d\d?[-. ]\d\d?(?: \d\d?)?|\d\d?[-. ]\d\d?[-. ]\d{4}(?: \d\d?)?"
    r"|(?:19|20)\d\d ?- ?(?:19|20)\d\d|\d+\.\d+|\d{1,3}(?:\.\d{1,3}){3}|[1-9]\d{0,8}|[1-9]\d* ?000 ?000|\d+00 ?- ?\d+00"
)


def find_contacts(kinds: Sequence[Kind], words: Words, language: str) -> Iterator[Phrase]:
    """Those that are made of whole words, and that overlap none of an earlier kind."""
    taken: set[int] = set()
    for kind in kinds:
        if not (_HINTS[kind](words.text) if kind in _HINTS else _has_digits(words)):
            continue
        for match in _FINDERS[kind].finditer(words.text):
            if kind == "phone" and _NO_PHONE.fullmatch(match[0]):
                continue
            if value := _NORMAL_FORMS[kind](match[0], language):
                inside = words.touching(*match.span())
                start, end = words.extent(inside[0], inside[-1] + 1)
                if match.start() <= start and end <= match.end() and taken.isdisjoint(inside):
                    taken.update(inside)
                    yield Phrase(kind, inside[0], inside[-1] + 1, True, (value,))


def _has_digits(words: Words) -> bool:
    return bool(_SEVEN_DIGITS(words.text)) or (
        len(words.written) > 3 and sum(map(_SPOKEN_FORMS.__contains__, words.written)) > 3
    )


_SEVEN_DIGITS = re.compile(r"\d(?:[-.,() ]{0,3}\d){6}").search
_SPOKEN_FORMS = frozenset(
    form for word in (*_SPOKEN, "double", "triple") for form in (word, word.title(), word.upper())
)


def normal_form(kind: Kind, text: str, language: str) -> str | None:
    """The value of a text that is one address or number, and nothing else."""
    return _NORMAL_FORMS[kind](text, language) if _FINDERS[kind].fullmatch(text) else None


def _typed(text: str) -> str:
    return _SPOKEN_SIGN.sub(lambda match: _SIGNS.get(match[1].lower(), "@"), text).replace(" ", "")


def _email(text: str, language: str) -> str:
    return _typed(text).lower()


def _url(text: str, language: str) -> str:
    """The scheme and the host have no case, but a path has."""
    return re.sub(r"^(?:\w+://)?[^/?#]+", lambda host: host[0].lower(), _typed(text))


def _phone(text: str, language: str) -> str | None:
    """E.164 where the number or the bundle's language names a country. Otherwise its digits."""
    text, extension, *_ = (*_EXTENSION.split(text.lower()), "")
    digits, times = "", 1
    for part in re.findall(r"[a-z]+|\d|\+", text):
        if part in ("double", "triple"):
            times = 2 if part == "double" else 3
        else:
            digits, times = digits + _SPOKEN.get(part, part) * times, 1
    if not 7 <= len(digits.lstrip("+")) <= 15:
        return None
    region = next((part for part in re.split("[-_]", language.upper())[1:] if len(part) == 2), None)
    if digits[0] == "+" or region:
        import phonenumbers

        number = None
        with suppress(phonenumbers.NumberParseException):
            number = phonenumbers.parse(digits, region)
        if number and phonenumbers.is_possible_number_with_reason(number) == phonenumbers.ValidationResult.IS_POSSIBLE:
            digits = phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
        elif digits[0] == "+":
            return None
    return f"{digits};ext={extension}" if extension else digits


_NORMAL_FORMS = {"email": _email, "url": _url, "phone": _phone}
