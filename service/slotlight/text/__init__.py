"""The text front end, for training and serving alike: words, their features and their tags."""
