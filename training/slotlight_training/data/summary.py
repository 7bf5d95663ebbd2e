"""What `data check` prints."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import get_args

from rich.console import Console
from rich.table import Table
from rich.text import Text

from slotlight.lists.slot_types import SlotType
from slotlight.text.normal import printable
from slotlight_training.data.checks import Finding, count_intents, count_slots
from slotlight_training.data.dataset import Dataset, Example, Split

CASES_SHOWN = 5


def print_counts(dataset: Dataset) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    parts = {
        split: examples
        for split in get_args(Split)
        if (examples := [example for example in dataset.examples if (example.split or "train") == split])
    }
    if list(parts) in ([], ["train"]):
        parts = {"examples": dataset.examples}
    intents = count_intents(dataset.examples)
    lexicons = {entry.slot: _describe(entry) for entry in dataset.slot_types}
    slots = dict.fromkeys(sorted({*count_slots(dataset.examples), *lexicons}), "") | lexicons
    if intents:
        console.print(_table("intent", dict.fromkeys(sorted(intents), ""), parts, count_intents))
    if slots:
        console.print(_table("slot", slots, parts, count_slots))
    sizes = f" ({', '.join(f'{len(part):,} {split}' for split, part in parts.items())})" if len(parts) > 1 else ""
    totals = f"Examples: {len(dataset.examples):,}{sizes}. Intents: {len(intents):,}. Slot types: {len(slots):,}."
    console.print(totals, soft_wrap=True)


def print_findings(findings: Sequence[Finding], *, every_case: bool) -> None:
    console = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
    for title, fix, cases in findings:
        console.print(f"\nWarning: {title}: {len(cases):,}", style="yellow")
        shown = cases if every_case else cases[:CASES_SHOWN]
        console.print("\n".join(f"  {printable(case)}" for case in shown))
        if len(shown) < len(cases):
            console.print(f"  and {len(cases) - len(shown):,} more (--all lists them)")
        console.print(f"  fix: {fix}")


def _table(
    heading: str,
    notes: dict[str, str],
    parts: dict[str, list[Example]],
    count: Callable[[Sequence[Example]], Counter[str]],
) -> Table:
    table = Table(box=None, pad_edge=False, caption=" ")
    table.add_column(heading, overflow="fold")
    for split in parts:
        table.add_column(split, justify="right", no_wrap=True)
    table.add_column()
    counts = list(map(count, parts.values()))
    for name, note in notes.items():
        table.add_row(Text(printable(name)), *(f"{counted[name]:,}" for counted in counts), note)
    return table


def _describe(entry: SlotType) -> str:
    sizes = {
        "values": len(entry.values),
        "synonyms": sum(map(len, entry.values.values())),
        "patterns": len(entry.patterns),
    }
    facts = [f"{what}: {size:,}" for what, size in sizes.items() if size]
    facts += ["closed"] if entry.closed else []
    return ", ".join([f"built-in {entry.builtin}", *facts] if entry.builtin else facts)
