"""From paths to one data set."""

import os
from collections.abc import Iterable, Sequence
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import get_args

from msgspec.structs import replace

from slotlight_training.data import unread
from slotlight_training.data.archives import children, is_zip, unzipped
from slotlight_training.data.dataset import Dataset, Split
from slotlight_training.data.detection import detect
from slotlight_training.data.faults import Fault, Unread
from slotlight_training.data.folders import WORKBOOKS, data_entries, holds_splits, may_be_data, visible_entries
from slotlight_training.data.formats import Format
from slotlight_training.data.readers import lex, seq, workbook
from slotlight_training.data.reading import Reading
from slotlight_training.data.registry import AGENT_PARTS, AGENTS, FILE_READERS
from slotlight_training.data.source import Source, suffix_of
from slotlight_training.data.splits import SPLIT_NAMES, splits_of

_RASA_PARTS = {"config", "domain", "endpoints", "credentials", "actions", "models", "results"}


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
            try:
                self._read_by_kind(path, split, named)
            except Unread as fault:
                if named:
                    raise
                self.reading.leave_out(f"{fault.kind} ({path})")

    def _read_by_kind(self, path: Path, split: Split | None, named: bool) -> None:
        if (path / "seq.in").is_file():
            seq.read(path, self.reading)
            self._leave_out_all(entry for entry in visible_entries(path) if entry.name not in seq.FILES)
        elif (path / "config.yml").is_file() and (path / "data").is_dir():
            self._read_rasa_project(path)
        elif path.is_dir():
            if self._read_agent(path):
                self._leave_out_all(
                    entry for entry in visible_entries(path) if not (entry.name in AGENT_PARTS or lex.is_bot(entry))
                )
            else:
                self._read_folder(path, split, named)
        elif path.suffix.lower() in WORKBOOKS or self._format == "xlsx":
            workbook.read(path, self.reading)
        elif kind := unread.kind_of(suffix_of(path.name)):
            raise Unread(str(path), *kind)
        elif is_zip(path):
            self._read_zip(path, named)
        else:
            self._read_file(Source(path), named)

    def _leave_out_all(self, entries: Iterable[Path]) -> None:
        for entry in entries:
            self.reading.leave_out(f"what lies in an export's folder besides its examples and entities ({entry})")

    def _read_agent(self, folder: Traversable) -> bool:
        """Read the folder if it is an agent, and say whether it is."""
        if read := next((read for is_agent, read in AGENTS if is_agent(folder)), None):
            read(folder, self.reading)
        return read is not None

    def _read_zip(self, path: Path, named: bool) -> None:
        with unzipped(path) as root:
            if self._read_agent(root) or sum(map(self._read_agent, children(root))):
                return
            match children(root):
                # doccano exports one so. In a folder, it would as likely be a copy of the file beside it.
                case [file] if named and suffix_of(file.name) in (".jsonl", ".json", ".csv") and file.is_file():
                    self._read_file(Source(file), named)
                case _:
                    kind = "a zip that holds no Dialogflow agent or Lex V2 bot"
                    raise Unread(str(path), kind, "unzip it, and give the folder")

    def _read_folder(self, folder: Path, split: Split | None, named: bool) -> None:
        entries = data_entries(folder)
        for other in visible_entries(folder):
            if not may_be_data(other):
                kind = unread.kind_of(suffix_of(other.name))
                anonymous = f"files whose suffix is no data file's ({other.with_name('*' + other.suffix)})"
                self.reading.leave_out(f"{kind[0]} ({other})" if kind else anonymous)
        if named and not visible_entries(folder):
            raise Fault(str(folder), "the folder holds no data files", "name the files themselves")
        splits = splits_of(entries) if split is None else []
        wanted = self.reading.wanted
        if not any(splits):
            splits = [split] * len(entries)
            # Beside a subfolder with splits of its own, the rest is training data.
            if split is None and wanted in ("valid", "test") and holds_splits(folder):
                splits = [None if entry.is_dir() and holds_splits(entry) else "train" for entry in entries]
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
        for entry in visible_entries(folder):
            if entry.stem in ("config", "domain") and may_be_data(entry):
                self.read(entry, None)
        if self.reading.wanted in (None, "train") or holds_splits(folder / "data"):
            self.read(folder / "data", None)
        for entry in visible_entries(folder):
            if (split := SPLIT_NAMES.get(entry.stem.lower(), "train")) != "train":
                self._read_part(entry, split)
            elif entry.name != "data" and entry.stem not in _RASA_PARTS:
                self.reading.leave_out(f"what lies outside a Rasa project's data folder ({entry})")

    def _read_file(self, source: Source, named: bool) -> None:
        format = self._format or detect(source)
        if format is None and not named:
            self.reading.leave_out(f"files that show no known format ({source.file})")
        elif format is None and (not source.lines or suffix_of(source.file.name) in (".json", ".yml", ".yaml")):
            fix = "give another product's export, a table, or JSON Lines with one example on each line"
            raise Fault(str(source.file), "the file holds no training data in a known format", fix)
        elif reader := FILE_READERS.get(format or "csv"):
            reader(source, self.reading)
        else:
            raise Fault(str(source.file), f"{format} data is a folder", "give the folder, or drop --format")
