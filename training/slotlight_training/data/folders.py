"""Which entries of a folder may be data."""

from pathlib import Path

from slotlight_training.data.archives import children
from slotlight_training.data.source import suffix_of
from slotlight_training.data.splits import splits_of

WORKBOOKS = (".xlsx", ".xlsm")
_DATA_SUFFIXES = {
    *(".jsonl", ".ndjson", ".json", ".yml", ".yaml", ".md", ".ini", ".zip"),
    *(".csv", ".tsv", ".tab", ".conll", ".bio", ".iob", ".txt", *WORKBOOKS),
}
_ABOUT_THE_DATA = {"readme", "license", "licence", "notice"}


def holds_splits(folder: Path) -> bool:
    waiting, seen = {folder.resolve()}, set()  # by real path, since links may lead back up
    while waiting:
        seen.add(current := waiting.pop())
        entries = data_entries(current)
        if any(splits_of(entries)):
            return True
        waiting |= {entry.resolve() for entry in entries if entry.is_dir()} - seen
    return False


def may_be_data(path: Path) -> bool:
    return path.is_dir() or suffix_of(path.name) in _DATA_SUFFIXES or Path(f"{path}.intent").is_file()


def data_entries(folder: Path) -> list[Path]:
    return list(filter(may_be_data, visible_entries(folder)))


def visible_entries(folder: Path) -> list[Path]:
    """All but what tells of the data, and what a reader takes along with another file."""
    return [
        entry
        for entry in children(folder)
        if not (entry.stem.lower() in _ABOUT_THE_DATA and entry.suffix.lower() in ("", ".md", ".txt"))
        and not (entry.suffix == ".intent" and entry.with_suffix("").is_file())
        and not (entry.name == "slots" and entry.with_name("sentences.ini").is_file())
        and entry.name != "dataset_info.json"
    ]
