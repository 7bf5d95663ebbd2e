"""The HTML report: one file, with nothing from another host."""
