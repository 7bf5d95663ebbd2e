"""One reader per format of another product or of a public data set."""
