"""Taking out what the speaker took back: "the lamp, no, the fan"."""

from itertools import pairwise

from slotlight.home.clause import COMMA, Piece

_TRAILERS = frozenset({"percent", "degrees", "hours", "minutes", "seconds", "light"})  # of what is taken back
_UNEXPLAINED = Piece(frozenset({"correction"}))


def _sort(piece: Piece) -> str | None:
    if piece.mention:
        return "place" if piece.mention.place else "thing"
    if "number" in piece.senses:
        return "number"
    return "colour" if (piece.slot.name == "color" if piece.slot else "unknown" in piece.senses) else None


def _is_cue(piece: Piece) -> bool:
    return piece.is_words and "correction" in piece.senses


def corrected(pieces: list[Piece], *, is_first: bool) -> list[Piece]:
    """A cue that replaces no name or number with another stays, and is refused as a word that no slot took."""
    if not any(map(_is_cue, pieces)):
        return pieces
    for at, (cue, following) in enumerate(pairwise(pieces)):
        is_thing = following.is_device or following.mention
        if _is_cue(cue) and is_thing and not any(each.mention for each in pieces[:at]):
            return pieces  # "no lights" corrects nothing
    pieces = [piece for piece in pieces if piece is not COMMA]
    kept: list[Piece] = []
    for at, piece in enumerate(pieces):
        if not _is_cue(piece) or all(each.is_plain for each in pieces[at:]):
            kept.append(piece)
        elif not (at and _is_cue(pieces[at - 1])) and not (is_first and all(each.is_plain for each in kept)):
            meant = next(filter(None, map(_sort, pieces[at:])), None)
            start = end = len(kept) - any(last.is_words and last.senses & _TRAILERS for last in kept[-1:])
            while start and meant and _sort(kept[start - 1]) == meant and (meant == "number" or start == end):
                start -= 1
            # "The hall lights, no, the den" still means lights.
            trailer = [each for each in kept[end:] if each.is_device and not any(p.is_device for p in pieces[at:])]
            kept = [*kept[:start], *trailer] if start < end else [*kept, _UNEXPLAINED]
    return kept
