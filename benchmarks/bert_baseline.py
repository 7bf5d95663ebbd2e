"""The accuracy to match: a BERT-base joint model, int8, in ONNX Runtime. It is only timed, so it is not trained."""

import numpy as np
from tokenizers import Tokenizer

from slotlight.network.graph import open_session

NAME = "google-bert/bert-base-uncased"


class Bert:
    def __init__(self, path):
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(_export())
        self._tokenizer = Tokenizer.from_pretrained(NAME)
        self._session = open_session(path.read_bytes())

    def parse(self, text):
        intents, tags = self._session.run(None, {"pieces": np.array([self._tokenizer.encode(text).ids], np.int32)})
        return intents.argmax(), tags.argmax(-1)


def _export():
    """Through the same exporter and quantiser as slotlight's own models."""
    import torch
    from transformers import BertConfig, BertModel

    from slotlight_export.quantise import quantise
    from slotlight_export.trace import trace

    class JointBert(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.bert = BertModel(BertConfig())
            self.intents, self.tags = torch.nn.Linear(768, 60), torch.nn.Linear(768, 111)

        def forward(self, pieces):
            states = self.bert(pieces)
            return {"intents": self.intents(states.pooler_output), "tags": self.tags(states.last_hidden_state)}

    return quantise(trace(JointBert(), {"pieces": np.arange(9, dtype=np.int32)[None]}), ["Gather", "MatMul"])
