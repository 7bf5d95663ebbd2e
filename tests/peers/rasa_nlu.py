"""Rasa 3.6 as a peer: its own NLU, trained and served on loopback. `rasa` is the path of its executable."""

import json
import os
import subprocess
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

import yaml

from serving import free_port, running
from slotlight_training.data.loading import load

QUIET = {"RASA_TELEMETRY_ENABLED": "false", "TF_CPP_MIN_LOG_LEVEL": "3"}
# Rasa's default pipeline. More epochs would not change how long a parse takes, and BILOU tags make training far slower.
PIPELINE = [
    {"name": "WhitespaceTokenizer"},
    {"name": "RegexFeaturizer"},
    {"name": "LexicalSyntacticFeaturizer"},
    {"name": "CountVectorsFeaturizer"},
    {"name": "CountVectorsFeaturizer", "analyzer": "char_wb", "min_ngram": 1, "max_ngram": 4},
    {"name": "DIETClassifier", "epochs": 1, "constrain_similarities": True, "BILOU_flag": False},
    {"name": "EntitySynonymMapper"},
    {"name": "ResponseSelector", "epochs": 100, "constrain_similarities": True},
    {"name": "FallbackClassifier", "threshold": 0.3, "ambiguity_threshold": 0.1},
]


def train(rasa: Path, data: list[Path], folder: Path) -> Path:
    """Train in `folder` on the examples of any data that slotlight reads, and return the model's file."""
    blocks = defaultdict(list)
    for example in load(data, split="train").examples:
        if example.intent:
            blocks[example.intent].append({"text": _marked_up(example)})
    nlu = [{"intent": intent, "examples": examples} for intent, examples in blocks.items()]
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in {
        "nlu.yml": {"version": "3.1", "nlu": nlu},
        "config.yml": {"recipe": "default.v1", "assistant_id": "peer", "language": "en", "pipeline": PIPELINE},
    }.items():
        (folder / name).write_text(yaml.safe_dump(content, allow_unicode=True, sort_keys=False), encoding="utf-8")
    return run_training(rasa, folder, "nlu", "--nlu", "nlu.yml")


def run_training(rasa: Path, folder: Path, *arguments: str) -> Path:
    command = [rasa.absolute(), "train", *arguments, "--fixed-model-name", "peer"]
    done = subprocess.run(command, cwd=folder, env=os.environ | QUIET, capture_output=True, text=True)
    model = folder.absolute() / "models" / "peer.tar.gz"
    if done.returncode or not model.exists():
        raise RuntimeError(f"rasa train failed:\n{done.stdout}{done.stderr}")
    return model


@contextmanager
def serve_rasa(rasa: Path, model: Path, *arguments, env=None):
    """`rasa run --enable-api` until the block ends. It yields a `serving.Server`."""
    port = free_port()
    command = [rasa, "run", "--enable-api", "--interface", "127.0.0.1", "--port", port, "--model", model, *arguments]
    # /status fails until the model is loaded.
    with running(command, port, ready="/status", env=QUIET | (env or {}), seconds=600) as server:
        yield server


def _marked_up(example):
    text = example.text
    for slot in sorted(example.slots, key=lambda slot: slot.start, reverse=True):
        fields = {"entity": slot.name, "role": slot.role, "value": slot.value}
        label = json.dumps({name: value for name, value in fields.items() if value})
        text = f"{text[: slot.start]}[{text[slot.start : slot.end]}]{label}{text[slot.end :]}"
    return text
