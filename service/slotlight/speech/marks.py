"""What the model says of each word besides its tag."""

from enum import IntEnum


class Mark(IntEnum):
    KEEP = 0
    SKIP = 1  # a filler, a stutter, or what a correction takes back
    CORRECTS = 2  # "no", "I mean"
    JOINS = 3  # "and then", between two requests
    STARTS = 4  # the first word of a request that nothing joins to the one before
    NEGATES = 5
