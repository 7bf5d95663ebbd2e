"""The bodies of slotlight's own routes. These models check types; `Options` checks the values."""

from contextlib import suppress
from typing import Annotated, Any, Literal, Self

import msgspec
from pydantic import AfterValidator, BaseModel, ConfigDict, FailFast, Field, WithJsonSchema

from slotlight.lists.lexicon import Lexicon
from slotlight.lists.slot_types import SlotType
from slotlight.options import MAX_TOP_K, Options, Prefer, read_instant
from slotlight.results import Explain

EXAMPLE = "Wake me up at 7 am tomorrow."
_OPTIONS = frozenset(Options.__struct_fields__) - {"lexicon"}
_SLOT_LINE = msgspec.json.schema(SlotType)["$defs"]["SlotType"]
del _SLOT_LINE["properties"]["builtin"]
_split = msgspec.json.Decoder(dict[str, msgspec.Raw]).decode

# FailFast, or a long list of wrong items would make an error of each.
Texts = Annotated[list[str], FailFast()]
Names = Annotated[Texts, AfterValidator(lambda names: list(dict.fromkeys(names)))]


class _Request(BaseModel):
    """A field that has the name of one of `Options` is passed on to it."""

    model_config = ConfigDict(strict=True, extra="forbid")

    model: str | None = Field(None, description="Which bundle answers; by default the first.")
    top_k: int = Field(
        3, description="The length of `ranking`.", json_schema_extra={"minimum": 1, "maximum": MAX_TOP_K}
    )
    intents: Names | None = Field(
        None, description="Rank only these. Confidences are not rescaled.", json_schema_extra={"minItems": 1}
    )
    expect: Names | None = Field(None, description="The slots that the dialogue has just asked for.")
    now: Annotated[str, AfterValidator(read_instant)] | None = Field(
        None, description="ISO 8601, for resolving times; by default the clock."
    )
    timezone: str | None = Field(None, description="An IANA zone; by default the offset of `now`, or the server's.")
    prefer: Prefer | None = Field(None, description='Which Monday "on Monday" is; by default the tense decides.')
    lexicon: Annotated[bytes, WithJsonSchema({"type": "array", "items": _SLOT_LINE})] | None = Field(
        None, description="Slot lines as in a data file, for this request alone: one user's contacts or playlists."
    )

    @classmethod
    def model_validate_json(cls, json_data: Any, **settings: Any) -> Self:
        """`lexicon` stays the JSON that was sent. One that was seen before is then not even decoded."""
        fields = {}
        if b'"lexicon"' in json_data or b"\\u00" in json_data:  # which may spell it
            with suppress(ValueError, RecursionError):  # pydantic will say what is wrong
                fields = _split(json_data)
        if "lexicon" not in fields:
            return super().model_validate_json(json_data, **settings)
        lexicon = bytes(fields.pop("lexicon"))
        request = super().model_validate_json(msgspec.json.encode(fields), **settings)
        request.lexicon = None if lexicon == b"null" else lexicon
        return request

    def options(self, lexicon: Lexicon | None = None) -> Options:
        given = self.model_fields_set & _OPTIONS
        return Options(**{name: value for name in given if (value := getattr(self, name)) is not None}, lexicon=lexicon)


# Without a whole example, /docs would fill every option with a placeholder that is refused.
class ParseRequest(_Request):
    """One utterance."""

    model_config = ConfigDict(json_schema_extra={"examples": [{"text": EXAMPLE}]})

    text: str
    explain: Explain = Field("top", description="`top`: the ranked intents and the slots found.")


class BatchRequest(_Request):
    """Several utterances, with the same options."""

    model_config = ConfigDict(json_schema_extra={"examples": [{"texts": [EXAMPLE, "play some jazz"]}]})

    texts: Texts
    explain: Literal["none", "top"] = "top"
