"""Other products' protocols."""
