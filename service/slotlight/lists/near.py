"""Finding the listed phrases that are spelt nearly as some words are."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

from rapidfuzz.distance import OSA
from rapidfuzz.process import extract, extractOne

from slotlight.lists.keys import join, unaccented

MAX_SEARCHED = 30_000  # phrases. A longer list is searched by its phrases' ends alone, and only for a tagged span
_MAX_WORDS = 12
_SHORT = 6  # letters. One slip leaves a longer key its first three or its last three, and a shorter one two
_NONE: list[str] = []


class NearIndex:
    """Distances count letters dropped, added, changed or swapped. Accents count for nothing.

    `crowding` is from 0 to 2. The more one-word names a list has, the likelier that some other word is near one,
    and so a lone word must be that many letters longer to be believed.
    """

    def __init__(self, wordings: Mapping[str, Sequence[str]]) -> None:
        self._wordings = wordings
        self.words = set(chain.from_iterable(wordings.values()))
        lone = sum(len(words) == 1 for words in wordings.values())
        self.crowding = (lone > 50) + (lone > 300)
        self._accented: defaultdict[str, list[str]] = defaultdict(list)
        self._keys = [key for key in wordings if key.isascii()]
        for key in wordings.keys() - self._keys if len(self._keys) < len(wordings) else ():
            plain = unaccented(key)
            if plain not in self._accented and not (plain.isascii() and plain in wordings):
                self._keys.append(plain)
            self._accented[plain].append(key)
            self.words.update(map(unaccented, wordings[key]))
        self._keys.sort()  # so that nothing depends on the order of a list
        self._heads: defaultdict[str, list[str]] = defaultdict(list)
        self._tails: defaultdict[str, list[str]] = defaultdict(list)
        for key in self._keys:
            size = 3 if len(key) > _SHORT else 2
            self._heads[key[:size]].append(key)
            self._tails[key[-size:]].append(key)
        self._longest = max(map(len, self._keys), default=0)
        self._most_words = min(max(map(len, wordings.values()), default=0) + 1, _MAX_WORDS)

    def is_telling(self, word: str) -> bool:
        """Whether an ordinary word is a reason to look for a listed phrase around it. "The" is in too many."""
        return (len(word) > 3 and word in self.words) or word in self._accented

    def suspects(self, said: Sequence[str], anchors: Sequence[bool]) -> Iterator[tuple[str, int, int, int]]:
        """A near key for each run of unaccented words that has an anchor: (key, first, last, slips)."""
        if len(self._keys) > MAX_SEARCHED:
            return
        for first in range(len(said)):
            run, is_anchored = "", False
            if True not in anchors[first : first + self._most_words]:
                continue
            for last, word in enumerate(said[first : first + self._most_words], first + 1):
                run, is_anchored = join(run, word), is_anchored or anchors[last - 1]
                if len(run) > self._longest + 2:
                    break
                pool = self._with_an_end_of(run) if is_anchored else None
                if pool and (best := extractOne(run, pool, scorer=OSA.distance, score_cutoff=1 + (len(run) >= _SHORT))):
                    yield self._listed(best[0])[0], first, last, best[1]

    def within(self, run: str, slips: int) -> list[tuple[str, int]]:
        """Every key that is no farther from this unaccented one, with its distance."""
        pool = self._keys if len(self._keys) <= MAX_SEARCHED else sorted(set(self._with_an_end_of(run)))
        near = extract(run, pool, scorer=OSA.distance, score_cutoff=slips, limit=None)
        return [(key, distance) for plain, distance, _ in near for key in self._listed(plain)]

    def _with_an_end_of(self, run: str) -> list[str]:
        heads, tails = self._heads, self._tails
        pool = heads.get(run[:3], _NONE) + tails.get(run[-3:], _NONE) if len(run) >= _SHORT else _NONE
        return pool + heads.get(run[:2], _NONE) + tails.get(run[-2:], _NONE) if len(run) <= _SHORT + 1 else pool

    def _listed(self, plain: str) -> list[str]:
        accented = sorted(self._accented.get(plain, _NONE))
        return [plain, *accented] if plain.isascii() and plain in self._wordings else accented
