"""A request's `lexicon`: names found, names mistaken, slots invented, and time added.

Names are those of SNIPS's training split, put into MASSIVE's sentences. The bundle must be a model of MASSIVE.
"""

import argparse
import json
import random
import string
from functools import partial
from pathlib import Path
from statistics import fmean

from common import dataset, in_turn, median_ms, pin_to_one_core, print_table
from serving import serve
from slotlight import Parser, build_lexicon

NAMED = ("person", "artist_name", "business_name", "list_name", "playlist_name", "radio_name")
LISTED = 1000


def name_sets(data):
    """Each kind of name, shuffled: the first thousand are listed, and the rest are not."""
    spans = [
        (s.name, e.text[s.start : s.end].strip()) for e in dataset(data, "snips", "train").examples for s in e.slots
    ]
    people = [text for name, text in spans if name == "artist" and len(text.split()) > 1]
    kinds = {
        "full names": people,
        "single names": [word for person in people for word in person.split() if len(word) > 2],
        "places": [text for name, text in spans if name in ("city", "restaurant_name", "poi")],
        "titles": [text for name, text in spans if name in ("object_name", "movie_name", "album", "track")],
    }
    kinds = {kind: sorted({name.title() for name in names if name.isascii()}) for kind, names in kinds.items()}
    for names in kinds.values():
        random.Random(0).shuffle(names)
    return kinds


def slip(name, rng):
    """A letter dropped, doubled, swapped or changed, anywhere but at the start of a word."""
    at = rng.choice([at for at in range(1, len(name)) if name[at - 1 : at + 1].isalpha()] or [0])
    before, letter, after = name[:at], name[at], name[at + 1 :]
    changed = rng.choice(["", letter * 2, rng.choice(string.ascii_lowercase), None])
    return before[:-1] + letter + before[-1:] + after if changed is None else before + changed + after


def respaced(name, rng):
    at = rng.randrange(2, max(3, len(name) - 1))
    return name.replace(" ", "", 1) if " " in name else f"{name[:at]} {name[at:]}"


WAYS = {
    "exact": lambda name, rng: name,
    "one slip": slip,
    "two slips": lambda name, rng: slip(slip(name, rng), rng),
    "respaced": respaced,
}


def lexicon_of(slot, names, **settings):
    return [{"slot": slot, "values": {name: [] for name in names[:LISTED]}, **settings}]


def found(parser, examples, names):
    """Percentages: each way of saying a listed name read right; then another value for those, and for unlisted ones."""
    rng, listed = random.Random(0), set(names[:LISTED])
    lexicons = {slot: build_lexicon(lexicon_of(slot, names)) for slot in NAMED}
    places = [(example.text, span) for example in examples for span in example.slots if span.name in NAMED]

    def values(text, span, said):
        start, end = span.start, span.start + len(said)
        slots = parser.parse(text[:start] + said + text[span.end :], explain="none", lexicon=lexicons[span.name]).slots
        return {s.value for s in slots if s.name == span.name and s.start < end and start < s.end} & listed

    right, wrong = [], []
    for way in WAYS.values():
        meant = [rng.choice(names[:LISTED]) for _ in places]
        read = [values(*place, way(name.lower(), rng)) for place, name in zip(places, meant, strict=True)]
        right.append(fmean(name in each for name, each in zip(meant, read, strict=True)))
        wrong += [bool(each - {name}) for name, each in zip(meant, read, strict=True)]
    strangers = [bool(values(*place, rng.choice(names[LISTED:]).lower())) for place in places]
    return [round(100 * share, 1) for share in (*right, fmean(wrong), fmean(strangers))]


def invented(parser, examples, names, slot):
    """Percentages of sentences with a slot or value that no label has: made by near matching, and by the whole list."""
    listed = {name.lower() for name in names[:LISTED]}
    lexicons = [build_lexicon(lexicon_of(slot, names, exact=exact)) for exact in (False, True)]
    by_near, by_list = [], []
    for example in examples:
        gold = {(span.name, example.text[span.start : span.end].lower()) for span in example.slots}
        near, exact, bare = (
            {
                (each.name, each.value.lower())
                for each in parser.parse(example.text, explain="none", lexicon=lexicon).slots
            }
            for lexicon in (*lexicons, None)
        )
        false = {each for each in near - gold if each[0] == slot and (each[1] in listed or each not in bare)}
        by_near.append(bool(false - exact))
        by_list.append(bool(false - bare))
    return [round(100 * fmean(shares), 2) for shares in (by_near, by_list)]


def time_added(parser, bundle, texts, names):
    lines, fresh = lexicon_of("person", names), iter(range(1 << 30))
    built, content = build_lexicon(lines), json.dumps(lines)

    def new():
        return [*lines, {"slot": "person", "values": {f"Newcomer {next(fresh)}": []}}]

    def added(contenders):
        bare, *others = map(median_ms, in_turn(contenders, texts).values())
        return [round(bare, 3), *(round(each - bare, 3) for each in others)]

    python = added({
        "none": parser.parse,
        "seen": partial(parser.parse, lexicon=lines),
        "new": lambda text: parser.parse(text, lexicon=new()),
        "built": partial(parser.parse, lexicon=built),
    })  # fmt: skip
    with serve(*[bundle] if bundle else []) as server:

        def post(text, lexicon="null"):
            server.client.post(
                "/parse", content=f'{{"text": {json.dumps(text)}, "lexicon": {lexicon}}}'
            ).raise_for_status()

        http = added({
            "none": post,
            "seen": partial(post, lexicon=content),
            "new": lambda text: post(text, content.replace('": []', f' {next(fresh)}": []', 1)),
        })  # fmt: skip
    return [["Python", *python], ["HTTP", *http, ""]]


def main():
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("data", type=Path, help="a folder of SET-SPLIT.jsonl files")
    arguments.add_argument("tables", nargs="*", default=["found", "invented", "time"])
    arguments.add_argument("--bundle", type=Path, help="by default, the shipped model")
    arguments.add_argument("--split", default="valid")
    chosen = arguments.parse_intermixed_args()
    parser, kinds = Parser.load(chosen.bundle), name_sets(chosen.data)
    examples = dataset(chosen.data, "massive-en", chosen.split).examples
    if "found" in chosen.tables:
        rows = [[kind, *found(parser, examples, names)] for kind, names in kinds.items()]
        print_table(["1,000 listed", *WAYS, "taken for another", "unlisted, taken for one"], rows)
    if "invented" in chosen.tables:
        slots = dict(zip(kinds, ["person", "person", "business_name", "playlist_name"], strict=True))
        rows = [[f"{kind} as `{slots[kind]}`", *invented(parser, examples, kinds[kind], slots[kind])] for kind in kinds]
        print_table(["1,000 listed", "invented by near matching", "by the whole list"], rows)
    if "time" in chosen.tables:
        pin_to_one_core()
        texts = [example.text for example in examples[:500]]
        rows = time_added(parser, chosen.bundle, texts, kinds["full names"])
        print_table(["ms", "no lexicon", "added: seen before", "new", "`build_lexicon`'s"], rows)


if __name__ == "__main__":
    main()
