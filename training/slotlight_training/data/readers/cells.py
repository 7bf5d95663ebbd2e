"""What a spreadsheet leaves in a table besides examples: totals, failed formulas, and lists in one cell."""

import re
from collections import Counter

from slotlight_training.data.faults import Fault

_TOTAL = re.compile(r"(?:(?:grand|sub|[^\W\d_]\S*)[ -]?)?(?:totals?|count|sum)(?: \w+)?:?", re.IGNORECASE)
_NUMBER = re.compile(r"\d[\d.,' ]*")
# Each language of Excel has its own names, such as #WERT! and #NV.
_FORMULA_ERROR = re.compile(r"#(?:[¡¿]?[^\W_a-z]+(?:/0)?[!?]|N/?[ADV]|#{3,})|Err:\d{3}")
_NO_NAME = re.compile(r"n/a|nan|null|<na>|=.+", re.IGNORECASE)
_INLINE_LIST = re.compile(r"""[|;]|^\[\s*["'].*["']\s*]$""")
_ENCODED = re.compile(r"""\[\s*(?:[\[{"'].*)?]|\{\s*["'].*}""", re.DOTALL)
_BULLET = re.compile(r"^(?:[-*•]|\d+[.)])\s+")
_ONE_TO_A_ROW = "give each example a row of its own"


class Reformatted(str):
    """A cell that a spreadsheet holds as a date, time or percentage, so that what was typed is lost."""


class Cells:
    """Judges a row's text and intent by the rest of its table."""

    def __init__(self, pairs: list[tuple[str, str]], delimiter: str) -> None:
        self._delimiter = delimiter
        self._intents = Counter(intent for _, intent in pairs)
        self._has_names = 2 * sum(bool(_NUMBER.fullmatch(intent)) for _, intent in pairs) < len(pairs)
        self._row_each = len(self._intents) == len(pairs)
        self._mostly_lines = 2 * sum("\n" in text for text, _ in pairs) > len(pairs)
        self._mostly_inline = 2 * sum(bool(_INLINE_LIST.search(text)) for text, _ in pairs) > len(pairs)

    def is_total(self, text: str, intent: str) -> bool:
        if _TOTAL.fullmatch(text):
            return bool(_NUMBER.fullmatch(intent)) and (self._has_names or self._intents[intent] == 1)
        return bool(_TOTAL.fullmatch(intent) and _NUMBER.fullmatch(text)) and self._intents[intent] == 1

    def texts(self, text: str, intent: str, origin: str, *, is_last: bool) -> list[str]:
        """The examples that a row holds."""
        for cell in (text, intent):
            if _FORMULA_ERROR.fullmatch(cell):
                raise Fault(origin, f"{cell} is the error of a spreadsheet's formula", "mend or remove the row")
            if isinstance(cell, Reformatted):
                cause = f"the spreadsheet has turned what was typed into {cell}"
                raise Fault(origin, cause, "format the cell as Text, and type it again")
        if not intent:
            raise Fault(origin, "the example's intent is empty", "name it in every row")
        if _NO_NAME.fullmatch(intent):
            raise Fault(origin, f"{intent} is a missing value or a formula, not an intent", "mend or remove the row")
        if _ENCODED.fullmatch(intent):
            raise Fault(origin, "the intent is a list or an object, and not a name", "export the data as JSON instead")
        is_odd_number = _NUMBER.fullmatch(intent) if self._has_names else None
        if is_last and self._intents[intent] == 1 and is_odd_number:
            raise Fault(origin, "the last row looks like a total or a footer", "remove it")
        if "\n" in intent or ("\n" in text and self._swallows_rows(text)):
            raise Fault(origin, "a quote opens here, and closes some rows below", 'write a quote in a text as ""')
        if self._row_each and self._mostly_inline and not self._mostly_lines and len(self._intents) > 1:
            raise Fault(origin, "each intent has one row, whose cell looks like a list", _ONE_TO_A_ROW)
        if "\n" not in text:
            return [text]
        if self._row_each and self._mostly_lines:
            return [_BULLET.sub("", line.strip()) for line in text.split("\n") if line.strip()]
        if self._mostly_lines or self._intents[intent] == 1:
            cause = "the cell has a line break, so it could be one example or several"
            raise Fault(origin, cause, f"join its lines, or {_ONE_TO_A_ROW}")
        return [text]

    def _swallows_rows(self, text: str) -> bool:
        """Whether a line of the cell was a row: it has an intent as a cell, or a delimiter where prose has none."""
        if not self._delimiter:
            return False
        lines = [line.split(self._delimiter) for line in text.split("\n")]
        if any(cell.strip() in self._intents for cells in lines if len(cells) > 1 for cell in cells if cell.strip()):
            return True
        tight = re.compile(rf"{re.escape(self._delimiter)}[^\W\d]|\D{re.escape(self._delimiter)}\d")
        are_rows = [bool(tight.search(line)) for line in text.split("\n")]
        return all(are_rows[:-1]) or all(are_rows[1:])
