"""What a run stores of its model's form."""

from typing import Any

from msgspec import Struct


class Shape(Struct, frozen=True):
    """The sizes that come from the data and the pretrained model. `transformer` is its Hugging Face configuration."""

    num_features: int
    num_pieces: int = 0
    pretrained_width: int = 0
    transformer: dict[str, Any] | None = None
    # The defaults are those of format 1.
    prototypes: int = 1
    has_guard: bool = False
