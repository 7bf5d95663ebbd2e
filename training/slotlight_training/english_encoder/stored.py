"""The encoder's folder: Hugging Face's config.json and tokenizer.json, and weights in int8, a quarter of their size."""

from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save
from tokenizers import Tokenizer
from torch import Tensor

FOLDER = Path(__file__).with_name("model")
_WEIGHTS, _SCALE = "int8.safetensors", ".scale"


def write_encoder(transformer: Any, tokenizer: Tokenizer, folder: Path) -> None:
    stored: dict[str, Tensor] = {}
    for name, weight in transformer.state_dict().items():
        stored[name] = weight = weight.float().cpu()
        if weight.dim() == 2:
            scale = stored[name + _SCALE] = weight.abs().amax(1, keepdim=True).clamp(min=1e-8) / 127
            stored[name] = (weight / scale).round().to(torch.int8)
    transformer.config.save_pretrained(folder)
    tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    (folder / _WEIGHTS).write_bytes(save(stored))


def is_stored_encoder(folder: Path) -> bool:
    return (folder / _WEIGHTS).is_file()


def read_encoder(folder: Path, layers: int | None = None) -> tuple[Any, Tokenizer]:
    from transformers import BertConfig, BertModel

    stored = load_file(folder / _WEIGHTS)
    scales = {name.removesuffix(_SCALE): stored.pop(name) for name in list(stored) if name.endswith(_SCALE)}
    transformer: Any = BertModel(BertConfig.from_pretrained(folder), add_pooling_layer=False)
    transformer.load_state_dict({name: weight * scales.get(name, 1) for name, weight in stored.items()})
    transformer.encoder.layer = transformer.encoder.layer[:layers]
    transformer.config.num_hidden_layers = len(transformer.encoder.layer)
    return transformer.eval(), Tokenizer.from_file(str(folder / "tokenizer.json"))
