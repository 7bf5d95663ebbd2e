"""Keeps a value's words together, where the model takes some of them for fillers or for the start of a request."""

from collections.abc import Sequence

from slotlight.speech.marks import Mark, Marks
from slotlight.text.hints import MAX_REPEATED
from slotlight.text.words import Words
from slotlight.values.english.neighbours import HESITATIONS
from slotlight.values.finder import Found


def keeping_values(marks: Marks | None, words: Words, found: Found) -> Marks | None:
    """Without "361", "361 million pounds" would still have a value."""
    if marks is None or not found.runs:
        return marks
    # The longest from each word, as it is the last to be listed.
    ends = {at + each.first: at + each.last for at, run in found.runs for each in reversed(run.phrases)}
    phrases = [range(first, last) for first, last in ends.items()]
    lower = [word.lower() for word in words.written]
    likely, bold = _kept(marks.likely, lower, phrases), _kept(marks.bold, lower, phrases)
    return Marks(likely, bold) if any(bold) else None


def _kept(marks: Sequence[int], words: Sequence[str], phrases: Sequence[range]) -> list[int]:
    kept = list(marks)
    for phrase in phrases:
        # "A minute" may end a correction's cue, as in "wait a minute".
        if not phrase.start or any(marks[at] != Mark.CORRECTS for at in (phrase.start - 1, *phrase)):
            for at in phrase:
                if marks[at] in (Mark.CORRECTS, Mark.JOINS) or (marks[at] == Mark.STARTS and at != phrase.start):
                    kept[at] = Mark.KEEP
    skipped = {at for phrase in phrases for at in phrase if kept[at] == Mark.SKIP}
    return [
        Mark.KEEP if at in skipped and not _is_taken_back(kept, words, at, phrases) else kept[at]
        for at in range(len(kept))
    ]


def _is_taken_back(marks: Sequence[int], words: Sequence[str], at: int, phrases: Sequence[range]) -> bool:
    if words[at] in HESITATIONS or next((mark for mark in marks[at:] if mark != Mark.SKIP), None) == Mark.CORRECTS:
        return True
    near = range(max(at - MAX_REPEATED, 0), min(at + MAX_REPEATED + 1, len(words)))
    twins = (other for other in near if words[other] == words[at] and marks[other] != Mark.SKIP)
    # "Eleven eleven" is one time, and no stutter.
    return any(
        abs(other - at) > 1 or not any(at in phrase and other in phrase for phrase in phrases) for other in twins
    )
