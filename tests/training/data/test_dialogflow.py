import shutil
import zipfile
from pathlib import Path

import pytest

from slotlight.lists.slot_types import SlotType
from slotlight_training.data import archives
from slotlight_training.data.loading import load

PHRASE = [
    {"text": "please ", "meta": "@sys.ignore"},
    {"text": "2", "alias": "count", "meta": "@sys.number"},
    {"text": " teas", "alias": "drink", "meta": "@drinks"},
]
TIP = {"name": "tip", "dataType": "@sys.unit-currency"}
AGENT = {
    "agent.json": {"language": "en"},
    "intents/Fallback.json": {"name": "Fallback", "fallbackIntent": True},
    "intents/Fallback_usersays_en.json": [{"data": [{"text": "moon"}]}],
    "intents/order_ it.json": {"name": "order: it", "responses": [{"parameters": [TIP]}]},
    "intents/order_ it_usersays_en.json": [{"data": PHRASE}, {"data": [{"text": "@drinks"}], "isTemplate": True}],
    "intents/order_ it_usersays_de.json": [{"data": [{"text": "Tee"}]}],
    "intents/._order_ it_usersays_en.json": b"\x00\x05\xff",
    "entities/drinks_entries_en.json": [{"value": "tea", "synonyms": ["tea", "teas"]}, {"value": "@size @drinks"}],
    "entities/code.json": {"name": "code", "isRegexp": True},
    "entities/code_entries_en.json": [{"value": r"\d+"}],
}


@pytest.mark.parametrize("zip_from", [None, "top/agent", "top"])
def test_an_agent(save, rows, zip_from):
    for name, content in AGENT.items():
        save(f"top/agent/{name}", content)
    dataset = load([Path(shutil.make_archive("export", "zip", zip_from) if zip_from else "top/agent")])
    assert rows(dataset) == [("moon", "out_of_scope"), ("please 2 teas", "order: it", "count=2", "drink=teas")]
    assert dataset.slot_types == [
        SlotType("count", builtin="number"),
        SlotType("drink", {"tea": ["teas"]}),
        SlotType("tip", builtin="money"),
        SlotType("code", patterns=[r"\d+"], match="never"),
    ]
    assert dataset.left_out == {
        "sentence patterns": 1,
        "entries of composite entities": 1,
        "files in another language than en (de)": 1,
    }


def test_other_files_in_an_agents_folder_are_named(save):
    for name, content in (AGENT | {"more.csv": "text,intent\nhi,a"}).items():
        save(f"agent/{name}", content)
    assert any("agent/more.csv" in what for what in load([Path("agent")]).left_out)


def test_zips_that_are_refused(save, refusal, monkeypatch):
    assert "the zip cannot be read" in refusal(save("a.zip", b"PK\x03\x04 cut short"))
    with zipfile.ZipFile("a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("notes.txt", " " * 2000)
    assert "holds no Dialogflow agent" in refusal(Path("a.zip"))
    monkeypatch.setattr(archives, "MAX_BYTES", 1000)
    assert "the zip holds more than" in refusal(Path("a.zip"))
