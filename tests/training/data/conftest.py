import json
from textwrap import dedent

import pytest

from slotlight_training.data.faults import DatasetError
from slotlight_training.data.loading import load


@pytest.fixture
def save(tmp_path, monkeypatch):
    """Write a file in an empty working directory: text as it is, anything else as indented JSON."""
    monkeypatch.chdir(tmp_path)

    def save(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if not isinstance(content, bytes):
            content = (dedent(content) if isinstance(content, str) else json.dumps(content, indent=1)).encode()
        path.write_bytes(content)
        return path.relative_to(tmp_path)

    return save


@pytest.fixture
def rows():
    """Each example as (text, intent, and a "slot=wording" for each slot)."""
    return lambda dataset: [
        (example.text, example.intent, *(f"{s.name}={example.text[s.start : s.end]}" for s in example.slots))
        for example in dataset.examples
    ]


@pytest.fixture
def refusal():
    """The message with which `load` refuses a path."""

    def refusal(path, **options):
        with pytest.raises(DatasetError) as error:
            load([path], **options)
        return str(error.value)

    return refusal
