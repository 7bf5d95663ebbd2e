"""How well and how fast the grammar reads values. Each file is JSON Lines, and may be gzipped.

spans FILE      the share of a native file's labelled slots that resolve
phrases FILE    lines of text, kind, now and expected (a list of readings): the share read right, and wrongly,
                by a --bundle that has a slot named after each kind
finds FILE      what is found in running text when every kind is declared, as a sample to check by eye
speed FILE      the time that finding every kind adds to the shipped model's parse of ten words
"""

import argparse
import gzip
import json
import math
import random
import statistics
from collections import Counter, defaultdict
from datetime import datetime
from itertools import compress
from pathlib import Path
from time import thread_time
from typing import get_args
from zoneinfo import ZoneInfo

import msgspec
from msgspec.structs import replace

from slotlight import Parser
from slotlight.bundle.archive import SHIPPED, read_bundle
from slotlight.bundle.labels import Labels, SlotLabel
from slotlight.bundle.manifest import FORMAT
from slotlight.lists.slot_types import SlotType
from slotlight.options import Options
from slotlight.results import Kind
from slotlight.text.words import find_words
from slotlight.values import Finder
from slotlight.values.filling import SpanFiller
from slotlight.values.spans import ValueReader

ZONE = ZoneInfo("America/New_York")
NOW = datetime(2027, 3, 9, 10, tzinfo=ZONE)  # a Tuesday, five days before a clock change


def declaring(kinds):
    """The shipped bundle, with a slot type of its own for each kind that no example labelled."""
    bundle = read_bundle(SHIPPED)
    plain = [replace(entry, builtin=None) for entry in bundle.lexicon]
    lexicon = [*plain, *(SlotType(f"any_{kind}", builtin=kind) for kind in kinds)]
    return replace(bundle, lexicon=lexicon, manifest=replace(bundle.manifest, format=FORMAT))


def grammar_alone(kinds):
    """A function from a text to the text and value of each find, as a model that labels no slot gives them."""
    bundle = declaring(kinds)
    finder = Finder(bundle.lexicon, "en")
    filler = SpanFiller(replace(bundle, manifest=replace(bundle.manifest, labels=Labels((), ()))), finder)
    reader = ValueReader(finder, filler.labels, ZONE)

    def find(text, options):
        words = find_words(text)
        found = finder.find(words)
        spans = filler.fill(words, [], found, {}, options.expect)
        values = reader.read(words, spans, [None] * len(spans), found, options).resolved
        return [(text[slice(*words.extent(*span[1:3]))], value) for span, value in zip(spans, values, strict=True)]

    return find


def show_sample(lines, size, seed):
    print(*random.Random(seed).sample(lines, min(size, len(lines))), sep="\n")


def spans(rows, arguments):
    kinds = dict(binding.split("=") for binding in arguments.bind)
    finder = Finder([SlotType(slot, builtin=kind) for slot, kind in kinds.items()], arguments.language)
    reader = ValueReader(finder, list(map(SlotLabel, kinds)), ZONE)
    totals, hits, resolved = Counter(), Counter(), []
    for row in rows:
        text, words = row["text"], find_words(row["text"])
        slots = [slot for slot in row.get("slots") or () if slot["name"] in kinds]
        inside = [words.touching(slot["start"], slot["end"]) for slot in slots]
        tagged = [(list(kinds).index(s["name"]), at[0], at[-1] + 1, 1.0) for s, at in zip(slots, inside, strict=True)]
        values = reader.read(words, tagged, [None] * len(slots), finder.find(words), Options(now=NOW)).resolved
        for slot, value in zip(slots, values, strict=True):
            marked = f"{text[: slot['start']]}[{text[slot['start'] : slot['end']]}]{text[slot['end'] :]}"
            totals.update((slot["name"], "all"))
            if value:
                hits.update((slot["name"], "all"))
                resolved.append(f"{marked} {msgspec.json.encode(value).decode()}")
            elif arguments.misses:
                print(f"{slot['name']}: {marked}")
    show_sample(resolved, arguments.sample, arguments.seed)
    for name in (*kinds, "all"):
        print(f"{name}: {hits[name]} of {totals[name]} resolve ({hits[name] / (totals[name] or 1):.1%})")


