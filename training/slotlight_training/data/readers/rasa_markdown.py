"""The Markdown of Rasa 1 and 2."""

import re

from slotlight_training.data.faults import Fault
from slotlight_training.data.readers import rasa
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import Source

_KINDS = ("intent", *rasa.BLOCKS)
_SIGN = re.compile(rf"^[ \t]*##[ \t]*(?:{'|'.join(_KINDS)})[ \t]*:", re.MULTILINE)
_HEADING = re.compile(r"##([^#:][^:]*):(.*)")
_COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->", re.DOTALL)


def looks_like(source: Source) -> bool:
    return bool(_SIGN.search(source.text))


def read(source: Source, reading: Reading) -> None:
    text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), source.text)
    blocks: list[tuple[str, str, list[str]]] = []
    kind, name = "", ""
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        origin = source.at(number)
        if heading := _HEADING.match(line):
            kind, name = heading[1].strip(), heading[2].strip()
            blocks.append((kind, name, []))
            if kind not in _KINDS:
                reading.faults.add(Fault(origin, f"the heading's kind is {kind}", f"write one of {', '.join(_KINDS)}"))
        elif line.startswith("##"):
            kind = ""  # so that what follows is not taken for more of the block above
        elif not line.strip("-*+ ") or line.startswith("#"):
            continue
        elif not kind:
            reading.leave_out("lines under no heading of an intent, synonym, regex or lookup")
        elif line[0] in "-*+" and kind == "intent":
            rasa.add_example(origin, line[1:].strip(), name, reading)
        elif line[0] in "-*+":
            blocks[-1][2].append(line[1:].strip())
        elif kind == "lookup":
            reading.leave_out(f"lookup tables kept in another file ({line})")
        else:
            reading.bad_examples.add(Fault(origin, 'the example does not start with "-"', 'put "- " before it'))
    for kind, name, items in blocks:
        if kind in rasa.BLOCKS:
            rasa.add_block(kind, name, items, reading)
