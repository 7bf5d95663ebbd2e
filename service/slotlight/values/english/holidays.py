"""The names of holidays. Where countries differ, they are those of the United States."""

from slotlight.values.chart import Rule, always, same
from slotlight.values.moment import Holiday, Moment

_FIXED = {
    "new year|years day": (1, 1),
    "~new year|years": (1, 1),
    "at|on|for new year|years": (1, 1),
    "new year|years eve": (12, 31),
    "nye|hogmanay": (12, 31),
    "australia day": (1, 26),
    "groundhog day": (2, 2),
    "st|saint? valentine|valentines day": (2, 14),
    "valentines": (2, 14),
    "international? women|womens day": (3, 8),
    "st|saint patrick|patricks|paddy day": (3, 17),
    "~st|saint patrick|patricks|paddy|paddys": (3, 17),
    "april? fool|fools day": (4, 1),
    "april fool|fools": (4, 1),
    "earth day": (4, 22),
    "anzac day": (4, 25),
    "may day": (5, 1),
    "international|intl? worker|workers day": (5, 1),
    "cinco de mayo": (5, 5),
    "juneteenth": (6, 19),
    "canada day": (7, 1),
    "us|american? independence day": (7, 4),
    "bastille day": (7, 14),
    "halloween": (10, 31),
    "all hallow|hallows eve": (10, 31),
    "all saint|saints|hallows day": (11, 1),
    "all soul|souls day": (11, 2),
    "guy fawkes day|night": (11, 5),
    "bonfire night": (11, 5),
    "veteran|veterans|remembrance|armistice day": (11, 11),
    "christmas|xmas eve": (12, 24),
    "christmas|xmas day?": (12, 25),
    "boxing day": (12, 26),
}
_FROM_EASTER = {
    "mardi gras": -47,
    "shrove|pancake tuesday|day": -47,
    "ash wednesday": -46,
    "mothering sunday": -21,
    "palm sunday": -7,
    "maundy|holy thursday": -3,
    "good friday": -2,
    "holy|easter saturday": -1,
    "easter sunday|day?": 0,
    "easter monday": 1,
    "ascension day": 39,
    "pentecost|whitsun": 49,
    "whit monday": 50,
}
_MOVING = {
    "martin luther king jr? day": Holiday("US", "Martin Luther King"),
    "mlk day": Holiday("US", "Martin Luther King"),
    "president|presidents day": Holiday("US", "Washington's Birthday"),
    "washington|washingtons birthday": Holiday("US", "Washington's Birthday"),
    "mother|mothers day": Holiday("US", "Mother's Day"),
    "memorial day": Holiday("US", "Memorial Day"),
    "father|fathers day": Holiday("US", "Father's Day"),
    "labor day": Holiday("US", "Labor Day"),
    "columbus day": Holiday("US", "Columbus Day"),
    "thanksgiving day?": Holiday("US", "Thanksgiving"),
    "black friday": Holiday("US", "Thanksgiving", 1),
    "cyber monday": Holiday("US", "Thanksgiving", 4),
    "canadian thanksgiving": Holiday("CA", "Thanksgiving"),
    "chinese|lunar new year|years day?": Holiday("CN", "Chinese New Year (Spring"),
    "chinese|lunar new year|years eve": Holiday("CN", "Chinese New Year (Spring", -1),
    "spring festival": Holiday("CN", "Chinese New Year (Spring"),
    "dragon boat festival": Holiday("CN", "Dragon Boat"),
    "mid autumn festival|day": Holiday("CN", "Mid-Autumn"),
    "diwali|deepavali": Holiday("IN", "Diwali"),
    "rosh hashanah|hashana": Holiday("IL", "Rosh Hashanah"),
    "jewish new year": Holiday("IL", "Rosh Hashanah"),
    "yom kippur": Holiday("IL", "Yom Kippur"),
    "passover": Holiday("IL", "Pesach"),
    "hanukkah|chanukah": Holiday("IL", "Hanukkah"),
} | {pattern: Holiday("US", "Easter Sunday", later) for pattern, later in _FROM_EASTER.items()}
# These follow the sighting of the moon, so countries keep them up to a day apart.
_SIGHTED = {
    "eid al|ul|el? fitr": "Eid al-Fitr",
    "eid al|ul|el? adha|azha": "Eid al-Adha",
    "islamic|hijri|muslim|arabic new year": "Islamic New Year",
}

NAMES = {pattern: Moment(month=month, day=day) for pattern, (month, day) in _FIXED.items()}
NAMES |= {pattern: Moment(holiday=holiday) for pattern, holiday in _MOVING.items()}
RULES = [
    *(Rule("<holiday>", pattern, always(moment)) for pattern, moment in NAMES.items()),
    *(
        Rule("<holiday>", pattern, always(Moment(holiday=Holiday("TN", name, later))))
        for pattern, name in _SIGHTED.items()
        for later in (-1, 0, 1)
    ),
    Rule("<moment>", "at? <holiday>", same),
    Rule("<unread_moment>", "orthodox <holiday>", always(())),
]
