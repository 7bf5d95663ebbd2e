"""Intent and slot parsing with explanations."""

import os
from importlib import import_module
from typing import TYPE_CHECKING

from slotlight.errors import BundleError, InputError, SlotlightError
from slotlight.limits import Limits
from slotlight.results import Explanation, Intent, Interval, Part, Resolved, Result, Slot, Token

# ONNX Runtime reports to Microsoft unless this is set before it starts. A local parser should call nobody.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

if TYPE_CHECKING:
    from slotlight.lists.personal import build_lexicon
    from slotlight.parser import Parser
    from slotlight.server.http.app import create_app
else:
    _LAZY = {
        "Parser": "slotlight.parser",
        "build_lexicon": "slotlight.lists.personal",
        "create_app": "slotlight.server.http.app",
    }

    def __getattr__(name: str) -> object:
        # Imported on first use: `serve` has to size NumPy's thread pool first, and `--help` needs no model.
        if name not in _LAZY:
            raise AttributeError(f"module 'slotlight' has no attribute {name!r}")
        return getattr(import_module(_LAZY[name]), name)


__all__ = [
    "BundleError",
    "Explanation",
    "InputError",
    "Intent",
    "Interval",
    "Limits",
    "Parser",
    "Part",
    "Resolved",
    "Result",
    "Slot",
    "SlotlightError",
    "Token",
    "build_lexicon",
    "create_app",
]
