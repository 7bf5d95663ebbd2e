"""JSON rows of other tools: doccano's, Hugging Face's `tokens` and `ner_tags`, and Rasa's `entities`."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from slotlight_training.data import offsets
from slotlight_training.data.dataset import Span
from slotlight_training.data.faults import Fault
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import Source, convert_json
from slotlight_training.data.tags import join_tagged, place_tagged

_SPAN_KEYS = ("entities", "spans", "label", "labels")
_INTENT_KEYS = ("intent", "label_text", "cats", "label", "labels")
_TAG_KEYS = ("ner_tags", "tags", "labels", "slots", "slot_labels", "ner")
_TEXT_KEYS = ("text", "data", "utterance", "sentence", "query")
_WORD_KEYS = ("tokens", "words")


def is_another_tools(fields: dict[str, Any]) -> bool:
    has_words = not fields.keys().isdisjoint(_WORD_KEYS) and not fields.keys().isdisjoint(_TAG_KEYS)
    if "slots" in fields:
        return has_words and not offsets.looks_like_spans(fields["slots"])
    if "text" in fields:
        return has_words or has_foreign_labels(fields)
    return has_words or bool(("intent" in fields or has_foreign_labels(fields)) and fields.keys() & _TEXT_KEYS)


def has_foreign_labels(fields: dict[str, Any]) -> bool:
    return not fields.keys().isdisjoint({*_SPAN_KEYS, *_INTENT_KEYS} - {"intent"})


def leave_out_fields(unknown: dict[str, Any], origin: str, reading: Reading, *, is_labelled: bool) -> None:
    """Count the fields that were not read. One that could hold the labels is a fault."""
    if names := [repr(name) for name, value in unknown.items() if not is_labelled or offsets.looks_like_spans(value)]:
        cause = f"the field {names[0]} is unknown" if len(names) == 1 else f"the fields {', '.join(names)} are unknown"
        raise Fault(origin, cause, 'put the labels in "intent" and "slots"')
    for name in unknown:
        reading.leave_out(f"values of the unknown field {name!r}", name != "review")


class Rows:
    def __init__(self, source: Source, reading: Reading) -> None:
        self._source, self._reading = source, reading

    def add(self, fields: dict[str, Any], origin: str) -> None:
        """Each step takes the fields that it reads out of `fields`."""
        if fields.get("answer") in ("reject", "ignore"):  # Prodigy's verdict on the labels
            self._reading.leave_out("examples whose labels were rejected or ignored")
            return
        with self._reading.bad_examples:
            is_labelled = not fields.keys().isdisjoint({*_SPAN_KEYS, *_INTENT_KEYS, *_TAG_KEYS})
            text, spans = self._tagged(fields, origin) or self._with_spans(fields, origin)
            intent = self._intent(fields, origin)
            leave_out_fields(fields, origin, self._reading, is_labelled=is_labelled)
            if intent is None and spans is None:
                self._reading.add_unlabelled(origin, text)
            else:
                self._reading.add(origin, text, intent, spans or (), may_nest=True)

    def _tagged(self, fields: dict[str, Any], origin: str) -> tuple[str, list[Span]] | None:
        keys = [key for key in _TAG_KEYS if isinstance(fields.get(key), list | str)]
        word_key = next((key for key in _WORD_KEYS if key in fields), None)
        if not word_key or not keys or offsets.looks_like_spans(fields[keys[0]]):
            return None
        words, tags = (_split(fields.pop(key)) for key in (word_key, keys[0]))
        words = [str(word) for word in convert_json(words, list[str | int | float], origin)]
        tags = [self._name(keys[0], tag, origin) for tag in convert_json(tags, list[str | int], origin)]
        if len(tags) != len(words):
            raise Fault(origin, f"there are {len(tags)} tags for {len(words)} tokens", "give each token one tag")
        tagged = [(word, tag) for word, tag in zip(words, tags, strict=True) if word.strip()]
        text = convert_json(fields.pop("text", None) or "", str, origin)
        return place_tagged(tagged, text, origin) or join_tagged(tagged, origin, iob1=True)

    def _with_spans(self, fields: dict[str, Any], origin: str) -> tuple[str, list[Span] | None]:
        text = next((fields.pop(key) for key in _TEXT_KEYS if key in fields), None)
        fields.pop("tokens", None)  # these have offsets too, and are no labels
        if not isinstance(text, str):
            raise Fault(origin, 'the example has no "text"', "write its text, or remove it")
        keys = [key for key in _SPAN_KEYS if key in fields and _holds_spans(key, fields[key])]
        items = [item for key in keys for item in convert_json(fields.pop(key) or [], list[Any], origin)]
        return text, offsets.read_spans(text, items, origin, self._reading) or None

    def _intent(self, fields: dict[str, Any], origin: str) -> str | None:
        """Several classes make one intent, as in Rasa's `a+b`."""
        key = next((key for key in _INTENT_KEYS if key in fields), None)
        if key is None or (label := fields.pop(key)) in (None, ""):
            return None
        if isinstance(label, dict) and "choices" in label:  # Label Studio's short export
            label = label["choices"]
        elif isinstance(label, dict) and key == "cats":  # spaCy's, with a score for each class
            label = [name for name, score in label.items() if score == 1]
        names = convert_json(label if isinstance(label, list) else [label], list[str | int], origin)
        with suppress(Fault):
            names = [self._name(key, name, origin) for name in names]
        return "+".join(sorted(map(str, names))) or None

    def _name(self, key: str, label: str | int, origin: str) -> str:
        if isinstance(label, str):
            return label
        feature = self._features.get(key)
        feature = feature[0] if isinstance(feature, list) and feature else feature
        match feature:
            case {"names": list(names)} | {"feature": {"names": list(names)}} if 0 <= label < len(names):
                return str(names[label])
        fix = "put the data set's dataset_info.json beside the file, or write the tags as O, B-name and I-name"
        raise Fault(origin, f"{key} are numbers, and nothing says what {label} stands for", fix)

    @cached_property
    def _features(self) -> dict[str, Any]:
        path = Path(str(self._source.file)).with_name("dataset_info.json")
        features = Source(path).json(dict[str, Any]).get("features") if path.is_file() else None
        return features if isinstance(features, dict) else {}


def _split(value: Any) -> Any:
    return value.split() if isinstance(value, str) else value


def _holds_spans(key: str, value: Any) -> bool:
    """doccano's `label` holds spans or classes, as the project's type decides."""
    return not key.startswith("label") or (isinstance(value, list) and all(isinstance(v, list | dict) for v in value))
