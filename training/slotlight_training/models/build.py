"""From a description to an untrained model."""

from typing import Any

from msgspec import Struct

from slotlight.bundle.labels import Labels
from slotlight_training.config import Config
from slotlight_training.models.encoders import LstmEncoder, TransformerEncoder
from slotlight_training.models.joint import JointModel
from slotlight_training.models.recurrent import RecurrentModel

Model = JointModel | RecurrentModel


class Shape(Struct, frozen=True):
    """The sizes that come from the data and the pretrained model. `transformer` is its Hugging Face configuration."""

    num_features: int
    num_pieces: int = 0
    pretrained_width: int = 0
    transformer: dict[str, Any] | None = None


def build_model(config: Config, labels: Labels, shape: Shape) -> Model:
    sizes = {"num_ids": shape.num_features + shape.num_pieces, "pretrained_width": shape.pretrained_width}
    assert config.hidden is not None
    if config.model != "joint":
        return RecurrentModel(config, labels, hidden=config.hidden, num_features=shape.num_features, **sizes)
    if shape.transformer is None:
        lstm = LstmEncoder(width=config.width, hidden=config.hidden, dropout=config.dropout, **sizes)
        return JointModel(lstm, config, labels)
    from transformers import AutoConfig, AutoModel  # takes seconds, and only this encoder needs it

    described = AutoConfig.for_model(**shape.transformer)
    transformer = AutoModel.from_config(described)  # type: ignore[no-untyped-call]
    if hasattr(transformer, "pooler"):
        transformer.pooler = None
    encoder = TransformerEncoder(transformer, num_features=shape.num_features, width=config.width)
    return JointModel(encoder, config, labels)
