"""From a description to an untrained model."""

from slotlight.bundle.labels import Labels
from slotlight_training.config import Config
from slotlight_training.models.encoders import LstmEncoder, TransformerEncoder
from slotlight_training.models.joint import JointModel
from slotlight_training.models.recurrent import RecurrentModel
from slotlight_training.models.shape import Shape

Model = JointModel | RecurrentModel


def build_model(config: Config, labels: Labels, shape: Shape) -> Model:
    assert config.hidden is not None
    if config.model != "joint":
        return RecurrentModel(config, labels, shape, hidden=config.hidden)
    for_queries = config.heads == "query"
    if shape.transformer is None:
        sizes = {"num_ids": shape.num_features + shape.num_pieces, "pretrained_width": shape.pretrained_width}
        lstm = LstmEncoder(
            width=config.width, hidden=config.hidden, dropout=config.dropout, for_queries=for_queries, **sizes
        )
        return JointModel(lstm, config, labels, shape)
    from transformers import AutoConfig, AutoModel  # takes seconds, and only this encoder needs it

    described = AutoConfig.for_model(**shape.transformer)
    transformer = AutoModel.from_config(described)  # type: ignore[no-untyped-call]
    if hasattr(transformer, "pooler"):
        transformer.pooler = None
    encoder = TransformerEncoder(
        transformer, num_features=shape.num_features, width=config.width, for_queries=for_queries
    )
    return JointModel(encoder, config, labels, shape)
