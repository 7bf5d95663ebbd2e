"""A repeating moment as RFC 5545 rules."""

from datetime import date

from slotlight.values.days import ONE_DAY, days_of
from slotlight.values.durations import HOUR, MINUTE, UNITS
from slotlight.values.moment import Moment, Present

_WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_FREQUENCIES = {
    "YEARLY": "year",
    "MONTHLY": "month",
    "WEEKLY": "week",
    "DAILY": "day",
    "HOURLY": "hour",
    "MINUTELY": "minute",
    "SECONDLY": "second",
}


def rules_of(moment: Moment, present: Present) -> list[str]:
    """One rule for each reading, and none if a rule cannot say all that the words do."""
    assert moment.repeat
    every, weekdays = moment.repeat.every, moment.repeat.weekdays
    if moment.until or moment.zone or moment.shift or moment.holiday or sum(map(bool, every)) != 1:
        return []
    counts = {name: max(every) / max(UNITS[unit]) for name, unit in _FREQUENCIES.items() if _alike(every, UNITS[unit])}
    frequency = next((name for name, count in counts.items() if not count % 1), None)
    if frequency is None or (every.seconds and (moment.clocks or moment.part)):
        return []
    rule: dict[str, object] = {"FREQ": frequency, "INTERVAL": counts[frequency] > 1 and int(counts[frequency])}
    lasts: list[date | None] = [None]
    if moment.side:
        if moment.side not in ("before", "until") or not moment.has_days:
            return []
        lasts = [(first if moment.side == "before" else end) - ONE_DAY for first, end in days_of(moment, present)]
    elif (
        moment.period or (moment.day and not (every.months or every.years)) or (moment.month and frequency != "YEARLY")
    ):
        return []  # "every day next week" has a start, which is no part of a rule
    elif frequency == "YEARLY" and moment.has_days and not moment.month:
        return []
    else:
        if moment.weekday is not None:
            if weekdays or (moment.index is None and frequency != "WEEKLY"):
                return []
            weekdays = (moment.weekday,)
        rule |= {"BYMONTH": moment.month, "BYMONTHDAY": moment.day}
    position = "" if moment.index is None else str(moment.index + (moment.index >= 0))
    rule["BYDAY"] = ",".join(position + _WEEKDAYS[day] for day in weekdays)
    if position and not weekdays:
        rule["BYMONTHDAY"] = position
    days = ";".join(f"{name}={value}" for name, value in rule.items() if value)
    clocks = [f";BYHOUR={at // HOUR % 24};BYMINUTE={at % HOUR // MINUTE}" for at in moment.times()]
    if moment.clocks and weekdays and any(at >= 24 * HOUR for at in moment.times()):
        return []  # "every Friday at midnight" may fall on Saturdays
    ends = [f";UNTIL={last:%Y%m%d}" + "T235959" * bool(moment.clocks) if last else "" for last in lasts]
    return [days + clock + end for clock in (clocks if moment.clocks else [""]) for end in ends]


def _alike(one: tuple[float, ...], other: tuple[float, ...]) -> bool:
    return list(map(bool, one)) == list(map(bool, other))
