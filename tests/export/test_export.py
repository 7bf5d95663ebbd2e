import json
import shutil
import subprocess
import sys
import zipfile

import numpy as np
import onnx
import pytest
import torch
from msgspec.structs import replace

from serving import serve
from slotlight import Parser, SlotlightError
from slotlight.bundle.archive import read_bundle, write_bundle
from slotlight.lists.slot_types import SlotType, merge_slot_types
from slotlight.network.graph import Graph, feed
from slotlight.text.words import find_words
from slotlight_export import exporter
from slotlight_export.exporter import export
from slotlight_export.verify import sentence_of
from slotlight_training import evaluate, read_data, train
from slotlight_training.data.dataset import Dataset
from slotlight_training.models.finished import FinishedModel
from slotlight_training.run import featuriser_of, read_run
from training_runs import HOME, TINY, cli, example, quick_train, travel


def exported(folder, dataset, **settings):
    quick_train(dataset, folder / "run", **settings)
    export(folder / "run", folder / "model.slotlight", int8=False)
    return Parser.load(folder / "model.slotlight")


def test_from_data_to_a_served_answer(home_bundle):
    with serve(home_bundle) as server:
        reply = server.client.post("/parse", json={"text": "Set a timer for ten minutes."}).json()
    assert (reply["model"]["name"], reply["intent"]["name"]) == ("home", "HassStartTimer")
    assert [(slot["name"], slot["resolved"]["value"]) for slot in reply["slots"]] == [("minutes", 10)]


def test_a_value_that_is_only_in_a_list_is_found_and_synonyms_are_canonical(home_bundle):
    parser = Parser.load(home_bundle)
    assert [(slot.name, slot.value) for slot in parser.parse("make it teal").slots] == [("color", "teal")]
    values = {parser.parse(f"turn on the {room} lights").slots[0].value for room in ("Kid’s room", "kids-room")}
    assert len(values) == 1


def test_a_value_can_be_added_at_export(home_run, tmp_path):
    (tmp_path / "more.jsonl").write_text('{"slot": "name", "values": {"lamp_7": ["glow worm"]}}')
    cli("export", home_run, "-o", tmp_path / "more.slotlight", "--lexicon", tmp_path / "more.jsonl")
    slots = Parser.load(tmp_path / "more.slotlight").parse("turn off the glow worm").slots
    assert [(slot.name, slot.value) for slot in slots] == [("name", "lamp_7")]
    (tmp_path / "more.jsonl").write_text('{"slot": "nmae", "values": {"x": []}}')
    with pytest.raises(SlotlightError, match="nmae"):
        cli("export", home_run, "-o", tmp_path / "more.slotlight", "--lexicon", tmp_path / "more.jsonl")


def test_added_lists_outlive_an_export_that_does_not_repeat_them(tmp_path):
    output = shutil.copy(TINY, tmp_path / "tiny.slotlight")

    def cities(*options, **values):
        (tmp_path / "more.jsonl").write_text(json.dumps({"slot": "city", "values": values}))
        given = ["--lexicon", tmp_path / "more.jsonl"] if values else []
        said = cli("export", TINY.with_name("run"), "-o", output, "--no-int8", *given, *options)
        parser = Parser.load(output)
        return [parser.parse(f"fly from oslo to {city}").slots[-1].value for city in ("rome", "lima")], "keeps" in said

    released = read_bundle(TINY)  # as an export of format 1 left it
    write_bundle(
        replace(released, lexicon=merge_slot_types([*released.lexicon, SlotType("city", {"R": ["rome"]})])), output
    )
    assert cities(L=["lima"]) == (["R", "L"], True)
    assert cities() == (["R", "L"], True)
    assert cities(Roma=["rome"]) == (["Roma", "L"], True)
    assert cities("--fresh-lexicon", L=["lima"]) == (["rome", "L"], False)


