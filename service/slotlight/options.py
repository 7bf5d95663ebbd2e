"""The options of a request. Python, the command line, HTTP and Wyoming all have them checked here."""

from collections.abc import Collection
from datetime import UTC, datetime, tzinfo
from functools import cache
from typing import TYPE_CHECKING, Literal, get_args
from zoneinfo import ZoneInfo, available_timezones

from msgspec import Struct

from slotlight.bundle.labels import Labels
from slotlight.errors import InputError
from slotlight.results import Explain

if TYPE_CHECKING:
    from slotlight.lists.lexicon import Lexicon

Prefer = Literal["future", "past"]

MAX_TOP_K = 1000
_EXPLAIN = get_args(Explain)
_zone_names = cache(available_timezones)


class Options(Struct, frozen=True, gc=False):
    """`Parser.parse` describes each. Making one with a bad value raises InputError."""

    explain: Explain = "top"
    top_k: int = 3
    intents: Collection[str] | None = None
    now: datetime | None = None
    timezone: str | None = None
    expect: Collection[str] = ()
    prefer: Prefer | None = None
    lexicon: Lexicon | None = None

    def __post_init__(self) -> None:
        if self.explain not in _EXPLAIN:
            raise InputError('explain: must be "none", "top" or "all"')
        if not isinstance(self.top_k, int) or not 1 <= self.top_k <= MAX_TOP_K:
            raise InputError(f"top_k: must be from 1 to {MAX_TOP_K}")
        if self.now is not None and not isinstance(self.now, datetime):
            raise InputError("now: must be a datetime")
        if self.timezone is not None:
            zone_named(self.timezone)
        if self.expect != () and (isinstance(self.expect, str) or not isinstance(self.expect, Collection)):
            raise InputError("expect: must be a list of slot names")
        if self.prefer not in (None, "future", "past"):
            raise InputError('prefer: must be "future" or "past"')

    def present(self, default: tzinfo | None) -> datetime:
        """`now` in the request's zone: `timezone`, else the offset of `now`, else `default`, else the machine's."""
        now = self.now
        zone = default if self.timezone is None else zone_named(self.timezone)
        if now is None:
            return datetime.now(zone or local_zone())
        if now.utcoffset() is None:
            return now.replace(tzinfo=zone or local_zone())
        # A default that agrees with the offset knows more than it: when the clocks change.
        if zone and (self.timezone or zone.utcoffset(now.replace(tzinfo=None)) == now.utcoffset()):
            try:
                return now.astimezone(zone)
            except OverflowError:
                raise InputError("now: outside the years 1 to 9999 in that time zone") from None
        return now

    def check_against(self, labels: Labels) -> None:
        """Raise InputError if an option names something that the model lacks."""
        if self.intents is not None and not (self.intents and set(labels.intents).issuperset(self.intents)):
            raise InputError("intents: must list one or more intents, all of which this model has")

    def check_expected(self, slots: Collection[str]) -> None:
        for slot in self.expect:
            if not (isinstance(slot, str) and (slot in slots or (self.lexicon and slot in self.lexicon.types))):
                raise InputError("expect: must list slots that this model has")


def read_instant(written: str) -> datetime:
    try:
        return datetime.fromisoformat(written)
    except ValueError:
        raise InputError("now: not an ISO 8601 instant, such as 2027-03-09T07:30:00+01:00") from None


@cache
def local_zone() -> tzinfo:
    from tzlocal import get_localzone

    try:
        return get_localzone()
    except LookupError, ValueError:  # TZ holds a POSIX rule, which only the C library reads
        return datetime.now().astimezone().tzinfo or UTC


def zone_named(name: str) -> tzinfo:
    if name == "UTC":  # spares the start from listing the zones
        return UTC
    # Checked against the list first, since ZoneInfo would take the caller's text as a path.
    if name not in _zone_names():
        raise InputError('timezone: not an IANA time zone, such as "Europe/Oslo"')
    return ZoneInfo(name)
