"""Email addresses, URLs and phone numbers, typed or spoken."""

import re
from collections.abc import Sequence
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
_SEVEN_DIGITS = re.compile(r"\d(?:[-.,() ]{0,3}\d){6}").search
_CALLING = re.compile(r"(?i)\b(?:call|dial|ring|text|sms|tel|cell|mobile|reach|(?:my|his|her) number)|phone").search
_DOTTED = re.compile(r"\.\w\w").search
_EXTENSION = re.compile(r"(?:ext\.?|extension|(?<![a-z])x) ?(\d+)$")
# Digits that are a date, a range of years, a decimal, an IP address or a round sum, or too few to tell.
_NO_PHONE = re.compile(
    r"\d{4}[-. ]\d\d?[-. ]\d\d?(?: \d\d?)?|\d\d?[-. ]\d\d?[-. ]\d{4}(?: \d\d?)?"
    r"|(?:19|20)\d\d ?- ?(?:19|20)\d\d|\d+\.\d+|\d{1,3}(?:\.\d{1,3}){3}|[1-9]\d{0,8}|[1-9]\d* ?000 ?000|\d+00 ?- ?\d+00"
)


class Contacts:
    def __init__(self, kinds: Sequence[Kind], language: str) -> None:
        self._language = language
        edges = r"(?<![\w@.$€£:/-])(?:{})(?![\w@%]|[.,:/]\d)"
        self._patterns = {kind: re.compile(edges.format(_PATTERNS[kind]), re.IGNORECASE) for kind in kinds}

    def find(self, words: Words, numerals: int) -> list[Phrase]:
        """Those made of whole words, and that overlap none of an earlier kind. At most `numerals` words are numbers."""
        text = words.text
        has_address = "://" in text or " dot " in text.lower() or ("." in text and _DOTTED(text))
        has_phone = numerals > 3 or (numerals and _SEVEN_DIGITS(text))
        found: list[Phrase] = []
        for kind, pattern in self._patterns.items() if has_address or has_phone else ():
            for match in pattern.finditer(text) if (has_phone if kind == "phone" else has_address) else ():
                if kind == "phone" and not _looks_like_a_phone(match[0], text):
                    continue
                if value := _NORMAL_FORMS[kind](match[0], self._language):
                    inside = words.touching(*match.span())
                    first, last = inside[0], inside[-1] + 1
                    start, end = words.extent(first, last)
                    if (
                        match.start() <= start
                        and end <= match.end()
                        and not any(p.overlaps(first, last) for p in found)
                    ):
                        found.append(Phrase(kind, first, last, True, (value,)))
        return found

    def normal_form(self, kind: Kind, text: str) -> str | None:
        """The value of a text that is one address or number, and nothing else."""
        return _NORMAL_FORMS[kind](text, self._language) if self._patterns[kind].fullmatch(text) else None


def _looks_like_a_phone(digits: str, text: str) -> bool:
    """Digits with nothing between them may be an account's as well, unless the sentence is about calling."""
    return not _NO_PHONE.fullmatch(digits) and (not digits.isdecimal() or digits == text or bool(_CALLING(text)))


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
