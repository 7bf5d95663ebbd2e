"""Running a bundle's ONNX graph. Inside, each input and output has a leading axis of one sentence."""

import os
from functools import lru_cache
from typing import Protocol

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from slotlight.text.features import Ids

type Outputs = dict[str, NDArray[np.float32]]

# Every output is optional: the graph has those that its model and data allow.
EMISSIONS = "emissions"  # [T, tags]
INTENTS = "intents"  # [intents], probabilities
SCOPE = "scope"  # [intents], from 0 (nothing like its examples) to 1. decision.py says how format 1 differs
INTENT_ATTENTION = "intent_attention"  # [intents, T]
SLOT_ATTENTION = "slot_attention"  # [slot types, T, T]; or else its two factors:
WORD_ATTENTION = "word_attention"  # [T, T]
TYPE_WEIGHTS = "type_weights"  # [T, slot types]
MARKS = "marks"  # [T, marks], probabilities
IMPLIED = "implied"  # [implied values], one binary logit each


def open_session(graph: bytes, *, threads: int = 1, plans: bool = False) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    # Left alone, the pool is sized by the host's cores and not by the container's quota.
    options.intra_op_num_threads = threads
    options.inter_op_num_threads = 1
    options.log_severity_level = 4  # failures are raised; logging them too would repeat them
    options.enable_cpu_mem_arena = False  # an arena never gives back what one long text took
    options.enable_mem_pattern = plans
    options.add_session_config_entry("session.force_spinning_stop", "1")  # idle threads would burn the quota
    # No file lies below the null device, so a graph that names external data fails to load.
    options.add_session_config_entry("session.model_external_initializers_file_folder_path", os.devnull)
    # That fused operator takes twice as long as the two that it replaces.
    return onnxruntime.InferenceSession(
        graph, options, ["CPUExecutionProvider"], disabled_optimizers=["SkipLayerNormFusion"]
    )


@lru_cache(maxsize=512)
def _positions(length: int) -> Ids:
    return np.arange(length, dtype=np.int32)[None]


def feed(inputs: dict[str, Ids], positions: str = "positions") -> dict[str, Ids]:
    """`Featuriser.inputs` as the graph takes them. Counting the words inside it would take four more nodes."""
    fed = {positions: _positions(len(inputs["words"]))}
    for name, ids in inputs.items():
        fed[name] = ids[None]
    return fed


class Runnable(Protocol):
    """A graph, or a model that has not been exported and stands in for one."""

    outputs: list[str]

    def run(self, names: list[str], inputs: dict[str, Ids]) -> Outputs: ...


class Graph:
    def __init__(self, graph: bytes, *, has_transformer: bool = False, threads: int = 1) -> None:
        # Only a transformer's products repay the hand-over between threads. A memory plan is kept for every shape
        # of input, and a transformer has too many: one for each number of words and of pieces.
        self._session = open_session(graph, threads=threads) if has_transformer else open_session(graph, plans=True)
        self.outputs: list[str] = [output.name for output in self._session.get_outputs()]
        self._positions = "places" if "places" in [each.name for each in self._session.get_inputs()] else "positions"
        # The public `run` checks in Python what this checks again, which is 3% of a parse, and more with an R-CRF.
        self._run = self._session._sess.run

    def run(self, names: list[str], inputs: dict[str, Ids]) -> Outputs:
        outputs = {}
        for index, output in enumerate(self._run(names, feed(inputs, self._positions), None)):
            outputs[names[index]] = output[0]
        return outputs
