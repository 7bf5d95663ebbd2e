"""slotlight's own routes: their requests, their replies, and what they do."""

from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct
from msgspec.json import encode

from slotlight.bundle.manifest import Provenance
from slotlight.options import MAX_TOP_K, Options, read_instant
from slotlight.results import Explain, Result
from slotlight.server.http.endpoint import Operation
from slotlight.server.service import Service

EXAMPLE = "Wake me up at 7 am tomorrow."


class _Request(Struct, kw_only=True, forbid_unknown_fields=True):
    top_k: Annotated[int, Meta(ge=1, le=MAX_TOP_K, description="The length of `ranking`.")] = 3
    model: Annotated[str | None, Meta(description="Which bundle answers; by default the first.")] = None
    intents: Annotated[list[str] | None, Meta(description="Rank only these. Confidences are not rescaled.")] = None
    now: Annotated[str | None, Meta(description="ISO 8601, for resolving times; by default the clock.")] = None
    timezone: Annotated[str | None, Meta(description="An IANA zone, for resolving times; by default UTC.")] = None

    def options(self, explain: Explain) -> Options:
        now = None if self.now is None else read_instant(self.now)
        return Options(explain, self.top_k, self.intents, now, self.timezone)


class ParseRequest(_Request, kw_only=True):
    """One utterance."""

    text: Annotated[str, Meta(examples=[EXAMPLE])]
    explain: Annotated[Explain, Meta(description="`top`: the ranked intents and the slots found.")] = "top"


class BatchRequest(_Request, kw_only=True):
    """Several utterances, with the same options."""

    texts: Annotated[list[str], Meta(examples=[[EXAMPLE, "play some jazz"]])]
    explain: Literal["none", "top"] = "top"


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


async def parse(service: Service, request: ParseRequest) -> bytes:
    """The intent, BIO slots and attention of one utterance."""
    parser = service.parser(request.model)
    return await service.parse(parser, request.text, encode, request.options(request.explain))


async def parse_batch(service: Service, request: BatchRequest) -> bytes:
    """Parse several utterances."""
    parser, options = service.parser(request.model), request.options(request.explain)
    options.check_against(parser.manifest.labels)  # even if there is no text
    results = await service.parse_many(parser, request.texts, encode, options)
    return encode({"results": list(map(Raw, results))})


async def models(service: Service, request: None) -> bytes:
    """The loaded models: labels, scores and provenance."""
    described = []
    for parser in service.catalogue.parsers.values():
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
    return encode(ModelsReply(described))


OPERATIONS = [
    Operation("/parse", parse, ParseRequest, Result),
    Operation("/parse/batch", parse_batch, BatchRequest, BatchReply),
    Operation("/models", models, None, ModelsReply),
]
