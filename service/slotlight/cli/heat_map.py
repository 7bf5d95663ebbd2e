"""A result in a terminal: the sentence with its slots marked, and a heat map per ranked intent and per slot."""

from collections.abc import Sequence

from msgspec.json import encode
from rich import get_console
from rich.table import Table
from rich.text import Text

from slotlight.bundle.labels import SlotLabel
from slotlight.results import Result, Slot, Token
from slotlight.text.normal import printable

# Black on each of these stays readable, whatever the terminal's own background is.
_SHADES = ("", "black on color(230)", "black on color(222)", "black on color(214)", "black on color(208)")


def show(result: Result) -> None:
    console, explanation = get_console(), result.explanation
    console.print(_marked(result))
    table = Table(box=None, show_header=False, pad_edge=False)
    for intent in result.ranking:
        weights = explanation.intents[intent.name] if explanation else None
        name = Text(printable(intent.name), "bold" if intent == result.intent else "dim")
        table.add_row(name, f"{intent.confidence:6.1%}", _heat(result.tokens, weights))
    for index, slot in enumerate(result.slots):
        weights = explanation.slots[index] if explanation else None
        table.add_row(Text(printable(_label(slot)), "cyan"), f"{slot.confidence:6.1%}", _heat(result.tokens, weights))
        if slot.resolved or slot.value != slot.text:
            value = (slot.resolved.candidates or slot.resolved.value) if slot.resolved else slot.value
            table.add_row("", "", Text("= " + printable(encode(value).decode()), "dim"))
    if result.when:
        table.add_row("when", "", result.when)
    if result.intent is None and (result.ranking or not result.tokens):
        console.print("No intent: out of scope." if result.tokens else "No word.", style="yellow")
    console.print(table, "")


def _label(slot: Slot) -> str:
    return str(SlotLabel(slot.name, slot.role))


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
