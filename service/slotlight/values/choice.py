"""From the readings that some words allow to their result."""

from collections.abc import Sequence

from slotlight.results import Kind, Resolved, Value


def one_or_candidates(kind: Kind, readings: Sequence[Value]) -> Resolved:
    if len(readings) == 1:
        return Resolved(kind, readings[0])
    if not readings:
        raise ValueError("no reading")
    return Resolved(kind, None, tuple(readings))
