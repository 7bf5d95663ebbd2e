"""What a bundle keeps of a Rasa project, for Rasa's route alone."""

import re
from typing import Any

from msgspec import Struct

_UNSAID = re.compile(r"[\s\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]")  # spaces, presentation and skin tones
_REPEATED = re.compile(r"(.+?)\1+")
_MAX_SIGN = 64  # characters


class RasaProject(Struct, frozen=True, omit_defaults=True):
    intents: tuple[str, ...] = ()  # the domain's, with or without examples
    responses: dict[str, list[dict[str, Any]]] = {}  # of retrieval intents, by names such as utter_faq/hours
    signs: dict[str, str] = {}  # the intent of each example that has no word, by its `sign_of`
    answer: str | None = None  # the intent of bare values, which most projects call inform


def sign_of(text: str) -> str:
    """A text with no word, in the form that "👍", "👍🏽" and "👍 👍!" share."""
    sign = _UNSAID.sub("", text)
    sign = sign.rstrip(".!") or sign
    repeated = _REPEATED.fullmatch(sign) if len(sign) <= _MAX_SIGN else None
    return repeated[1] if repeated else sign
