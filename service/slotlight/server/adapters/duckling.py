"""Resolved values in the shapes of Duckling 0.2, which Rasa passes on as an entity's `additional_info`."""

import re
from collections.abc import Callable
from datetime import datetime, time, timedelta
from itertools import islice
from typing import Any, NamedTuple

from slotlight.results import Interval, Kind, Resolved
from slotlight.values.durations import UNITS
from slotlight.values.numerals import tidy

type Info = dict[str, Any]

DIMENSIONS: dict[str, Kind] = {
    "number": "number",
    "ordinal": "ordinal",
    "duration": "duration",
    "time": "datetime",
    "amount-of-money": "money",
    "temperature": "temperature",
    "quantity": "quantity",
    "distance": "quantity",
    "volume": "quantity",
    "email": "email",
    "url": "url",
    "phone-number": "phone",
}
_MAX_VALUES = 3
_SECONDS = {name: UNITS[name].total_seconds() for name in ("year", "month", "week", "day", "hour", "minute", "second")}
_GRAMS = {"kilogram": 1000, "milligram": 0.001}
_FROM_NOW = re.compile(r"\b(?:now|ago|later|within|(?:sec|second|min|minute|hr|hour)s?(?! (?:past|to|before|after)))\b")
_BOUND = re.compile(
    r"\b(?:(?P<to>under|below|at most|not? more than|less than)"
    r"|(?P<from>(?<!send )(?<!transfer )(?<!move )over|above|at least|not? less than|more than)) $",
    re.IGNORECASE,
)
_PART_OF_DAY = re.compile(r"morning|afternoon|evening|night|nite|lunch|daytime")
_CLOCK = re.compile(r"\d|\b(?:to|until|till?|and|through)\b")


class Said(NamedTuple):
    """Duckling's shapes keep some of how a value was said: "$" or "USD", "2 hours" or "120 minutes"."""

    text: str
    rest: str  # of the utterance
    now: datetime
    when: str | None


def described(resolved: Resolved, said: Said) -> Info | None:
    """None where Duckling has no such shape. It has candidates for times alone."""
    if resolved.kind in ("time", "date", "datetime", "interval", "recurrence"):
        said = said._replace(text=said.text.lower())
        try:
            values = [
                info for each in resolved.candidates or (resolved.value,) for info in _times(resolved, each, said)
            ]
        except OverflowError:  # past the year 9999 in the server's zone
            return None
        if resolved.kind == "time":
            values.sort(key=lambda info: info["value"])
        extra = {"recurrence": resolved.value} if resolved.kind == "recurrence" else {}
        return values[0] | {"values": values[:_MAX_VALUES]} | extra if values else None
    if resolved.value is None:
        return None
    more = _DETAILS[resolved.kind](resolved.value, resolved.unit, said) if resolved.kind in _DETAILS else {}
    return {"type": "value", "value": resolved.value} | more | ({"relative": True} if resolved.relative else {})


def as_range(info: Info, before: str) -> tuple[Info, int] | None:
    """The interval that an amount ends, as in "under $5", and where it starts in the text before the amount."""
    if "unit" not in info or "normalized" in info or not (match := _BOUND.search(before)):
        return None
    return {"type": "interval", str(match.lastgroup): _bound(info)}, match.start()


def between(low: Info, high: Info, before: str, middle: str) -> tuple[Info, int] | None:
    """The same for "between 5 and 10 dollars". "From 5 to 10 dollars" may be a change, so it is left as two."""
    if "unit" not in high or "normalized" in high or low.get("unit", high["unit"]) != high["unit"]:
        return None
    if middle.lower() != " and " or not before.lower().endswith("between ") or "grain" in low or "value" not in low:
        return None
    interval = {"type": "interval", "from": _bound(high | low), "to": _bound(high)}
    return interval, len(before) - len("between ")


def _bound(info: Info) -> Info:
    return {"value": info["value"], "unit": info["unit"]}


def _times(resolved: Resolved, value: Any, said: Said) -> list[Info]:
    if isinstance(value, Interval):
        return [_interval(value, said)]
    if resolved.kind == "recurrence":
        return _occurrences(value, said)
    at = _instant(value, said.now)
    if resolved.kind == "time" and said.when and said.when.partition("T")[2].startswith(value):
        at = datetime.fromisoformat(said.when)
    return [{"type": "value"} | _point(at, "day" if resolved.kind == "date" else _grain(at, said.text), said)]


def _instant(written: str, after: datetime) -> datetime:
    """A day is its start, and a time of day its next occurrence."""
    if written[2] != ":":
        at = datetime.fromisoformat(written)
        return at if at.tzinfo else at.replace(tzinfo=after.tzinfo)
    clock = time.fromisoformat(written)
    after = after.astimezone(clock.tzinfo or after.tzinfo)
    at = datetime.combine(after.date(), clock, after.tzinfo)
    return at if at > after else at + timedelta(1)


def _grain(at: datetime, text: str) -> str:
    if at.second or _FROM_NOW.search(text):
        return "second"
    return "minute" if at.minute or re.search(r"\d[:.]\d\d", text) else "hour"


