"""From spans of words to BIO tags, and back. Tag 0 is O; slot label n has the tags B = 2n + 1 and I = 2n + 2."""

from collections.abc import Iterable, Sequence

type Span[Label] = tuple[Label, int, int]  # label, first word, one past the last word
type ScoredSpan = tuple[int, int, int, float]  # the same with the label's number, and its probability


class StrayTag(ValueError):
    """A tag continues a slot that is not open."""

    def __init__(self, word: int) -> None:
        self.word = word


def tag_names(labels: Iterable[object]) -> list[str]:
    return ["O", *(f"{position}-{label}" for label in labels for position in "BI")]


def tags_of[Tag](spans: Iterable[Span[int] | ScoredSpan], length: int, tags: Sequence[Tag]) -> list[Tag]:
    """One of `tags` for each word: their names, or a range for their numbers."""
    tagged = [tags[0]] * length
    for span in spans:
        label, first, last = span[:3]
        tagged[first:last] = [tags[2 * label + 1]] + [tags[2 * label + 2]] * (last - first - 1)
    return tagged


def spans_of(tags: Iterable[str], *, iob1: bool = False) -> list[Span[str]]:
    """The spans of BIO, BIOES or BILOU tags. With `iob1`, an I- tag may open one."""
    spans: list[Span[str]] = []
    open_slot = None
    for word, tag in enumerate(tags):
        position, slot = tag[0], tag[2:]
        if position in "IEL" and slot == open_slot:
            spans[-1] = (slot, spans[-1][1], word + 1)
        elif position in "BSU" or (iob1 and position == "I"):
            spans.append((slot, word, word + 1))
        elif slot:
            raise StrayTag(word)
        open_slot = slot if position in "BI" else None
    return spans
