"""A semi-Markov CRF (Sarawagi and Cohen 2004): it scores whole segments. Trained in torch, decoded in NumPy.

A segment has the linear-chain baseline's features of its first word, of its last word and of all its words, and
also its length and its whole phrase. Label 0 is O, whose segments are single words.
"""

import random

import numpy as np
import torch
from torch.nn.functional import embedding, embedding_bag, pad

from crfsuite_baseline import spans_of, word_features, words_of

LONGEST = 8
EPOCHS = 8
BARRED = -1e4


class SemiCrf:
    def __init__(self, examples, path, seed):
        """The weights are kept at `path`, and trained only if they are not there."""
        self._labels = [None, *sorted({label for e in examples for label, _, _ in spans_of(e)}, key=str)]
        sentences = [(words_of(example.text), spans_of(example)) for example in examples]
        features = {name for words, _ in sentences for row in word_features(words) for name in row}
        phrases = {" ".join(words[start:end]) for words, spans in sentences for _, start, end in spans}
        self._features = {name: index for index, name in enumerate(sorted(features), 1)}
        self._phrases = {name: index for index, name in enumerate(sorted(phrases), 1)}
        if not path.exists():
            np.savez(path, *self._train(sentences, seed))
        self._weights = list(np.load(path).values())

    def parse(self, text):
        word_weights, phrase_weights, lengths, transitions = self._weights
        features, phrases = self._number(words_of(text))
        first, last, inside = np.split(word_weights[features].sum(1), 3, axis=-1)
        through = np.concatenate([np.zeros_like(inside[:1]), inside.cumsum(0)])
        # opening[s] is the best score of the words before s, for each label of a segment that starts at s.
        opening, before, sizes = np.zeros_like(through), [None], []
        opening[0] = transitions[0]
        for end in range(1, len(features) + 1):
            starts = np.arange(end - 1, max(end - LONGEST, 0) - 1, -1)
            count = len(starts)
            scores = (opening[starts] + first[starts] - through[starts] + lengths[:count]) + last[end - 1]
            scores += through[end] + phrase_weights[phrases[end - 1, :count]]
            moved = scores.max(0)[:, None] + transitions
            sizes.append(scores.argmax(0) + 1)
            before.append(moved.argmax(0))
            opening[end] = moved.max(0)
        spans, end, label = [], len(features), 0
        while end:
            label = before[end][label]
            start = end - sizes[end - 1][label]
            if label:
                spans.append((self._labels[label], int(start), int(end)))
            end = start
        return None, spans

    def _number(self, words):
        """Feature ids [T, F], and phrase ids [last word, length - 1]."""
        features = [[self._features.get(name, 0) for name in row] for row in word_features(words)]
        phrases = [
            [
                self._phrases.get(" ".join(words[end - size : end]), 0) if size <= end else 0
                for size in range(1, LONGEST + 1)
            ]
            for end in range(1, len(words) + 1)
        ]
        return np.array(features), np.array(phrases)

    def _segments(self, length, spans):
        """(last word, length - 1, label) for the whole sentence; a span past LONGEST is cut into several."""
        labelled = {start: (self._labels.index(label), end) for label, start, end in spans}
        start = 0
        while start < length:
            label, end = labelled.get(start, (0, start + 1))
            for at in range(start, end, LONGEST):
                yield min(at + LONGEST, end) - 1, min(LONGEST, end - at) - 1, label
            start = end

    def _train(self, sentences, seed):
        rng, labels = random.Random(seed), len(self._labels)
        torch.manual_seed(seed)
        shapes = [
            (len(self._features) + 1, 3 * labels),
            (len(self._phrases) + 1, labels),
            (LONGEST, labels),
            (labels, labels),
        ]
        weights = [torch.zeros(shape) for shape in shapes]
        weights[2][1:, 0] = BARRED
        optimiser = torch.optim.Adagrad(
            [weight.requires_grad_() for weight in weights], lr=0.15, initial_accumulator_value=0.01
        )
        by_length = {}
        for words, spans in sentences:
            by_length.setdefault(len(words), []).append((*self._number(words), list(self._segments(len(words), spans))))
        for _ in range(EPOCHS):
            groups = [rng.sample(group, len(group)) for group in by_length.values()]
            batches = [group[at : at + 32] for group in groups for at in range(0, len(group), 32)]
            for batch in rng.sample(batches, len(batches)):
                _loss(weights, batch).backward()
                with torch.sparse.check_sparse_tensor_invariants(False):
                    optimiser.step()
                optimiser.zero_grad()
        return [weight.detach().numpy() for weight in weights]


def _loss(weights, batch):
    """The negative log-likelihood of sentences of one length. The sentence's edges count as O."""
    word_weights, phrase_weights, lengths, transitions = weights
    features, phrases = (torch.from_numpy(np.stack([row[part] for row in batch])) for part in (0, 1))
    # Dropout stands in for a penalty. Every training phrase is listed, so that feature is dropped most.
    features, phrases = features * (torch.rand(features.shape) > 0.1), phrases * (torch.rand(phrases.shape) > 0.5)
    size, length, _ = features.shape
    summed = embedding_bag(features.flatten(0, 1), word_weights, mode="sum", sparse=True, padding_idx=0)
    first, last, inside = summed.view(size, length, -1).chunk(3, -1)
    through = inside.cumsum(1)
    opens = pad(first - through + inside, (0, 0, LONGEST - 1, 0)).unfold(1, LONGEST, 1).flip(-1).mT
    scores = opens + (last + through)[:, :, None] + lengths + embedding(phrases, phrase_weights, 0, sparse=True)

    opening, moves = [transitions[0].expand(size, -1)], transitions.exp()
    for ending in scores.unbind(1):
        recent = torch.stack(opening[: -LONGEST - 1 : -1], 1)
        closed = (recent + ending[:, : recent.size(1)]).logsumexp(1)
        peak = closed.amax(1, keepdim=True)
        opening.append(((closed - peak).exp() @ moves).log() + peak)
    rows, ends, sizes, labels = torch.tensor([(row, *part) for row, item in enumerate(batch) for part in item[2]]).T
    chain = torch.tensor([0, *(label for item in batch for label in (*(part[2] for part in item[2]), 0))])
    return opening[-1][:, 0].sum() - scores[rows, ends, sizes, labels].sum() - transitions[chain[:-1], chain[1:]].sum()
