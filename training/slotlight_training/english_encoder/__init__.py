"""The default English encoder, which ships in this package, and the teaching that makes it."""
