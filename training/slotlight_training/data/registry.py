"""The reader of each format."""

from collections.abc import Callable
from importlib.resources.abc import Traversable

from slotlight_training.data import native
from slotlight_training.data.formats import Format
from slotlight_training.data.readers import (
    alexa,
    clinc,
    clu,
    conll,
    dialogflow,
    dialogflow_cx,
    home_assistant,
    intents_json,
    label_studio,
    lex,
    luis,
    massive,
    rasa_json,
    rasa_markdown,
    rasa_yaml,
    rhasspy,
    snips_json,
    snips_yaml,
    table,
    watson,
)
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import Source

FILE_READERS: dict[Format, Callable[[Source, Reading], None]] = {
    "native": native.read,
    "rasa-yaml": rasa_yaml.read,
    "rasa-json": rasa_json.read,
    "rasa-markdown": rasa_markdown.read,
    "snips-yaml": snips_yaml.read,
    "snips-json": snips_json.read,
    "luis": luis.read,
    "clu": clu.read,
    "watson": watson.read,
    "intents-json": intents_json.read,
    "label-studio": label_studio.read,
    "alexa": alexa.read,
    "rhasspy": rhasspy.read,
    "hassil": home_assistant.read,
    "csv": table.read,
    "conll": conll.read,
    "massive": massive.read,
    "clinc": clinc.read,
}
# Exports that are a folder or a zip: how each is told, and its reader.
AGENTS: list[tuple[Callable[[Traversable], bool], Callable[[Traversable, Reading], None]]] = [
    (dialogflow.is_agent, dialogflow.read),
    (dialogflow_cx.is_agent, dialogflow_cx.read),
    (lex.is_bot, lex.read),
]
AGENT_PARTS = {
    "intents",
    "entities",
    "entityTypes",
    "agent.json",
    "package.json",
    "Manifest.json",
    "Bot.json",
    "BotLocales",
}
