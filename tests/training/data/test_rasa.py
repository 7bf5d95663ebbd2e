from pathlib import Path

import pytest

from slotlight.lists.slot_types import SlotType
from slotlight_training.data import native
from slotlight_training.data.dataset import Span
from slotlight_training.data.loading import load

NLU = r"""version: "3.1"
nlu:
- intent: go
  examples: |
    - to the [den](room:lounge)
    # a remark
    - from [attic]{"entity": "room", "role": "from", "group": "1"}
    - [hall][{"entity": "room"}, {"entity": "place"}] #2
- intent: no
  examples:
  - text: |
      007
    metadata: {mood: firm}
- intent: faq/hours
  examples: |
    - when
- intent: nlu_fallback
  examples: |
    - moon
- synonym: attic
  examples: |
    - loft
- synonym: stray
  examples: |
    - lost
- lookup: room
  examples: |
    - cellar
- regex: room
  examples: |
    - room \d+
    - (?<=a)b
"""


@pytest.mark.parametrize("content", [NLU, "\ufeff" + NLU.replace("\n", "\r\n")])
def test_yaml(save, rows, content):
    dataset = load([save("data", content.encode())])
    assert rows(dataset) == [
        ("to the den", "go", "room=den"),
        ("from attic", "go", "room=attic"),
        ("hall #2", "go", "room=hall"),
        ("007", "no"),
        ("when", "faq/hours"),
        ("moon", "out_of_scope"),
    ]
    assert [example.origin for example in dataset.examples[:4]] == ["data:5", "data:7", "data:8", "data:12"]
    assert dataset.examples[1].slots == (Span("room", 5, 10, role="from", group="1"),)
    assert dataset.slot_types == [SlotType("room", {"cellar": [], "lounge": ["den"], "attic": ["loft"]}, [r"room \d+"])]
    assert dataset.left_out == {
        "further entities on one span": 1,
        "regular expressions that are not RE2 syntax (room)": 1,
        "synonyms that no labelled slot or lookup list shares a wording with (stray)": 1,
    }


def test_a_project_gives_its_data_folder_and_duckling_dimensions(save, rows):
    save("bot/config.yml", "language: de\npipeline:\n- name: DucklingEntityExtractor\n  dimensions: [time, number]")
    save("bot/data/nlu/a.yml", "nlu:\n- intent: wake\n  examples: |\n    - um [acht](time)")
    save("bot/data/stories.yml", "stories:\n- story: s\n  steps:\n  - intent: wake")
    save("bot/tests/nlu.yml", NLU)
    dataset = load([Path("bot")], split="train")
    assert rows(dataset) == [("um acht", "wake", "time=acht")]
    assert dataset.language == "de"
    assert dataset.slot_types == [SlotType("time", builtin="datetime"), SlotType("number", builtin="number")]
    assert dataset.left_out == {
        f"test data ({Path('bot/tests')})": 1,
        f"a file of Rasa stories, which hold no examples ({Path('bot/data/stories.yml')})": 1,
    }


@pytest.mark.parametrize("dimensions", ["", "dimensions:", "dimensions: null", "dimensions: ~"])
def test_no_dimensions_means_all(save, dimensions):
    dataset = load([save("config.yml", f"pipeline:\n- name: DucklingEntityExtractor\n  {dimensions}")])
    kinds = {entry.slot: entry.builtin for entry in dataset.slot_types}
    assert len(kinds) == 12
    assert kinds.items() >= {"amount-of-money": "money", "distance": "quantity", "phone-number": "phone"}.items()


