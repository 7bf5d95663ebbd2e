from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

class Decoder:
    def __init__(self, transitions: NDArray[np.float32]) -> None: ...
    def decode(self, emissions: NDArray[np.float32]) -> tuple[list[int], list[tuple[int, int, int, float]]]: ...
    def span_probabilities(
        self, emissions: NDArray[np.float32], spans: Sequence[tuple[int, int, int]]
    ) -> list[float]: ...
