"""Sentences as fixed vectors, in three views: their meaning, their spelling and the slots that they hold."""

import math
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from slotlight.text.features import split_word
from slotlight_training.config import Config

type Matrix = NDArray[np.float32]
type Sentence = tuple[str, ...]  # normalised words

# Models that were trained to put sentences of like meaning near each other. Training may start from any encoder.
SENTENCE_ENCODERS = {
    "english": "sentence-transformers/all-MiniLM-L6-v2",
    "other": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
}
SPELLING_WIDTH, SLOTS_WIDTH = 1024, 256
BATCH_PIECES = 2048


def meanings(sentences: Sequence[Sentence], encoder: str | None, language: str | None) -> Matrix:
    """The mean of an encoder's states, less what all the sentences have in common."""
    import torch

    from slotlight_training.models.pretrained import load_pretrained

    default = SENTENCE_ENCODERS["english" if Config(language=language).is_english else "other"]
    words = Counter(word for sentence in sentences for word in sentence)
    source = load_pretrained(Config(encoder=encoder or default, language=language), words)
    pieces = {word: split_word(source.tokenizer, word) for word in words}
    before, after = source.framing.before, source.framing.after
    room = source.framing.positions - len(before) - len(after)
    framed = [[*before, *[piece for word in each for piece in pieces[word]][:room], *after] for each in sentences]
    by_length = defaultdict(list)  # so that no time goes on padding
    for row, ids in enumerate(framed):
        by_length[len(ids)].append(row)
    vectors = np.empty((len(sentences), source.transformer.config.hidden_size), np.float32)
    with torch.inference_mode():
        for length, rows in by_length.items():
            for batch in np.array_split(rows, -(-len(rows) * length // BATCH_PIECES)):
                states = source.transformer(torch.tensor([framed[row] for row in batch])).last_hidden_state
                vectors[batch] = states.mean(1).numpy()
    vectors = _unit(vectors)
    return _unit(vectors - vectors.mean(0))


def spellings(sentences: Sequence[Sentence]) -> Matrix:
    return _hashed([Counter(_fragments(sentence)) for sentence in sentences], SPELLING_WIDTH)


def slot_names(slots: Sequence[Sequence[str]]) -> Matrix:
    return _hashed([Counter(names) for names in slots], SLOTS_WIDTH)


def _fragments(sentence: Sentence) -> Iterator[str]:
    for word in map(" {} ".format, sentence):
        for size in (3, 4, 5):
            yield from (word[at : at + size] for at in range(len(word) - size + 1))


def _hashed(bags: Sequence[Counter[str]], width: int) -> Matrix:
    """TF-IDF, folded into `width` columns. Each feature has a sign, so that collisions cancel on average."""
    places = {}
    for feature, holders in Counter(feature for bag in bags for feature in bag).items():
        rest, column = divmod(zlib.crc32(feature.encode()), width)
        places[feature] = column, (-1) ** (rest % 2) * (1 + math.log((1 + len(bags)) / (1 + holders)))
    vectors = np.zeros((len(bags), width), np.float32)
    for vector, bag in zip(vectors, bags, strict=True):
        for feature, count in bag.items():
            column, weight = places[feature]
            vector[column] += weight * (1 + math.log(count))
    return _unit(vectors)


def _unit(vectors: Matrix) -> Matrix:
    lengths: Matrix = np.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors / lengths.clip(1e-6)
