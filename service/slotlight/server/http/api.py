"""slotlight's own routes."""

import math
from time import perf_counter

from fastapi import APIRouter, Request, Response
from msgspec import Struct
from msgspec.json import encode

from slotlight.bundle.manifest import Provenance
from slotlight.results import Result
from slotlight.server.http.openapi import replies
from slotlight.server.http.replies import Reply
from slotlight.server.http.requests import BatchRequest, ParseRequest
from slotlight.server.http.route import KeyedRoute, service_of
from slotlight.server.http.scope import ACCOUNT

# A client that has shut its sending side may still be listening, so its batch is given this long.
HALF_CLOSED_SECONDS = 0.5

router = APIRouter(route_class=KeyedRoute)


class BatchReply(Struct):
    """In order, each the same as that text gets alone."""

    results: list[Result]


class ModelDescription(Struct):
    """`scores` are percentages on validation data. An utterance whose scope is below `threshold` is rejected."""

    name: str
    version: str
    language: str
    intents: tuple[str, ...]
    slots: list[str]
    roles: dict[str, list[str]]
    explains: bool
    threshold: float
    scores: dict[str, float]
    provenance: Provenance


class ModelsReply(Struct):
    """The first is the default."""

    models: list[ModelDescription]


@router.post("/parse", operation_id="parse", **replies(Result))
async def parse(request: Request, body: ParseRequest) -> Response:
    """The intent, BIO slots and attention of one utterance."""
    service = service_of(request)
    options = body.options(await service.lexicon(body.lexicon) if body.lexicon else None)
    return Reply(await service.parse(service.parser(body.model), body.text, encode, options))


@router.post("/parse/batch", operation_id="parse_batch", **replies(BatchReply))
async def parse_batch(request: Request, body: BatchRequest) -> Response:
    """Parse several utterances. A large reply is sent in chunks, as it is made."""
    service, account = service_of(request), request.scope.get(ACCOUNT)
    patient_until = perf_counter() + HALF_CLOSED_SECONDS

    async def has_gone() -> bool:
        if account is None:
            return await request.is_disconnected()
        return not account.is_open or (account.has_finished and perf_counter() > patient_until)

    def joined(results: list[bytes], more: bool) -> bytes:
        return b",".join(results) + (b"," if more else b"]}")

    options = body.options(await service.lexicon(body.lexicon) if body.lexicon else None)
    parts = service.parse_many(service.parser(body.model), body.texts, encode, options, has_gone)
    first, more = await anext(parts)
    patient_until = math.inf  # once the reply has begun, a client that has gone resets the connection
    rest = (joined(*part) async for part in parts) if more else None
    return Reply(b'{"results":[' + joined(first, more), rest)


@router.get("/models", operation_id="models", **replies(ModelsReply, (401,)))
async def models(request: Request) -> Response:
    """The loaded models: labels, scores and provenance."""
    described = []
    for parser in service_of(request).catalogue.parsers.values():
        manifest, labels = parser.manifest, parser.manifest.labels
        roles: dict[str, list[str]] = {}
        for label in labels.slots:
            if label.role:
                roles.setdefault(label.name, []).append(label.role)
        described.append(
            ModelDescription(
                name=parser.model.name,
                version=parser.model.version,
                language=manifest.language,
                intents=labels.intents,
                slots=labels.slot_types,
                roles=roles,
                explains=parser.explains,
                threshold=parser.threshold,
                scores=manifest.scores,
                provenance=manifest.provenance,
            )
        )
    return Reply(encode(ModelsReply(described)))
