"""The report in Chromium. The labels are spoiled on purpose, so that its mistakes are known."""

import pytest
from playwright.sync_api import expect

from browsing import chromium, watched_page
from slotlight.bundle.archive import SHIPPED
from slotlight_training import evaluate
from slotlight_training.data.dataset import Example
from training_runs import example

MARKUP = '</script><img src=x onerror=alert(1)> <b title="x">'
JAZZ, WEATHER = "play some [jazz](music_genre)", "what is the weather"
EXAMPLES = [
    *[example(JAZZ, "play_music")] * 3,
    *[example(JAZZ, "sing")] * 2,
    example(WEATHER, "sing"),
    *[example(WEATHER, "weather_query")] * 4,
    example("😀 play some [jazz](person)", "play_music"),
    example("tell me a joke", "out_of_scope"),
    example("?!", "out_of_scope"),
    example("...", "weather_query"),
]

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def report_of(browser, tmp_path):
    path = tmp_path / "report.html"
    with watched_page(browser, allowed=path.as_uri()) as page:

        def report_of(examples):
            evaluate(SHIPPED, examples, report=path, faithfulness=False)
            page.goto(path.as_uri())
            return page

        yield report_of


def test_the_worst_class_comes_first_and_opens_its_confusions_and_sentences(report_of):
    page = report_of(EXAMPLES)
    worst, chips = page.locator("[data-kind=intent] tbody tr").first, page.locator("#confusions button")
    expect(worst.locator("th, td")).to_have_text(["sing", "0.0", "0.0", "0.0", "3", "0"])
    worst.get_by_role("button").press("Enter")
    expect(chips).to_have_text(["taken for play_music 2", "taken for weather_query 1"])
    expect(page.locator("#list summary")).to_have_count(3)
    chips.last.click()
    expect(page.locator("#list summary")).to_contain_text([WEATHER])
    expect(page.get_by_role("status")).to_contain_text("1 of 6")
    page.locator("#list summary").click()
    expect(page.locator("#list .heat-map span")).to_have_text(WEATHER.split())


def test_a_slot_opens_its_sentences_with_the_spans_marked(report_of):
    page = report_of(EXAMPLES)
    page.get_by_role("button", name="person", exact=True).click()
    expect(page.locator("#confusions button")).to_have_text(["taken for music_genre 1"])
    expect(page.locator("#list mark.differs")).to_have_text(["jazz person", "jazz music_genre"])


def test_the_matrix_agrees_with_the_table_and_opens_its_sentences(report_of):
    page = report_of(EXAMPLES)
    row = page.locator("[data-kind=intent] tr", has_text="play_music")
    expect(row.locator("td")).to_have_text(["66.7", "100.0", "80.0", "4", "0"])
    expect(page.locator("#matrix [data-answer=play_music] text")).to_have_text(["4", "2"])
    page.locator("#matrix [data-label=sing][data-answer=play_music]").click()
    expect(page.locator("#list summary")).to_contain_text(["jazz", "jazz"])
    expect(page.get_by_role("status")).to_contain_text("2 of 6")


def test_rejections_and_stray_actions_can_be_listed(report_of):
    page = report_of(EXAMPLES)
    page.get_by_role("button", name="out_of_scope").click()
    expect(page.locator("#list summary")).to_contain_text(["tell me a joke"])
    page.get_by_role("button", name="Show all classes").click()
    page.get_by_label("Kind of mistake").select_option("needless_rejection")
    expect(page.locator("#list .sentence")).to_have_text(["..."])
    expect(page.locator("#list summary")).to_contain_text("rejected: empty")
    expect(page.locator("#trade-off p")).to_contain_text("35.7% wrong actions, 7.1% needless rejections")


def test_every_mistake_is_listed_and_found_and_many_intents_fit_the_page(report_of):
    page = report_of([Example(f"what is the weather in Café{n}x", f"intent_{n % 150}") for n in range(250)])
    matrix = page.locator("#matrix").bounding_box()
    assert matrix["x"] + matrix["width"] <= page.viewport_size["width"]
    for count in (200, 250):
        page.locator("#list summary").last.scroll_into_view_if_needed()
        expect(page.locator("#list summary")).to_have_count(count)
    page.get_by_label("Search").fill("CAFE249x weather")
    expect(page.locator("#list summary")).to_have_count(1)
    expect(page.locator("#list summary")).to_contain_text("Café249x")


def test_an_intent_opens_its_rejections_by_reason_and_its_wrong_implied_values(report_of):
    page = report_of([*EXAMPLES[-1:], Example(WEATHER, "weather_query", implied={"place": "home"})])
    page.get_by_role("button", name="weather_query").click()
    expect(page.locator("#confusions button")).to_have_text(["wrong implied values 1", "rejected: empty 1"])
    expect(page.locator("#list small.differs")).to_have_text("place = home")


def test_text_stays_text(report_of):
    page = report_of([Example(f"<!-- <script> {MARKUP}", MARKUP, origin="<img src=y>")])
    page.get_by_role("button", name=MARKUP).click()
    page.locator("#list summary").click()
    expect(page.locator("#list .sentence").first).to_have_text(f"<!-- <script> {MARKUP}")
    expect(page.locator("#list caption")).to_contain_text("<img src=y> · scope")
    expect(page.locator("img, [title=x]")).to_have_count(0)
