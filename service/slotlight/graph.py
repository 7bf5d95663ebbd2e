"""Running a bundle's ONNX graph."""

import os

import onnxruntime

# Every output is optional: the graph has those that its model and data allow.
EMISSIONS = "emissions"  # [T, tags]
INTENTS = "intents"  # [intents], probabilities
SCOPE = "scope"  # [1], from 0 (nothing like the training data) to 1
INTENT_ATTENTION = "intent_attention"  # [intents, T]
SLOT_ATTENTION = "slot_attention"  # [slot types, T, T]


def open_graph(graph: bytes, *, threads: int = 1) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    # Left alone, the pool is sized by the host's cores and not by the container's quota.
    options.intra_op_num_threads = threads
    options.inter_op_num_threads = 1
    options.log_severity_level = 4  # failures are raised; logging them too would repeat them
    # Plans are kept per input shape, and cost more to look up than they save on graphs this small.
    options.enable_mem_pattern = False
    options.enable_cpu_mem_arena = False  # an arena never gives back what one long text took
    options.add_session_config_entry("session.force_spinning_stop", "1")  # idle threads would burn the quota
    options.add_session_config_entry("session.set_denormal_as_zero", "1")
    # No file lies below the null device, so a graph that names external data fails to load.
    options.add_session_config_entry("session.model_external_initializers_file_folder_path", os.devnull)
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
