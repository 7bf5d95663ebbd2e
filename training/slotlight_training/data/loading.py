"""From paths to one data set."""

from collections.abc import Sequence
from pathlib import Path

from slotlight_training.data import native
from slotlight_training.data.dataset import Dataset
from slotlight_training.data.formats import Format
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import Source

__all__ = ["Format", "load"]


def load(paths: Sequence[Path], *, format: Format | None = None, split: str | None = None) -> Dataset:
    """Read files and folders into one data set, or raise a `DatasetError` that lists every fault."""
    reading = Reading(split)
    for path in paths:
        with reading.faults:
            native.read(Source(path), reading)
    return reading.finish()
