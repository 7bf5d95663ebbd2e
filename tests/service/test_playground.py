"""The playground in Chromium, against a real server. Replies that the shipped model cannot give are mocked."""

import json
import os
import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from browsing import chromium, watched_page
from serving import serve
from slotlight.bundle.archive import SHIPPED

pytestmark = pytest.mark.browser

ALARM = "wake me up at 7 am tomorrow"
ZONE = "Europe/Oslo"
KEY = "sésame ouvre-toi"


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serve(SHIPPED, shutil.copy(SHIPPED, tmp_path_factory.mktemp("models") / "second.slotlight")) as server:
        yield server


@pytest.fixture
def page(browser):
    with watched_page(browser, timezone_id=ZONE, permissions=["clipboard-read", "clipboard-write"]) as page:
        yield page


@pytest.fixture
def playground(page, server):
    page.goto(server.url)
    expect(page.get_by_role("table")).to_contain_text("tomorrow")
    return page


def enter(page, text):
    page.get_by_label("Sentence", exact=True).fill(text)


def parsed(server, text, **options):
    return server.client.post("/parse", json={"text": text, **options}).json()


def amend(page, route, change):
    """Pass the server's replies on a route through `change`."""
    page.route(f"**/{route}", lambda call: call.fulfill(json=change(call.fetch().json())))


def shown_weights(cells):
    return cells.evaluate_all("cells => cells.map(cell => Number(cell.style.getPropertyValue('--weight')))")


