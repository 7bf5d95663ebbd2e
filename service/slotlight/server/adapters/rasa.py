"""`POST /model/parse`, as Rasa 3's core and other Rasa clients call it."""

import re
from functools import partial
from typing import Any

import msgspec
from fastapi import APIRouter, Request, Response
from msgspec import Struct
from pydantic import BaseModel, ConfigDict

from slotlight.options import Options
from slotlight.parser import Parser
from slotlight.results import Intent, Result
from slotlight.server.adapters.rasa_entities import RasaEntity, entities_of
from slotlight.server.http.openapi import replies
from slotlight.server.http.replies import Reply
from slotlight.server.http.route import TokenRoute, service_of

FALLBACK = "nlu_fallback"
# Rasa adds these to every domain, so a button may name them though no training data does.
DEFAULT_INTENTS = {"restart", "back", "session_start", "out_of_scope", FALLBACK}
RANKING_LENGTH = 10
_PAYLOAD = re.compile(r"/(?P<intent>[^{@]++)(?:@(?P<confidence>[0-9.]++))?(?P<entities>\{.*\})?", re.DOTALL)

router = APIRouter(route_class=TokenRoute)


class RasaRequest(BaseModel):
    """Other fields, such as `message_id`, are ignored."""

    model_config = ConfigDict(strict=True, json_schema_extra={"examples": [{"text": "play some jazz"}]})

    text: str
    token: str | None = None


class RasaReply(Struct):
    """A rejection is the intent `nlu_fallback`."""

    text: str
    intent: Intent
    entities: list[RasaEntity]
    intent_ranking: list[Intent]
    text_tokens: list[tuple[int, int]]


@router.post("/model/parse", operation_id="rasa_parse", **replies(RasaReply))
async def rasa_parse(request: Request, body: RasaRequest) -> Response:
    """Rasa's API: the same parser, in Rasa's shapes."""
    service = service_of(request)
    parser = service.parser(None)
    if payload := _PAYLOAD.match(body.text.strip()):
        parser.limits.words_of(body.text)
        return Reply(msgspec.json.encode(_unpack(body.text, payload, parser)))
    return Reply(await service.parse(parser, body.text, partial(_render, parser), Options("none", RANKING_LENGTH)))


def _render(parser: Parser, result: Result) -> bytes:
    ranking = list(result.ranking)
    if result.intent is None:
        # As sure as the best intent at least, so that the ranking stays in order.
        fallback = Intent(FALLBACK, max(parser.threshold, ranking[0].confidence) if ranking else 1.0)
        ranking = [fallback, *ranking[: RANKING_LENGTH - 1]]
    entities = entities_of(result, parser)
    tokens = [(token.start, token.end) for token in result.tokens]
    return msgspec.json.encode(RasaReply(result.text, ranking[0], entities, ranking, tokens))


def _unpack(text: str, payload: re.Match[str], parser: Parser) -> RasaReply:
    """Answer a button's `/intent@0.9{"entity": "value"}`. As in Rasa, bad JSON is dropped and a bad number is 0."""
    name = payload["intent"].strip()
    if name not in DEFAULT_INTENTS and name not in parser.manifest.labels.intents:
        return RasaReply(text, Intent(FALLBACK, 1.0), [], [Intent(FALLBACK, 1.0)], [])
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
    return RasaReply(text, intent, entities, [intent], [])
