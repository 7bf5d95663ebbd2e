"""A house's names as people say them, and the stand-ins that a model sees in their place."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from msgspec import Struct

from slotlight.home.house import Area, Entity, Floor, House
from slotlight.home.kinds import KINDS, kinds_of
from slotlight.home.language import Language
from slotlight.home.phrases import Phrase, Phrases, keys_of, phrase_of
from slotlight.lists.lexicon import Lexicon
from slotlight.lists.slot_types import SlotType
from slotlight.text.words import Words, find_words

# With these a model need not know a house's names, and still knows what sort of thing each is.
SORTS = [
    "area",
    "floor",
    "device",
    "light",
    "switch",
    "fan",
    "media_player",
    "climate",
    "cover",
    "valve",
    "lock",
    "scene",
    "script",
    "button",
    "sensor",
    "binary_sensor",
    "person",
    "todo",
    "weather",
    "vacuum",
    "lawn_mower",
]
_SORT_OF = {"input_boolean": "switch", "input_button": "button"}
_PREDICATES = frozenset({"on", "off", "open", "close", "up", "down", "state", "be", "at", "dark", "left"})
_OPTIONAL_LAST = {"light": "light", "lock": "door"}  # by domain, the sense of a word that may be left off
_CALLED_BY_CLASS = ("tv", "speaker")


def stand_in(sort: str) -> str:
    sort = _SORT_OF.get(sort, sort)
    return f"{sort if sort in SORTS else 'device'}_name"


class Mention(Struct, frozen=True):
    """A place, or the entities that share a name. `is_whole` is false for a part of a name, or a near one."""

    place: Area | Floor | None = None
    entities: tuple[Entity, ...] = ()
    is_whole: bool = True

    @property
    def stand_in(self) -> str:
        if self.place is not None:
            return stand_in("area" if isinstance(self.place, Area) else "floor")
        domains = {entity.domain for entity in self.entities}
        return stand_in(domains.pop() if len(domains) == 1 else "device")


class Found(Struct, frozen=True):
    """A mention, by where it lies in a reading's text, with the words that were `said`."""

    mention: Mention
    end: int
    said: str


class Reading(Struct, frozen=True):
    """The text for the model, and the names in it by their start."""

    text: str
    found: dict[int, Found]

    @property
    def sentence(self) -> str:
        return self.said(0, len(self.text))

    @property
    def is_question(self) -> bool:
        return self.text.rstrip().endswith("?")

    def said(self, start: int, end: int) -> str:
        """The speaker's own words for a stretch of the text."""
        said = ""
        for at, found in self.found.items():
            if start <= at and found.end <= end:
                said, start = said + self.text[start:at] + found.said, found.end
        return said + self.text[start:end]


