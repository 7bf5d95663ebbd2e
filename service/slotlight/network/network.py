"""A bundle's model as one step: from words to the graph's outputs, and from its emissions to spans."""

from collections.abc import Iterable, Sequence

import numpy as np

from slotlight.bundle.archive import Bundle
from slotlight.lists.lexicon import Lexicon, Match
from slotlight.network import graph
from slotlight.network.decoder import Decoder
from slotlight.network.graph import Graph, Outputs, Runnable
from slotlight.speech.marks import Mark
from slotlight.text.features import Featuriser
from slotlight.text.tags import ScoredSpan, Span
from slotlight.text.words import Words

_ATTENTION = (graph.INTENT_ATTENTION, graph.SLOT_ATTENTION, graph.WORD_ATTENTION, graph.TYPE_WEIGHTS)


class Network:
    def __init__(self, bundle: Bundle, lexicon: Lexicon, *, threads: int = 1, stand_in: Runnable | None = None) -> None:
        self._labels = bundle.manifest.labels
        self._featuriser = Featuriser(bundle.vocabulary, self._labels.lexicon_types, lexicon)
        self.tokenizer = self._featuriser.tokenizer
        self._decoder = Decoder(bundle.transitions)
        has_transformer = bundle.vocabulary.framing is not None
        self._graph = stand_in or Graph(bundle.graph, has_transformer=has_transformer, threads=threads)
        self._bare = [name for name in self._graph.outputs if name not in _ATTENTION]
        self.has_marks = graph.MARKS in self._bare
        self.has_attention = self._bare != self._graph.outputs

    def run(
        self,
        words: Words,
        hints: Iterable[Match] = (),
        matches: Iterable[Match] | None = None,
        *,
        attention: bool = False,
    ) -> Outputs:
        """There must be at least one word. `matches` stands in for the lexicon's own."""
        inputs = self._featuriser.inputs(self._featuriser.rows(words, matches, hints))
        return self._graph.run(self._graph.outputs if attention else self._bare, inputs)

    def decode(self, outputs: Outputs) -> list[ScoredSpan]:
        return self._decoder.decode(outputs[graph.EMISSIONS])[1] if self._labels.slots else []

    def span_probabilities(self, outputs: Outputs, spans: Sequence[Span[int]]) -> list[float]:
        return self._decoder.span_probabilities(outputs[graph.EMISSIONS], spans)

    def verify(self, words: Words) -> None:
        """Raise ValueError unless the outputs for these words are finite and fit the labels."""
        labels, length = self._labels, len(words)
        shapes: dict[str, list[tuple[int, ...]]] = {
            graph.EMISSIONS: [(length, len(labels.tags))],
            graph.INTENTS: [(len(labels.intents),)],
            graph.SCOPE: [(len(labels.intents),), ()],
            graph.INTENT_ATTENTION: [(len(labels.intents), length)],
            graph.SLOT_ATTENTION: [(len(labels.slot_types), length, length)],
            graph.WORD_ATTENTION: [(length, length)],
            graph.TYPE_WEIGHTS: [(length, len(labels.slot_types))],
            graph.IMPLIED: [(len(labels.implied),)],
            graph.MARKS: [(length, len(Mark))],
        }
        for name, output in self.run(words, attention=True).items():
            if output.shape not in shapes.get(name, ()) or not np.isfinite(output).all():
                raise ValueError(f"its output {name} is not finite or does not fit the labels")
