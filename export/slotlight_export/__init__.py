"""From a run folder to a verified bundle."""

from typing import TYPE_CHECKING

from slotlight.errors import needs_extra  # first, as importing slotlight turns ONNX Runtime's telemetry off

if TYPE_CHECKING:
    from slotlight_export.exporter import export
else:

    def __getattr__(name: str) -> object:
        # Imported on first use: every start of `slotlight` imports this package.
        if name != "export":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        with needs_extra("train"):
            from slotlight_export.exporter import export

        return export


__all__ = ["export"]
