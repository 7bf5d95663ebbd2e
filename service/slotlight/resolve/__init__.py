"""Usable values for the slots that are bound to a built-in type."""

from collections.abc import Sequence
from datetime import datetime, tzinfo

from slotlight.results import Kind, Resolved


def resolve(
    spans: Sequence[tuple[Kind, tuple[str, ...]]], *, language: str, now: datetime | None, zone: tzinfo
) -> tuple[list[Resolved | None], str | None]:
    """The value of each span of normalised words, and the one instant that they name together."""
    return [None] * len(spans), None
