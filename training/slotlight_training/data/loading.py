"""From paths to one data set."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import get_args

from msgspec.structs import replace

from slotlight_training.data import native
from slotlight_training.data.dataset import Dataset, Split
from slotlight_training.data.detection import detect
from slotlight_training.data.faults import Fault
from slotlight_training.data.formats import Format
from slotlight_training.data.readers import (
    clinc,
    conll,
    dialogflow,
    luis,
    massive,
    rasa_json,
    rasa_yaml,
    seq,
    snips_json,
    snips_yaml,
    table,
)
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import Source
from slotlight_training.data.splits import SPLIT_NAMES, splits_of

_FILE_READERS: dict[Format, Callable[[Source, Reading], None]] = {
    "native": native.read,
    "rasa-yaml": rasa_yaml.read,
    "rasa-json": rasa_json.read,
    "snips-yaml": snips_yaml.read,
    "snips-json": snips_json.read,
    "luis": luis.read,
    "csv": table.read,
    "conll": conll.read,
    "massive": massive.read,
    "clinc": clinc.read,
}
_SPREADSHEETS = (".xlsx", ".xls", ".ods", ".numbers")
_TEXT_SUFFIXES = {".jsonl", ".ndjson", ".json", ".yml", ".yaml", ".csv", ".tsv", ".conll", ".bio", ".iob", ".txt"}
_DATA_SUFFIXES = {*_TEXT_SUFFIXES, *_SPREADSHEETS, ".md", ".zip"}
_RASA_PARTS = {"config", "domain", "endpoints", "credentials", "actions", "models", "results"}
_ABOUT_THE_DATA = {"readme", "license", "notice"}


def read_data(*paths: str | os.PathLike[str], format: Format | None = None, split: Split | None = None) -> Dataset:
    """Read files and folders in any known format. `train` and `evaluate` each take their own split of the result.

    `split` reads that one alone. With "train", the data's own validation split comes along.
    """
    sources = list(map(Path, paths))
    dataset = load(sources, format=format, split=split)
    if dataset.with_validation and split == "train":
        dataset.examples += load(dataset.with_validation, format=format, split="valid").of_split("valid")
    elif split is None and 0 < len(dataset.of_split("train")) < len(dataset.examples):
        # Synonyms that only held-out examples give must not reach the model.
        dataset.slot_types = load(sources, format=format, split="train").slot_types
    return dataset


def load(paths: Sequence[Path], *, format: Format | None = None, split: str | None = None) -> Dataset:
    """Read files and folders into one data set, or raise a `DatasetError` that lists every fault.

    `split` ("train", "valid" or "test") picks from a file or folder that holds several, and leaves others whole.
    """
    if split not in (None, *get_args(Split)):
        raise ValueError(f"split is {split!r}, not one of {get_args(Split)}")
    loader = _Loader(format, split)
    with_validation = []
    for path in paths:
        loader.reading.skipped.clear()
        loader.read(path, None, named=True)
        if "valid" in loader.reading.skipped:
            with_validation.append(path)
    return replace(loader.reading.finish(), with_validation=with_validation, sources=loader.seen | loader.passed_over)


class _Loader:
    def __init__(self, format: Format | None, split: str | None) -> None:
        self.reading = Reading(split)
        self._format = format
        self.seen: set[Path] = set()
        self.passed_over: set[Path] = set()

    def read(self, path: Path, split: Split | None, *, named: bool = False) -> None:
        """Read a path that the user `named`, or that lies in a folder and need not be data."""
        if path.name in seq.FILES and (path.parent / "seq.in").is_file():
            path = path.parent
        if path.resolve() in self.seen:
            return
        self.seen.add(path.resolve())
        self.reading.file_split = split
        with self.reading.faults:
            if not path.exists():
                raise Fault(str(path), "there is no such file or folder", "check the path")
            if (path / "seq.in").is_file():
                seq.read(path, self.reading)
            elif path.suffix.lower() in _SPREADSHEETS:
                if named:
                    raise Fault(str(path), "a spreadsheet's own format is not read", 'save it as "CSV UTF-8"')
                self.reading.leave_out(f"spreadsheets that are not saved as CSV ({path})")
            elif (path / "config.yml").is_file() and (path / "data").is_dir():
                self._read_rasa_project(path)
            elif dialogflow.is_agent(path) or _is_zip(path):
                dialogflow.read(path, self.reading)
            elif path.is_dir():
                self._read_folder(path, split, named)
            else:
                self._read_file(Source(path), named)

    def _read_folder(self, folder: Path, split: Split | None, named: bool) -> None:
        entries = _entries(folder)
        if named and not entries:
            raise Fault(str(folder), "the folder holds no data files", "name the files themselves")
        splits = splits_of(entries) if split is None else []
        wanted = self.reading.wanted
        if not any(splits):
            splits = [split] * len(entries)
            # Beside a subfolder with splits of its own, the rest is training data.
            if split is None and wanted in ("valid", "test") and _holds_splits(folder):
                splits = [None if entry.is_dir() and _holds_splits(entry) else "train" for entry in entries]
        elif wanted and wanted not in splits and named:
            raise Fault(str(folder), f"the folder has no {wanted} split", "name the file or subfolder to use")
        for entry, entry_split in zip(entries, splits, strict=True):
            self._read_part(entry, entry_split)

    def _read_part(self, path: Path, split: Split | None) -> None:
        wanted = self.reading.wanted
        if wanted is None or split is None or split == wanted:
            self.read(path, split)
        else:
            self.reading.skipped.add(split)
            self.passed_over.add(path.resolve())
            if (wanted, split) == ("train", "test"):
                self.reading.leave_out(f"test data ({path})")

    def _read_rasa_project(self, folder: Path) -> None:
        """Its data/ is training data, unless it has splits of its own. Other files count only if they are held out."""
        self.read(folder / "config.yml", None)
        if self.reading.wanted in (None, "train") or _holds_splits(folder / "data"):
            self.read(folder / "data", None)
        for entry in _entries(folder):
            if (split := SPLIT_NAMES.get(entry.stem.lower(), "train")) != "train":
                self._read_part(entry, split)
            elif entry.name != "data" and entry.stem not in _RASA_PARTS:
                self.reading.leave_out(f"what lies outside a Rasa project's data folder ({entry})")

    def _read_file(self, source: Source, named: bool) -> None:
        format = self._format or detect(source)
        if format is None and not named:
            self.reading.leave_out(f"files that show no known format ({source.file})")
        elif format is None and (not source.lines or source.file.name.lower().endswith((".json", ".yml", ".yaml"))):
            fix = "give Rasa, Snips, LUIS or Dialogflow data, a table, or JSON Lines with one example on each line"
            raise Fault(str(source.file), "the file holds no training data in a known format", fix)
        elif reader := _FILE_READERS.get(format or "csv"):
            reader(source, self.reading)
        else:
            raise Fault(str(source.file), f"{format} data is a folder", "give the folder, or drop --format")


def _is_zip(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as stream:
        return stream.read(4) == b"PK\x03\x04"


def _holds_splits(folder: Path) -> bool:
    waiting, seen = {folder.resolve()}, set()  # by real path, since links may lead back up
    while waiting:
        seen.add(current := waiting.pop())
        entries = _entries(current)
        if any(splits_of(entries)):
            return True
        waiting |= {entry.resolve() for entry in entries if entry.is_dir()} - seen
    return False


def _entries(folder: Path) -> list[Path]:
    return [
        entry
        for entry in sorted(folder.iterdir())
        if not entry.name.lower().startswith((".", "__macosx", "~$"))
        and (entry.stem.lower() not in _ABOUT_THE_DATA or entry.suffix.lower() not in (".md", ".txt"))
        and (entry.is_dir() or entry.suffix.lower() in _DATA_SUFFIXES or Path(f"{entry}.intent").is_file())
    ]
