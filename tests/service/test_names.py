"""A request's own lexicon: near names, closed lists, and lists that match by themselves."""

import json
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import pytest
from msgspec.structs import replace

from slotlight import InputError, Parser, SlotlightError, build_lexicon
from slotlight.bundle.archive import SHIPPED, read_bundle
from slotlight.lists import personal
from slotlight.lists.filling import Listed
from slotlight.lists.slot_types import SlotType
from slotlight.speech.marks import Mark, Marks
from training_runs import cli

EMAIL = "send an email to {}"


def listing(*names, slot="person", **settings):
    return [{"slot": slot, "values": {name: [] for name in names}, **settings}]


def slots(parser, text, lexicon=None, **options):
    return [(slot.name, slot.value) for slot in parser.parse(text, lexicon=lexicon, **options).slots]


def with_lists(*slot_types, format=2):
    bundle = read_bundle(SHIPPED)
    return Parser(replace(bundle, manifest=replace(bundle.manifest, format=format), lexicon=list(slot_types)), "listed")


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("TOLVIK", "Tolvik"),
        ("tolvk", "Tolvik"),
        ("tovlik", "Tolvik"),
        ("tolvak", "Tolvik"),
        ("tol vik", "Tolvik"),
        ("tolvik's", "Tolvik"),
        ("anasilva", "Ana Silva"),
        ("anna silva", "Ana Silva"),
        ("ondrsha marbek", "Ondrasha Marbeck"),
        ("quite harbour", "Quiet Harbour"),
        ("jon", "John"),
        ("kathryn", "Catherine"),
        ("steven", "Stephen"),
        ("zoe", "Zoë"),
        ("lukasz zolc", "Łukasz Żółć"),
        ("team two", "Team 2"),
        ("unit 4", "Unit Four"),
    ],
)
def test_a_listed_name_is_found_through_a_slip_a_space_or_a_like_sound(shipped, said, name):
    assert slots(shipped, EMAIL.format(said), listing(name, "Brenwick")) == [("person", name)]


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("mary", "Mark"),
        ("tim", "Tom"),
        ("tim okafor", "Tom Okafor"),
        ("maria okafor", "Mario Okafor"),
        ("eric", "Erica"),
        ("carl", "Carol"),
        ("kiley", "Riley"),
        ("team 12", "Team 13"),
        ("team twenty one", "Team 20"),
        ("tolvik", "Tolvik Marbeck"),
    ],
)
def test_another_name_is_not_taken_for_a_listed_one(shipped, said, name):
    assert ("person", name) not in slots(shipped, EMAIL.format(said), listing(name))


@pytest.mark.parametrize(
    ("said", "name"), [("hall light", "Wall light"), ("west lamp", "East lamp"), ("lamp b", "Lamp A")]
)
def test_nor_is_another_device(shipped, said, name):
    assert ("device", name) not in slots(shipped, f"turn on the {said}", listing(name, slot="device"))


@pytest.mark.parametrize(
    ("said", "values"),
    [
        ("tolvk", {"Tolvik": [], "Tolvak": []}),
        ("tolvk", {"Tolvak": [], "Tolvik": []}),
        ("jon", {"John": [], "Joan": []}),
        ("tolvik", {"Tolvik Silva": ["tolvik"], "Tolvik Lopes": ["tolvik"]}),
        ("tolvik", {"Tolvik": [], "Tolvik Lopes": ["tolvik"]}),
    ],
)
def test_two_values_as_near_give_no_guess(shipped, said, values):
    assert slots(shipped, EMAIL.format(said), [{"slot": "person", "values": values}]) == [("person", said)]
    assert slots(shipped, EMAIL.format(said), [{"slot": "person", "values": values, "closed": True}]) == []


def test_the_name_as_spelt_wins_and_so_does_the_longer(shipped):
    lexicon = listing("Tolvik", "Tolvak", "Tolvik Marbeck")
    assert slots(shipped, EMAIL.format("tolvak"), lexicon) == [("person", "Tolvak")]
    assert slots(shipped, EMAIL.format("tolvik marbek"), lexicon) == [("person", "Tolvik Marbeck")]


def test_among_hundreds_of_names_a_real_word_is_only_itself(shipped):
    crowd = ["".join(letters) for letters in product("qxz", repeat=6)]
    assert slots(shipped, EMAIL.format("steven"), listing("Stephen", *crowd)) == [("person", "steven")]
    assert slots(shipped, EMAIL.format("stephn"), listing("Stephen", *crowd)) == [("person", "Stephen")]


def test_two_wordings_of_one_value_are_no_rivals(shipped):
    lexicon = [{"slot": "person", "values": {"Tolvik": ["tolvick"]}}]
    assert slots(shipped, EMAIL.format("tolvic"), lexicon) == [("person", "Tolvik")]


