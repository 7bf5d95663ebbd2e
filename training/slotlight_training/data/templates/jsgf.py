"""The syntax of Rhasspy's templates, a dialect of JSGF."""

import re
from collections.abc import Callable

from slotlight_training.data.faults import Fault
from slotlight_training.data.templates import tree
from slotlight_training.data.templates.tree import Node, Numbers

# What a <rule> or a $list stands for, given the slot that it fills.
type Refer = Callable[[str, str | None], Node | None]
type _Maker = Callable[[str | None], Node | None]  # a tag follows what it labels, so the slot is known only later

_TOKEN = re.compile(
    r"""(?:(?P<open>[(\[])|(?P<bar>\|)|(?:(?P<close>[)\]])|(?P<reference><[^<>]+>|\$[^][\s(){}<>|:!]+)
        |(?P<word>[^][\s(){}<>|:!]+|(?=:)))
        (?::(?P<meant>\([^()]*\)|[^][\s(){}<>|!]*))?(?:![^][\s(){}<>|]*)?
        (?:\s*\{(?P<slot>[^{}:!]+)(?::(?P<value>[^{}!]*))?(?:![^{}]*)?})?)\s*""",
    re.VERBOSE,
)
_RANGE = re.compile(r"(-?\d{1,15})\.\.(-?\d{1,15})(?:,([1-9]\d{0,14}))?")


def parse(text: str, origin: str, refer: Refer, slot: str | None, language: str | None) -> Node | None:
    groups: list[tuple[str, list[list[_Maker]]]] = [("", [[]])]  # each open bracket, with its options so far
    text, position = text.strip(), 0
    while position < len(text) and (token := _TOKEN.match(text, position)):
        if token["open"]:
            groups.append((token["open"], [[]]))
        elif token["bar"]:
            groups[-1][1].append([])
        elif token["close"] and groups[-1][0] + token["close"] not in ("()", "[]"):
            break
        else:
            maker = _group(*groups.pop()) if token["close"] else _atom(token, refer, language)
            groups[-1][1][-1].append(_with_suffixes(maker, token))
        position = token.end()
    if position < len(text) or len(groups) > 1:
        cause = f"the template cannot be read from character {position + 1}"
        raise Fault(origin, cause, "match its brackets, and put a {tag} right after what it labels")
    return _group(*groups[0])(slot)


def _group(bracket: str, options: list[list[_Maker]]) -> _Maker:
    def make(slot: str | None) -> Node | None:
        spaced = ([part for maker in option for part in (" ", maker(slot))][1:] for option in options)
        node = tree.choice(map(tree.series, spaced))
        return tree.choice([node, ""]) if bracket == "[" else node

    return make


def _atom(token: re.Match[str], refer: Refer, language: str | None) -> _Maker:
    if token["reference"]:
        return lambda slot: refer(token["reference"], slot)
    if bounds := _RANGE.fullmatch(token["word"]):
        low, high = sorted([int(bounds[1]), int(bounds[2])])
        return lambda _: Numbers(range(low, high + 1, int(bounds[3] or 1)), language=language)
    return lambda _: token["word"]


def _with_suffixes(maker: _Maker, token: re.Match[str]) -> _Maker:
    """`heard:meant`, then `{slot}` or `{slot:value}`."""

    def make(outer: str | None) -> Node | None:
        name = token["slot"] and token["slot"].strip()
        node = maker(name or outer)
        for meant in (token["meant"], token["value"]):
            if meant is not None and (name or outer):  # outside a slot, only what is said matters
                node = tree.meaning(node, meant.strip("()"))
        return tree.slot(name, node) if name else node

    return make
