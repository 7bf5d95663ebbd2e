"""What temporal words say before the present is known, and how several of them join."""

from collections.abc import Callable, Sequence
from datetime import date, datetime
from typing import Any

from msgspec import Struct

from slotlight.values.durations import DAY, HOUR, Duration

Days = tuple[date, date]  # the first day, and one past the last
Period = Callable[[datetime], list[Days]]  # from the local present to each reading
Clocks = tuple[int, ...]  # each reading, in seconds from the day's start; 24 hours and more are the next day


class DayPart(Struct, frozen=True):
    """Its extent in hours, and the wider set of hours that people place in it: "three in the morning"."""

    start: int
    end: int
    hours: Sequence[int]


class Moment(Struct, frozen=True):
    """Constraints on a time. Each field is None, or empty, where the words do not speak of it."""

    periods: tuple[Period, ...] = ()  # it lies in all of them
    month: int | None = None
    day: int | None = None
    weekday: int | None = None
    index: int | None = None  # among the days that fit the rest: 0 in "the first Monday of May"
    clocks: Clocks | None = None
    until: Clocks | None = None
    part: DayPart | None = None
    offset: Duration | None = None  # from the present: "in ten minutes"
    window: Duration | None = None  # between the present and so far from it: "the past hour"

    @property
    def has_days(self) -> bool:
        return bool(self.periods or self.month or self.day) or self.weekday is not None or self.index is not None

    @property
    def is_dated(self) -> bool:
        return bool(self.has_days or self.offset or self.window)

    def times(self) -> Sequence[int]:
        """The readings of the clock that the part of the day allows."""
        clocks = self.clocks or ()
        if self.part is None:
            return clocks
        return sorted({at for clock in clocks for at in (clock, clock + DAY) if at // HOUR in self.part.hours})

    def stretches(self) -> list[tuple[int, int]]:
        """The readings of a range of clock times, or of a part of the day."""
        if self.part and not self.until:
            return [(self.part.start * HOUR, self.part.end * HOUR)]
        pairs = {(start, start + (end - start) % DAY) for start in self.times() for end in self.until or ()}
        if self.part:
            pairs = {(start, end) for start, end in pairs if (end - 1) // HOUR in self.part.hours}
        # "Three to four pm" does not begin at three in the morning.
        longest = DAY if len(self.clocks or ()) == len(self.until or ()) == 1 else DAY // 2
        return sorted((start, end) for start, end in pairs if 0 < end - start <= longest)


def joined(moments: Sequence[Moment]) -> Moment:
    """All the constraints at once. Two of one sort are a ValueError."""
    if len(moments) == 1:
        return moments[0]
    fields: dict[str, Any] = {}
    periods: tuple[Period, ...] = ()
    for moment in moments:
        if moment.offset or moment.window:
            raise ValueError("a time counted from the present takes no other")
        periods += moment.periods
        for name in ("month", "day", "weekday", "index", "clocks", "until", "part"):
            value = getattr(moment, name)
            if value is not None:
                if name in fields:
                    raise ValueError("two times")
                fields[name] = value
    return Moment(periods, **fields)
