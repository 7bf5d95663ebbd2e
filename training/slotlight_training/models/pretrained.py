"""Starting from a Hugging Face encoder: its tokenizer, its piece vectors and its layers."""

import json
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import batched
from pathlib import Path
from typing import Any

import torch
from tokenizers import Tokenizer
from torch.nn.utils.rnn import pad_sequence

from slotlight.errors import SlotlightError
from slotlight.text.features import Framing, split_word
from slotlight.text.words import normal_words
from slotlight_training.config import Config
from slotlight_training.models.encoders import HAS_BFLOAT16
from slotlight_training.models.scores import mean_over_words

MAX_EMBEDDED_PIECES = 48
MAX_UNKNOWN_SHARE = 0.1
# English text takes about 1.2 pieces a word of an English vocabulary, and Polish nearly 3.
MAX_ENGLISH_PIECES_PER_WORD = 2.4


@dataclass(frozen=True)
class Pretrained:
    tokenizer: Tokenizer
    framing: Framing
    transformer: Any

    @property
    def vectors(self) -> torch.Tensor:
        vectors: torch.Tensor = self.transformer.get_input_embeddings().weight.detach()
        return vectors

    @torch.inference_mode()
    def embed(self, texts: Sequence[str]) -> torch.Tensor:
        """The texts' sentence vectors [n, D], as the encoder stands."""
        before, after = list(self.framing.before), list(self.framing.after)
        encoded = self.tokenizer.encode_batch([" " + text for text in texts], add_special_tokens=False)
        pieces = [torch.tensor(before + each.ids[:MAX_EMBEDDED_PIECES] + after) for each in encoded]
        vectors = torch.zeros(len(texts), self.transformer.config.hidden_size)
        for rows in batched(sorted(range(len(texts)), key=lambda row: len(pieces[row])), 64, strict=False):
            ids = pad_sequence([pieces[row] for row in rows], batch_first=True, padding_value=-1)
            with torch.autocast("cpu", torch.bfloat16, enabled=HAS_BFLOAT16):
                states = self.transformer(input_ids=ids.clamp(min=0), attention_mask=ids >= 0).last_hidden_state
            inner = (ids >= 0).roll(-len(after), 1)
            inner[:, : len(before)] = inner[:, ids.size(1) - len(after) :] = False
            vectors[list(rows)] = mean_over_words(states.float(), inner).nan_to_num()
        return vectors


def load_pretrained(config: Config, words: Counter[str]) -> Pretrained:
    """Load `config.pretrained` for data that holds these normalised words."""
    import transformers  # takes seconds, and training from scratch does without it

    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    name = str(config.pretrained)
    try:
        try:
            transformer, backend = _load(_cached(name), config.layers)
        except OSError, ValueError:  # cached in part
            transformer, backend = _load(name, config.layers)
        described = transformer.config
        # RoBERTa's positions start after its padding id.
        positions = described.max_position_embeddings - getattr(transformer.embeddings, "padding_idx", -1) - 1
    except (OSError, ValueError, AttributeError) as error:
        raise SlotlightError(
            f"{name} cannot be loaded as a BERT-style encoder: {str(error).splitlines()[0]}\n"
            "  fix: give --encoder a Hugging Face name or a folder; with no network, train --from-scratch"
        ) from None
    backend.no_padding()
    backend.no_truncation()
    framed = backend.encode("a")
    before = framed.special_tokens_mask.index(0)
    after = len(framed.ids) - framed.special_tokens_mask[::-1].index(0)
    framing = Framing(tuple(framed.ids[:before]), tuple(framed.ids[after:]), positions)
    tokenizer = _keep_scripts(backend, transformer, words)
    _check_coverage(tokenizer, words, config)
    return Pretrained(tokenizer, framing, transformer)


def _cached(name: str) -> str:
    """The model's folder in the cache, if it has one. Asking the hub about it takes minutes with no network."""
    from huggingface_hub import try_to_load_from_cache

    found = None if Path(name).is_dir() else try_to_load_from_cache(name, "config.json")
    return str(Path(found).parent) if isinstance(found, str) else name


def _load(name: str, layers: int | None) -> tuple[Any, Tokenizer]:
    import transformers

    options: dict[str, Any] = {"trust_remote_code": False}
    described = transformers.AutoConfig.from_pretrained(name, **options)
    if layers and layers < described.num_hidden_layers:
        described.num_hidden_layers = layers
        if getattr(described, "layer_types", None):
            described.layer_types = described.layer_types[:layers]
    transformer = transformers.AutoModel.from_pretrained(name, config=described, dtype=torch.float32, **options)
    return transformer, transformers.AutoTokenizer.from_pretrained(name, **options).backend_tokenizer


def unknown_piece(tokenizer: Tokenizer) -> int | None:
    """The id of the piece that stands for text outside the vocabulary."""
    specials = tokenizer.get_added_tokens_decoder()
    return next((index for index, piece in specials.items() if piece.content.lower() in ("[unk]", "<unk>")), None)


def _scripts(text: str) -> set[str]:
    return {unicodedata.name(letter, "?").split()[0] for letter in text if letter.isalpha()}


def _keep_scripts(tokenizer: Tokenizer, transformer: Any, words: Counter[str]) -> Tokenizer:
    """Cut a SentencePiece vocabulary, and the model's vectors, to the pieces that these scripts can produce."""
    described = json.loads(tokenizer.to_str())
    if described["model"]["type"] != "Unigram":
        return tokenizer
    scripts = _scripts("".join(set("".join(words)))) | {"LATIN"}  # names and units, in any language
    pieces = described["model"]["vocab"]
    special = {token["content"] for token in described["added_tokens"]}

    def is_usable(piece: str) -> bool:
        return piece == piece.lower() and _scripts(piece) <= scripts and len(normal_words(piece)) <= 1

    # The first hundred or so keep their ids, as the special pieces that frame a sentence are among them.
    kept = [index for index, (piece, _) in enumerate(pieces) if index < 128 or piece in special or is_usable(piece)]
    described["model"]["vocab"] = [pieces[index] for index in kept]
    new_ids = {pieces[old][0]: new for new, old in enumerate(kept)}
    described["added_tokens"] = [
        token | {"id": new_ids[token["content"]]} for token in described["added_tokens"] if token["content"] in new_ids
    ]
    embedding = transformer.get_input_embeddings()
    embedding.weight = torch.nn.Parameter(embedding.weight[kept])
    transformer.config.vocab_size = len(kept)
    return Tokenizer.from_str(json.dumps(described))


def _check_coverage(tokenizer: Tokenizer, words: Counter[str], config: Config) -> None:
    unknown = unknown_piece(tokenizer)
    split = [(split_word(tokenizer, word), count) for word, count in words.items() if _scripts(word)]
    total = max(1, sum(count for _, count in split))
    unknown_share = sum(count for pieces, count in split if unknown in pieces) / total
    pieces_per_word = sum(len(pieces) * count for pieces, count in split) / total
    if unknown_share > MAX_UNKNOWN_SHARE or (config.is_english and pieces_per_word > MAX_ENGLISH_PIECES_PER_WORD):
        raise SlotlightError(
            f"The vocabulary of {config.pretrained} does not cover this data: {unknown_share:.0%} of the words are "
            f"unknown to it, and a word takes {pieces_per_word:.1f} pieces.\n"
            "  fix: name the data's language with --language (such as --language pl), or choose another --encoder"
        )
