"""Examples from intents that hassil has parsed, such as Home Assistant's own."""

from collections.abc import Callable, Iterator, Mapping

import hassil
import msgspec
from hassil.parser import ParseError
from hassil.util import remove_punctuation

from slotlight_training.data.dataset import Example, Implied
from slotlight_training.data.faults import Fault, Faults
from slotlight_training.data.templates import tree
from slotlight_training.data.templates.sampler import PER_INTENT, sample
from slotlight_training.data.templates.tree import Node, Numbers, Template

type Lists = Mapping[str, hassil.SlotList]
type Filler = Callable[[str, str], Node | None]  # from the names of a slot and of its list


def sample_intents(
    intents: hassil.Intents, slot_lists: Lists | None = None, *, per_intent: int = PER_INTENT, seed: int = 0
) -> list[Example]:
    """About `per_intent` examples of each intent, with spans, canonical values, and fixed slots in `implied`.

    `slot_lists` gives the house's `name`, `area` and `floor`, and values for the wildcard lists. A value that has a
    `context` fills only the templates whose context allows it. What needs a list that is not given is not said.
    A number's span has no value, and a range's multiplier is not applied. An example's origin is its template.
    """
    faults = Faults()
    templates = list(templates_of(intents, slot_lists or {}, lambda slot, name: None, faults, str))
    faults.raise_any()
    return list(sample(templates, per_intent=per_intent, seed=seed, asides=intents.skip_words))


def templates_of(
    intents: hassil.Intents, slot_lists: Lists, unlisted: Filler, faults: Faults, origin_of: Callable[[str], str]
) -> Iterator[Template]:
    """`unlisted` fills a list that is a wildcard or is not defined."""
    for intent in intents.intents.values():
        for block in intent.data:
            converter = _Converter(intents, block, slot_lists, unlisted)
            fixed = ({"domain": block.inferred_domain} | block.slots).items()
            for text in block.sentence_texts:
                try:
                    implied = msgspec.convert({slot: value for slot, value in fixed if value is not None}, Implied)
                    node = converter.node(hassil.parse_sentence(text).expression)
                except (ParseError, AssertionError, ValueError, RecursionError) as error:
                    fix = "match its brackets, and let no rule refer to itself"
                    faults.add(Fault(origin_of(text), f"the template cannot be read ({error})", fix))
                else:
                    yield Template(origin_of(text), intent.name, node, implied)


class _Converter:
    """For one block, since its own rules, lists and context decide what a reference means."""

    def __init__(self, intents: hassil.Intents, block: hassil.IntentData, slot_lists: Lists, unlisted: Filler) -> None:
        self._language, self._block, self._unlisted = intents.language, block, unlisted
        self._rules = intents.expansion_rules | block.expansion_rules
        self._lists = {**intents.slot_lists, **block.slot_lists}
        own = {name for name, found in block.slot_lists.items() if not isinstance(found, hassil.WildcardSlotList)}
        self._lists |= {name: found for name, found in slot_lists.items() if name not in own}
        self._made: dict[tuple[str, ...], Node | None] = {}

    def node(self, expression: hassil.Expression) -> Node | None:
        match expression:
            case hassil.TextChunk():
                return expression.original_text
            case hassil.Alternative():
                options = expression.items
                if expression.is_optional and len(options) > 2:  # so that [a|b|c] is left out half of the time
                    return tree.choice([tree.choice(map(self.node, options[:-1])), ""])
                return tree.choice(map(self.node, options))
            case hassil.Group():
                any_order = isinstance(expression, hassil.Permutation)
                return tree.series(map(self.node, expression.items), any_order=any_order)
            case hassil.RuleReference(rule_name=name):
                if (name,) not in self._made:
                    self._made[name,] = self._rule(name)
                return self._made[name,]
            case hassil.ListReference(list_name=name):
                if (key := (name, expression.slot_name, str(expression.is_capture))) not in self._made:
                    said = self._list(expression)
                    self._made[key] = said if expression.is_capture else tree.slot(expression.slot_name, said)
                return self._made[key]
        raise ValueError(expression)

    def _rule(self, name: str) -> Node | None:
        if name in self._rules:
            return self.node(self._rules[name].expression)
        # Custom sentences lean on these rules of Home Assistant's own, which hold the list of the same name.
        if name in ("name", "area", "floor"):
            return self.node(hassil.ListReference(name))
        raise ValueError(f"the rule <{name}> is not defined")

    def _list(self, reference: hassil.ListReference) -> Node | None:
        found = self._lists.get(reference.list_name)
        if bounds := reference.get_inline_range():
            found = hassil.RangeSlotList(None, *bounds)
        if isinstance(found, hassil.RangeSlotList):
            fractions = tuple(hassil.RangeFractionType.get_fractions(found.fraction_type))
            language = (found.words_language or self._language) if found.words else None
            return Numbers(range(found.start, found.stop + 1, found.step), fractions, language, found.digits)
        if isinstance(found, hassil.TextSlotList):
            return tree.choice(self._value(value) for value in found.values if self._allows(value.context or {}))
        return self._unlisted(reference.slot_name, reference.list_name)

    def _value(self, value: hassil.TextSlotValue) -> Node | None:
        said, meant = self.node(value.text_in), value.value_out
        if isinstance(meant, str) and said == remove_punctuation(hassil.normalize_text(meant)):
            return meant  # as it was written: hassil strips a plain value's punctuation
        return tree.meaning(said, meant if isinstance(meant, str | None) else msgspec.json.encode(meant).decode())

    def _allows(self, context: dict[str, object]) -> bool:
        block = self._block
        required = block.requires_context | ({"domain": block.name_domains} if block.name_domains else {})
        meets = hassil.check_required_context(required, context, allow_missing_keys=True)
        return meets and hassil.check_excluded_context(block.excludes_context, context)
