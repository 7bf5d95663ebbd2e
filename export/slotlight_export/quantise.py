"""From float32 weights to int8."""

import math
import tempfile
from collections import Counter
from pathlib import Path

import onnx
from onnxruntime.quantization import QuantType, quantize_dynamic

from slotlight_export.quiet import quietly
from slotlight_export.trace import with_open_lengths

MIN_WEIGHTS = 4096  # for fewer, converting the input costs more than int8 saves
PROJECTIONS = 4  # of one size, in a layer


def quantise(graph: onnx.ModelProto, operators: list[str]) -> bytes:
    sizes = {weight.name: math.prod(weight.dims) for weight in graph.graph.initializer}
    products = Counter(sizes.get(node.input[1]) for node in graph.graph.node if node.op_type == "MatMul")
    # What is smaller than a transformer's own projections is a head, which takes little time and loses most by int8.
    in_layers = [size for size, count in products.items() if size and count >= PROJECTIONS]
    least = max(MIN_WEIGHTS, min(in_layers, default=0))
    small = {name for name, size in sizes.items() if size < least}
    light = [node.name for node in graph.graph.node if node.op_type != "LSTM" and small.intersection(node.input[:2])]
    with tempfile.TemporaryDirectory() as folder, quietly():
        source, target = Path(folder) / "float.onnx", Path(folder) / "int8.onnx"
        onnx.save(graph, source)
        # Seven-bit weights: with eight, processors that lack VNNI saturate their sums and answer differently.
        settings = {"per_channel": True, "reduce_range": True, "weight_type": QuantType.QInt8}
        quantize_dynamic(source, target, operators, nodes_to_exclude=light, **settings)
        return bytes(with_open_lengths(onnx.load(target)).SerializeToString())
