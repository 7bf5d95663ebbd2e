"""`POST /model/parse`, as Rasa 3's core and other Rasa clients call it."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any

import msgspec
from fastapi import APIRouter, Request, Response
from msgspec import Struct
from pydantic import BaseModel, ConfigDict

from slotlight.bundle.rasa import sign_of
from slotlight.options import MAX_TOP_K, Options
from slotlight.parser import Parser
from slotlight.results import Intent, Part, Rejection, Result
from slotlight.server.adapters.rasa_entities import RasaEntity, entities_of
from slotlight.server.adapters.rasa_retrieval import RANKING_LENGTH, response_selector, retrieval_intents, without_keys
from slotlight.server.http.openapi import replies
from slotlight.server.http.replies import Reply
from slotlight.server.http.route import TokenRoute, service_of

FALLBACK, OUT_OF_SCOPE = "nlu_fallback", "out_of_scope"
# Rasa adds these to every domain, so a button may name them though no training data does.
DEFAULT_INTENTS = {"restart", "back", "session_start", OUT_OF_SCOPE, FALLBACK}
MAX_ANSWER_WORDS = 5
_PAYLOAD = re.compile(r"/(?P<intent>[^{@]++)(?:@(?P<confidence>[0-9.]++))?(?P<entities>\{.*\})?", re.DOTALL)

router = APIRouter(route_class=TokenRoute)


class RasaRequest(BaseModel):
    """Other fields, such as `message_id`, are ignored."""

    model_config = ConfigDict(strict=True, json_schema_extra={"examples": [{"text": "play some jazz"}]})

    text: str
    token: str | None = None


class RasaPart(Struct, omit_defaults=True):
    """One of several requests in an utterance."""

    start: int
    end: int
    intent: Intent
    entities: list[RasaEntity]
    intent_ranking: list[Intent]
    rejection: Rejection | None = None
    response_selector: dict[str, Any] | None = None


class RasaReply(Struct, omit_defaults=True):
    """A rejection is the intent `nlu_fallback`, or `out_of_scope` if that is its reason and the project has it."""

    text: str
    intent: Intent
    entities: list[RasaEntity]
    intent_ranking: list[Intent]
    text_tokens: list[tuple[int, int]]
    rejection: Rejection | None = None
    response_selector: dict[str, Any] | None = None
    parts: list[RasaPart] = []


@router.post("/model/parse", operation_id="rasa_parse", **replies(RasaReply))
async def rasa_parse(request: Request, body: RasaRequest) -> Response:
    """Rasa's API: the same parser, in Rasa's shapes."""
    service = service_of(request)
    parser = service.parser(None)
    if payload := _PAYLOAD.match(body.text.strip()):
        parser.limits.words_of(body.text)
        return Reply(msgspec.json.encode(_unpack(body.text, payload, parser)))
    options = Options("none", MAX_TOP_K if retrieval_intents(parser.manifest.labels.intents) else RANKING_LENGTH)
    return Reply(await service.parse(parser, body.text, partial(render, parser), options))


def render(parser: Parser, result: Result) -> bytes:
    if not result.tokens and (name := parser.manifest.rasa.signs.get(sign_of(result.text))):
        is_foreign = name == OUT_OF_SCOPE and name not in parser.manifest.rasa.intents
        return msgspec.json.encode(
            _without_model(result.text, Intent(FALLBACK if is_foreign else name, 1.0), [], parser)
        )
    entities, parts = entities_of(result, parser), []
    for part in result.parts:
        ranking = _ranking(part, part.rejection, parser)
        own = [entity for entity in entities if part.start <= entity.start < part.end]
        parts.append(
            RasaPart(part.start, part.end, ranking[0], own, ranking, part.rejection, _selector(part.ranking, parser))
        )
    rejection = None if _is_bare_answer(result, parser) else result.rejection
    ranking, tokens = _ranking(result, rejection, parser), [(token.start, token.end) for token in result.tokens]
    selector = _selector(result.ranking, parser)
    return msgspec.json.encode(
        RasaReply(result.text, ranking[0], entities, ranking, tokens, rejection, selector, parts)
    )


def _ranking(result: Result | Part, rejection: Rejection | None, parser: Parser) -> list[Intent]:
    ranking = without_keys(result.ranking)
    if ranking and not rejection:
        # Many unlikely keys may add up to more than the intent that was accepted.
        accepted = result.ranking[0].name.partition("/")[0]
        return sorted(ranking, key=lambda intent: intent.name != accepted)[:RANKING_LENGTH]
    name = OUT_OF_SCOPE if rejection == OUT_OF_SCOPE and OUT_OF_SCOPE in parser.manifest.rasa.intents else FALLBACK
    # As sure as the best intent at least, so that the ranking stays in order.
    return [Intent(name, max(parser.threshold, ranking[0].confidence) if ranking else 1.0), *ranking][:RANKING_LENGTH]


def _is_bare_answer(result: Result, parser: Parser) -> bool:
    """Core does not say that a form has asked for a name, and to the model a name that it never saw is foreign."""
    if result.rejection not in ("out_of_scope", "unsure") or len(result.tokens) > MAX_ANSWER_WORDS:
        return False
    return result.ranking[0].name == parser.manifest.rasa.answer and bool(result.slots)


def _selector(ranking: Sequence[Intent], parser: Parser) -> dict[str, Any] | None:
    names = retrieval_intents(parser.manifest.labels.intents)
    return response_selector(ranking, names, parser.manifest.rasa) if names else None


def _without_model(text: str, intent: Intent, entities: list[RasaEntity], parser: Parser) -> RasaReply:
    ranking = without_keys([intent])
    return RasaReply(text, ranking[0], entities, ranking, [], response_selector=_selector([intent], parser))


def _unpack(text: str, payload: re.Match[str], parser: Parser) -> RasaReply:
    """Answer a button's `/intent@0.9{"entity": "value"}`. As in Rasa, bad JSON is dropped and a bad number is 0."""
    name, project, learned = payload["intent"].strip(), parser.manifest.rasa, parser.manifest.labels.intents
    if name not in (*DEFAULT_INTENTS, *project.intents, *project.signs.values(), *learned, *retrieval_intents(learned)):
        return _without_model(text, Intent(FALLBACK, 1.0), [], parser)
    try:
        intent = Intent(name, min(float(payload["confidence"] or 1), 1.0))
    except ValueError:
        intent = Intent(name, 0.0)
    try:
        given = msgspec.json.decode(payload["entities"] or "{}", type=dict[str, Any])
    except msgspec.DecodeError, RecursionError:
        given = {}
    start, end = (text.index("/") + offset for offset in payload.span("entities"))
    entities = [
        RasaEntity(entity, start, end, value, "slotlight", 1.0, 1.0)
        for entity, values in given.items()
        for value in (values if isinstance(values, list) else [values])
    ]
    return _without_model(text, intent, entities, parser)
