"""Time zones: by abbreviation, by offset, by region, and by any city that the IANA database names one after."""

from collections.abc import Callable, Sequence
from datetime import timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from slotlight.values.chart import Classes, Rule, always, rules
from slotlight.values.durations import HOUR
from slotlight.values.english import lengths, word_set
from slotlight.values.english.neighbours import JOINED, SMALL_WORDS

_HOURS_FROM_UTC: dict[str, float] = {"est": -5, "edt": -4, "cst": -6, "cdt": -5, "mst": -7, "mdt": -6}
_HOURS_FROM_UTC |= {"pst": -8, "pdt": -7, "akst": -9, "akdt": -8, "hst": -10, "brt": -3, "adt": -3}
_HOURS_FROM_UTC |= {"bst": 1, "cet": 1, "cest": 2, "eet": 2, "eest": 3, "msk": 3, "sast": 2, "pkt": 5, "wib": 7}
_HOURS_FROM_UTC |= {"sgt": 8, "hkt": 8, "pht": 8, "awst": 8, "jst": 9, "kst": 9, "acst": 9.5, "acdt": 10.5}
_HOURS_FROM_UTC |= {"wat": 1, "idt": 3, "trt": 3, "npt": 5.75, "ict": 7, "myt": 8, "wita": 8, "ndt": -2.5, "hdt": -9}
_HOURS_FROM_UTC |= {"aest": 10, "aedt": 11, "nzst": 12, "nzdt": 13, "utc": 0, "gmt": 0, "zulu": 0, "z": 0}
_REGIONS = {
    "eastern|et": "America/New_York",
    "central|ct": "America/Chicago",
    "mountain|mt": "America/Denver",
    "pacific|pt": "America/Los_Angeles",
    "central european": "Europe/Paris",
}
# Places that the database does not name.
_PLACES = {
    place.replace("_", " "): zone
    for zone, places in {
        "America/New_York": "nyc ny boston miami east_coast",
        "America/Los_Angeles": "california seattle san_francisco la west_coast",
        "Europe/London": "uk british",
        "Europe/Berlin": "german germany",
        "Europe/Paris": "french france",
        "Asia/Kolkata": "india indian delhi mumbai",
        "Asia/Shanghai": "china beijing",
        "Asia/Tokyo": "japan",
    }.items()
    for place in places.split()
}
_NO_PLACES = word_set(
    """local standard daylight eastern central mountain pacific european wake bed breakfast lunch dinner supper tea
    night day start starting end closing opening arrival departure pickup delivery show good best same fine great"""
)
_CONTINENTS = word_set("Africa America Asia Atlantic Australia Europe Pacific")
# Zones only in capitals, and then not surely: "7 AM EAT BREAKFAST".
WORDLIKE = word_set("CAT EAT WET WEST ART PET VET COT MET WIT BOT")
PLACE = "place:"  # begins the piece that stands for "Moscow time"


def fixed(seconds: float) -> tzinfo:
    return timezone(timedelta(seconds=seconds))


CLASSES: Classes = {
    "<zone>": {name: fixed(hours * HOUR) for name, hours in _HOURS_FROM_UTC.items()},
    "<unknown_zone>": dict.fromkeys(["ist", "ast", "gst", "nst", "sst", "clt", "irst", PLACE]),
    "<utc_sign>": {"plus": 1, "plus_sign": 1, "minus": -1, "-": -1},
}
RULES: list[Rule] = [
    *rules(
        "<zone>",
        {
            "utc|gmt <utc_sign> <utc_offset>": lambda sign, seconds: fixed(sign * seconds),
            **{
                f"{words} standard|daylight? time?": lambda name=name: ZoneInfo(name)
                for words, name in _REGIONS.items()
            },
        },
    ),
    Rule("<unread_moment>", "!<moment> ,? <unknown_zone>", lambda moment: () if moment.clocks else None),
    Rule("<unread_moment>", "<moment> <zone> <utc_sign> <figure>", always(())),
]


@cache
def _cities() -> dict[str, str]:
    zones = sorted(name for name in available_timezones() if "/" in name and not name.startswith("Etc"))
    return {name.rpartition("/")[2].replace("_", " ").lower(): name for name in zones} | _PLACES


def with_places(written: Sequence[str], ends_a_time: Callable[[str], bool]) -> list[str]:
    """The words, with each "Moscow time" that follows a time as one. An unknown place is no reason to assume ours."""
    heard = list(written)
    for at in range(1, len(written) - 1):
        if written[at] in _CONTINENTS and ends_a_time(written[at - 1]):  # "Europe/Paris"
            rest = written[at + 1].replace("_", " ").lower()
            heard[at : at + 2] = JOINED + PLACE + _cities().get(rest, ""), JOINED
    for at in (at for at, word in enumerate(written) if word.lower() == "time"):
        for first in range(at - 1, max(at - 4, 0), -1):
            place = " ".join(written[first:at]).lower()
            if place.partition(" ")[0] in SMALL_WORDS or place in _NO_PLACES or ends_a_time(written[first]):
                break
            if written[first].lower().replace("’", "'").partition("'")[0] in lengths.CLASSES["<unit>"]:
                break  # "in two weeks' time"
            if ends_a_time(written[first - 1]):
                heard[first : at + 1] = [JOINED + PLACE + _cities().get(place, ""), *[JOINED] * (at - first)]
                break
    return heard
