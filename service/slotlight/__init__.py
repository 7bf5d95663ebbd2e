"""Intent and slot parsing with explanations."""
