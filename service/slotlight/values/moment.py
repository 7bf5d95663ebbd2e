"""What temporal words say before the present is known, and how several of them join."""

from collections.abc import Callable, Sequence
from datetime import date, tzinfo
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import astuple

from slotlight.values.durations import DAY, HOUR, Duration

type Days = tuple[date, date]  # the first day, and one past the last
type Clocks = tuple[int, ...]  # each reading, in seconds from the day's start; 24 hours and more are the next day
type Side = Literal["before", "until", "after", "from", "since"]


class Present(Struct, frozen=True, gc=False):
    """The speaker's date and hour, and whether a date that could be either is the last one and not the next."""

    today: date
    hour: int
    past: bool = False


class Period(Struct, frozen=True):
    """Days that depend on the present: `find(present, *arguments)` gives each reading. Equal if said alike."""

    find: Callable[..., list[Days]]
    arguments: tuple[Any, ...]
    is_day: bool


class DayPart(Struct, frozen=True):
    """Its extent in hours, and the wider set of hours that people place in it: "three in the morning"."""

    start: int
    end: int
    hours: Sequence[int]


class Holiday(Struct, frozen=True):
    """So many days after one that the `holidays` package lists."""

    country: str
    name: str
    later: int = 0


class Repeat(Struct, frozen=True):
    every: Duration
    weekdays: tuple[int, ...] = ()


class Moment(Struct, frozen=True, cache_hash=True):
    """Constraints on a time. Each field is None where the words do not speak of it."""

    period: Period | None = None
    month: int | None = None
    day: int | None = None
    weekday: int | None = None
    index: int | None = None  # among the days that fit the rest: 0 in "the first Monday of May", -1 for the last
    holiday: Holiday | None = None
    clocks: Clocks | None = None
    until: Clocks | None = None
    part: DayPart | None = None
    zone: tzinfo | None = None
    shift: Duration | None = None  # from the clock time: "an hour before"
    offset: Duration | None = None  # from the present: "in ten minutes"
    window: Duration | None = None  # between the present and so far from it: "the past hour"
    side: Side | None = None  # an open interval, of which the rest is the one end
    ends: tuple[Moment, Moment] | None = None  # of a range with a day at each
    repeat: Repeat | None = None

    @property
    def has_days(self) -> bool:
        return bool(self.period or self.month or self.day or self.holiday) or self.weekday is not None

    @property
    def is_dated(self) -> bool:
        return bool(self.has_days or self.offset or self.window or self.ends)

    @property
    def is_plain(self) -> bool:
        """Whether it is a place on the calendar or the clock, which other phrases can count from."""
        return not (self.window or self.side or self.ends or self.repeat or self.until)

    @property
    def is_days(self) -> bool:
        return self.has_days and self.is_plain and not (self.clocks or self.part or self.offset)

    @property
    def is_one_day(self) -> bool:
        named = self.day or self.holiday or self.weekday is not None or self.index is not None
        return bool(named or (self.period and self.period.is_day))

    def times(self) -> Sequence[int]:
        """The readings of the clock that the part of the day allows."""
        clocks = self.clocks or ()
        if self.part is None:
            return clocks
        return sorted({at for clock in clocks for at in (clock, clock + DAY) if at // HOUR in self.part.hours})

    def stretches(self) -> list[tuple[int, int]]:
        """The readings of a clock time, of a range of them, or of a part of the day."""
        if not self.clocks:
            return [(self.part.start * HOUR, self.part.end * HOUR)] if self.part else []
        if not self.until:
            return [(clock, clock) for clock in self.times()]
        pairs = {(start, start + (end - start) % DAY) for start in self.times() for end in self.until}
        if self.part:
            pairs = {(start, end) for start, end in pairs if (end - 1) // HOUR in self.part.hours}
        # "Three to four pm" does not begin at three in the morning.
        longest = DAY if len(self.clocks) == len(self.until) == 1 else DAY // 2
        return sorted((start, end) for start, end in pairs if 0 < end - start <= longest)


def joined(one: Moment, other: Moment) -> Moment | None:
    """The constraints of both, or None if they do not go together."""
    fields = []
    for mine, theirs in zip(astuple(one), astuple(other), strict=True):
        if mine is not None and theirs is not None:
            return None
        fields.append(theirs if mine is None else mine)
    both = Moment(*fields)
    if both.day and both.index is not None:
        return None
    if both.window or both.ends or (both.offset and (both.clocks or both.part or both.side or not both.is_one_day)):
        return None
    # "Before five" takes a day. "Before Friday" is complete, unless it ends a repeat.
    closed = any(moment.side and not moment.clocks for moment in (one, other))
    return None if closed and not both.repeat else both
