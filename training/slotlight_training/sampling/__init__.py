"""From examples to what the model sees in an epoch."""
