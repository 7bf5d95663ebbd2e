"""Lengths of time: their units, their phrases, and their effect on a date."""

from datetime import date, timedelta
from typing import NamedTuple

from slotlight.values.numbers import tidy
from slotlight.values.rules import Rule, Rules, Token, refuse

MINUTE, HOUR, DAY = 60, 3600, 86400


class Duration(NamedTuple):
    """Months and days are kept apart from seconds, since the calendar and the clock changes set their length."""

    months: float = 0
    days: float = 0
    seconds: float = 0

    def times(self, factor: float) -> Duration:
        return Duration(self.months * factor, self.days * factor, self.seconds * factor)

    def plus(self, other: Duration) -> Duration:
        return Duration(self.months + other.months, self.days + other.days, self.seconds + other.seconds)

    def total_seconds(self) -> int | float:
        if self.months:
            raise ValueError("a month has no fixed length")
        return tidy(round(self.days * DAY + self.seconds, 6))

    def after(self, day: date) -> date:
        """Move by the months and the whole days. A month after 31 January is the last of February."""
        if self.months:
            if self.months % 1:
                raise ValueError("a month has no fixed length")
            year, month = divmod(day.year * 12 + day.month - 1 + int(self.months), 12)
            last = (date(year, month + 1, 1) + timedelta(31)).replace(day=1) - timedelta(1)
            day = last.replace(day=min(day.day, last.day))
        return day + timedelta(int(self.days))


UNITS = {
    "second": Duration(seconds=1),
    "minute": Duration(seconds=MINUTE),
    "hour": Duration(seconds=HOUR),
    "day": Duration(days=1),
    "week": Duration(days=7),
    "fortnight": Duration(days=14),
    "month": Duration(months=1),
    "year": Duration(months=12),
}

_TERMS = Rules(
    [
        Rule("a|<count> <unit>", lambda unit, count=1: (unit, count)),
        Rule("a|<count> <unit> and a? <fraction>", lambda unit, fraction, count=1: (unit, count + fraction)),
        # Taggers often leave "an" outside the span, and the singular can follow no other count.
        Rule("hour and a <fraction>", lambda fraction: (UNITS["hour"], 1 + fraction)),
        Rule("<count> and a? <fraction> <unit>", lambda unit, fraction, count: (unit, count + fraction)),
        Rule("a? <fraction> of? a? <unit>", lambda unit, fraction: (unit, fraction)),
        Rule("<count> <fraction> of a <unit>", lambda unit, fraction, count: (unit, count * fraction)),
        Rule("a|<count> <unit> and half a <unit>", refuse),
    ],
    "<term>",
)


def with_durations(tokens: list[Token]) -> list[Token]:
    """The tokens with each duration, however many terms it has, as one <duration>."""
    if not any("<unit>" in token for token in tokens):
        return tokens
    merged: list[Token] = []
    last_unit = Duration()
    for token in _TERMS.rewrite(tokens):
        if "<term>" not in token:
            merged.append(token)
            continue
        unit, count = token["<term>"]
        total = unit.times(count)
        back = 2 if merged and "and" in merged[-1] else 1
        if len(merged) >= back and "<duration>" in merged[-back]:
            if unit >= last_unit:
                raise ValueError("'ten minutes an hour' is no sum")
            total = total.plus(merged[-back]["<duration>"])
            del merged[-back:]
        merged.append({"<duration>": total})
        last_unit = unit
    return merged
