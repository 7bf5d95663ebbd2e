"""Finding the examples whose intent is probably wrong."""
