"""The stored model: its manifest and labels, and the file that holds it."""
