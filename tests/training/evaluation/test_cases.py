"""How a reply is judged. The shipped model's replies are amended, so that each test says what was answered."""

import pytest
from msgspec.structs import replace

from slotlight import Parser
from slotlight.results import Intent, Part
from slotlight_training.evaluation.cases import run_cases
from slotlight_training.evaluation.metrics import Rejections, measure
from training_runs import example

JAZZ = example("play some [jazz](music_genre)", "play_music")


@pytest.fixture
def scored(shipped, monkeypatch):
    parse = Parser.parse

    def scored(examples, **changes):
        monkeypatch.setattr(Parser, "parse", lambda *given, **options: replace(parse(*given, **options), **changes))
        return measure(shipped, run_cases(shipped, examples))

    return scored


def test_implied_values_count_in_frame_where_the_data_has_them(scored):
    examples = [replace(JAZZ, implied={"where": "here"}), replace(JAZZ, implied={"where": "there"}), JAZZ, JAZZ]
    found = scored(examples, implied={"where": "here"})
    assert (found.implied, found.frame, found.sentence) == (25, 25, 100)
    found = scored([JAZZ], implied={"where": "here"})
    assert found.frame == 100 and "implied" not in found.scores


def test_a_slot_type_that_neither_side_has_labelled_is_not_scored(scored, shipped):
    [genre] = shipped.parse(JAZZ.text).slots
    slots = replace(genre, name="listed", start=0, end=4), genre
    assert scored([JAZZ], slots=slots).frame == 100
    assert scored([JAZZ, example("[play](listed) some [jazz](music_genre)", "play_music")], slots=slots).frame == 50


@pytest.mark.parametrize(
    ("label", "intents", "verdict"),
    [
        ("a+b", ["b", "a"], "frame"),
        ("a#b", ["a", "b"], "frame"),
        ("a+b", ["a", "c"], "wrong_action"),
        ("a+b", ["a", None], "needless_rejection"),
        ("a", ["a", "a"], "needless_rejection"),
    ],
)
def test_an_example_of_several_requests_is_judged_by_its_parts(scored, label, intents, verdict):
    parts = tuple(Part(0, 4, name and Intent(name, 1), None, (), (), {}, None, None) for name in intents)
    assert scored([replace(JAZZ, intent=label)], intent=None, rejection="several", parts=parts).scores[verdict] == 100


def test_rejections_are_counted_by_reason(scored):
    found = scored([JAZZ, JAZZ, replace(JAZZ, intent="out_of_scope")], intent=None, rejection="negated")
    assert found.rejections == {"negated": Rejections(right=1, needless=2)}


def test_an_example_is_asked_with_what_it_expects(shipped, monkeypatch):
    asked, parse = [], Parser.parse_with
    monkeypatch.setattr(Parser, "parse_with", lambda *given: asked.append(given[2].expect) or parse(*given))
    run_cases(shipped, [replace(example("[six](time)", "alarm_set"), expect=("time", "unknown"))])
    assert asked == [["time"]]
