"""The model's spans and the lists' mentions, made one set of slots with their canonical values."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from slotlight.bundle.archive import Bundle
from slotlight.bundle.labels import SlotLabel
from slotlight.lists.known import known_words
from slotlight.lists.lexicon import Lexicon
from slotlight.lists.mentions import Mention, Mentions
from slotlight.network.graph import Outputs
from slotlight.network.network import Network
from slotlight.speech.marks import Mark, Marks
from slotlight.text.normal import base_language
from slotlight.text.tags import ScoredSpan
from slotlight.text.words import Words

# The least probability that the tagger must give a mention's span, for it to be a slot.
_RARE = 1e-4  # words that would hardly be said by chance
_ORDINARY = 0.01  # Will, Chase, Target
_DOUBTFUL = 0.25  # a part of what the tagger takes for one name: "lamp" in "bedroom lamp"
_PER_WORD = 0.03  # past the second, each makes a name less likely by chance, and harder for the tagger
_SURE = 0.5
_ARTICLES = frozenset(("the", "a", "an", "my", "our", "and", "to", "please"))
_NAME_BREAK = re.compile(r"[\W_]+|(?<=[a-z])(?=[A-Z])")


class Listed(Struct, frozen=True, gc=False):
    """`more_labels` follow the parser's own, for slot types that only a list has."""

    spans: list[ScoredSpan]
    values: list[str | None]  # one per span: its canonical value, if a list gives it one
    more_labels: Sequence[SlotLabel] = ()
    lacks_value: bool = False  # a span was dropped, as its closed list has no such value
    names: Sequence[tuple[int, int]] = ()  # the words of each listed value that has several

    def keeping_names(self, marks: Marks | None) -> Marks | None:
        """In "No Doubt" or "Duran Duran", no word is a negation, a stutter or the start of another request."""
        if marks is None:
            return None
        for first, last in self.names:
            for each in marks.likely, marks.bold:
                is_taken_back = Mark.CORRECTS in each[last : last + 1] or set(each[first:last]) == {Mark.SKIP}
                if not is_taken_back:
                    opening = Mark.STARTS if each[first] == Mark.STARTS else Mark.KEEP
                    each[first:last] = [opening, *[Mark.KEEP] * (last - first - 1)]
        return marks if any(marks.bold) else None


def lexicon_of(bundle: Bundle) -> Lexicon:
    if bundle.manifest.format > 1:
        return Lexicon(bundle.lexicon)
    # The lists of format 1 informed the tagger and gave synonyms, the last that was listed, and did no more.
    lexicon = Lexicon(replace(entry, exact=True, match="never") for entry in bundle.lexicon)
    lexicon.shared.clear()
    return lexicon