def test_an_exact_list_takes_no_slip(shipped):
    assert ("person", "Tolvik") not in slots(shipped, EMAIL.format("tolvk"), listing("Tolvik", exact=True))


@pytest.mark.parametrize("text", ["will it rain tomorrow", "make some coffee", "add milk to my shopping list"])
def test_ordinary_words_stay_ordinary(shipped, text):
    assert slots(shipped, text, listing("Will", "Mike", "Tomy", "Sam")) == slots(shipped, text)


def test_a_closed_list_yields_no_unlisted_value(shipped):
    lexicon = listing("Tolvik", closed=True)
    assert slots(shipped, EMAIL.format("tolvk"), lexicon) == [("person", "Tolvik")]
    assert slots(shipped, EMAIL.format("susan")) == [("person", "susan")]
    for closed in lexicon, listing(closed=True):
        result = shipped.parse(EMAIL.format("susan"), lexicon=closed)
        assert (result.slots, result.explanation.slots, {token.tag for token in result.tokens}) == ((), [], {"O"})
        assert (result.intent, result.rejection, result.ranking[0].name) == (None, "unknown_value", "email_sendemail")


def test_a_slot_type_that_no_example_labels_matches_by_itself(shipped):
    lexicon = [{"slot": "order", "patterns": [r"[a-z]{2}\d{4}"]}, {"slot": "size", "values": {"XL": ["extra large"]}}]
    result = shipped.parse("is AB1234 extra larg", lexicon=lexicon)
    assert [(slot.name, slot.value) for slot in result.slots] == [("order", "AB1234"), ("size", "XL")]
    assert [token.tag for token in result.tokens] == ["O", "B-order", "B-size", "I-size"]
    assert result.explanation.slots == [[0, 1, 0, 0], [0, 0, 0.5, 0.5]]


def test_an_expected_slot_takes_its_listed_value(shipped):
    assert slots(shipped, "will please", listing("Will"), expect=["person"]) == [("person", "Will")]
    assert slots(shipped, "tall", listing("Tall", slot="size"), expect=["size"]) == [("size", "Tall")]


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("KEEP NEGATES KEEP KEEP", ""),
        ("KEEP SKIP KEEP SKIP", "KEEP KEEP KEEP SKIP"),
        ("KEEP STARTS JOINS KEEP", "KEEP STARTS KEEP KEEP"),
        ("KEEP SKIP KEEP CORRECTS", "KEEP SKIP KEEP CORRECTS"),
    ],
)
def test_the_words_of_a_listed_name_are_no_marks_of_speech(said, meant):
    def marks(names):
        return Marks(*([Mark[name] for name in names.split()] for _ in range(2))) if names else None

    assert Listed([], [], names=[(1, 3)]).keeping_names(marks(said)) == marks(meant)


@pytest.mark.parametrize(
    ("said", "value"),
    [("my chill playlist", "Chill"), ("the chil playlist", "Chill"), ("chill out playlist", "chill out playlist")],
)
def test_a_value_is_found_in_a_span_that_also_says_its_kind(shipped, monkeypatch, said, value):
    label = [label.name for label in shipped.manifest.labels.slots].index("playlist_name")
    monkeypatch.setattr(type(shipped.network), "decode", lambda *_: [(label, 0, len(said.split()), 1.0)])
    monkeypatch.setattr(type(shipped.network), "span_probabilities", lambda *_: [0.0])
    assert slots(shipped, said, listing("Chill", slot="playlist_name")) == [("playlist_name", value)]


def test_a_bundles_lists_match_as_their_lines_say():
    text, values = "get me a blorp", {"B": ["blorp"]}
    assert ("thing", "B") in slots(with_lists(SlotType("thing", values)), text)
    never = with_lists(SlotType("thing", values, match="never"))
    assert ("thing", "B") not in slots(never, text) and ("thing", "B") in slots(never, text, expect=["thing"])
    assert ("person", "Will") in slots(with_lists(SlotType("person", {"Will": []}, match="anywhere")), "will it rain")


def test_the_lists_of_format_1_do_no_more_than_they_did():
    shared = SlotType("person", {"A": ["susan"], "B": ["susan"], "Tolvik": []})
    parser = with_lists(SlotType("thing", {"blorp": []}), shared, format=1)
    assert "thing" not in dict(slots(parser, "get me a blorp"))
    assert ("person", "Tolvik") not in slots(parser, EMAIL.format("tolvk"))
    assert slots(parser, EMAIL.format("susan")) == [("person", "B")]