class Names:
    def __init__(self, house: House, language: Language) -> None:
        self.house, self._language = house, language
        self.kinds = {entity.id: kinds_of(entity, language) for entity in house.entities}
        self._of_kind: dict[tuple[str, Area | Floor | None], list[Entity]] = defaultdict(list)
        for entity in house.entities:
            for place in {None, entity.area, entity.area and entity.area.floor}:
                for kind in self.kinds[entity.id]:
                    self._of_kind[kind, place].append(entity)
        self._bearers = Counter(name.casefold() for entity in house.entities for name in {*entity.names})
        self._places = Phrases[Mention](loose=True)
        # A name such as "Temperature" or "Kitchen Light" may be meant as ordinary words, and one such as "Kitchen"
        # as a room or as its speaker. The second table has the other reading.
        self._first, self._second = Phrases[Mention](loose=True), Phrases[Mention](loose=True)
        places = self._place_names()
        for phrase, mention in places.items():
            self._places[phrase] = self._second[phrase] = mention
        for phrase, mention in self._entity_names():
            self._first[phrase] = mention
            if self._places.get(phrase) or not self._is_ordinary(phrase):
                self._second[phrase] = mention
        for phrase, mention in places.items():
            self._first[phrase] = mention

    def reading(self, words: Words, *, stand_ins: bool) -> Reading:
        keys = keys_of(words.written)
        split = self._first.split(keys)
        while spelt_out := self._spelt_out(words, keys, split):
            keys = keys_of((words := find_words(spelt_out)).written)
            split = self._first.split(keys)
        return _reading(words, split, stand_ins)

    def other_reading(self, first: Reading, *, stand_ins: bool) -> Reading | None:
        """The less likely one, if a name in it may be meant otherwise."""
        words = find_words(first.sentence)
        second = _reading(words, self._second.split(keys_of(words.written)), stand_ins)
        return None if second == first else second

    def of_kind(self, kind: str, place: Area | Floor | None = None) -> list[Entity]:
        return self._of_kind.get((kind, place), [])

    def named(self, name: str) -> Mention | None:
        return self._first.get(phrase_of(name))

    def handle(self, entity: Entity) -> str:
        """What Home Assistant is sure to take for this entity alone. It takes the name "all" for every one."""
        name = entity.names[0]
        is_clear = entity.answers_to_name and self._bearers[name.casefold()] <= 1 and name != "all"
        return name if is_clear else entity.id

    @cached_property
    def lexicon(self) -> Lexicon:
        """Every name, and the parts of each that may stand for it."""
        house = self.house
        named = [(phrase_of(name), each) for each in house.entities for name in each.names]
        phrases = [part for name, each in named for part in (name, *self._parts(name, each))]
        places: list[Area | Floor] = [*house.areas, *house.floors]
        phrases += [phrase_of(name) for each in places for name in each.names]
        return Lexicon(
            [SlotType("name", {" ".join(each): [] for each in phrases if self._first.get(each)})], is_personal=True
        )

    def _spelt_out(self, words: Words, keys: Phrase, split: Sequence[tuple[Mention | None, int, int]]) -> str | None:
        """With "the radio is off" for "the radio's off", which would pass for "the radios off"."""
        if words.text.isascii() and "'" not in words.text:
            return None
        senses, names = self._language.senses, {last - 1 for mention, _, last in split if mention}
        for short, full in self._language.contractions.items():
            for at, key in enumerate(keys):
                if (
                    key.endswith(short)
                    and not senses.get((key,))
                    and (at in names or senses.get((key[: -len(short)],)))
                ):
                    following = senses.longest(keys, at + 1, len(keys))[0] or frozenset()
                    if following & _PREDICATES and following.isdisjoint(KINDS):
                        end = words.offsets[at][1]
                        return f"{words.text[: end - len(short)]} {full}{words.text[end:]}"
        return None

    def _place_names(self) -> dict[Phrase, Mention]:
        places: list[Area | Floor] = [*self.house.floors, *self.house.areas]
        exact = {phrase: place for place in places for name in place.names if (phrase := phrase_of(name))}
        reworded = defaultdict(set)
        for phrase, place in exact.items():
            ends = [phrase[start:] for start in range(1, len(phrase)) if not self._language.senses.get(phrase[start:])]
            for name in (phrase, *(end for end in ends if end[0].isalpha())):  # "the bathroom" for "Main Bathroom"
                for other in self._language.rewordings(name):
                    reworded[other].add(place)
        sole = {phrase: found.pop() for phrase, found in reworded.items() if len(found) == 1}
        return {phrase: Mention(place) for phrase, place in (sole | exact).items()}

    def _entity_names(self) -> Iterator[tuple[Phrase, Mention]]:
        """The least sure first, so that the others replace them."""
        parts, reworded, exact = (defaultdict[Phrase, dict[str, Entity]](dict) for _ in range(3))
        for entity in self.house.entities:
            for name in filter(None, map(phrase_of, entity.names)):
                exact[name][entity.id] = entity
                for other in self._language.rewordings(name):
                    reworded[other][entity.id] = entity
                for part in self._parts(name, entity):
                    for other in self._language.rewordings(part):
                        parts[other][entity.id] = entity
        for table in (parts, reworded):
            for phrase, bearers in table.items():
                if not self._is_ordinary(phrase):
                    yield phrase, Mention(None, tuple(bearers.values()), is_whole=table is reworded)
        for phrase, bearers in exact.items():
            # One lamp that is called "Light" is not what "the light" means in every room.
            kinds = (self._language.senses.get(phrase) or frozenset()) & KINDS
            if not any(other.id not in bearers for kind in kinds for other in self.of_kind(kind)):
                yield phrase, Mention(None, tuple(bearers.values()))

    def _parts(self, name: Phrase, entity: Entity) -> Iterator[Phrase]:
        """For "Hall Reading Lamp": "reading lamp", "lamp" and "hall reading"."""
        if entity.domain in ("scene", "script", "button", "input_button"):
            return
        yield from (name[start:] for start in range(1, len(name)) if name[start].isalpha())
        if len(name) > 1 and _OPTIONAL_LAST.get(entity.domain) in (self._language.senses.get(name[-1:]) or ()):
            yield name[:-1]
        if entity.device_class in _CALLED_BY_CLASS:
            yield (str(entity.device_class),)

    def _is_ordinary(self, phrase: Phrase) -> bool:
        """Whether it is made of places and of words that a request may hold anyway."""
        start = 0
        while start < len(phrase):
            place, end = self._places.longest(phrase, start, len(phrase))
            if place is None:
                senses, end = self._language.senses.longest(phrase, start, len(phrase))
                if senses is None or "number" in senses:
                    return False
            start = end
        return True


def _reading(words: Words, split: list[tuple[Mention | None, int, int]], stand_ins: bool) -> Reading:
    text, position, found = "", 0, {}
    for mention, first, last in split:
        if mention is not None:
            start, end = words.extent(first, last)
            text, said, position = text + words.text[position:start], words.text[start:end], end
            if stand_ins and text[-1:].isalnum():  # in a script with no spaces
                text += " "
            shown = mention.stand_in if stand_ins else said
            found[len(text)] = Found(mention, len(text) + len(shown), said)
            text += shown
    return Reading(text + words.text[position:], found)
