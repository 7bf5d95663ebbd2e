"""Files of each released format must keep opening, whole. Never rewrite them: add a folder for a new version."""

import json
from datetime import UTC, datetime
from pathlib import Path

import msgspec
import pytest

from slotlight import Parser
from slotlight_export.exporter import export
from slotlight_training.data.loading import load

HERE = Path(__file__).parent
MODELS = sorted(path.parent for path in HERE.glob("*/*/answers.json"))
NOW = datetime(2027, 3, 8, 12, tzinfo=UTC)


def assert_alike(found, expected):
    """Equal, but for the last digits of int8 arithmetic, which differ between processors."""
    if isinstance(expected, dict):
        assert found.keys() == expected.keys()
        found, expected = [found[key] for key in expected], list(expected.values())
    if isinstance(expected, list):
        for pair in zip(found, expected, strict=True):
            assert_alike(*pair)
    else:
        assert found == (pytest.approx(expected, abs=0.02) if isinstance(expected, float) else expected)


def assert_same_answers(bundle, folder):
    parser = Parser.load(bundle)
    for expected in json.loads((folder / "answers.json").read_text(encoding="utf-8")):
        found = json.loads(msgspec.json.encode(parser.parse(expected["text"], top_k=1, now=NOW)))
        assert_alike({field: found[field] for field in expected} | {"model": None}, expected | {"model": None})
        assert (found["parts"], found["implied"]) == ([], {})
        if found["ranking"]:
            assert 0 <= found["scope"] <= 1 and (found["rejection"] is None) == (found["intent"] is not None)


@pytest.mark.parametrize("folder", MODELS, ids=lambda path: str(path.relative_to(HERE)))
class TestReleasedModels:
    def test_the_bundle_keeps_its_version_and_its_answers(self, folder):
        assert_same_answers(folder / "tiny.slotlight", folder)
        stored = json.loads((folder / "answers.json").read_text(encoding="utf-8"))[0]["model"]["version"]
        assert Parser.load(folder / "tiny.slotlight").model.version == stored

    def test_the_run_folder_exports_to_the_same_answers(self, folder, tmp_path):
        export(folder / "run", tmp_path / "tiny.slotlight")
        assert_same_answers(tmp_path / "tiny.slotlight", folder)


def test_the_data_file_of_format_1_is_read_whole():
    dataset = load([HERE / "1" / "data.jsonl"])
    [example] = dataset.examples
    assert (dataset.language, example.intent) == ("en", "book")
    assert [(slot.name, slot.role, slot.value) for slot in example.slots] == [("city", "to", "new york")]
    assert [(entry.slot, entry.values, entry.patterns, entry.builtin) for entry in dataset.slot_types] == [
        ("city", {"new york": ["nyc"]}, ["zone \\d+"], None),
        ("day", {}, [], "date"),
    ]
