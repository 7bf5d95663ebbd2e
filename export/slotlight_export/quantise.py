"""From float32 weights to int8."""

import tempfile
from pathlib import Path

import onnx
from onnxruntime.quantization import QuantType, quantize_dynamic

from slotlight_export.quiet import quietly


def quantise(graph: onnx.ModelProto, operators: list[str]) -> bytes:
    with tempfile.TemporaryDirectory() as folder, quietly():
        source, target = Path(folder) / "float.onnx", Path(folder) / "int8.onnx"
        onnx.save(graph, source)
        # Seven-bit weights: with eight, processors that lack VNNI saturate their sums and answer differently.
        quantize_dynamic(source, target, operators, per_channel=True, reduce_range=True, weight_type=QuantType.QInt8)
        return target.read_bytes()
