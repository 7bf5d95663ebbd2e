from slotlight.lists.slot_types import SlotType
from slotlight_training.data.loading import load


def test_yaml_fills_empty_slots_from_an_entity_in_a_later_file(save, rows):
    intents = """\
        type: intent
        name: go
        slots:
          - {name: to, entity: city}
        utterances:
          - fly to [to](Oslo) [when:snips/datetime](today)
          - "[to] or [to]"
          - take [count:snips/number]
        ---
        type: intent
        name: yes
        utterances: [yes, 1.10]
        """
    entities = "type: entity\nname: city\nvalues:\n  - Lima\n  - [New York, big apple]"
    dataset = load([save("intents", intents), save("entities", entities)])
    assert rows(dataset) == [
        ("fly to Oslo today", "go", "to=Oslo", "when=today"),
        ("Lima or New York", "go", "to=Lima", "to=New York"),
        ("take 1", "go", "count=1"),
        ("yes", "yes"),
        ("1.10", "yes"),
    ]
    assert dataset.slot_types == [
        SlotType("to", {"Lima": [], "New York": ["big apple"]}),
        SlotType("when", builtin="datetime"),
        SlotType("count", builtin="number"),
    ]


def test_yaml_shares_values_between_slots_and_reads_yes_and_no(save, rows):
    content = """\
        type: intent
        name: go
        utterances: ["from [origin:port](Dover)", "in [](port)", "to [destination:port]"]
        ---
        {type: entity, name: sea, use_synonyms: No, automatically_extensible: on, values: [[calm, still]]}
        """
    dataset = load([save("a.yml", content)])
    assert rows(dataset) == [("from Dover", "go", "origin=Dover"), ("to Dover", "go", "destination=Dover")]
    assert (dataset.slot_types, len(dataset.faulty)) == ([SlotType("sea", {"calm": [], "still": []}, match="never")], 1)


def test_yaml_faults(save, refusal):
    message = refusal(save("a.yml", "type: intent\nname: a\nutterances:\n- go [b](c\n- note: this\n---\ntype: slot"))
    assert "a.yml:4: a slot's markup is incomplete" in message
    assert "a.yml:5: YAML reads this utterance as a list or a mapping" in message
    assert "a.yml:7: the type is slot" in message


def test_json(save, rows):
    chunks = [
        {"text": "play"},
        {"text": " jazz ", "entity": "style", "slot_name": "genre"},
        {"text": "by "},
        {"text": "them", "entity": "snips/musicArtist", "slot_name": "artist"},
    ]
    style = {"data": [{"value": "rock", "synonyms": ["metal"]}], "use_synonyms": False}
    content = {"language": "en", "intents": {"play": {"utterances": [{"data": chunks}]}}, "entities": {"style": style}}
    dataset = load([save("a.json", content)])
    assert rows(dataset) == [("play jazz by them", "play", "genre=jazz", "artist=them")]
    assert (dataset.language, dataset.slot_types) == ("en", [SlotType("genre", {"rock": [], "metal": []})])
    assert dataset.left_out == {"built-in types whose slots are learned from the examples alone (snips/musicArtist)": 1}
