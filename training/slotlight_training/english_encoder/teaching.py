"""Teaching the first layers of e5-small-v2, which are good at slots, a sentence vector that is good at intents.

The student has two targets. The mean of its words' vectors follows the sentence vectors of two teachers, and each
piece's vector, through a linear map, follows e5's own from a deeper layer. Axes: B batch, L pieces, D width.
"""

import copy
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import batched, islice
from typing import Any

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn.functional import cosine_similarity, normalize

WORD_TEACHER = "intfloat/e5-small-v2"
SENTENCE_TEACHER = "sentence-transformers/all-MiniLM-L6-v2"  # of the same vocabulary
MAX_PIECES = 40
RATE = 6e-4
WARM_UP = 0.04
# Other words stand in for some of the text's, so that the student learns the whole vocabulary: half of them at
# random, and half from among those of like meaning.
STRANGE_SENTENCES, STRANGE_WORDS, LIKE_WORDS = 0.6, 0.25, 64
FITTING_BATCHES = 40


@dataclass(frozen=True)
class Lesson:
    layers: int = 6
    word_layer: int = 8
    word_weight: float = 1.0
    steps: int = 6000
    batch_size: int = 512


class Sentences:
    """Endless batches of piece ids [B, L], padded with 0."""

    def __init__(self, files: Sequence[Sequence[str]], tokenizer: Tokenizer, vectors: Tensor) -> None:
        """`files` hold lines of text, and `vectors` [pieces, D] say which words are alike."""
        device, vectors = vectors.device, normalize(vectors.detach() - vectors.detach().mean(0))
        self._pieces = [[each.ids for each in tokenizer.encode_batch(list(lines))] for lines in files]
        self._pieces = [[ids for ids in file if 2 < len(ids) <= MAX_PIECES] for file in self._pieces]
        names = [str(tokenizer.id_to_token(piece)) for piece in range(tokenizer.get_vocab_size())]
        self.starts_word = torch.tensor([name.isalnum() for name in names], device=device)
        self._words = torch.tensor([n for n, name in enumerate(names) if name.isascii() and name.isalnum()]).to(device)
        nearest = [(part @ vectors[self._words].T).topk(LIKE_WORDS).indices for part in torch.split(vectors, 1024)]
        self._like = self._words[torch.cat(nearest)]

    def batches(self, size: int) -> Iterator[Tensor]:
        rng, device = random.Random(0), self._words.device
        # A file is drawn from by the root of its size, or the largest would be all that is learned.
        weights = [len(file) ** 0.5 for file in self._pieces]
        while True:
            drawn = sorted((rng.choice(file) for file in rng.choices(self._pieces, weights, k=8 * size)), key=len)
            for batch in rng.sample(list(batched(drawn, size, strict=True)), 8):
                ids = torch.tensor([row + [0] * (len(batch[-1]) - len(row)) for row in batch]).to(device)
                is_strange = torch.rand(size, 1, device=device) < STRANGE_SENTENCES
                swapped = is_strange & self.starts_word[ids] & (torch.rand(ids.shape, device=device) < STRANGE_WORDS)
                like = self._like[ids, torch.randint_like(ids, LIKE_WORDS)]
                any_word = self._words[torch.randint_like(ids, len(self._words))]
                yield ids.where(~swapped, like.where(torch.randint_like(ids, 2) == 0, any_word))


def _mean(states: Tensor, among: Tensor) -> Tensor:
    """Of states [B, L, D] where `among` [B, L] is true, as [B, D]."""
    return (states * among[..., None]).sum(1) / among.sum(1, keepdim=True).clamp(min=1)


class Teachers:
    def __init__(self, e5: Any, minilm: Any, word_layer: int, sample: Sequence[Tensor]) -> None:
        """The targets are centred, and the two sentence vectors made one, on a `sample` of batches."""
        self._e5, self._minilm, self._word_layer = e5, minilm, word_layer
        answers = [self._answer(ids) for ids in sample]
        words = torch.cat([states[ids > 0] for (_, states), ids in zip(answers, sample, strict=True)])
        self._word_centre, self._word_spread = words.mean(0), words.std(0)
        pairs = torch.cat([pair for pair, _ in answers])
        self._centre = pairs.mean(0)
        joined = self._joined(pairs)
        axes = torch.linalg.eigh(joined.T @ joined).eigenvectors[:, -words.size(1) :]
        # Turned to lie as near as they can to the means of the pieces' targets, so that the two do not pull apart.
        means = torch.cat([_mean(states, ids > 0) for (_, states), ids in zip(answers, sample, strict=True)])
        left, _, right = torch.linalg.svd((joined @ axes).T @ ((means - self._word_centre) / self._word_spread))
        self._axes = axes @ left @ right

    def targets(self, ids: Tensor) -> tuple[Tensor, Tensor]:
        """For the sentences [B, D], and for their pieces [B, L, D]."""
        pairs, words = self._answer(ids)
        return self._joined(pairs) @ self._axes, (words - self._word_centre) / self._word_spread

    def _joined(self, pairs: Tensor) -> Tensor:
        return normalize(pairs - self._centre, dim=-1).flatten(1)

    @torch.no_grad()
    def _answer(self, ids: Tensor) -> tuple[Tensor, Tensor]:
        """Both teachers' sentence vectors [B, 2, D], and e5's piece vectors [B, L, D]."""
        with torch.autocast(ids.device.type, torch.bfloat16):
            layers = self._e5(ids, ids > 0, output_hidden_states=True).hidden_states
            last = [layers[-1], self._minilm(ids, ids > 0).last_hidden_state]
        pairs = torch.stack([_mean(states.float(), ids > 0) for states in last], 1)
        return normalize(pairs, dim=-1), layers[self._word_layer].float()


def teach(e5: Any, minilm: Any, sentences: Sentences, lesson: Lesson) -> Any:
    torch.manual_seed(0)
    batches = sentences.batches(lesson.batch_size)
    teachers = Teachers(e5.eval(), minilm.eval(), lesson.word_layer, list(islice(batches, FITTING_BATCHES)))
    student = copy.deepcopy(e5)  # with its dropout off, as the text never runs out
    student.encoder.layer, student.pooler = student.encoder.layer[: lesson.layers], None
    student.config.num_hidden_layers = lesson.layers
    width = student.config.hidden_size
    to_words = nn.Linear(width, width, device=student.device)
    weights = [*student.parameters(), *to_words.parameters()]
    nn.init.eye_(to_words.weight)
    optimiser = torch.optim.AdamW(weights, RATE, weight_decay=0.01, fused=True)
    for step, ids in enumerate(islice(batches, lesson.steps)):
        sentence_target, word_target = teachers.targets(ids)
        with torch.autocast(ids.device.type, torch.bfloat16):
            states = student(ids, ids > 0).last_hidden_state.float()
        sentence_fit = cosine_similarity(_mean(states, sentences.starts_word[ids]), sentence_target).mean()
        word_fit = _mean(cosine_similarity(to_words(states), word_target, -1)[..., None], ids > 0).mean()
        (-sentence_fit - lesson.word_weight * word_fit).backward()  # type: ignore[no-untyped-call]
        nn.utils.clip_grad_norm_(weights, 1.0)
        done = (step + 1) / lesson.steps
        optimiser.param_groups[0]["lr"] = RATE * min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
        optimiser.step()
        optimiser.zero_grad()
        if step % 500 == 0 or done == 1:
            print(f"step {step}: cosine {sentence_fit:.3f} of sentences, {word_fit:.3f} of words", flush=True)
    return student
