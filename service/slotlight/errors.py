"""Failures that the user can mend."""

from collections.abc import Iterator
from contextlib import contextmanager


class SlotlightError(Exception):
    """A problem the user can fix. The CLI prints it without a traceback."""


class BundleError(SlotlightError):
    """A bundle cannot be loaded."""


class InputError(SlotlightError, ValueError):
    """A text or a parse option is invalid or past a limit. The message never repeats the input."""


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turn a failed import of an optional dependency into its install command."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise SlotlightError(
            f"This needs the package {error.name}, which comes with the '{extra}' extra.\n"
            f'  fix: pip install ".[{extra}]" in a clone of slotlight'
        ) from error
