"""The ONNX graph and the native decoder."""
