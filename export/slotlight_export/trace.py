"""From a torch model to an ONNX graph of any sentence length."""

import tempfile
from pathlib import Path

import onnx
import onnxruntime
import torch

from slotlight.errors import SlotlightError
from slotlight.text.features import Ids
from slotlight_export.quiet import quietly


@torch.no_grad()
def trace(model: torch.nn.Module, example: dict[str, Ids]) -> onnx.ModelProto:
    """Trace on one sentence's inputs, whose second axis is its length."""
    inputs = {name: torch.from_numpy(ids) for name, ids in example.items()}
    with quietly():
        program = torch.onnx.export(
            model.eval(),
            kwargs=inputs,
            input_names=list(inputs),
            output_names=list(model(**inputs)),
            dynamic_shapes={name: {1: torch.export.Dim.DYNAMIC} for name in inputs},
            opset_version=23,
            verbose=False,
        )
    assert program is not None
    return with_open_lengths(_without_notes(_simplified(_without_shapes(program.model_proto))))


def with_open_lengths(model: onnx.ModelProto) -> onnx.ModelProto:
    """ONNX infers a length of 0 for the keys of an Attention node, where it is the number of words."""
    for value in (*model.graph.output, *model.graph.value_info):
        for axis in value.type.tensor_type.shape.dim:
            if axis.HasField("dim_value") and not axis.dim_value:
                axis.dim_param = "words"
    return model


def _without_shapes(model: onnx.ModelProto) -> onnx.ModelProto:
    """The exporter records a length of 0 after a symbolic operator. ONNX Runtime infers the shapes afresh."""
    model.graph.ClearField("value_info")
    for output in model.graph.output:
        output.type.tensor_type.ClearField("shape")
    return model


def _simplified(graph: onnx.ModelProto) -> onnx.ModelProto:
    """Fold constants, so that every weight is a stored tensor that can be quantised. This level is portable."""
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.log_severity_level = 3
    with tempfile.TemporaryDirectory() as folder:
        options.optimized_model_filepath = str(Path(folder) / "graph.onnx")
        source = graph.SerializeToString()
        try:
            # That fusion wraps each product in reshapes, which then stand in the way of the int8 one.
            onnxruntime.InferenceSession(
                source, options, ["CPUExecutionProvider"], disabled_optimizers=["MatMulAddFusion"]
            )
        except Exception as error:  # ONNX Runtime's errors share no narrower base
            fix = f"see that {tempfile.gettempdir()} has room, or try another --encoder"
            raise SlotlightError(f"The graph could not be simplified: {error}\n  fix: {fix}") from None
        return onnx.load(options.optimized_model_filepath)


def _without_notes(model: onnx.ModelProto) -> onnx.ModelProto:
    """Drop the exporter's stack traces, which name the folders of the machine that ran it."""
    graphs = [model.graph]
    for graph in graphs:
        for part in (graph, *graph.node, *graph.input, *graph.output, *graph.value_info, *graph.initializer):
            part.ClearField("metadata_props")
        graphs += [attribute.g for node in graph.node for attribute in node.attribute if attribute.HasField("g")]
    return model
