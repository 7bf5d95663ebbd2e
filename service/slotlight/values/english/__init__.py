"""English: the words and rules of each kind of value, and what a sentence says of one."""


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())