def run_curl(page, **variables):
    command = page.locator("#curl").text_content()
    done = subprocess.run(["sh", "-c", command], env={"PATH": os.environ["PATH"], **variables}, capture_output=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_typing_shows_the_ranking_and_slots_with_their_heat_maps(playground, server):
    text = "play jazz by Miles Davis"
    result = parsed(server, text)
    playground.get_by_label("Sentence", exact=True).click()  # the sample sentence must not stay in the way
    playground.keyboard.type(f"{text}\n")

    expect(playground.get_by_label("Sentence", exact=True)).to_have_value(text)
    expect(playground.get_by_role("table")).to_contain_text("Davis")
    expect(playground.get_by_role("status")).to_contain_text(result["intent"]["name"])
    expect(playground.locator("#ranking .name")).to_have_text([intent["name"] for intent in result["ranking"]])
    expect(playground.locator("#slots .name")).to_have_text([slot["name"] for slot in result["slots"]])
    expect(playground.locator("#latency")).to_have_text(re.compile(r"^\d+\.\d ms"))
    rows = [*result["explanation"]["intents"].values(), *result["explanation"]["slots"]]
    for heat_map, weights in zip(playground.get_by_role("img", name="Attention").all(), rows, strict=True):
        assert shown_weights(heat_map.locator("span")) == pytest.approx(weights, abs=1e-3)


def test_the_matrix_follows_the_chosen_slot_type_until_the_next_sentence(playground, server):
    matrices = parsed(server, ALARM, explain="all")["explanation"]["slot_types"]
    for slot_type in ("date", "person"):
        playground.get_by_label("Slot type").select_option(slot_type)
        weights = [weight for row in matrices[slot_type] for weight in row]
        assert shown_weights(playground.locator("tbody td")) == pytest.approx(weights, abs=1e-3)
    enter(playground, "wake me at 7 am")
    expect(playground.get_by_role("rowheader")).to_have_text(["wake", "me", "at", "7", "am"])
    expect(playground.get_by_label("Slot type")).to_have_value("time")


def test_any_intent_can_be_inspected(playground, server):
    result = parsed(server, ALARM, top_k=1000)
    for rank in (40, 7):
        name = result["ranking"][rank - 1]["name"]
        playground.get_by_label("Inspect").select_option(name)
        expect(playground.locator("#inspected")).to_contain_text(re.compile(f"{name}.*rank {rank} of"))
        weights = result["explanation"]["intents"][name]
        assert shown_weights(playground.locator("#inspected .heat-map span")) == pytest.approx(weights, abs=1e-3)


def test_a_reload_keeps_the_sentence_and_the_options(playground):
    text = "wake me at 7 am tomorrow & # + %"
    playground.get_by_role("combobox", name="Model").select_option("second")
    enter(playground, text)
    playground.locator("summary").click()
    for intent in ("alarm_query", "alarm_set"):
        playground.get_by_role("checkbox", name=intent).check()
    for field, value in (("now", "2030-03-09T06:00"), ("timezone", "Asia/Tokyo")):
        playground.locator(f"#{field}").fill(value)
        playground.keyboard.press("Enter")
    expect(playground.locator("#when")).to_contain_text("2030-03-10T07:00:00+09:00")
    playground.get_by_label("Inspect").select_option("play_music")
    playground.get_by_label("Slot type").select_option("person")

    with playground.expect_request("**/parse") as asked:
        playground.reload()
    options = {"intents": ["alarm_query", "alarm_set"], "now": "2030-03-09T06:00", "timezone": "Asia/Tokyo"}
    assert asked.value.post_data_json == {"text": text, "model": "second", **options}
    assert "wake" not in playground.url.partition("#")[0]
    expect(playground.get_by_label("Sentence", exact=True)).to_have_value(text)
    expect(playground.get_by_role("checkbox", checked=True)).to_have_count(2)
    expect(playground.locator("#inspected .name")).to_have_text("play_music")
    expect(playground.locator("#matrix-note")).to_contain_text("for person")


def test_a_link_carries_the_options_of_a_dialogue(playground, server):
    with playground.expect_request("**/parse") as asked:
        playground.goto(f"{server.url}/#text=monday&expect=date&expect=time&prefer=past")
    assert (
        asked.value.post_data_json.items() >= {"text": "monday", "expect": ["date", "time"], "prefer": "past"}.items()
    )


def test_a_lexicon_is_typed_as_slot_lines_and_kept_in_the_address(playground):
    lines = '{"slot": "person", "values": {"Ana Silva": ["mum"]}}\n{"slot": "pet", "values": {"Rex": []}}'
    playground.locator("summary").click()
    playground.get_by_label("lexicon").fill(lines[:-1])
    enter(playground, "email mum about rex")
    expect(playground.get_by_role("alert")).to_contain_text("lexicon")
    playground.get_by_label("lexicon").fill(lines)
    playground.keyboard.press("Tab")
    playground.get_by_role("checkbox", name="pet").check()
    playground.reload()
    expect(playground.get_by_label("lexicon")).to_have_value(lines)
    expect(playground.locator("#slots")).to_contain_text(re.compile("value Ana Silva.*value Rex"))
    request = json.loads(playground.locator("#curl").text_content().split("'")[-2])
    assert (request["lexicon"], request["expect"]) == (list(map(json.loads, lines.splitlines())), ["pet"])


@pytest.mark.parametrize(
    ("link", "status", "mend"),
    [
        ("model=gone", "404", lambda page: page.get_by_role("button", name="Try again").click()),
        ("intents=gone", "422", lambda page: page.get_by_role("checkbox", name="gone").uncheck()),
        ("timezone=Mars", "422", lambda page: (page.locator("#timezone").clear(), page.keyboard.press("Tab"))),
    ],
)
def test_a_link_that_the_service_refuses_says_so_and_can_be_mended(page, server, link, status, mend):
    page.goto(f"{server.url}/#text=hello&{link}")
    expect(page.get_by_role("alert")).to_contain_text(status)
    mend(page)
    expect(page.locator("#ranking li")).to_have_count(3)


def test_the_page_works_behind_a_path_prefix(page, server):
    def proxy(call):
        _, found, path = call.request.url.partition("/nlu/")
        call.fulfill(response=call.fetch(url=f"{server.url}/{path}")) if found else call.abort()

    page.route("**/*", proxy)
    page.goto(f"{server.url}/nlu/#text=hello+there")
    expect(page.get_by_role("rowheader")).to_have_text(["hello", "there"])
    expect(page.locator("#curl")).to_contain_text("/nlu/parse")
    assert page.url == f"{server.url}/nlu/#text=hello+there"


def test_another_bundle_opens_with_its_intents(page, server):
    page.goto(f"{server.url}/#model=second")
    intents = server.client.get("/models").json()["models"][1]["intents"]
    expect(page.locator("#classes").get_by_role("button")).to_have_text(intents)
    page.get_by_role("button", name="play_music").click()
    expect(page.locator("#sentence")).to_contain_text("play music")
    expect(page.locator("#classes")).to_be_hidden()
    page.keyboard.type("hello")
    expect(page.get_by_role("rowheader")).to_have_text(["hello"])


def test_a_rejection_its_scope_and_implied_values_are_shown(playground):
    added = {"intent": None, "rejection": "negated", "scope": 0.875, "implied": {"domain": "light"}, "slots": []}
    amend(playground, "parse", lambda result: result | added)
    enter(playground, "don't turn it on")
    expect(playground.locator("#verdict")).to_contain_text("negated")
    expect(playground.locator("#scope")).to_contain_text("scope 0.88")
    expect(playground.locator("#implied")).to_have_text("implied domain light")
    expect(playground.get_by_text("No slots found")).to_be_hidden()


def test_each_part_is_shown_with_its_own_answer(playground, server):
    whole = "😀 lights off and wake me at 7 am"

    def part(text, start, **changes):
        result = parsed(server, text)
        slots = [slot | {"start": start + slot["start"], "end": start + slot["end"]} for slot in result["slots"]]
        before, after = ([0] * len(parsed(server, rest)["tokens"]) for rest in whole.split(text))
        intents = {name: before + row + after for name, row in result["explanation"]["intents"].items()}
        own = {name: result[name] for name in ("intent", "ranking", "when")}
        own["explanation"] = {
            "intents": intents,
            "slots": [before + row + after for row in result["explanation"]["slots"]],
        }
        return own | {"start": start, "end": start + len(text), "slots": slots, "rejection": None} | changes

    parts = [
        part("lights off", 2, implied={"domain": "light"}, intent=None, rejection="unsure"),
        part("wake me at 7 am", 17, implied={}),
    ]
    amend(playground, "parse", lambda result: result | {"intent": None, "rejection": "several", "parts": parts})
    enter(playground, whole)
    expect(playground.locator("#verdict")).to_contain_text("several requests")
    expect(playground.locator("#parts .sentence")).to_have_text(["lights off", "wake me at 7 am time"])
    expect(playground.locator("#parts .verdict")).to_have_text(["Rejected: not sure what was meant", ""])
    first, second = playground.locator("#parts > li").all()
    expect(first).to_contain_text("implied domain light")
    expect(second.locator(".name")).to_have_text(["alarm_set", "time"])
    expect(second.locator(".heat-map").first.locator("span")).to_have_text(["wake", "me", "at", "7", "am"])


def test_a_service_that_hangs_does_not_leave_the_last_result_on_screen(playground):
    playground.evaluate("() => { AbortSignal.timeout = () => (window.deadline = new AbortController()).signal }")
    playground.route("**/parse", lambda call: None)
    enter(playground, "play some jazz")
    expect(playground.get_by_text("Waiting for the service")).to_be_visible()
    expect(playground.locator("#ranking")).to_be_hidden()
    playground.evaluate("deadline.abort()")
    expect(playground.get_by_role("alert")).to_contain_text("did not answer")
    expect(playground.get_by_text("Waiting for the service")).to_be_hidden()


@pytest.mark.parametrize("lead", ["", "play "])
def test_arabic_words_run_from_right_to_left(playground, lead):
    words, start = ["شغل", "أغنية", "فيروز"], len(lead)
    slot = {"name": "song", "role": None, "text": "", "value": "", "start": start, "end": start + 3, "confidence": 1}
    amend(playground, "parse", lambda result: result | {"slots": [slot, slot | {"start": start + 4, "end": start + 9}]})
    enter(playground, lead + " ".join(words))
    expect(playground.get_by_role("table")).to_contain_text(words[-1])
    rows = [playground.locator("#ranking .heat-map").first.locator("span"), playground.locator("#sentence mark")]
    for row in rows if lead else [*rows, playground.get_by_role("columnheader")]:
        lefts = [word.bounding_box()["x"] for word in row.all()[-3:]]
        assert len(lefts) > 1 and lefts == sorted(lefts, reverse=True)


def test_a_text_too_long_for_the_matrix_is_still_parsed(playground):
    enter(playground, "word " * 65)
    expect(playground.locator("#matrix-note")).to_contain_text("64 tokens")
    expect(playground.get_by_role("table")).to_be_hidden()
    expect(playground.locator("#ranking .heat-map").first.locator("span")).to_have_count(65)
    enter(playground, "short again")
    expect(playground.get_by_role("rowheader")).to_have_text(["short", "again"])


def test_values_roles_and_when_are_shown(playground):
    resolutions = {
        "time 06:00:00 or 18:00:00": {"kind": "time", "value": None, "candidates": ["06:00:00", "18:00:00"]},
        "interval Monday until Friday": {"kind": "interval", "value": {"start": "Monday", "end": "Friday"}},
        "duration 600 s": {"kind": "duration", "value": 600},
        "number 0": {"kind": "number", "value": 0},
        "interval until Friday": {"kind": "interval", "value": {"start": None, "end": "Friday"}},
        "temperature by 2 celsius": {"kind": "temperature", "value": 2, "unit": "celsius", "relative": True},
    }
    slot = {"name": "room", "role": "from", "text": "den", "value": "living_room", "confidence": 0.5}
    slots = [
        slot | {"start": 4 * index, "end": 4 * index + 3, "resolved": resolved}
        for index, resolved in enumerate(resolutions.values())
    ]
    amend(playground, "parse", lambda result: result | {"slots": slots, "when": "2027-03-09T06:00:00+01:00"})
    enter(playground, "den " * 6)
    expect(playground.locator("#when")).to_have_text("when 2027-03-09T06:00:00+01:00")
    expect(playground.locator("#slots .name")).to_have_text(["room:from"] * 6)
    expect(playground.locator("#slots li").first).to_contain_text("value living_room")
    expect(playground.locator("#slots .fact:last-child")).to_have_text(list(resolutions))


def test_offsets_count_code_points(playground):
    slot = {"name": "place", "role": None, "text": "𠮷野", "value": "𠮷野", "start": 6, "end": 8, "confidence": 1}
    amend(playground, "parse", lambda result: result | {"slots": [slot]})
    enter(playground, "😀😀 to 𠮷野 now")
    expect(playground.locator("#sentence")).to_have_text("😀😀 to 𠮷野 place now")
    expect(playground.locator("#sentence mark")).to_have_text("𠮷野 place")


def test_markup_stays_text(playground):
    enter(playground, "<img src=x onerror=alert(1)> <i>hello</i> &amp;")
    expect(playground.get_by_role("table")).to_contain_text("hello")
    expect(playground.locator("#curl")).to_contain_text("<i>hello</i> &amp;")
    expect(playground.locator("#sentence")).to_contain_text("<")
    expect(playground.locator("img, i")).to_have_count(0)


def test_a_rejection_keeps_the_ranking(playground):
    expect(playground.locator("#verdict", has_text="Rejected as out of scope")).to_be_hidden()
    amend(playground, "parse", lambda result: result | {"intent": None, "rejection": "out_of_scope"})
    enter(playground, "purple monkey dishwasher")
    expect(playground.locator("#verdict", has_text="Rejected as out of scope")).to_be_visible()
    expect(playground.get_by_role("status")).to_contain_text("out of scope")
    expect(playground.locator("#ranking li")).to_have_count(3)


def test_a_text_with_no_word_is_not_called_out_of_scope(playground):
    enter(playground, "...")
    expect(playground.get_by_text("no word here")).to_be_visible()
    expect(playground.get_by_role("heading", level=2)).to_have_text([re.compile("curl")])


@pytest.mark.parametrize(
    ("model", "result", "headings", "has_heat_maps"),
    [
        ({"explains": False}, {"explanation": None}, ["Intent", "Slots"], False),
        ({"intents": []}, {"intent": None, "ranking": []}, ["Slots", "Token by token"], True),
        ({"slots": []}, {"slots": []}, ["Intent"], True),
    ],
    ids=["no attention", "no intents", "no slots"],
)
def test_what_a_model_lacks_is_left_out(page, server, model, result, headings, has_heat_maps):
    amend(page, "models", lambda reply: {"models": [reply["models"][0] | model]})
    amend(page, "parse", lambda reply: reply | result)
    page.goto(server.url)
    expect(page.locator("#result").get_by_role("heading")).to_have_text(headings)
    assert bool(page.get_by_role("img").count()) == has_heat_maps


def test_the_chosen_model_answers_in_the_browsers_time_zone(playground):
    playground.get_by_role("combobox", name="Model").select_option("second")
    with playground.expect_response(lambda response: ALARM in (response.request.post_data or "")) as answered:
        enter(playground, ALARM)
    assert answered.value.request.post_data_json == {"text": ALARM, "model": "second", "timezone": ZONE}
    expect(playground.locator("#curl")).to_contain_text('"second"')


def test_a_time_zone_that_the_service_lacks_is_dropped(page, server):
    page.add_init_script("Intl.DateTimeFormat.prototype.resolvedOptions = () => ({timeZone: 'Etc/Unknown'})")
    page.goto(server.url)
    expect(page.locator("#ranking li")).to_have_count(3)
    expect(page.locator("#curl")).not_to_contain_text("timezone")


def test_a_reloaded_model_brings_its_own_labels(playground):
    amend(playground, "models", lambda reply: {"models": [reply["models"][0] | {"version": "new", "slots": []}]})
    amend(playground, "parse", lambda result: result | {"model": {"name": SHIPPED.stem, "version": "new"}})
    enter(playground, "hello")
    expect(playground.locator("#result").get_by_role("heading")).to_have_text(["Intent"])


def test_a_late_reply_does_not_replace_a_newer_one(playground, server):
    # Unlike a real one, this request outlives its cancellation, as when its reply has already arrived.
    playground.evaluate(
        """late => {
            const realFetch = fetch;
            window.fetch = () => new Promise(resolve => {
                window.fetch = realFetch;
                window.answerLate = () => resolve({ok: true, json: async () => late});
            });
        }""",
        parsed(server, "older"),
    )
    enter(playground, "older")
    enter(playground, "newer")
    expect(playground.locator("#sentence")).to_contain_text("newer")
    playground.evaluate("answerLate()")
    expect(playground.get_by_role("rowheader")).to_have_text(["newer"])
    expect(playground.locator("#sentence")).to_contain_text("newer")


@pytest.mark.parametrize(
    "text", ["it's \"$HOME\" `id` $(id) \\ '' !! %s", "two\nlines\t\x1b\x9b\u202e é 😀 \U000e0041"]
)
def test_the_copied_curl_command_sends_the_same_text(playground, text):
    enter(playground, text)
    expect(playground.locator("#curl")).not_to_contain_text(ALARM)
    playground.get_by_role("button", name="Copy").click()
    expect(playground.get_by_role("button", name="Copied")).to_be_visible()
    command = playground.evaluate("navigator.clipboard.readText()")
    assert command == playground.locator("#curl").text_content()
    assert command.replace("\\\n", "").isprintable()
    assert run_curl(playground)["text"] == text


def test_a_refusal_replaces_the_result_until_it_is_mended(playground):
    enter(playground, "word " * 257)
    expect(playground.get_by_role("alert")).to_contain_text("256 tokens")
    expect(playground.locator("#result")).to_be_hidden()
    enter(playground, ALARM)
    expect(playground.locator("#result")).to_be_visible()
    expect(playground.get_by_role("alert")).to_be_hidden()


@pytest.mark.parametrize(
    ("route", "failure", "message"),
    [
        ("models", lambda call: call.abort(), "cannot be reached"),
        ("parse", lambda call: call.fulfill(status=502, body="<h1>Bad gateway</h1>"), "502"),
        ("parse", lambda call: call.fulfill(status=503, json={"detail": "too many requests"}), "too many requests"),
    ],
)
def test_a_failure_can_be_retried(page, server, route, failure, message):
    page.route(f"**/{route}", failure, times=1)
    page.goto(server.url)
    expect(page.get_by_role("alert")).to_contain_text(message)
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#ranking li")).to_have_count(3)
    expect(page.get_by_role("alert")).to_be_hidden()


def test_the_key_is_asked_for_and_never_shown_or_stored(page):
    with serve(env={"SLOTLIGHT_API_KEY": KEY}) as server:
        page.goto(server.url)
        expect(page.get_by_label("API key")).to_be_focused()
        expect(page.get_by_role("alert")).to_be_hidden()
        page.keyboard.type("wrong\n")
        expect(page.get_by_role("alert")).to_contain_text("not accepted")
        page.keyboard.type(f"{KEY}\n")
        expect(page.get_by_label("Sentence", exact=True)).to_be_focused()
        expect(page.locator("#curl")).to_contain_text(ALARM)
        assert run_curl(page, SLOTLIGHT_API_KEY=KEY)["text"] == ALARM
        assert "ouvre" not in page.content() + page.url
        assert page.evaluate("localStorage.length + sessionStorage.length + document.cookie.length") == 0


def test_the_keyboard_reaches_every_control(playground):
    expect(playground.get_by_label("Sentence", exact=True)).to_be_focused()
    examples = playground.get_by_role("group", name="Examples").get_by_role("button").all()
    others = [
        playground.locator("summary"),
        *map(playground.get_by_label, ["Inspect", "Slot type", "Attention matrix"]),
    ]
    for control in [*examples, *others, playground.get_by_role("button", name="Copy")]:
        playground.keyboard.press("Tab")
        expect(control).to_be_focused()
    examples[-1].press("Enter")
    expect(playground.get_by_role("rowheader")).to_have_text(examples[-1].text_content().split())


def test_nothing_overflows_a_phone(playground):
    playground.locator("summary").click()
    playground.set_viewport_size({"width": 320, "height": 640})
    enter(playground, f"{ALARM} {'x' * 200} {'and so on ' * 5}")
    expect(playground.get_by_role("table")).to_contain_text("xxx")
    assert playground.evaluate("document.documentElement.scrollWidth") <= 320


def test_the_colours_follow_the_system(playground):
    def brightness(scheme):
        playground.emulate_media(color_scheme=scheme)
        colour = playground.evaluate("getComputedStyle(document.body).backgroundColor")
        return max(map(int, re.findall(r"\d+", colour)))

    assert brightness("dark") < 64 < 192 < brightness("light")