def phrases(rows, arguments):
    def agree(value, expected):
        if isinstance(expected, str):
            return isinstance(value, str) and expected in (value[:19], value.removesuffix("T00:00:00+00:00"))
        return isinstance(value, int | float) and math.isclose(value, expected)

    parser, outcomes = Parser.load(arguments.bundle), Counter()
    for row in rows:
        result = parser.parse(row["text"], now=datetime.fromisoformat(row["now"]), timezone="UTC", expect=[row["kind"]])
        values = [slot.resolved for slot in result.slots if slot.resolved]
        readings = (values[0].candidates or [values[0].value]) if len(values) == 1 else ()
        is_right = any(agree(reading, expected) for reading in readings for expected in row["expected"])
        outcomes[outcome := "right" if is_right else "wrong" if values else "unread"] += 1
        if arguments.misses and not is_right:
            print(f"{outcome}: {row['text']} is {row['expected']}, not {msgspec.json.encode(values).decode()}")
    for outcome in ("right", "unread", "wrong"):
        print(f"{outcome}: {outcomes[outcome]} of {len(rows)} ({outcomes[outcome] / len(rows):.1%})")


def finds(rows, arguments):
    find, options = grammar_alone(get_args(Kind)), Options(now=NOW)
    found = [
        f"{row['text']} -> [{words}] {value.kind if value else 'no value'}"
        for row in rows
        for words, value in find(row["text"], options)
    ]
    show_sample(found, arguments.sample, arguments.seed)
    print(f"{len(found)} finds in {len(rows)} sentences")


def speed(rows, arguments):
    """The grammar keeps what it has read, so each sentence is timed when new, and at once again."""
    by_length = defaultdict(list)
    for text in dict.fromkeys(row["text"] for row in rows):
        by_length[len(find_words(text)) == 10].append(text)
    parsers = Parser(declaring(()), "none"), Parser(declaring(get_args(Kind)), "all")
    for text in by_length[False][: arguments.after]:
        parsers[1].parse(text, explain="none")

    def microseconds(text):
        taken = {}
        for parser in random.sample(parsers, 2):
            parser.network.run(find_words(text))  # so that neither pays for the other's cold words
            started = thread_time()
            parser.parse(text, explain="none")
            taken[parser] = 1e6 * (thread_time() - started)
        return taken[parsers[0]], taken[parsers[1]] - taken[parsers[0]]

    texts = by_length[True][:3000]
    plain, new, _, again = zip(*((*microseconds(text), *microseconds(text)) for text in texts), strict=True)
    has_value = [bool(parsers[1].finder.find(find_words(text)).choices) for text in texts]
    print(f"{len(texts)} sentences, {sum(has_value)} with a value; with no kind, {statistics.median(plain):.0f} µs")
    for name, wanted in {"all": (False, True), "with no value": (False,), "with a value": (True,)}.items():
        first, second = (statistics.median(compress(added, map(wanted.count, has_value))) for added in (new, again))
        print(f"median added, {name}: {first:.0f} µs when new, {second:.0f} µs when repeated")


if __name__ == "__main__":
    measures = {measure.__name__: measure for measure in (spans, phrases, finds, speed)}
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    options.add_argument("measure", choices=measures)
    options.add_argument("file", type=Path)
    options.add_argument("--bind", nargs="+", default=["time=time", "date=date"], metavar="SLOT=KIND")
    options.add_argument("--bundle", type=Path)
    options.add_argument("--language", default="en")
    options.add_argument("--sample", type=int, default=0, help="print this many values, drawn at random")
    options.add_argument("--seed", type=int, default=0, help="of the sample")
    options.add_argument("--after", type=int, default=0, help="parse this many other sentences before timing any")
    options.add_argument("--misses", action="store_true", help="print what was not read, or read wrongly")
    arguments = options.parse_args()
    with (gzip.open if arguments.file.suffix == ".gz" else open)(arguments.file, "rt", encoding="utf-8") as lines:
        rows = [row for row in map(json.loads, filter(str.strip, lines)) if "text" in row]
    measures[arguments.measure](rows, arguments)
