"""What a bundle says of itself."""

from typing import Annotated

from msgspec import Meta, Struct

from slotlight.bundle.labels import Labels
from slotlight.bundle.rasa import RasaProject

# In format 1, the graph calls its input of positions "places", and gives the scope of the likeliest intent alone.
FORMAT = 2


class Provenance(Struct, frozen=True):
    """How a model was made."""

    model: str
    encoder: str | None
    pretrained: str | None
    examples: int
    seed: int
    credit: str
    precision: str = "float32"


class Manifest(Struct, frozen=True, kw_only=True):
    """`scores` are percentages on validation data. An utterance whose scope is below `threshold` is rejected."""

    format: int = FORMAT
    language: str
    labels: Labels
    threshold: Annotated[float, Meta(ge=0, le=1)]
    scores: dict[str, float]
    provenance: Provenance
    rasa: RasaProject = RasaProject()
    added_lists: int = 0  # how many of the lexicon's last lines were added at export
    checksums: dict[str, str] = {}
