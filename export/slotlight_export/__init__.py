"""From a run folder to a verified bundle."""

import slotlight  # noqa: F401  (first, as it turns ONNX Runtime's telemetry off)
