"""Each product's names for the built-in types that have a counterpart here."""

from slotlight.results import Kind


def _by_name(prefix: str, names: dict[Kind, str]) -> dict[str, Kind]:
    return {prefix + name: kind for kind, listed in names.items() for name in listed.split()}


DUCKLING = _by_name(
    "",
    {
        "number": "number",
        "ordinal": "ordinal",
        "duration": "duration",
        "datetime": "time",
        "money": "amount-of-money",
        "temperature": "temperature",
        "quantity": "quantity distance volume",
        "email": "email",
        "url": "url",
        "phone": "phone-number",
    },
)
SNIPS = _by_name(
    "snips/",
    {
        "number": "number",
        "ordinal": "ordinal",
        "percentage": "percentage",
        "duration": "duration",
        "time": "time",
        "date": "date",
        "datetime": "datetime",
        "interval": "datePeriod timePeriod",
        "money": "amountOfMoney",
        "temperature": "temperature",
    },
)
DIALOGFLOW = _by_name(
    "sys.",
    {
        "number": "number number-integer cardinal",
        "ordinal": "ordinal",
        "percentage": "percentage",
        "duration": "duration",
        "time": "time",
        "date": "date",
        "datetime": "date-time",
        "interval": "date-period time-period",
        "money": "unit-currency",
        "temperature": "temperature",
        "quantity": "unit-length unit-weight unit-volume unit-area unit-speed",
        "email": "email",
        "url": "url",
        "phone": "phone-number",
    },
)
# LUIS's names, then those of its successor, CLU.
AZURE = _by_name(
    "",
    {
        "number": "number Quantity.Number",
        "ordinal": "ordinal ordinalV2 Quantity.Ordinal",
        "percentage": "percentage Quantity.Percentage",
        "datetime": "datetime datetimeV2 DateTime",
        "money": "money Quantity.Currency",
        "temperature": "temperature Quantity.Temperature",
        "quantity": "dimension Quantity.Dimension",
        "email": "email Email",
        "url": "url URL",
        "phone": "phonenumber PhoneNumber",
    },
)
AZURE["Phone Number"] = "phone"
WATSON = _by_name(
    "sys-", {"number": "number", "percentage": "percentage", "time": "time", "date": "date", "money": "currency"}
)
# Alexa's names, then Lex's.
AMAZON = _by_name(
    "AMAZON.",
    {
        "number": "NUMBER Number FOUR_DIGIT_NUMBER",
        "ordinal": "Ordinal",
        "percentage": "Percentage",
        "duration": "DURATION Duration",
        "time": "TIME Time",
        "date": "DATE Date",
        "money": "Currency",
        "email": "EmailAddress",
        "phone": "PhoneNumber",
    },
)
