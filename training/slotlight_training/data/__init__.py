"""Training data: its types, readers and checks."""
