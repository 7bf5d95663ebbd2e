"""The reply to an utterance that is not one plain request, from the replies to the requests in it."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from slotlight.decision import warrant
from slotlight.results import Explanation, Part, Rejection, Result
from slotlight.speech.excerpts import Excerpt, retagged
from slotlight.speech.marks import Marks
from slotlight.speech.requests import Request, requests_in
from slotlight.text.tags import ScoredSpan
from slotlight.text.words import Words

# Shares of its best part's warrant: above the first a whole says one thing, and below the second it says two.
ELABORATED, WEAKENED = 0.9, 0.8

type Answer = Callable[[Words], Result]


def requests_heard(
    as_said: Result, words: Words, marks: Marks, spans: Sequence[ScoredSpan], answer: Answer
) -> list[Request]:
    """`as_said` and `spans` take all the words as one plain request. `answer` does so for any words."""
    requests, bold = requests_in(marks.likely, spans), requests_in(marks.bold, spans)
    if len(bold) > len(requests):
        excerpts, answers = _answered(words, bold, answer)
        are_better = all(each.intent and (each.scope or 0) > (as_said.scope or 0) for each in answers)
        are_whole = all(each.intent or len(at.words) > 2 for at, each in zip(excerpts, answers, strict=True))
        if are_better or (are_whole and _share_of_best(as_said, answers) < WEAKENED):
            requests = bold
    if len(requests) > 1 and _is_one_request(as_said, *_answered(words, requests, answer)):
        return [Request(list(range(len(words))))]
    return requests


def reply_to(as_said: Result, words: Words, requests: Sequence[Request], answer: Answer) -> Result:
    if len(requests) == 1 and len(requests[0].kept) == len(words):
        return _rejected(as_said, "unsure") if requests[0].is_unclear else as_said
    return _reply(as_said, words, *_answered(words, requests, answer))


def _is_one_request(as_said: Result, excerpts: Sequence[Excerpt], answers: Sequence[Result]) -> bool:
    if all(each.rejection == "out_of_scope" for each in answers):
        return False
    if len(answers) == 2 and len(excerpts[0].words) == 1 and not answers[0].intent:  # "check and see if"
        return True
    # "Cancel my card and prevent further use". With slots, a wrong guess would mix two requests' values.
    is_bare = not any(each.slots or each.implied for each in (as_said, *answers))
    has_one_intent = len({each.intent.name for each in answers if each.intent}) < 2
    if as_said.intent and is_bare and has_one_intent and _share_of_best(as_said, answers) > ELABORATED:
        return True
    return _is_restated(as_said, answers)


def _answered(words: Words, requests: Sequence[Request], answer: Answer) -> tuple[list[Excerpt], list[Result]]:
    excerpts = [Excerpt(words, request.kept) for request in requests]
    return excerpts, [_put_back(answer(at.words), at, request) for at, request in zip(excerpts, requests, strict=True)]


def _reply(as_said: Result, words: Words, excerpts: Sequence[Excerpt], answers: Sequence[Result]) -> Result:
    slots = tuple(slot for each in answers for slot in each.slots)
    tokens = retagged(as_said.tokens, slots)
    if len(answers) == 1:
        return replace(answers[0], text=words.text, tokens=tokens)
    if all(each.rejection == "out_of_scope" for each in answers):
        return _rejected(as_said, "out_of_scope")
    parts = tuple(
        Part(at.start, at.end, r.intent, r.rejection, r.ranking, r.slots, r.implied, r.when, r.explanation)
        for at, r in zip(excerpts, answers, strict=True)
    )
    rows = [row for part in parts if part.explanation for row in part.explanation.slots]
    explanation = as_said.explanation and Explanation(as_said.explanation.intents, rows, as_said.explanation.slot_types)
    scope = min(each.scope or 0.0 for each in answers)
    return Result(
        words.text, as_said.model, None, as_said.ranking, tokens, slots, None, explanation, scope, "several", parts
    )


def _rejected(result: Result, rejection: Rejection) -> Result:
    return replace(result, intent=None, rejection=result.rejection or rejection)


def _put_back(result: Result, excerpt: Excerpt, request: Request) -> Result:
    explanation = result.explanation and excerpt.explanation(result.explanation)
    result = replace(result, slots=excerpt.slots(result.slots), explanation=explanation)
    # "Order a pizza, no, cancel that" puts nothing in the place of what it takes back.
    is_withdrawn = request.replaced_from is not None and all(
        slot.end <= excerpt.whole.offsets[request.replaced_from][0] for slot in result.slots
    )
    return _rejected(result, "unsure") if request.is_unclear or is_withdrawn else result


def _is_restated(as_said: Result, answers: Sequence[Result]) -> bool:
    """Whether all say the same, as in "it's too loud, turn it down"."""
    meanings = [(each.intent and each.intent.name, each.slots, each.implied) for each in (as_said, *answers)]
    return as_said.intent is not None and all(meaning == meanings[0] for meaning in meanings)


def _share_of_best(as_said: Result, answers: Sequence[Result]) -> float:
    """How good a request the whole is, against its best part. Only another request weakens it."""
    return _warrant(as_said) / (max(map(_warrant, answers)) or 1)


def _warrant(result: Result) -> float:
    return warrant(result.scope or 0, result.ranking[0].confidence)
