import json
import zipfile
from contextlib import suppress

import numpy as np
import onnx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from slotlight import BundleError, Parser
from slotlight.bundle.archive import read_bundle, write_bundle
from slotlight.lists.slot_types import SlotType
from training_runs import TINY


def rewritten(path, change, compression=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(TINY) as source, zipfile.ZipFile(path, "w", compression) as target:
        members = {name: source.read(name) for name in source.namelist()}
        for name, content in (members | change(members)).items():
            target.writestr(name, content)
    return path


def test_the_version_follows_the_content_and_not_the_name(tmp_path):
    write_bundle(read_bundle(TINY), tmp_path / "first.slotlight")
    bundle = read_bundle(tmp_path / "first.slotlight")
    write_bundle(bundle, tmp_path / "copy.slotlight")
    write_bundle(replace(bundle, lexicon=[SlotType("city", {"oslo": []})]), tmp_path / "other.slotlight")
    copy, other = (Parser.load(tmp_path / f"{name}.slotlight").model for name in ("copy", "other"))
    assert (copy.name, copy.version) == ("copy", bundle.version)
    assert other.version != copy.version


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda members: {"manifest.json": json.dumps({"format": 99, "new": True})}, "format is 99.*\n.*upgrade"),
        (lambda members: {"lexicon.json": b"[ ]"}, "lexicon.json does not match its checksum"),
        (lambda members: {"manifest.json": b" " * (5 << 20)}, "limit of 4 MiB"),
        (lambda members: {"manifest.json": b"[" * 100_000}, "not a whole bundle"),
    ],
)
def test_a_bad_bundle_is_refused_with_its_cause(tmp_path, change, message):
    with pytest.raises(BundleError, match=message):
        Parser.load(rewritten(tmp_path / "bad.slotlight", change))


def test_a_compression_that_cannot_be_bounded_is_refused(tmp_path):
    with pytest.raises(BundleError, match="deflate"):
        Parser.load(rewritten(tmp_path / "bad.slotlight", lambda members: {}, zipfile.ZIP_BZIP2))


@pytest.mark.parametrize("absolute", [False, True])
def test_a_graph_cannot_read_another_file(tmp_path, monkeypatch, absolute):
    bundle = read_bundle(TINY)
    model = onnx.load_from_string(bundle.graph)
    weights = max(model.graph.initializer, key=lambda tensor: len(tensor.raw_data))
    (tmp_path / "weights.bin").write_bytes(weights.raw_data)
    onnx.external_data_helper.set_external_data(weights, "weights.bin")
    weights.external_data[0].value = str(tmp_path / "weights.bin") if absolute else "weights.bin"
    weights.ClearField("raw_data")
    write_bundle(replace(bundle, graph=model.SerializeToString()), tmp_path / "reader.slotlight")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(BundleError, match="does not run"):
        Parser.load(tmp_path / "reader.slotlight")


def test_a_graph_that_does_not_fit_its_labels_is_refused(tmp_path):
    bundle = read_bundle(TINY)
    labels = replace(bundle.manifest.labels, intents=("only",))
    for changed in [
        replace(bundle, manifest=replace(bundle.manifest, labels=labels)),
        replace(bundle, transitions=bundle.transitions * np.nan),
    ]:
        write_bundle(changed, tmp_path / "bad.slotlight")
        with pytest.raises(BundleError, match="does not run"):
            Parser.load(tmp_path / "bad.slotlight")


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.integers(-700, 700) | st.integers(0, TINY.stat().st_size - 1), st.binary(max_size=8), st.booleans())
def test_a_damaged_file_is_refused_or_gives_the_same_model(tmp_path_factory, at, damage, truncate):
    content = TINY.read_bytes()
    at %= len(content)
    path = tmp_path_factory.getbasetemp() / "tiny.slotlight"
    path.write_bytes(content[:at] + damage + (b"" if truncate else content[at + len(damage) :]))
    with suppress(BundleError):
        assert Parser.load(path).model.version == read_bundle(TINY).version
