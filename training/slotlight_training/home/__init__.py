"""Training data for Home Assistant's intents, in any language that it has templates for."""

from pathlib import Path

SETTINGS = Path(__file__).with_name("settings.toml")