class ListFiller:
    """`labels` start with the model's."""

    def __init__(self, bundle: Bundle, lexicon: Lexicon, network: Network, labels: Sequence[SlotLabel]) -> None:
        self._network, self._labels, self._learned = network, labels, len(bundle.manifest.labels.slots)
        self._knows = known_words(bundle.vocabulary, network.tokenizer)
        self._is_english = base_language(bundle.manifest.language) == "en"
        self._lexicons = [lexicon] if lexicon.has_entries or any(entry.closed for entry in bundle.lexicon) else []
        self._numbers: dict[str, list[int]] = {}
        for number, label in enumerate(labels):
            self._numbers.setdefault(label.name, []).append(number)
        self.slot_types = dict.fromkeys([*self._numbers, *lexicon.types]).keys()

    def find(self, words: Words, personal: Lexicon | None) -> Mentions | None:
        """None if there is no list."""
        lexicons = [personal, *self._lexicons] if personal and personal.types else self._lexicons
        return Mentions(words, lexicons, self._knows, is_english=self._is_english) if lexicons else None

    def fill(
        self, spans: list[ScoredSpan], mentions: Mentions | None, outputs: Outputs, expect: Collection[str]
    ) -> Listed:
        if mentions is None:
            return Listed(spans, [None] * len(spans))
        more: dict[str, int] = {}
        names = []
        taken: list[tuple[ScoredSpan, str | None]] = []
        for mention, number, confidence in self._chosen(spans, mentions, outputs, expect):
            if mention.last - mention.first > 1 and mention.value is not None:
                names.append((mention.first, mention.last))
            if number is None:
                number = more.setdefault(mention.slot, len(self._labels) + len(more))
            spans = [span for span in spans if not _overlaps(mention, span[1], span[2])]
            if mention.is_torn and mentions.is_closed(mention.slot):
                taken.append(((-1, mention.first, mention.last, confidence), None))
            else:
                taken.append(((number, mention.first, mention.last, confidence), mention.value))
        for span in spans:
            slot = self._labels[span[0]].name
            found = mentions.of_span(slot, span[1], span[2]) or _within(slot, span[1], span[2], mentions)
            is_unlisted = (found is None or found.is_torn) and mentions.is_closed(slot)
            taken.append(((-1, *span[1:]), None) if is_unlisted else (span, found.value if found else None))
        kept = sorted((each for each in taken if each[0][0] >= 0), key=lambda each: each[0][1])
        labels = [SlotLabel(slot) for slot in more]
        return Listed([span for span, _ in kept], [value for _, value in kept], labels, len(kept) < len(taken), names)

    def _chosen(
        self, spans: Sequence[ScoredSpan], mentions: Mentions, outputs: Outputs, expect: Collection[str]
    ) -> list[tuple[Mention, int | None, float]]:
        """The mentions that are slots, each with its label and confidence. Of two that overlap, the longer wins."""
        fitting = []
        number: int | None
        for mention in mentions:
            if mention.is_faint:
                continue
            under = [span for span in spans if _overlaps(mention, span[1], span[2])]
            if len(under) == 1 and self._is_span_of(mention, under[0]):
                number, vote, confidence = under[0][0], under[0][3], under[0][3]
            elif (bar := self._bar(mention, under, mentions, expect)) is not None:
                number, vote = self._vote(mention, outputs)
                # The CRF's probability of the span, once its odds are raised by what the list says.
                confidence = vote / (vote + bar * (1 - vote)) if bar else 1.0
                if vote < bar:
                    continue
            else:
                continue
            letters = sum(map(len, mentions.keys[mention.first : mention.last])) - 2 * (mention.slips or 0)
            is_new = mention.is_personal and number is None
            fitting.append(((letters, is_new, mention.slot in expect, vote), mention, number, confidence))
        chosen: list[tuple[Mention, int | None, float]] = []
        for _, mention, number, confidence in sorted(fitting, key=lambda each: each[0], reverse=True):
            if not any(_overlaps(mention, other.first, other.last) for other, _, _ in chosen):
                chosen.append((mention, number, confidence))
        return chosen

    def _is_span_of(self, mention: Mention, span: ScoredSpan) -> bool:
        return span[1:3] == (mention.first, mention.last) and self._labels[span[0]].name == mention.slot

    def _vote(self, mention: Mention, outputs: Outputs) -> tuple[int | None, float]:
        """The likeliest label of the mention's slot type, and the probability of any."""
        numbers = self._numbers.get(mention.slot)
        if not numbers or numbers[0] >= self._learned:
            return numbers[0] if numbers else None, 0.0
        votes = self._network.span_probabilities(outputs, [(number, mention.first, mention.last) for number in numbers])
        return numbers[votes.index(max(votes))], min(sum(votes), 1.0)

    def _bar(
        self, mention: Mention, under: Sequence[ScoredSpan], mentions: Mentions, expect: Collection[str]
    ) -> float | None:
        """The vote that a mention needs where the tagger found other spans, or none. None if no vote would do."""
        slot, first, last = mention.slot, mention.first, mention.last
        is_learned = self._numbers.get(slot, [self._learned])[0] < self._learned
        match = mentions.line_of(mention).match
        if slot not in expect and (match == "never" or (match == "fitting" and not is_learned)):
            return None
        keys, is_strange = mentions.keys, mentions.is_strange(first, last)
        is_value = mention.value is not None or mention.is_torn
        is_rare = is_value and mentions.is_rare(mention)
        cut = [at for span in under for at in range(span[1], span[2]) if not first <= at < last]
        cut = [at for at in cut if keys[at] not in _ARTICLES and not _is_beside(mention, at, mentions)]
        if match == "anywhere" or not is_learned:
            # As beside a built-in type, the model's spans win. A request knows better what its own names are.
            rivals = [s for s in under if s[0] < self._learned and s[3] >= _SURE and (cut or s[1:3] == (first, last))]
            if not rivals or (mention.is_personal and (is_rare or not cut)):
                return 0.0
            return _DOUBTFUL if is_learned else None
        if cut and (not is_rare or mentions.is_closed(slot) or any(mentions.is_strange(at, at + 1) for at in cut)):
            return _DOUBTFUL
        if mention.slips and any(
            self._is_spelt(span, mentions) for span in under if self._labels[span[0]].name != slot
        ):
            return _DOUBTFUL
        if slot in expect and 2 * (last - first) >= len(keys) - sum(key in _ARTICLES for key in keys):
            return 0.0
        if not is_rare:
            return _RARE if slot in expect else _ORDINARY
        return (_ORDINARY if mention.slips and not is_strange else _RARE) * _PER_WORD ** max(0, last - first - 2)

    def _is_spelt(self, span: ScoredSpan, mentions: Mentions) -> bool:
        return any(mention.slips is None and self._is_span_of(mention, span) for mention in mentions)


def _overlaps(mention: Mention, first: int, last: int) -> bool:
    return mention.first < last and first < mention.last


def _within(slot: str, first: int, last: int, mentions: Mentions) -> Mention | None:
    """The value in a span that also has an article, or says what kind of thing it is: "my chill playlist"."""
    kinds, keys, whole = _words_of_name(slot), mentions.keys, (first, last)
    while last - first > 1 and keys[last - 1] in kinds:
        last -= 1
    while last - first > 1 and keys[first] in _ARTICLES:
        first += 1
    found = mentions.of_span(slot, first, last) if (first, last) != whole else None
    return found if found and not mentions.line_of(found).exact else None


@lru_cache(maxsize=1 << 10)
def _words_of_name(slot: str) -> frozenset[str]:
    return frozenset(map(str.lower, _NAME_BREAK.split(slot)))


def _is_beside(mention: Mention, word: int, mentions: Mentions) -> bool:
    """Whether the word is another value's, with a word between the two: "Ana and Bob", but not "Ana Lopes"."""
    apart = (other for other in mentions if other.first > mention.last or other.last < mention.first)
    return any(other.first <= word < other.last and not other.is_faint for other in apart)
