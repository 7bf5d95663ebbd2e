"""Numbers and ordinals. Those below a hundred arrive as one token, whether in digits or in words."""

from slotlight.values.chart import Classes, Rule, always, rules, same
from slotlight.values.english.sentence import ABOUT

_UNITS = "zero one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_IRREGULAR = {"one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth"}
_IRREGULAR |= {"nine": "ninth", "twelve": "twelfth"}

_CARDINALS = {word: number for number, word in enumerate(f"{_UNITS} {_TEENS}".split())}
_CARDINALS |= {word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)}


def _spelt() -> dict[str, str]:
    """Each number below a hundred, in digits: "twenty_first" is "21th", and "oh_five" is "05"."""
    ordinals = {_IRREGULAR.get(word, word.replace("ty", "tie") + "th"): n for word, n in _CARDINALS.items() if n}
    words = {word: str(number) for word, number in _CARDINALS.items()}
    words |= {word + plural: f"{number}th{plural}" for word, number in ordinals.items() for plural in ("", "s")}
    # "Twenty second" may be a timer, so it is left to the rules.
    units = {
        word: digits for word, digits in words.items() if 0 < int(digits.rstrip("ths")) < 10 and word[:6] != "second"
    }
    for tens in _TENS.split():
        words |= {f"{tens}_{word}": words[tens][0] + digits for word, digits in units.items()}
    for zero in ("oh", "o", "zero", "nought"):
        words |= {f"{zero}_{word}": f"0{digits}" for word, digits in units.items() if digits.isdecimal()}
    del words["seconds"], words["firsts"]
    return words | {"nought": "0"}


SPELT = _spelt()
MISSPELT = "_misspelt"  # the piece that stands for "twnety"
SCALES = {"thousand": 10**3, "lakh": 10**5, "million": 10**6, "crore": 10**7, "billion": 10**9, "trillion": 10**12}
CLASSES: Classes = {
    "<scale>": SCALES
    | {"lakhs": 10**5, "crores": 10**7, "mil": 10**6, "mn": 10**6, "mln": 10**6, "bn": 10**9}
    | {"bil": 10**9, "bln": 10**9, "tn": 10**12, "tln": 10**12, "trn": 10**12, "mio": 10**6},
    "<denominator>": {"half": 2, "halves": 2, "quarter": 4, "quarters": 4},
    "<round_th>": {f"{word}th": size for word, size in (SCALES | {"hundred": 100}).items()},
    "<tens>": {word: _CARDINALS[word] for word in _TENS.split()},
    "<about>": dict.fromkeys(ABOUT),
}
CLASSES["<denominator>"] |= {f"{word}s": size for word, size in CLASSES["<round_th>"].items()}


def _scaled(count: float, scale: int, rest: float = 0) -> float | None:
    """ "Fifteen hundred" is a number, and "two million three million" is not."""
    fits = 0 < count < 10**4 and rest < scale and not rest % 1
    return count * scale + rest if fits and not (rest and count % 1) else None


def _mixed(whole: float, fraction: float) -> float | None:
    # "A hundred and a half" may be 150.
    is_of_round = whole and not whole % 100 and not fraction % 0.25
    return whole + fraction if fraction < 1 and not whole % 1 and not is_of_round else None


def _spaced(high: str, low: int) -> int | None:
    """ "40 000"."""
    return int(high) * 1000 + low if len(high) <= 3 and high[0] != "0" else None


def _narrow(least: int, most: float) -> tuple[()] | None:
    """Whether two numbers are near enough to be a range. "Set lamp 2 to 50" has none."""
    return () if least < most <= 3 * least else None


def _rising(least: float, most: float, *_: int) -> tuple[()] | None:
    return () if least < most else None


def _last_of(whole: float, ordinal: int) -> float | None:
    return whole + ordinal if whole and ordinal < 100 and not whole % 100 else None


