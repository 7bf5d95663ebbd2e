"""Numbers with a unit: percentages, temperatures, money and measures."""

from collections.abc import Callable

from msgspec.structs import replace

from slotlight.results import Kind, Resolved
from slotlight.values.chart import Classes, Rule, always, rules, same
from slotlight.values.english.sentence import COMPARATIVES
from slotlight.values.numerals import tidy

NO_CURRENCY = ""  # "pesos" are money of no one currency


def _by_word(table: dict[str, str]) -> dict[str, str]:
    return {word: name for name, words in table.items() for word in words.split()}


def _units(table: dict[str, str]) -> dict[str, str]:
    """Each unit's own name, its plural and its American spelling are understood besides those listed."""
    names = {name: f"{name} {name.replace('tre', 'ter')}" for name in table}
    return _by_word({name: f"{names[name]} {names[name].replace(' ', 's ')}s {table[name]}" for name in table})


# By the names of Duckling's dimensions.
MEASURES = {
    "distance": _units(
        {"millimetre": "mm", "centimetre": "cm", "metre": "m", "kilometre": "km kms"}
        | {"inch": "inches", "foot": "feet ft", "yard": "yd yds", "mile": "mi"}
    ),
    "volume": _units(
        {"millilitre": "ml", "centilitre": "cl", "decilitre": "dl", "litre": "l", "hectolitre": "hl"}
        | {"gallon": "gal", "quart": "qt", "pint": ""}
    ),
    "quantity": _units(
        {"milligram": "mg", "gram": "g gramme grammes", "kilogram": "kg kgs kilo kilos", "tonne": "", "ton": ""}
        | {"ounce": "oz", "pound": "lb lbs", "stone": "", "cup": "", "tablespoon": "tbsp", "teaspoon": "tsp"}
        | {"acre": "", "hectare": "", "kilobyte": "kb", "megabyte": "mb", "gigabyte": "gb", "terabyte": "tb"}
    ),
}
del MEASURES["quantity"]["stones"]
_PARTS = {("foot", "inch"): 12, ("pound", "ounce"): 16, ("stone", "pound"): 14, ("metre", "centimetre"): 100}
_PARTS |= {("kilometre", "metre"): 1000, ("kilogram", "gram"): 1000, ("litre", "millilitre"): 1000}

# The commonest. A bundle with a money slot has the rest too, from `currencies`.
_SIGNS = {"USD": "$ usd", "EUR": "€ eur", "GBP": "£ gbp", "JPY": "¥", "INR": "₹ rs", "CNY": "rmb", "BTC": "₿ btc"}
_CURRENCIES = {"USD": "dollar dollars buck bucks", "EUR": "euro euros", "GBP": "pound pounds quid sterling"}
_CURRENCIES |= {"JPY": "yen", "INR": "rupee rupees", "CNY": "yuan renminbi", "BTC": "bitcoin bitcoins"}
_CURRENCIES |= {"RUB": "ruble rubles rouble roubles"}

CLASSES: Classes = {
    "<measure>": {word: unit for units in MEASURES.values() for word, unit in units.items()}
    | {"mph": "mile per hour", "kph": "kilometre per hour", "kmh": "kilometre per hour"},
    "<percent>": dict.fromkeys(["%", "percent", "percents", "pct"]),
    "<degrees>": dict.fromkeys(["°", "degree", "degrees", "deg", "degs"]),
    "<heat_scale>": _by_word(
        {"celsius": "celsius celcius centigrade c", "fahrenheit": "fahrenheit farenheit f", "kelvin": "kelvin kelvins"}
    ),
    "<sign>": _by_word(_SIGNS),
    "<currency>": _by_word(_CURRENCIES),
    "<cents>": _by_word(
        {NO_CURRENCY: "cent cents ¢ penny pennies centavos centimes", "GBP": "pence _p", "INR": "paise"}
    ),
    "<scaled_code>": {
        prefix + code.lower(): (scale, code)
        for prefix, scale in (("k", 10**3), ("m", 10**6), ("b", 10**9))
        for code in ("USD", "EUR", "GBP")
    },
    "<comparative>": dict.fromkeys(COMPARATIVES | {"up", "down"}),
}


def _amount(kind: Kind, sign: int = 1) -> Callable[..., Resolved]:
    return lambda number, unit=None: Resolved(kind, tidy(sign * number), unit=unit or None)


money, _heat, _quantity = _amount("money"), _amount("temperature"), _amount("quantity")


def _number(amount: Resolved) -> float:
    assert isinstance(amount.value, int | float)
    return amount.value


def _with_cents(amount: Resolved, cents: float, unit: str = NO_CURRENCY) -> Resolved | None:
    whole = _number(amount)
    if whole % 1 or cents >= 100 or unit not in (NO_CURRENCY, amount.unit):
        return None
    return replace(amount, value=tidy(whole + (cents if whole >= 0 else -cents) / 100))


def _named_twice(sign: str, number: float, name: str) -> Resolved:
    """In "$5 CAD" the name says more than the sign, and in "C$5 dollars" less."""
    return money(number, sign if name in ("USD", NO_CURRENCY) else name)


def _with_part(amount: Resolved, count: float, unit: str = "inch") -> Resolved | None:
    parts = _PARTS.get((str(amount.unit), unit), 0)
    return _quantity(_number(amount) * parts + count, unit) if count < parts else None


