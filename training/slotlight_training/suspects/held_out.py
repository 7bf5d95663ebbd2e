"""Two classifiers whose leave-one-out predictions have a closed form, so that no example vouches for itself.

Axes: N examples, D features, C classes. `members` [N, C] is one-hot.
"""

import numpy as np

from slotlight_training.suspects.vectors import Matrix

# Likeness to a class's centre tells a far-fetched label from a near miss, and the regression separates near classes.
CENTRE_WEIGHT, RIDGE_WEIGHT = 8, 4


def held_out_logits(vectors: Matrix, members: Matrix) -> Matrix:
    """How well each class [N, C] fits each of the `vectors` [N, D], judging by all the others."""
    return CENTRE_WEIGHT * likeness_to_centres(vectors, members) + RIDGE_WEIGHT * ridge(vectors, members)


def likeness_to_centres(vectors: Matrix, members: Matrix) -> Matrix:
    sums = members.T @ vectors
    products, own = vectors @ sums.T, members * (vectors**2).sum(1, keepdims=True)
    squared_lengths = (sums**2).sum(1) - 2 * members * products + own
    likeness: Matrix = (products - own) / np.sqrt(squared_lengths.clip(1e-3))
    return likeness


def ridge(vectors: Matrix, members: Matrix) -> Matrix:
    """Ridge regression with a penalty of 1. Leaving an example out divides its residual by one less its leverage."""
    whitened = vectors @ np.linalg.inv(vectors.T @ vectors + np.eye(vectors.shape[1], dtype=np.float32))
    leverage = (whitened * vectors).sum(1, keepdims=True)
    predictions: Matrix = members - (members - whitened @ (vectors.T @ members)) / (1 - leverage)
    return predictions
