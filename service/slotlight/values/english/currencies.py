"""Every currency's English names, signs and ISO 4217 code, from Unicode's CLDR."""

import re
from collections import defaultdict

from babel import Locale
from babel.core import get_global
from babel.numbers import get_currency_name, get_territory_currencies

from slotlight.values.chart import Rule, always
from slotlight.values.english import amounts
from slotlight.values.english.tokens import pieces_of

# Codes and names that are everyday words too.
_WORDS = "all try top cup pen mad bob sos gel rub mop bam cop ron amd php dop yer sar mark marks real sol som sum won"
_WORDS += " dram drams lev colon rand kip kips dong soles crown crowns leone tala r"
_DOLLARS = {"american": "USD", "united states": "USD", "u s": "USD", "aussie": "AUD", "nz": "NZD", "kiwi": "NZD"}
_DOLLARS |= {"hk": "HKD", "taiwan": "TWD", "taiwanese": "TWD", "singaporean": "SGD"}
_NAME = re.compile(r"[a-z ]+")


def currency_rules() -> list[Rule]:
    english = Locale("en")
    in_use = {code for land in get_global("territory_currencies") for code in get_territory_currencies(land)}
    signs = {code.lower(): code for code in in_use}
    for code in in_use:
        sign = " ".join(piece for word in english.currency_symbols.get(code, code).split() for piece in pieces_of(word))
        signs[sign] = code
        if "$" in sign or "Dollar" in english.currencies.get(code, ""):
            signs |= {f"{code[:2].lower()} $": code, f"{code.lower()} $": code}
    signs |= {"c $": "CAD", "s $": "SGD", "₽": "RUB", "₺": "TRY"}

    names: dict[str, str] = {}
    sharing = defaultdict(set)
    for code in map(str, english.currencies):
        for count in (1, 2):
            name = " ".join(
                piece for word in get_currency_name(code, count, english).split() for piece in pieces_of(word)
            )
            if _NAME.fullmatch(name) and " " in name and "unit" not in name and (code in in_use or code[0] != "X"):
                names[name] = code if code in in_use else names.get(name, code)
                sharing[name.split()[-1]].add(code)
    names |= {f"{land} {name}": code for land, code in _DOLLARS.items() for name in ("dollar", "dollars")}
    foreign = {name: code for name, code in names.items() if code != "USD"}
    lands = {name.removesuffix(" dollars"): code for name, code in foreign.items() if name.endswith(" dollars")}
    names |= {" ".join(name.rsplit(" ", 1)[::-1]): code for name, code in foreign.items()}  # "dollars Canadian"
    names |= {f"deutsche {name}": "DEM" for name in ("mark", "marks")} | {"korean won": "KRW"}
    names |= dict.fromkeys(["kr", "lire"], amounts.NO_CURRENCY)
    for word, codes in sharing.items():
        current = codes & in_use or codes
        names[word] = current.pop() if len(current) == 1 else amounts.NO_CURRENCY

    everyday = _WORDS.split()
    names |= {word: signs.pop(word) for word in everyday if word in signs}  # "try one" is no sum of liras
    return [
        Rule("<money>", f"$ <number> {land}", lambda number, code=code: amounts.money(number, code))
        for land, code in lands.items()
    ] + [
        Rule(head, "~" * (pattern in everyday) + pattern, always(code))
        for head, table in (("<sign>", signs), ("<currency>", names))
        for pattern, code in table.items()
        if pattern not in amounts.CLASSES[head]
    ]
