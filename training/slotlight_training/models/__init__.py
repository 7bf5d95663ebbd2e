"""The torch modules. Axes: B batch, T words, D width, H head width, I intents, N slot types, K tags."""
