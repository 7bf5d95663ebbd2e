"""Files of a known kind that is not read, so that a message can call them by their name."""

from collections.abc import Collection

from slotlight_training.data.faults import Unread

_NO_EXAMPLES = "give the file that holds the examples, or the whole project's folder"
_WHOLE_AGENT = "give the whole agent's zip or folder"
_AS_LINES = "write it as JSON Lines or CSV"
RASA_STORIES = "a file of Rasa stories, which hold no examples", _NO_EXAMPLES
RASA_SETTINGS = "a file of Rasa settings, which hold no examples", _NO_EXAMPLES

_BY_SUFFIX = {
    ".xls .xlsb .ods .numbers": ("a spreadsheet in a format that is not read", 'save it as .xlsx or "CSV UTF-8"'),
    ".blob": ("Dialogflow CX's binary export, which is not read", "export the agent as a JSON package"),
    ".lu .qna": ("a Bot Framework .lu or .qna file, which is not read", "export the app from LUIS as JSON"),
    ".parquet .arrow .feather": ("a Parquet or Arrow table, which is not read", _AS_LINES),
    ".spacy": ("spaCy's binary data, which is not read", _AS_LINES),
    ".pkl .pickle": ("a Python pickle, which is not read", _AS_LINES),
    ".chatito .chatette": ("a Chatito or Chatette grammar, which is not read", "generate Rasa's JSON from it"),
    ".aiml": ("AIML, which is not read", _AS_LINES),
    ".docx .doc .pdf .rtf": ("a formatted document, which is not read", _AS_LINES),
    ".tar .tgz .7z .rar .bz2 .xz .zst": ("an archive in a format that is not read", "unpack it"),
    ".slotlight": ("a slotlight bundle, which is a model", _NO_EXAMPLES),
}
# A document is of the first kind that has a group of keys which are all in it.
_BY_KEYS = {
    "stories": RASA_STORIES,
    "rules": ("a file of Rasa rules, which hold no examples", _NO_EXAMPLES),
    "flows": ("a file of Rasa flows, which hold no examples", _NO_EXAMPLES),
    "userSays": ("one intent of a Dialogflow agent", _WHOLE_AGENT),
    "responses+webhookUsed data+isTemplate": ("one file of a Dialogflow ES agent", _WHOLE_AGENT),
    "trainingPhrases defaultLanguageCode": ("one file of a Dialogflow CX agent", _WHOLE_AGENT),
    "sampleUtterances metaData slotTypeValues": ("one file of an Amazon Lex V2 bot", _WHOLE_AGENT),
    "api-version+assets": ("a preview's export of Azure CLU, which is not read", "import it, and export it again"),
    "metadata+resource": ("an Amazon Lex V1 bot, which is not read", "migrate it to Lex V2, and export that"),
    "responses": ("a file of responses, which are no examples", _NO_EXAMPLES),
    "action_endpoint tracker_store policies": RASA_SETTINGS,
}


def kind_of(suffix: str) -> tuple[str, str] | None:
    """What a file with this suffix is, and what to do instead."""
    return next((kind for suffixes, kind in _BY_SUFFIX.items() if suffix in suffixes.split()), None)


def refuse_keys(origin: str, keys: Collection[str]) -> None:
    for groups, (kind, fix) in _BY_KEYS.items():
        if any(all(key in keys for key in group.split("+")) for group in groups.split()):
            raise Unread(origin, kind, fix)
