"""What to train. The command line sets the common fields; a TOML file may set any."""

import os
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from slotlight.errors import SlotlightError
from slotlight.lists.slot_types import SlotType
from slotlight.results import Kind
from slotlight.text.normal import base_language

ModelName = Literal["joint", "rcrf", "rcrf2", "rnn"]
Count = Annotated[int, Meta(ge=1)]

LSTM = "lstm"
ENGLISH_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


class Config(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """docs/training.md describes each field. Those left as None follow the data, the model or the language."""

    model: ModelName = "joint"
    encoder: str | None = None
    language: str | None = None
    seed: Annotated[int, Meta(ge=0, lt=2**32)] = 0
    credit: str = ""

    from_scratch: bool = False
    vectors: str | None = None
    layers: Count | None = None
    heads: Literal["query", "faithful", "paper", "plain"] = "query"
    width: Count = 128
    head_width: Count = 4
    dropout: Annotated[float, Meta(ge=0, lt=1)] = 0.3

    hidden: Count | None = None
    window: Annotated[int, Meta(ge=0, le=8)] = 3
    eta: Annotated[float, Meta(ge=0, le=10)] = 1.0
    frozen_rnn: str | None = None

    affixes: bool = True
    augment: bool = True
    trust: bool = True
    epochs: Count | None = None
    batch_size: Count | None = None
    teachers: tuple[str, ...] = ()
    unlabelled: tuple[str, ...] = ()

    builtins: dict[str, Kind] = {}
    lexicons: tuple[SlotType, ...] = ()

    @property
    def is_english(self) -> bool:
        return base_language(self.language or "en") == "en"

    @property
    def has_transformer(self) -> bool:
        return self.encoder not in (None, LSTM)

    @property
    def pretrained(self) -> str | None:
        """The Hugging Face model that training starts from."""
        return self.encoder if self.has_transformer else self.vectors

    def completed(self, data_language: str | None) -> Config:
        """Fill in the language, and the pretrained model that suits it."""
        if self.model != "joint" and self.encoder is not None:
            raise SlotlightError(f"--model {self.model} is its own encoder.\n  fix: leave out --encoder")
        if self.from_scratch and self.pretrained:
            raise SlotlightError(f"--from-scratch cannot start from {self.pretrained}.\n  fix: leave out one of them")
        if self.frozen_rnn and self.model != "rcrf":
            raise SlotlightError("frozen_rnn trains the transitions of an R-CRF.\n  fix: add --model rcrf")
        if self.unlabelled and not self.teachers:
            raise SlotlightError("Unlabelled sentences are labelled by a teacher.\n  fix: add --teacher")
        config = replace(self, language=self.language or data_language or "en")
        config = replace(config, hidden=self.hidden or (128 if self.model == "joint" else 64))
        default = ENGLISH_ENCODER if config.is_english else MULTILINGUAL_ENCODER
        if config.model == "joint" and config.encoder is None:
            config = replace(config, encoder=LSTM if config.from_scratch else default)
        if config.layers and not config.has_transformer:
            raise SlotlightError(
                "--layers shortens a pretrained encoder, and this model has none.\n  fix: leave it out"
            )
        return config if config.pretrained or config.from_scratch else replace(config, vectors=default)


def read_config(path: Path | None, **options: object) -> Config:
    """The file's settings, overridden by the options that are not None."""
    try:
        settings = msgspec.toml.decode(path.read_text(encoding="utf-8-sig")) if path else {}
        given = {name: value for name, value in options.items() if value is not None}
        return msgspec.convert(settings | msgspec.to_builtins(given, enc_hook=os.fspath), Config)
    except (TypeError, ValueError) as error:
        raise SlotlightError(f"{path or 'options'}: {error}\n  fix: see docs/training.md for the settings") from None