RULES: list[Rule] = [
    *rules(
        "<group>",
        {
            "<figure>": same,
            "<figure> hundred": lambda count: _scaled(count, 100),
            "<figure> hundred and? <figure>": lambda count, rest: _scaled(count, 100, rest),
            "a? hundred": always(100),
            "a? couple of? hundred": always(200),
            "a? hundred and? <figure>": lambda rest: _scaled(1, 100, rest),
        },
    ),
    # What may stand before a scale or a unit.
    *rules(
        "<count>",
        {
            "<group>": same,
            "<decimal>": float,
            "!<fraction> of? a?": same,
            "!<group> and <fraction>": _mixed,
            "!<figure> <ratio>": _mixed,
        },
    ),
    *rules(
        "<spaced>",
        {
            "<digits> <triple>": _spaced,
            "+<spaced> <triple>": lambda high, low: high * 1000 + low if high < 10**12 else None,
        },
    ),
    # What may follow a scale.
    *rules("<rest>", {"<group>": same, "!<count> <scale>": _scaled, "!<count> <scale> ,|and? <rest>": _scaled}),
    *rules(
        "<whole>",
        {
            "<rest>": same,
            "!<count> <scale> and <fraction>": lambda count, scale, part: _scaled(count + part, scale),
            "a <scale>": same,
            "~<scale>": same,
            "a <scale> and? <rest>": lambda scale, rest: _scaled(1, scale, rest),
            "a <scale> and <fraction>": lambda scale, part: _scaled(1 + part, scale),
            "<spaced>": same,
            "!<count> k": lambda count: count * 1000,
            "a? couple of? <scale>": lambda scale: 2 * scale,
        },
    ),
    *rules(
        "<dozens>",
        {
            "!<count> dozen|dozens|doz|dozs": lambda count: count * 12,
            "!<whole> and <figure> dozen|dozens": lambda whole, count: None if whole % 100 else whole + count * 12,
            "a? dozen": always(12),
            "a? couple of? dozen": always(24),
            "!<dozens> and <fraction>": lambda count, part: count + 12 * part if part < 1 else None,
        },
    ),
    *rules(
        "<decimal>",
        {
            "!<whole> point|dot <digits>": lambda whole, digits: None if whole % 1 else f"{int(whole)}.{digits}",
            "point <digits>": lambda digits: f"0.{digits}",
            "!<decimal> <digits>": lambda start, digits: start + digits if len(start) < 24 else None,
            "!<decimal> oh|o": lambda start: start + "0" if len(start) < 24 else None,
        },
    ),
    *rules(
        "<fraction>",
        {
            "<ratio>": same,
            "~a? half": always(1 / 2),
            "~a? quarter": always(1 / 4),
            "~a <denominator>|<round_th>": lambda parts: 1 / parts,
            "<whole> <denominator>": lambda count, parts: count / parts,
            "!one <denominator>": lambda parts: 1 / parts,
            "~<whole> <round_th>": lambda count, parts: count / parts,
        },
    ),
    *rules(
        "<unsigned>",
        {
            "<whole>|<dozens>|<fraction>": same,
            "~<tens> and <unsigned>": lambda tens, rest: tens + rest if 1 <= rest < 10 else None,
            "<decimal>": float,
            "!<whole> and <fraction>": _mixed,
            "!<figure> <ratio>": _mixed,
        },
    ),
    *rules(
        "<number>",
        {
            "<unsigned>": same,
            "!minus|negative <unsigned>": lambda number: -number,
            "positive|plus_sign|# <unsigned>": same,
            "~<whole> over|/ <whole>": lambda count, parts: count / parts if parts else None,
            "~<whole> out of <whole>": lambda count, parts: count / parts if parts else None,
            "~<whole> in <whole>": lambda count, parts: count / parts if count < parts else None,
            "~a? couple|pair": always(2),
            "~<figure> m|mm": lambda count: count * 10**6,
            "~<figure> b": lambda count: count * 10**9,
        },
    ),
    *rules(
        "<ordinal>",
        {
            "<tens> second": lambda tens: tens + 2,
            "!<whole> and? <ordinal>": _last_of,
            "<round_th>": same,
            "<figure> <round_th>": _scaled,
            "~the <ordinal>": same,
        },
    ),
    *(Rule(day, "<tens> second", lambda tens: 22 if tens == 20 else None) for day in ("<day>", "<nth_day>")),
    Rule("<lone_number>", "~<figure> m|mm|b", same),  # metres or minutes as likely as millions
    # With a unit after these, the last number is not the amount.
    *rules(
        "<vague_number>",
        {
            "<spelt> <spelt>": always(()),
            "a? few|several of? <whole>|<scale>|dozen": always(()),
            f"!{MISSPELT} and|point? <unsigned>|<scale>": always(()),
            f"<unsigned> and|point? {MISSPELT}": always(()),
            "!<vague_number> and? <whole>|<scale>": always(()),
        },
    ),
    *rules("<number_range>", {"<number> or|- <number>": always(()), "<least> to <figure>": _narrow}),
    *rules(
        "<unread_number>",
        {
            "<number> <unsigned>|<scale>|<denominator>|hundreds|thousands|millions|billions": always(()),
            "<number> <unread_number>": always(()),
            "<vague_number>": same,
            "one or <figure>": always(()),
            # The scale may be that of both numbers.
            "<least> to <figure> <scale>|hundred|k": lambda least, most, *_: _narrow(least, most),
            "<figure> or|- <figure> <scale>|hundred|k": _rising,
            "between|from <figure> and|to <figure> <scale>|hundred|k": _rising,
        },
    ),
]