RULES: list[Rule] = [
    # Before a unit, "a" and "half a" are numbers too.
    *rules("<some>", {"<number>": same, "~a": always(1), "!<fraction> of? a": same}),
    *rules(
        "<percentage>",
        {
            "!<number> <percent>": lambda number: Resolved("percentage", tidy(number)),
            "!<fraction> of? a <percent>": lambda number: Resolved("percentage", tidy(number)),
            "!<number> percentage point|points?": lambda number: Resolved("percentage", tidy(number)),
        },
    ),
    *rules(
        "<temperature>",
        {
            "!<number> <comparative>? <degrees>": _heat,
            "<some> <degrees>": _heat,
            "!<some> <degrees> in? <heat_scale>": _heat,
            "<number> <heat_scale> <degrees>?": _heat,
            "~<number> k": lambda number: _heat(number, "kelvin"),
            "~<unsigned> below": _amount("temperature", -1),
            "~<heat_scale> <number> <degrees>?": lambda unit, number: _heat(number, unit),
            "!<unsigned> <degrees>? <heat_scale>? below|under zero": _amount("temperature", -1),
            "!<unsigned> <degrees>? below zero <heat_scale>": _amount("temperature", -1),
            "!<unsigned> <degrees>? <heat_scale>? above zero": _heat,
            "!<some> <degrees> and a half": lambda number: _heat(number + 0.5) if number > 0 else None,
        },
    ),
    *rules(
        "<money>",
        {
            "+<sign> <number>": lambda unit, number: money(number, unit),
            "minus|negative <sign> <unsigned>": lambda unit, number: money(-number, unit),
            "!<sign> <figure> m|mm": lambda unit, number: money(number * 10**6, unit),
            "!<sign> <figure> b": lambda unit, number: money(number * 10**9, unit),
            "!<sign> <number> <sign>|<currency>": _named_twice,
            "~<currency> <number>": lambda unit, number: money(number, unit),
            "<some> <sign>|<currency>": money,
            "!a|one dollar|buck": always(money(1, "USD")),
            "!a|one euro": always(money(1, "EUR")),
            **{
                f"!a {name} <remainder>": lambda cents, unit=unit: _with_cents(money(1, unit), cents)
                for name, unit in {"dollar|buck": "USD", "euro": "EUR", "pound": "GBP"}.items()
            },
            "!<figure> m|mm <currency>": lambda number, unit: money(number * 10**6, unit),
            "<some> dollar|dollars|bucks <sign>": money,
            "<number> <sign>|<currency> <scale>": lambda number, unit, scale: money(number * scale, unit),
            "!<some> <currency> and a half": lambda number, unit: money(number + 0.5, unit) if number > 0 else None,
            "<number> pounds sterling": lambda number: money(number, "GBP"),
            "<continental> €|eur|euro|euros": lambda number: money(number, "EUR"),
            "€|eur <continental>": lambda number: money(number, "EUR"),
            "<number> <scaled_code>": lambda number, both: money(number * both[0], both[1]),
            "<scaled_code> <number>": lambda both, number: money(number * both[0], both[1]),
            "~<figure> c": lambda number: money(number / 100),
            "~<figure> <minute>": lambda high, low: money(high + low / 100) if not high % 1 else None,
            "~<bare_day> <minute>": lambda high, low: money(high * 100 + low) if low >= 10 else None,
            "<some> grand": lambda number: money(number * 1000),
            "<some> <cents>": lambda number, unit: money(number / 100, unit),
            "<some> us cent|cents": lambda number: money(number / 100, "USD"),
            "<some> euro cent|cents": lambda number: money(number / 100, "EUR"),
            "!<money> ,|and? <unsigned> <cents>": _with_cents,
            "<some> <currency>|<sign> <remainder>": lambda count, unit, cents: _with_cents(money(count, unit), cents),
            "~<money> and <figure>": _with_cents,
        },
    ),
    *rules(
        "<quantity>",
        {
            "<some> <measure>": _quantity,
            "!<some> <measure> and <fraction>": lambda count, unit, part: _quantity(count + part, unit),
            "<some> square|sq <measure>": lambda count, unit: _quantity(count, f"square {unit}"),
            "<some> cubic <measure>": lambda count, unit: _quantity(count, f"cubic {unit}"),
            "<some> fluid|fl ounce|ounces|oz": lambda count: _quantity(count, "fluid ounce"),
            "<some> <measure> per|a|/ hour|h|hr": lambda count, unit: _quantity(count, f"{unit} per hour"),
            "<quantity> ,|and? <unsigned> <measure>": _with_part,
            "<quantity> <figure>": _with_part,
        },
    ),
    *rules("<unread_temperature>", {"<temperature> below|above freezing|normal|average?": always(())}),
    *(
        Rule(f"<unread_{kind}>", f"<vague_number>|<number_range> {units}", always(()))
        for kind, units in {
            "percentage": "<percent>",
            "temperature": "<degrees>|<heat_scale> <heat_scale>?",
            "money": "<currency>|<sign>|<cents>|grand",
            "quantity": "<measure>",
        }.items()
    ),
    # Words that a tagger or a short answer may include.
    *(
        Rule(f"<lone_{kind}>", pattern.format(f"<{kind}>|<lone_{kind}>"), same)
        for kind in ("number", "percentage", "temperature", "money", "quantity")
        for pattern in ("~to|by|at|up|down|<about> {}", "~{} <comparative>|ish", "~{} or so")
    ),
]
# Where no temperature is wanted, "12F" is as likely a seat.
SHORT_TEMPERATURES = [
    Rule("<temperature>", f"!<number> {letter}", lambda number, unit=unit: _heat(number, unit))
    for letter, unit in (("c", "celsius"), ("f", "fahrenheit"))
]
