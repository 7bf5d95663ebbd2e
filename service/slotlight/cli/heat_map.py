"""A result in a terminal: the sentence with its slots marked, and a heat map per ranked intent and per slot."""

from collections.abc import Sequence

from msgspec.json import encode
from rich import get_console
from rich.table import Table
from rich.text import Text

from slotlight.bundle.labels import SlotLabel
from slotlight.results import Part, Rejection, Result, Slot, Token
from slotlight.text.normal import printable

# Black on each of these stays readable, whatever the terminal's own background is.
_SHADES = ("", "black on color(230)", "black on color(222)", "black on color(214)", "black on color(208)")
_REASONS: dict[Rejection, str] = {
    "empty": "No word.",
    "out_of_scope": "No intent: out of scope.",
    "unsure": "No intent: unsure.",
    "negated": "No intent: the request is negated.",
    "several": "No intent: there are several requests.",
    "unknown_value": "No intent: a value is not in its list.",
}


def show(result: Result) -> None:
    console = get_console()
    console.print(_marked(result))
    if result.rejection or not result.tokens:
        console.print(_REASONS[result.rejection or "empty"], style="yellow")
    for part in result.parts:
        console.print(Text(printable(result.text[part.start : part.end]), "italic"))
        if part.rejection:
            console.print(_REASONS[part.rejection], style="yellow")
        console.print(_table(part, result.tokens))
    console.print(*([] if result.parts else [_table(result, result.tokens)]), "")


def _table(result: Result | Part, tokens: Sequence[Token]) -> Table:
    explanation = result.explanation
    table = Table(box=None, show_header=False, pad_edge=False)
    for intent in result.ranking:
        weights = explanation.intents[intent.name] if explanation else None
        name = Text(printable(intent.name), "bold" if intent == result.intent else "dim")
        table.add_row(name, f"{intent.confidence:6.1%}", _heat(tokens, weights))
    for index, slot in enumerate(result.slots):
        weights = explanation.slots[index] if explanation else None
        table.add_row(Text(printable(_label(slot)), "cyan"), f"{slot.confidence:6.1%}", _heat(tokens, weights))
        if slot.resolved or slot.value != slot.text:
            value = (slot.resolved.candidates or slot.resolved.value) if slot.resolved else slot.value
            table.add_row("", "", Text("= " + printable(encode(value).decode()), "dim"))
    if result.when:
        table.add_row("when", "", result.when)
    for implied, meant in result.implied.items():
        table.add_row(Text(printable(implied), "cyan"), "", Text("= " + printable(encode(meant).decode()), "dim"))
    return table


def _label(slot: Slot) -> str:
    return str(SlotLabel(slot.name, slot.role, slot.group))


def _marked(result: Result) -> Text:
    marked, position = Text(), 0
    for slot in result.slots:
        marked.append(printable(result.text[position : slot.start]))
        marked.append(f"[{printable(slot.text)}]", "bold cyan").append(f"({printable(_label(slot))})", "cyan")
        position = slot.end
    return marked.append(printable(result.text[position:]))


def _heat(tokens: Sequence[Token], weights: Sequence[float] | None) -> Text:
    if not weights:
        return Text()
    highest = max(weights)
    shades = (_SHADES[round(weight / highest * (len(_SHADES) - 1))] for weight in weights)
    return Text(" ").join(Text(printable(token.text), shade) for token, shade in zip(tokens, shades, strict=True))
