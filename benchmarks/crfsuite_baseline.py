"""The speed to match: python-crfsuite for slots and a linear model in NumPy for the intent, from raw text."""

import re
from itertools import pairwise

import numpy as np
import pycrfsuite

from slotlight.bundle.labels import SlotLabel
from slotlight.text import tags
from slotlight.text.words import Words
from slotlight_training.evaluation.frames import Frame, Outcome, headline_scores, word_spans

_WORD = re.compile(r"[\u3400-\u9fff]|[^\s\u3400-\u9fff]+")


def words_of(text):
    return _WORD.findall(text.lower())


def spans_of(example):
    return word_spans(example, Words(example.text, [match.span() for match in _WORD.finditer(example.text)], []))


def word_features(words):
    """The words in a window of five, the prefix, the suffix and a digit flag."""
    padded = ["<s>", "<s>", *words, "</s>", "</s>"]
    return [
        [
            "bias",
            "-2=" + padded[at],
            "-1=" + padded[at + 1],
            "0=" + word,
            "1=" + padded[at + 3],
            "2=" + padded[at + 4],
            "p=" + word[:3],
            "s=" + word[-3:],
            "digit" if word.isdigit() else "word",
        ]
        for at, word in enumerate(words)
    ]


def score(parse, examples):
    """`parse` gives an intent and (label, first word, one past the last word) spans."""
    found = (parse(example.text) for example in examples)
    return headline_scores(
        [
            Outcome(Frame(example.intent, frozenset(spans_of(example))), Frame(intent, frozenset(spans)))
            for example, (intent, spans) in zip(examples, found, strict=True)
        ]
    )


class CrfSuite:
    def __init__(self, examples, path):
        """The tagger is kept at `path`, and trained only if it is not there."""
        if not path.exists():
            trainer = pycrfsuite.Trainer(params={"c1": 0.05, "c2": 0.05, "max_iterations": 100}, verbose=False)
            for example in examples:
                words = words_of(example.text)
                spans = spans_of(example)
                numbered = [(number, first, last) for number, (_, first, last) in enumerate(spans)]
                names = tags.tag_names(label for label, _, _ in spans)
                trainer.append(word_features(words), tags.tags_of(numbered, len(words), names))
            path.parent.mkdir(parents=True, exist_ok=True)
            trainer.train(str(path))
        self._tagger = pycrfsuite.Tagger()
        self._tagger.open(str(path))
        self._intents = None
        if examples[0].intent:
            self._fit_intents(examples)

    def slots(self, text):
        tagged = self._tagger.tag(word_features(words_of(text)))
        return [(SlotLabel(name), first, last) for name, first, last in tags.spans_of(tagged, iob1=True)]

    def parse(self, text):
        if self._intents is None:
            return None, self.slots(text)
        rows = [self._rows[gram] for gram in _grams(text) if gram in self._rows]
        return self._intents[(self._weights[rows].sum(axis=0) + self._bias).argmax()], self.slots(text)

    def _fit_intents(self, examples):
        from sklearn.feature_extraction.text import CountVectorizer
        from sklearn.svm import LinearSVC

        counter = CountVectorizer(analyzer=_grams)
        model = LinearSVC(C=0.3, random_state=0)
        model.fit(counter.fit_transform([e.text for e in examples]), [e.intent for e in examples])
        self._rows, self._intents = counter.vocabulary_, model.classes_.tolist()
        self._weights, self._bias = np.ascontiguousarray(model.coef_.T, np.float32), model.intercept_


def _grams(text):
    words = words_of(text)
    return words + [f"{first} {second}" for first, second in pairwise(words)]
