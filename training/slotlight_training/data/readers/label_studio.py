"""Label Studio's JSON export. A `choices` or `taxonomy` result is the intent, and each `labels` result a slot."""

import re
from collections import Counter
from typing import Any

import msgspec

from slotlight_training.data import offsets
from slotlight_training.data.dataset import Span
from slotlight_training.data.faults import Fault, Unread
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import Source, convert_json

_ADDRESS = re.compile(r"(?:/data/|\w+://)\S+\.\w+(?:\?\S*)?")

type _Labelling = tuple[str | None, tuple[Span, ...]]


class _Result(msgspec.Struct):
    type: str = ""
    from_name: str = ""
    to_name: str = ""
    value: dict[str, Any] = {}


class _Annotation(msgspec.Struct):
    result: list[_Result] | None = None
    was_cancelled: bool | None = False
    skipped: bool | None = False
    ground_truth: bool | None = False


class _Task(msgspec.Struct):
    data: dict[str, Any]
    annotations: list[_Annotation] | None = None
    completions: list[_Annotation] | None = None


def read(source: Source, reading: Reading) -> None:
    if source.is_list or source.has_a_record_a_line:
        items = [item if isinstance(item, msgspec.Raw) else msgspec.Raw(item) for _, item in source.records()]
    else:
        items = [source.json(msgspec.Raw)]
    tasks = list(source.items(items, _Task, reading.bad_examples))
    if tasks and not any(isinstance(value, str) for _, task in tasks for value in task.data.values()):
        kind = "a Label Studio export whose tasks hold no plain text, as with dialogues, which is not read"
        raise Unread(str(source.file), kind, "export a project that has one utterance in each task")
    for origin, task in tasks:
        done = [one for one in task.annotations or task.completions or () if not (one.was_cancelled or one.skipped)]
        done = [one for one in done if one.ground_truth] or done
        reading.leave_out("texts that nobody has labelled", not done)
        if done:
            with reading.bad_examples:
                _add(task.data, [annotation.result or [] for annotation in done], origin, reading)


def _add(data: dict[str, Any], annotations: list[list[_Result]], origin: str, reading: Reading) -> None:
    text = _text(data, [result.to_name for results in annotations for result in results], origin)
    if _ADDRESS.fullmatch(text):
        raise Fault(origin, "the task holds the address of a file, and not its text", "import the texts themselves")
    # The labelling that most agree on, and of those the latest.
    votes = Counter(_labelling(text, results, origin, reading) for results in reversed(annotations))
    (intent, spans), count = votes.most_common()[0]
    reading.leave_out("annotations that differ from the one that was taken", votes.total() - count)
    if intent is None and not spans:
        reading.add_unlabelled(origin, text)
    else:
        reading.add(origin, text, intent, spans, may_nest=True)


def _text(data: dict[str, Any], targets: list[str], origin: str) -> str:
    texts = {key: value for key, value in data.items() if isinstance(value, str)}
    for key in (*targets, "text", "utterance", "sentence", *(texts if len(texts) == 1 else ())):
        if key in texts:
            return texts[key]
    raise Fault(origin, f"nothing says which of {list(data)} is the text", 'name that field "text"')


def _labelling(text: str, results: list[_Result], origin: str, reading: Reading) -> _Labelling:
    items = [result.value for result in results if result.type == "labels"]
    spans = offsets.read_spans(text, items, origin, reading, "code points")
    # A choice that has offsets is about one span.
    choices = [result for result in results if result.type in ("choices", "taxonomy") and "start" not in result.value]
    chosen = [result for result in choices if "intent" in result.from_name.lower()] or choices
    if len(chosen) > 1:
        cause = f"any of {[result.from_name for result in chosen]} could be the intent"
        raise Fault(origin, cause, 'let just one of these names hold "intent"')
    for result in results:
        if result.type != "labels" and result not in chosen:
            reading.leave_out(f"results that are no intent or slot ({result.from_name or result.type})")
    picked = convert_json(chosen[0].value.get(chosen[0].type), list[str | list[str]], origin) if chosen else []
    names = [name if isinstance(name, str) else ".".join(name) for name in picked]  # a taxonomy gives whole paths
    return "+".join(sorted(names)) or None, tuple(sorted(spans, key=lambda span: span.start))
