from itertools import pairwise

import numpy as np
import pytest
import torch

from oracle import every_path
from slotlight_training.models.crf import Crf

TAGS, EDGE = 5, 5
GOLD = [(1, 2, 0, 3), (3, 4), (0,)]


def batch(eta, seed):
    torch.manual_seed(seed)
    crf = Crf(num_tags=TAGS, eta=eta)
    torch.nn.init.normal_(crf.transitions)
    tags = torch.tensor([[*path, *[0] * (4 - len(path))] for path in GOLD])
    mask = torch.arange(4) < torch.tensor([[len(path)] for path in GOLD])
    return crf, (3 * torch.randn(len(GOLD), 4, TAGS)).requires_grad_(), tags, mask


def probabilities(crf, emissions):
    scores = every_path(emissions.detach().numpy(), crf.table())
    log_total = np.logaddexp.reduce(list(scores.values()))
    return {path: np.exp(score - log_total) for path, score in scores.items()}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("eta", [1.0, 0.4])
def test_the_loss_is_the_gold_paths_share_of_all_legal_paths(eta, seed):
    crf, emissions, tags, mask = batch(eta, seed)
    expected = [-np.log(probabilities(crf, row[: len(path)])[path]) for row, path in zip(emissions, GOLD, strict=True)]
    assert crf.loss(emissions, tags, mask).tolist() == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("eta", [1.0, 0.4])
def test_gradients_are_the_papers_equations_9_and_10(eta):
    crf, emissions, tags, mask = batch(eta, 0)
    (-crf.loss(emissions, tags, mask).sum()).backward()
    for_emissions, for_transitions = np.zeros(emissions.shape), np.zeros(crf.transitions.shape)
    for row, gold in enumerate(GOLD):
        for path, probability in probabilities(crf, emissions[row, : len(gold)]).items():
            weight = (path == gold) - probability
            for_emissions[row, range(len(path)), path] += weight  # Eq. 9: the indicator less the marginal
            for move in pairwise((EDGE, *path, EDGE)):
                for_transitions[move] += eta * weight  # Eq. 10: gold less expected counts, times eta
    np.testing.assert_allclose(emissions.grad, for_emissions, atol=1e-5)
    np.testing.assert_allclose(crf.transitions.grad, for_transitions, atol=1e-5)
