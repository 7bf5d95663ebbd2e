"""`POST /model/parse` on a real server. tests/peers/rasa_conversation.py puts a real Rasa in front of it."""

import pytest

from serving import metric, serve

KEY = "open sesame+1"
BEARER = {"Authorization": f"Bearer {KEY}"}


@pytest.fixture(scope="module")
def server():
    with serve("--max-body-bytes", 20_000, env={"SLOTLIGHT_API_KEY": KEY}) as server:
        yield server


def post(server, text):
    return server.client.post("/model/parse", json={"text": text, "token": KEY, "message_id": "1"})  # as core does


def parse(server, text):
    return post(server, text).raise_for_status().json()


def test_reply_has_rasas_shape(server):
    reply = parse(server, "Play some jazz!")
    assert reply.keys() == {"text", "intent", "entities", "intent_ranking", "text_tokens"}
    assert reply["text"] == "Play some jazz!"
    assert reply["intent"]["name"] == "play_music"
    assert reply["intent"] == reply["intent_ranking"][0]
    assert len(reply["intent_ranking"]) == 10
    assert reply["text_tokens"] == [[0, 4], [5, 9], [10, 14]]
    (entity,) = reply["entities"]
    assert 0 < entity.pop("confidence_entity") == entity.pop("confidence") <= 1
    assert entity == {"entity": "music_genre", "start": 10, "end": 14, "value": "jazz", "extractor": "slotlight"}


@pytest.mark.parametrize("text", ["wake me up at seven am", "🙂 wake me up at seven am " + "please " * 30])
def test_agrees_with_the_native_route(server, text):
    reply = parse(server, text)
    native = server.client.post("/parse", json={"text": text}, headers=BEARER).json()
    assert native["ranking"][0] in reply["intent_ranking"][:2]
    assert [(e["entity"], e["start"], e["end"], e["value"], e.get("additional_info")) for e in reply["entities"]] == [
        (s["name"], s["start"], s["end"], s["value"], s["resolved"]) for s in native["slots"]
    ]


def test_a_rejection_heads_the_ranking_as_the_fallback(server):
    reply = parse(server, "zxqv blorf wug")
    assert reply["intent"]["name"] == "nlu_fallback"
    assert reply["intent"] == reply["intent_ranking"][0]
    confidences = [intent["confidence"] for intent in reply["intent_ranking"]]
    assert len(confidences) == 10  # Rasa's two-stage fallback offers the second
    assert confidences == sorted(confidences, reverse=True)


@pytest.mark.parametrize("text", ["", " ", "/", "/no_such_intent", '/no_such_intent{"a": 1}'])
def test_no_words_or_an_unknown_payload_is_a_fallback(server, text):
    reply = parse(server, text)
    assert (reply["text"], reply["intent"]["name"], reply["entities"]) == (text, "nlu_fallback", [])


@pytest.mark.parametrize(
    ("text", "intent", "confidence", "entities"),
    [
        ("/play_music", "play_music", 1, []),
        ("/restart", "restart", 1, []),
        ("/out_of_scope", "out_of_scope", 1, []),
        ("/play_music@0.25", "play_music", 0.25, []),
        ("/play_music@7", "play_music", 1, []),
        ("/play_music@1.2.3", "play_music", 0, []),
        ('/play_music@0.5{"genre": "jazz"}', "play_music", 0.5, [("genre", "jazz")]),
        ('/play_music {"n": [1, 2], "o": {"a": null}} rest', "play_music", 1, [("n", 1), ("n", 2), ("o", {"a": None})]),
        ("/play_music{not json}", "play_music", 1, []),
        ('/play_music{"a": "\\ud800"}', "play_music", 1, []),
        ('/play_music{"a": 1', "play_music", 1, []),
    ],
)
def test_button_payloads(server, text, intent, confidence, entities):
    reply = parse(server, text)
    assert [reply["intent"]] == reply["intent_ranking"] == [{"name": intent, "confidence": confidence}]
    assert [(entity["entity"], entity["value"]) for entity in reply["entities"]] == entities


def test_a_payloads_entities_span_its_json(server):
    text = '  /play_music{"genre": "jazz"} '
    (entity,) = parse(server, text)["entities"]
    assert text[entity["start"] : entity["end"]] == '{"genre": "jazz"}'


def test_a_payload_nested_near_the_recursion_limit_is_answered(server):
    texts = ['/play_music{"a":' + "[" * depth + "]" * depth + "}" for depth in range(900, 1010)]
    assert {post(server, text).status_code for text in texts} == {200}


@pytest.mark.parametrize(
    ("body", "options", "status"),
    [
        ({"token": KEY}, {}, 200),
        ({"token": None}, {"params": {"token": KEY}}, 200),
        ({}, {"headers": BEARER}, 200),
        ({}, {}, 401),
        ({"token": None}, {}, 401),
        ({"token": "wrong"}, {}, 401),
        ({"token": 1}, {}, 401),
        ({}, {"params": {"token": "wröng"}}, 401),
        ({"text": "/restart"}, {}, 401),
        ({"text": 1}, {}, 401),
    ],
)
def test_the_key_is_a_token_or_a_header(server, body, options, status):
    assert server.client.post("/model/parse", json={"text": "hello"} | body, **options).status_code == status
    assert "sesame" not in server.log


@pytest.mark.parametrize(
    ("text", "status", "cause"),
    [
        ("a" * 4097, 422, "4096 characters"),
        ("a " * 257, 422, "256 tokens"),
        ("/" + "a" * 4096, 422, "4096 characters"),
        ("a" * 20_000, 413, "20000 bytes"),
        (None, 422, "text"),
    ],
    ids=["characters", "tokens", "payload", "body", "null"],
)
def test_limits(server, text, status, cause):
    reply = post(server, text)
    assert reply.status_code == status
    assert cause in reply.json()["detail"]


def test_a_payload_counts_as_a_request_but_not_as_a_parse(server):
    def counts():
        return [
            metric(server, "slotlight_request_duration_seconds_count", BEARER, route="/model/parse", status="200"),
            metric(server, "slotlight_parse_duration_seconds_count", BEARER),
            metric(server, "slotlight_results_total", BEARER, intent="play_music"),
            metric(server, "slotlight_results_total", BEARER, intent="out_of_scope"),
        ]

    before = counts()
    for text in ("play some jazz", "zxqv blorf wug", "/play_music"):
        parse(server, text)
    assert [now - then for now, then in zip(counts(), before, strict=True)] == [3, 2, 1, 1]
