"""Faults in data files, gathered so that one run reports them all."""

from collections.abc import Sequence
from types import TracebackType

from slotlight.errors import SlotlightError
from slotlight.text.normal import printable

MAX_SHOWN = 200


class DatasetError(SlotlightError):
    """Data cannot be used."""


class Fault(DatasetError):
    """One thing that is wrong, with its place and its fix."""

    def __init__(self, origin: str, cause: str, fix: str) -> None:
        super().__init__(f"{printable(origin)}: {printable(cause)}.\n  fix: {printable(fix)}")
        self.origin, self.cause = origin, cause


class Unread(Fault):
    """A file that is not read: a fault if the user named it, and counted under `kind` if it lay in a folder."""

    def __init__(self, origin: str, kind: str, fix: str) -> None:
        super().__init__(origin, f"this is {kind}", fix)
        self.kind = kind


class Faults:
    """A fault raised inside `with faults:` ends that block alone, and is kept for `raise_any`."""

    def __init__(self) -> None:
        self._found: dict[str, Fault] = {}

    def add(self, fault: Fault) -> None:
        self._found[str(fault)] = fault

    def listed(self) -> list[Fault]:
        return list(self._found.values())

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> bool:
        if isinstance(error, Fault):
            self.add(error)
        return isinstance(error, Fault)

    def raise_any(self) -> None:
        shown, count = list(self._found)[:MAX_SHOWN], len(self._found)
        if count > 1:
            shown.append(
                f"{count:,} faults" + (f", of which the first {MAX_SHOWN} are shown." * (count > MAX_SHOWN) or ".")
            )
        if shown:
            raise DatasetError("\n".join(shown))


def refuse_examples(causes: Sequence[str]) -> None:
    """Raise if a model cannot take some examples. Each cause begins with its example's origin."""
    if causes:
        raise SlotlightError("\n".join([*causes[:50], "  fix: split or remove these examples"]))