def test_added_lists_that_the_new_model_has_no_use_for_are_not_dropped_unasked(tmp_path):
    released, output = read_bundle(TINY), tmp_path / "tiny.slotlight"
    manifest = replace(released.manifest, format=2, added_lists=1)
    write_bundle(replace(released, manifest=manifest, lexicon=[SlotType("room", {"den": []})]), output)
    with pytest.raises(SlotlightError, match=r"(?s)room.*--fresh-lexicon"):
        cli("export", TINY.with_name("run"), "-o", output)
    assert read_bundle(output).lexicon[0].slot == "room"


def test_a_bundle_holds_no_training_sentence_and_no_local_path(home_bundle):
    with zipfile.ZipFile(home_bundle) as archive:
        content = b"".join(map(archive.read, archive.namelist()))
    assert not any(part in content for part in (b"turn on the", b"slotlight_training", bytes(HOME), b"site-packages"))


@pytest.mark.parametrize("model", ["rnn", "rcrf", "rcrf2"])
def test_a_recurrent_graph_equals_torch_at_every_step(tmp_path, model):
    parser = exported(tmp_path, travel(), model=model)
    result = parser.parse("fly from cape town to oslo")
    assert (result.intent.name, result.explanation) == ("book", None)
    assert [(slot.role, slot.text) for slot in result.slots] == [("from", "cape town"), ("to", "oslo")]
    run, graph = read_run(tmp_path / "run"), read_bundle(tmp_path / "model.slotlight").graph
    assert ("Scan" in {node.op_type for node in onnx.load_from_string(graph).graph.node}) == (model == "rcrf2")
    finished, session = FinishedModel(run.model, run.record.config, run.record.calibration), Graph(graph)
    for length in range(1, 20):
        inputs = sentence_of(length, travel().examples, featuriser_of(run.record))
        expected = finished(**{name: torch.from_numpy(ids) for name, ids in feed(inputs).items()})["emissions"]
        np.testing.assert_allclose(session.run(["emissions"], inputs)["emissions"], expected[0].detach(), atol=1e-3)


def test_labels_alone_leave_the_slot_half_out(tmp_path):
    one_example = example("goodbye and thanks", "leave")
    parser = exported(tmp_path, Dataset([*travel(slots=False).examples, one_example]))
    result = parser.parse("will it rain in rome", explain="all")
    assert (result.intent.name, result.slots, result.explanation.slot_types) == ("weather", (), {})
    assert parser.parse(one_example.text).intent.name == "leave"
    outputs = Graph(read_bundle(tmp_path / "model.slotlight").graph).outputs
    assert set(outputs) == {"intents", "scope", "intent_attention", "marks"}


def test_tags_alone_leave_the_intent_half_out(tmp_path):
    result = exported(tmp_path, travel(intents=False)).parse("will it rain in rome today")
    assert (result.intent, result.ranking, [slot.text for slot in result.slots]) == (None, (), ["rome", "today"])
    assert (result.explanation.intents, len(result.explanation.slots)) == ({}, 2)
    outputs = Graph(read_bundle(tmp_path / "model.slotlight").graph).outputs
    assert set(outputs) == {"emissions", "word_attention", "type_weights"}


def test_a_plain_student_learns_from_a_teacher(home_bundle, tmp_path):
    with pytest.raises(SlotlightError, match="other intents"):
        quick_train(travel(), tmp_path / "run", teachers=(str(home_bundle),))
    exported(tmp_path / "teacher", travel(), model="rcrf")
    # The student's own labels are swapped in part, so it can be right only by listening to its teacher.
    spoiled = [example("how warm is it in [oslo](city) [today](day)", "book")] * 3
    teachers = (str(tmp_path / "teacher" / "model.slotlight"),)
    student = exported(tmp_path, Dataset(travel().examples + spoiled), heads="plain", teachers=teachers)
    result = student.parse(spoiled[0].text)
    assert (result.ranking[0].name, result.explanation) == ("weather", None)


