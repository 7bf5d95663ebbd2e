"""The names of the formats, apart from their readers so that the command line starts without those."""

from typing import Literal

Format = Literal[
    "native",
    "rasa-yaml",
    "rasa-json",
    "rasa-markdown",
    "snips-yaml",
    "snips-json",
    "luis",
    "clu",
    "dialogflow",
    "dialogflow-cx",
    "watson",
    "intents-json",
    "label-studio",
    "alexa",
    "lex",
    "rhasspy",
    "hassil",
    "csv",
    "xlsx",
    "conll",
    "seq",
    "massive",
    "clinc",
]
