"""Lengths of time, and their effect on a date."""

from datetime import date, timedelta
from operator import add
from typing import NamedTuple

MINUTE, HOUR, DAY = 60, 3600, 86400


class Duration(NamedTuple):
    """Years, months and days are kept apart from seconds, since the calendar and the clock changes set their length."""

    years: float = 0
    months: float = 0
    days: float = 0
    seconds: float = 0

    @property
    def is_whole_days(self) -> bool:
        return any(self) and not self.seconds and not self.days % 1

    def times(self, factor: float) -> Duration:
        return Duration(self.years * factor, self.months * factor, self.days * factor, self.seconds * factor)

    def plus(self, other: Duration) -> Duration:
        return Duration(*map(add, self, other, strict=True))

    def total_seconds(self) -> float:
        """With no date to count from, a year is 365 days and a month 30, as in Duckling."""
        return round((self.years * 365 + self.months * 30 + self.days) * DAY + self.seconds, 6)

    def after(self, day: date) -> date:
        """Move by the years, the months and the whole days. A month after 31 January is the last of February."""
        if months := 12 * self.years + self.months:
            if months % 1:
                raise ValueError("a month has no fixed length")
            year, month = divmod(day.year * 12 + day.month - 1 + int(months), 12)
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
    "year": Duration(years=1),
    "decade": Duration(years=10),
}