def _point(at: datetime, grain: str, said: Said) -> Info:
    return {"value": at.astimezone(said.now.tzinfo).isoformat(timespec="milliseconds"), "grain": grain}


def _interval(interval: Interval, said: Said) -> Info:
    end = _instant(interval.end, said.now) if interval.end else None
    start = _instant(interval.start, end - timedelta(1) if end else said.now) if interval.start else None
    ends = {name: at for name, at in (("from", start), ("to", end)) if at}
    has_clock = any(at.time() != time() for at in ends.values())
    if start and end and not has_clock and (unit := _calendar_unit(start, end, said.text)):
        return {"type": "value"} | _point(start, unit, said)
    grain = min((_grain(at, said.text) for at in ends.values()), key=_SECONDS.__getitem__) if has_clock else "day"
    is_part = _PART_OF_DAY.search(said.text) and not _CLOCK.search(said.text)
    if start and end and has_clock and grain != "second" and not is_part:
        ends["to"] = end + timedelta(seconds=_SECONDS[grain])  # "3-4pm" ends at 17:00
    return {"type": "interval"} | {name: _point(at, grain, said) for name, at in ends.items()}


def _calendar_unit(start: datetime, end: datetime, text: str) -> str | None:
    """To Duckling, "next week" and "March" are no intervals, but values with a coarse grain."""
    if start.weekday() == 0 and (end.date() - start.date()).days == 7 and "week" in text:
        return "week"
    months = (end.year - start.year) * 12 + end.month - start.month if start.day == end.day == 1 else 0
    is_aligned = months > 0 and (start.month - 1) % months == 0
    return {1: "month", 3: "quarter", 12: "year"}.get(months) if is_aligned else None


def _occurrences(rule: str, said: Said) -> list[Info]:
    """Duckling has no repeats. It reads "every Monday" as the next few, and "daily" not at all."""
    from dateutil.rrule import rrulestr

    if ";BY" not in rule or "INTERVAL" in rule:
        return []
    has_clock, now = "BYHOUR" in rule, said.now.replace(tzinfo=None)
    coming = rrulestr(rule, dtstart=datetime.combine(now.date(), time())).xafter(now)
    instants = [at.replace(tzinfo=said.now.tzinfo) for at in islice(coming, _MAX_VALUES)]
    return [{"type": "value"} | _point(at, _grain(at, said.text) if has_clock else "day", said) for at in instants]


def _duration(seconds: float, _: object, said: Said) -> Info:
    """A whole number of the smallest unit that was said, or of a smaller one."""
    from slotlight.values.english.lengths import CLASSES

    units = [CLASSES["<unit>"].get(word) for word in re.findall(r"[a-z]+", said.text.lower())]
    smallest = min((unit.total_seconds() for unit in units if unit), default=_SECONDS["hour"])
    unit = next((name for name, size in _SECONDS.items() if size <= smallest and not seconds % size), "second")
    count = tidy(seconds / _SECONDS[unit])
    return {"value": count, "unit": unit, unit: count, "normalized": {"value": seconds, "unit": "second"}}


def _money(amount: float, code: object, said: Said) -> Info:
    text = said.text.lower()
    if re.search(r"cents?\b|¢|penn|pence|\dp\b", text) and not re.search(r"[$€£]|dollar|euro|pound|buck", text):
        return {"value": tidy(amount * 100), "unit": "cent"}
    if code == "USD" and not re.search(r"us|u\.s|american|united", text.replace("thousand", "")):
        return {"unit": "unknown" if "buck" in text else "$"}
    if code == "GBP" and "gbp" not in text:
        return {"unit": "£"}
    return {"unit": code or next(iter(re.findall(r"dinar|dirham|riyal|rial", text)), "unknown")}


def _quantity(count: float, unit: Any, said: Said) -> Info:
    info = {"value": tidy(count * _GRAMS[unit]), "unit": "gram"} if unit in _GRAMS else {"unit": unit}
    product = re.match(r" of ([^\W\d]+)", said.rest) if info["unit"] in ("cup", "gram", "ounce", "pound") else None
    return info | ({"product": product[1].lower()} if product else {})


def _url(url: str, _: object, said: Said) -> Info:
    domain = re.split(r"[/?#:]", url.rpartition("://")[2])[0].removeprefix("www.")
    return {"value": url if " " in said.text else said.text, "domain": domain}


def _phone(number: str, _: object, said: Said) -> Info:
    digits, _, extension = number.partition(";ext=")
    if digits[0] == "+":
        import phonenumbers

        parsed = phonenumbers.parse(digits)
        digits = f"(+{parsed.country_code}) {phonenumbers.national_significant_number(parsed)}"
    return {"value": f"{digits} ext {extension}" if extension else digits}


_DETAILS: dict[Kind, Callable[[Any, Any, Said], Info]] = {
    "duration": _duration,
    "money": _money,
    "temperature": lambda _, unit, said: {"unit": unit or "degree"},
    "quantity": _quantity,
    "url": _url,
    "phone": _phone,
}
