"""A CRF by brute force, to test the decoder and the loss against."""

from itertools import pairwise, product


def every_path(emissions, transitions):
    """Each legal BIO path with its score."""
    words, edge = emissions.shape
    scores = {}
    for path in product(range(edge), repeat=words):
        if all(tag == 0 or tag % 2 or before in (tag - 1, tag) for before, tag in pairwise((edge, *path))):
            emitted = sum(float(emissions[word, tag]) for word, tag in enumerate(path))
            scores[path] = emitted + sum(float(transitions[move]) for move in pairwise((edge, *path, edge)))
    return scores


def spans_of(path):
    spans = []
    for word, tag in enumerate(path):
        if tag % 2:
            spans.append((tag // 2, word, word + 1))
        elif tag:
            spans[-1] = (*spans[-1][:2], word + 1)
    return spans