def test_a_request_adds_to_the_models_list_unless_it_is_closed():
    parser = with_lists(SlotType("person", {"Tolvik": [], "S": ["susan"]}, closed=True))
    assert slots(parser, EMAIL.format("tolvik"), listing("Marbeck")) == [("person", "Tolvik")]
    assert slots(parser, EMAIL.format("marbek"), listing("Marbeck")) == [("person", "Marbeck")]
    assert slots(parser, EMAIL.format("tolvk"), listing("Tolvak")) == []
    assert slots(parser, EMAIL.format("david"), listing("Marbeck")) == []
    assert slots(parser, EMAIL.format("susan"), listing("Marbeck", closed=True)) == []
    assert slots(parser, EMAIL.format("david"), listing("Marbeck", closed=False)) == [("person", "david")]


def test_nothing_of_one_request_reaches_another(shipped):
    text, before = EMAIL.format("tolvik"), shipped.parse(EMAIL.format("tolvik"))

    def ask(user):
        return slots(shipped, text, [{"slot": "person", "values": {f"user {user % 7}": ["tolvik"]}}])

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(ask, range(100))) == [[("person", f"user {user % 7}")] for user in range(100)]
    assert shipped.parse(text) == before


def test_a_lexicon_is_kept_by_its_content_and_within_a_bound():
    lines = listing("Tolvik")
    built = build_lexicon(lines)
    assert build_lexicon(listing("Tolvik")) is built is build_lexicon(built)
    lines[0]["values"]["Marbeck"] = []
    assert build_lexicon(lines) is not built
    for user in range(personal.CACHE_BYTES // personal.PATTERN_BYTES):
        build_lexicon([{"slot": "code", "patterns": [f"u{user}"]}])
    assert build_lexicon(listing("Tolvik")) is not built


BAD = [
    ({"slot": "secret"}, "lexicon: must be slot lines"),
    ([{"slot": "a"}, {"slot": "a", "values": ["secret"]}], "lexicon[1]: must be"),
    ([{"slot": "a", "secret": 1}], "no unknown field"),
    ([{"slot": "a", "match": "secret"}], "lexicon[0]"),
    ([{"slot": " "}], "no name"),
    ([{"slot": "a", "builtin": "number"}], "builtin"),
    ([{"slot": "a", "patterns": ["(?<=secret)"]}], "RE2"),
    ([{"slot": "a", "patterns": [r"\pL{999}secret"]}], "too large"),
    ([{"slot": "a", "patterns": ["a"] * 33}], "32 patterns"),
    (listing("secret" * 50), "256 characters"),
    (listing("secret\ud800"), "lexicon|body"),
    (listing(*map(str, range(10_001))), "10000 values"),
]


@pytest.mark.parametrize(("lexicon", "cause"), BAD, ids=[cause for _, cause in BAD])
def test_a_bad_lexicon_is_refused_without_being_repeated(shipped, server, lexicon, cause):
    with pytest.raises(InputError) as error:
        shipped.parse("hello", lexicon=lexicon)
    reply = server.client.post("/parse", content=json.dumps({"text": "hello", "lexicon": lexicon}))
    assert reply.status_code == 422
    for message in str(error.value), reply.json()["detail"]:
        assert any(each in message for each in cause.split("|")) and "secret" not in message


@pytest.mark.parametrize("others", [0, 9_999])
def test_every_interface_gives_the_same(shipped, server, tmp_path, others):
    text, lexicon = EMAIL.format("tolvk"), listing("Tolvik", *(f"contact {n}" for n in range(others)))
    (file := tmp_path / "names.jsonl").write_text(
        f'\ufeff{{"format": 1}}\n{json.dumps(lexicon[0])}\n', encoding="utf-8"
    )
    replies = [
        server.client.post("/parse", json={"text": text, "lexicon": lexicon}).json(),
        server.client.post(
            "/parse", content=json.dumps({"text": text, "X": lexicon}).replace("X", r"\u006cexicon")
        ).json(),
        *server.client.post("/parse/batch", json={"texts": [text] * 3, "lexicon": lexicon}).json()["results"],
        json.loads(cli("parse", text, "--lexicon", file)),
    ]
    assert [reply["slots"][0]["value"] for reply in replies] == ["Tolvik"] * 6
    assert shipped.parse_many([text], lexicon=lexicon)[0].slots[0].value == "Tolvik"


def test_the_other_fields_are_checked_beside_a_lexicon(server):
    for lexicon in None, [], listing("Tolvik"):
        assert server.client.post("/parse", json={"text": "hello", "lexicon": lexicon}).status_code == 200
        assert server.client.post("/parse", json={"text": "hello", "lexicon": lexicon, "top": 1}).status_code == 422


@pytest.mark.parametrize(
    ("content", "cause"), [("Ana\nBob", "not JSON Lines"), ("", "no slot line"), ("[1]", "must be")]
)
def test_the_command_names_a_bad_lexicon_file(tmp_path, content, cause):
    (file := tmp_path / "names.txt").write_text(content)
    with pytest.raises(SlotlightError, match=f"names.txt: .*{cause}"):
        cli("parse", "hello", "--lexicon", file)