@pytest.fixture(scope="module")
def small_run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("small")
    quick_train(travel(), folder, model="rcrf")
    return folder


def test_a_failed_check_writes_nothing(small_run, tmp_path, monkeypatch):
    trace = exporter.trace

    def drifting(model, inputs):
        model.model.hidden_to_tags.offset.data[0] += 0.1
        return trace(model, inputs)

    monkeypatch.setattr(exporter, "trace", drifting)
    (tmp_path / "model.slotlight").write_text("earlier")
    with pytest.raises(SlotlightError, match="differs from the model"):
        export(small_run, tmp_path / "model.slotlight")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]


def test_int8_is_used_only_if_it_costs_no_accuracy(small_run, tmp_path, monkeypatch):
    assert export(small_run, tmp_path / "model.slotlight").provenance.precision == "int8"

    def ruined(graph, operators):
        graph = onnx.load_from_string(graph.SerializeToString())
        largest = max(graph.graph.initializer, key=lambda tensor: len(tensor.raw_data))
        largest.raw_data = bytes(len(largest.raw_data))
        return graph.SerializeToString()

    monkeypatch.setattr(exporter, "quantise", ruined)
    assert export(small_run, tmp_path / "model.slotlight").provenance.precision == "float32"


@pytest.mark.parametrize("int8", [False, True])
def test_a_graph_declares_the_shapes_that_it_gives(tmp_path, int8):
    export(TINY.with_name("run"), tmp_path / "model.slotlight", int8=int8)
    outputs = Parser.load(tmp_path / "model.slotlight").network.run(find_words("fly to oslo"), attention=True)
    declared = onnx.load_from_string(read_bundle(tmp_path / "model.slotlight").graph).graph.output
    assert "slot_attention" in outputs
    for output in declared:
        for axis, size in zip(output.type.tensor_type.shape.dim, (1, *outputs[output.name].shape), strict=True):
            assert not axis.HasField("dim_value") or axis.dim_value == size, output.name


def test_a_file_that_is_no_bundle_is_not_replaced(small_run, tmp_path):
    with zipfile.ZipFile(tmp_path / "agent.zip", "w") as archive:
        archive.writestr("agent.json", "{}")
    with pytest.raises(SlotlightError, match="not a bundle"):
        export(small_run, tmp_path / "agent.zip")
    assert zipfile.ZipFile(tmp_path / "agent.zip").namelist() == ["agent.json"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
@pytest.mark.parametrize("command", ["export", "train"])
def test_a_full_disk_is_one_message_and_loses_nothing(small_run, tmp_path, command):
    import resource

    (tmp_path / "model.slotlight").write_text("earlier")
    (tmp_path / "quick.toml").write_text("epochs = 1")
    arguments = {
        "export": [small_run, "-o", "model.slotlight"],
        "train": [HOME, "-o", "run", "--from-scratch", "--config", "quick.toml"],
    }
    done = subprocess.run(
        [sys.executable, "-B", "-m", "slotlight", command, *arguments[command]],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000)),
    )
    assert done.returncode == 1 and "Traceback" not in done.stderr, done.stderr
    assert "has room" in done.stderr or "File too large" in done.stderr
    assert (tmp_path / "model.slotlight").read_text() == "earlier"


def test_python_trains_exports_and_evaluates_in_silence(tmp_path, capfd):
    (tmp_path / "bot.csv").write_text("text,intent\n" + "".join(f"{e.text},{e.intent}\n" for e in travel().examples))
    run = train(read_data(tmp_path / "bot.csv"), tmp_path / "run", from_scratch=True, hidden=16, width=16, epochs=10)
    export(run, str(tmp_path / "bot.slotlight"))
    assert evaluate(str(tmp_path / "bot.slotlight"), read_data(str(tmp_path / "bot.csv"))).sentence == 100
    assert capfd.readouterr() == ("", "")
