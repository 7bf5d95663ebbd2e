"""The terms of the loss. Each is a sum over a batch."""