@pytest.mark.parametrize(
    ("block", "expected"),
    [
        ("examples: |\n    b", ':4: the example does not start with "-"'),
        ("examples: |\n    - [b](c", ":4: a slot's markup is incomplete"),
        ("examples: |\n    - [b]{entity: c}", ":4: JSON is malformed"),
        ("examples: >\n    - a\n    - b", ':3: ">" joins'),
        ("examples:\n    - [b](c)", ":4: this is not valid YAML"),
        ("exampels: |\n    - a", ":2: Object contains unknown field `exampels`"),
        ("intent: b", ":3: the key intent is repeated"),
        ("lookup: b", ":2: a block must name one"),
        ("examples: !!python/name:os.getcwd ''", ":3: YAML tags"),
        ("examples: a\x01", ":3: YAML forbids"),
        pytest.param("metadata: " + "[" * 70 + "]" * 70, ":3: the YAML is nested more than 64", id="deep"),
        pytest.param(
            "k0: &a0 [x, x]\n" + "".join(f"  k{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
            "aliases repeat more than",
            id="aliases",
        ),
    ],
)
def test_yaml_faults(save, refusal, block, expected):
    assert expected in refusal(save("a.yml", f"nlu:\n- intent: a\n  {block}\n"))


def test_one_bad_example_does_not_stop_the_rest(save, rows):
    dataset = load([save("a.yml", "nlu:\n- intent: a\n  examples: |\n    - [b](c\n    - d")])
    assert rows(dataset) == [("d", "a")]
    assert dataset.faulty == ["a.yml:4: a slot's markup is incomplete or nested"]
    assert dataset.left_out == {f"examples with a fault (such as {dataset.faulty[0]})": 1}


@pytest.mark.parametrize(
    ("written", "text", "span"),
    [
        ('[den]("room")', "den", Span("room", 0, 3)),
        ("[den]('room:lounge')", "den", Span("room", 0, 3, value="lounge")),
        ('[inch](unit:1")', "inch", Span("unit", 0, 4, value='1"')),
        (r"\ud83d\ude00 [caf\u00e9](place)", "😀 café", Span("place", 2, 6)),
        (r"é [\u00e9](code)", r"é \u00e9", Span("code", 2, 8)),
    ],
)
def test_quotes_and_escapes(save, written, text, span):
    [example] = load([save("a.yml", f"nlu:\n- intent: a\n  examples: |\n    - {written}")]).examples
    assert (example.text, example.slots) == (text, (span,))


def test_markdown(save, rows):
    content = """\
        # My bot
        ## intent: go <!-- moves -->
        -to the [den](room:lounge)
        <!--
        - not this
        -->
        * [attic]{"entity": "room", "role": "to"} <!-- nor this -->
        ## Ideas
        - nor this
        ## synonym:attic
        + loft
        ## regex:room
        - room [0-9]+
        ## lookup:room
        data/rooms.txt
        - cellar
        """
    dataset = load([save("nlu.md", content)])
    assert rows(dataset) == [("to the den", "go", "room=den"), ("attic", "go", "room=attic")]
    assert dataset.examples[1].origin == "nlu.md:7"
    assert dataset.slot_types == [
        SlotType("room", {"cellar": [], "lounge": ["den"], "attic": ["loft"]}, ["room [0-9]+"])
    ]
    assert dataset.left_out.total() == 2


def test_json(save, rows):
    entities = [
        {"entity": "dish", "start": 0, "end": 11},
        {"entity": "diet", "start": 0, "end": 6, "value": "vegetarian", "role": "own"},
    ]
    data = {
        "common_examples": [
            {"text": "hi", "intent": "greet"},
            {"text": "veggie soup", "intent": "eat", "entities": entities},
        ],
        "entity_synonyms": [{"value": "vegetarian", "synonyms": ["veg"]}],
        "regex_features": [{"name": "zip", "pattern": "[0-9]{5}"}],
        "lookup_tables": [{"name": "diet", "elements": ["vegan"]}, {"name": "city", "elements": "cities.txt"}],
    }
    dataset = load([save("a.json", {"rasa_nlu_data": data})])
    assert rows(dataset) == [("hi", "greet"), ("veggie soup", "eat", "diet=veggie")]
    assert [example.origin for example in dataset.examples] == ["a.json:4", "a.json:8"]
    assert dataset.examples[1].slots == (Span("diet", 0, 6, "own", "vegetarian"),)
    assert dataset.slot_types == [
        SlotType("diet", {"vegan": [], "vegetarian": ["veggie", "veg"]}),
        SlotType("zip", patterns=["[0-9]{5}"], match="never"),
    ]
    assert dataset.left_out == {
        "spans that hold or overlap another span (dish)": 1,
        "lookup tables kept in another file (cities.txt)": 1,
    }


@pytest.mark.parametrize("domain", ["domain.yml", "domain/main.yaml"])
def test_a_projects_domain_names_its_intents_and_answers(save, domain):
    save("bot/config.yml", "language: en\npipeline: null")
    save("bot/data/nlu.yml", "nlu: [{intent: faq/hours, examples: [open]}, {intent: out_of_scope, examples: [moon]}]")
    save("bot/data/answers.yml", "version: '3.1'\nresponses: {utter_faq/cost: [{text: '5'}]}")
    intents = "intents: [faq, {handoff: {use_entities: []}}]"
    save(f"bot/{domain}", intents + "\nresponses: {utter_faq/hours: [{text: Nine.}], utter_hi: [{text: Hi.}]}")
    native.write(read := load([Path("bot")]), Path("out.jsonl"))
    for dataset in (read, load([Path("out.jsonl")])):
        assert [example.intent for example in dataset.examples] == ["faq/hours", "out_of_scope"]
        assert dataset.domain_intents == ["faq", "handoff", "out_of_scope"]
        assert dataset.domain_responses == {"utter_faq/hours": [{"text": "Nine."}], "utter_faq/cost": [{"text": "5"}]}
