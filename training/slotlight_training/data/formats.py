"""The names of the formats, apart from their readers so that the command line starts without those."""

from typing import Literal

Format = Literal[
    "native",
    "rasa-yaml",
    "rasa-json",
    "snips-yaml",
    "snips-json",
    "luis",
    "dialogflow",
    "csv",
    "conll",
    "seq",
    "massive",
    "clinc",
]
