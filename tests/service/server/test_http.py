import json

import msgspec
import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings

from serving import metric, serve
from slotlight.options import Options
from slotlight.server.http.requests import ParseRequest
from training_runs import TINY

KEY = "canary-key"


def test_a_reply_is_the_parsers_result(server, shipped):
    text = "Wake me up at 7 am on 9 March 2099."
    reply = server.client.post("/parse", json={"text": text}).json()
    assert reply == json.loads(msgspec.json.encode(shipped.parse(text)))
    assert " ".join(reply) == "text model intent ranking tokens slots when explanation scope rejection parts implied"


def test_a_batch_gives_what_each_text_gets_alone(server):
    texts = ["stop", "", "play some jazz and then " * 20, "what is the weather in oslo"] * 10
    alone = [server.client.post("/parse", json={"text": text}).json() for text in texts]
    assert server.client.post("/parse/batch", json={"texts": texts}).json() == {"results": alone}


def test_now_and_timezone_reach_the_resolver(server):
    request = {"text": "wake me at 7 am tomorrow", "now": "2027-03-08T23:30Z", "timezone": "Asia/Tokyo"}
    assert server.client.post("/parse", json=request).json()["when"] == "2027-03-10T07:00:00+09:00"


@pytest.mark.parametrize(
    ("route", "body", "status", "names"),
    [
        ("/parse", b"", 422, "body"),
        ("/parse", b'{"text": "canary\xe9"}', 422, "UTF-8"),
        ("/parse", rb'{"text": "canary \ud800"}', 422, "Unicode"),
        ("/parse", b'{"text": ' + b"[" * 50_000, 422, "text"),
        ("/parse", {}, 422, "text"),
        ("/parse", {"text": ["canary"]}, 422, "text"),
        ("/parse", {"text": "hi", "explian": "canary"}, 422, "explian"),
        ("/parse", {"text": "hi", "canary` - at `$.canary": 1}, 422, "no such field"),
        ("/parse", {"text": "hi", "explain": "canary"}, 422, "explain"),
        ("/parse", {"text": "hi", "explain": "a - at `$.canary"}, 422, "explain"),
        ("/parse", {"txet": "canary"}, 422, "txet"),
        ("/parse", {"text": "hi", "prefer": "canary"}, 422, "prefer"),
        ("/parse", {"text": "hi", "expect": "canary"}, 422, "expect"),
        ("/parse", {"text": "hi", "top_k": "3"}, 422, "top_k"),
        ("/parse/batch", {"texts": ["canary", 1]}, 422, "texts[1]"),
        ("/parse", {"text": "hi", "top_k": 1001}, 422, "top_k"),
        ("/parse", {"text": "hi", "intents": ["canary"]}, 422, "intents"),
        ("/parse", {"text": "hi", "timezone": "canary"}, 422, "timezone"),
        ("/parse", {"text": "hi", "now": "canary"}, 422, "now"),
        ("/parse", {"text": "hi", "model": "canary"}, 404, "model"),
        ("/parse", {"text": "canary " * 257}, 422, "256 tokens"),
        ("/parse", {"text": "canary" * 700}, 422, "4096 characters"),
        ("/parse", {"text": "canary " * 65, "explain": "all"}, 422, "64 tokens"),
        ("/parse", {"text": "canary" * 200_000}, 413, "1048576 bytes"),
        ("/parse/batch", {"texts": ["canary"] * 257}, 422, "256 texts"),
        ("/parse/batch", {"texts": ["hi", "canary " * 257]}, 422, "texts[1]: longer"),
        ("/parse/batch", {"texts": ["hi"], "explain": "all"}, 422, "explain"),
        ("/parse/batch", {"texts": [], "expect": ["canary"]}, 422, "expect"),
        ("/parse/batch", {"texts": [], "intents": ["canary"]}, 422, "intents"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_a_refusal_names_the_field_or_limit_and_does_not_echo(server, route, body, status, names):
    reply = server.client.post(route, content=body if isinstance(body, bytes) else json.dumps(body))
    assert reply.status_code == status
    assert names in reply.json()["detail"]
    assert "canary" not in reply.text


def test_an_offer_of_http2_and_a_byte_order_mark_change_nothing(server):
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AAMAAABk"}
    for headers, start in [(offer, b""), (offer, b""), ({}, b"\xef\xbb\xbf")]:
        assert server.client.post("/parse", content=start + b'{"text": "hi"}', headers=headers).json()["text"] == "hi"


@pytest.mark.parametrize("kind", ["application/x-www-form-urlencoded", "text/plain", "application/json; charset=utf-8"])
def test_the_body_is_json_whatever_its_content_type_says(server, kind):
    assert server.client.post("/parse", content='{"text": "é"}', headers={"content-type": kind}).json()["text"] == "é"


def test_every_option_is_a_field_of_a_request():
    given = {"explain": "none", "top_k": 2, "intents": ["a"], "timezone": "UTC", "expect": ["b"], "prefer": "past"}
    assert ParseRequest(text="", **given).options() == Options(**given)
    assert ParseRequest(text="", expect=None).options() == Options()
    assert set(Options.__struct_fields__) <= ParseRequest.model_fields.keys()


def test_the_body_limit_holds_when_no_length_is_declared(server):
    assert server.client.post("/parse", content=(b" " * 65536 for _ in range(17))).status_code == 413


def test_each_utterance_is_counted_once_by_its_length(server):
    def counts():
        lengths = ["0", "1-4", "5-8", "9-16", "17-32", "33+"]
        return [metric(server, "slotlight_parse_duration_seconds_count", length=length) for length in lengths]

    before = counts()
    server.client.post("/parse/batch", json={"texts": ["a " * count for count in (0, 1, 4, 5, 8, 9, 16, 17, 32)]})
    server.client.post("/parse", json={"text": "a " * 33})
    assert [after - earlier for after, earlier in zip(counts(), before, strict=True)] == [1, 2, 2, 2, 2, 1]


def test_no_label_holds_what_a_caller_chose(server):
    server.client.get("/canary?canary=1")
    assert metric(server, "slotlight_request_duration_seconds_count", route="other", status="404") >= 1
    assert "canary" not in server.client.get("/metrics").text


def test_models_lists_labels_scores_and_provenance(server):
    [model] = server.client.get("/models").json()["models"]
    assert (model["name"], len(model["intents"]), len(model["slots"])) == ("assistant-en", 60, 55)
    assert model["scores"]["sentence"] > 60
    assert model["provenance"]["encoder"] == "lstm"


def test_the_documented_examples_work(server):
    document = server.client.get("/openapi.json").json()
    for route, name in [("/parse", "ParseRequest"), ("/parse/batch", "BatchRequest"), ("/model/parse", "RasaRequest")]:
        [example] = document["components"]["schemas"][name]["examples"]
        assert server.client.post(route, json=example).status_code == 200


@pytest.mark.parametrize("mode", list(schemathesis.GenerationMode))
@pytest.mark.parametrize("route", ["/parse", "/parse/batch", "/model/parse"])
def test_generated_requests_get_documented_replies(server, route, mode):
    api = schemathesis.openapi.from_url(f"{server.url}/openapi.json")

    @settings(derandomize=True, max_examples=50, deadline=None, suppress_health_check=list(HealthCheck))
    @given(api[route]["POST"].as_strategy(generation_mode=mode))
    def check(case):
        response = case.call()
        assert str(response.status_code) in api.raw_schema["paths"][route]["post"]["responses"]
        assert response.status_code < 500
        case.operation.validate_response(response)

    check()


@pytest.fixture(scope="module")
def guarded():
    with serve(TINY, "--access-log", "--max-tokens", 3, env={"SLOTLIGHT_API_KEY": KEY}) as running:
        yield running


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("/parse", {"text": "hi"}),
        ("/parse/batch", {"texts": ["hi"]}),
        ("/model/parse", {"text": "hi"}),
        ("/models", None),
    ],
)
def test_the_key_guards_every_route_that_parses_or_describes(guarded, route, body):
    def status(**headers):
        return guarded.client.request("POST" if body else "GET", route, json=body, headers=headers).status_code

    assert [status(), status(authorization="Bearer wrong"), status(authorization=b"Bearer \xff")] == [401] * 3
    assert [status(authorization=f"bearer {KEY}"), status(**{"x-api-key": KEY})] == [200] * 2


def test_probes_need_no_key_and_metrics_describe_models_only_with_it(guarded):
    assert all(guarded.client.get(route).is_success for route in ("/healthz", "/readyz", "/"))
    assert metric(guarded, "slotlight_model_workers") == 0
    assert metric(guarded, "slotlight_model_workers", {"x-api-key": KEY}) == 1


def test_logs_are_json_and_hold_no_utterance_or_key(guarded):
    assert guarded.client.post(f"/model/parse?token={KEY}", json={"text": "canary"}).status_code == 200
    assert guarded.client.post("/parse", json={"text": "a canary b c"}, headers={"x-api-key": KEY}).status_code == 422
    guarded.client.get("/canary")
    assert "/model/parse" in [json.loads(line).get("route") for line in guarded.log.splitlines()]
    assert "canary" not in guarded.log
