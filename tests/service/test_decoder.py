import numpy as np
import pytest

from oracle import every_path, spans_of
from slotlight.network.decoder import Decoder

SHAPES = [(1, 0), (3, 0), (1, 2), (2, 1), (4, 2), (5, 2), (3, 5)]


@pytest.mark.parametrize("seed", range(15))
@pytest.mark.parametrize(("words", "labels"), SHAPES)
def test_no_path_outscores_viterbi(words, labels, seed):
    rng = np.random.default_rng(seed)
    # Small integers add exactly and tie often, so == needs no tolerance.
    emissions = rng.integers(-6, 7, (words, 2 * labels + 1)).astype(np.float32)
    transitions = rng.integers(-3, 4, (2 * labels + 2,) * 2).astype(np.float32)
    scores = every_path(emissions, transitions)
    path, spans = Decoder(transitions).decode(emissions)
    assert scores[tuple(path)] == max(scores.values())
    assert [span[:3] for span in spans] == spans_of(path)


@pytest.mark.parametrize("spread", [0.3, 3, 8, 30])
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("words", "labels"), SHAPES[2:])
def test_span_probabilities_equal_enumeration(words, labels, seed, spread):
    rng = np.random.default_rng(seed)
    emissions = rng.normal(0, spread, (words, 2 * labels + 1)).astype(np.float32)
    transitions = rng.normal(0, 2, (2 * labels + 2,) * 2).astype(np.float32)
    scores = every_path(emissions, transitions)
    log_total = np.logaddexp.reduce(list(scores.values()))
    expected = {(n, a, b): 0.0 for n in range(labels) for a in range(words) for b in range(a + 1, words + 1)}
    for path, score in scores.items():
        for span in spans_of(path):
            expected[span] += np.exp(score - log_total)
    decoder = Decoder(transitions)
    assert decoder.span_probabilities(emissions, list(expected)) == pytest.approx(list(expected.values()), abs=1e-4)
    for *span, probability in decoder.decode(emissions)[1]:
        assert probability == pytest.approx(expected[tuple(span)], abs=1e-4)


@pytest.mark.parametrize("floor", [-12, -15, -18])
def test_many_unlikely_tags_on_a_long_sentence_stay_within_the_error(floor):
    # With no transitions to speak of, a one-word span's probability has a closed form.
    emissions = np.full((256, 201), floor, np.float32)
    emissions[:, 2::2] = -200
    emissions[:, :2] = 0
    expected = 1 / np.exp(emissions[0].astype(float)).sum()
    found = Decoder(np.zeros((202, 202), np.float32)).span_probabilities(emissions, [(0, 0, 1), (0, 255, 256)])
    assert found == pytest.approx([expected] * 2, abs=1e-4)


@pytest.mark.parametrize("labels", [7, 8, 39, 40, 80, 100])
def test_any_number_of_tags_fills_the_vector_loops_rightly(labels):
    rng = np.random.default_rng(labels)
    emissions = rng.normal(0, 3, (2, 2 * labels + 1)).astype(np.float32)
    transitions = rng.normal(0, 2, (2 * labels + 2,) * 2).astype(np.float32)
    scores = every_path(emissions, transitions)
    path, spans = Decoder(transitions).decode(emissions)
    assert tuple(path) == max(scores, key=scores.get) and spans
    log_total = np.logaddexp.reduce(list(scores.values()))
    for *span, probability in spans:
        holding = [score for each, score in scores.items() if tuple(span) in spans_of(each)]
        assert probability == pytest.approx(np.exp(np.logaddexp.reduce(holding) - log_total), abs=1e-4)


def test_shapes_that_would_read_out_of_bounds_are_refused():
    decoder = Decoder(np.zeros((4, 4), np.float32))
    for shape in [(0, 3), (2, 5)]:
        with pytest.raises(ValueError, match="emissions"):
            decoder.decode(np.zeros(shape, np.float32))
    with pytest.raises(ValueError, match="outside"):
        decoder.span_probabilities(np.zeros((2, 3), np.float32), [(0, 1, 3)])
    for table in [np.zeros((3, 3)), np.zeros((4, 2)), np.full((4, 4), np.nan)]:
        with pytest.raises(ValueError, match="transitions"):
            Decoder(table)
