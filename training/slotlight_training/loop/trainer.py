"""The training loop, for every model."""

import hashlib
import math
import random
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import msgspec
import numpy as np
import torch
from msgspec.structs import replace
from rich.console import Console
from rich.progress import Progress

from slotlight import Parser
from slotlight.errors import SlotlightError
from slotlight.network.decoder import Decoder
from slotlight_training.config import LSTM
from slotlight_training.data.dataset import Example
from slotlight_training.evaluation.frames import headline_scores
from slotlight_training.loop.averaging import WeightAverage
from slotlight_training.loop.calibration import calibrate
from slotlight_training.loop.checkpoint import Checkpoint, read_checkpoint, write_checkpoint
from slotlight_training.loop.optimiser import Optimiser
from slotlight_training.loop.predict import Prediction, predict, summarise
from slotlight_training.loop.warm_start import fit_intent_classifier
from slotlight_training.models.finished import Calibration, FinishedModel
from slotlight_training.objectives.deletion import deletion_loss
from slotlight_training.objectives.task import task_loss
from slotlight_training.objectives.teacher import teacher_loss
from slotlight_training.run import Run, featuriser_of
from slotlight_training.sampling.batches import Batcher, shuffled_batches
from slotlight_training.sampling.epochs import EpochMaker

# Shares of the training. Attention is taught once there is a model worth explaining, and only an epoch that
# has had that teaching can be the best.
TEACH_FROM = 0.4
JUDGE_FROM = 0.7
AVERAGE_EVERY = 20  # steps
CHECKPOINT_SECONDS = 30
SCOPE_EXAMPLES = 50  # per intent
# Words per batch that are deleted in turn.
DELETIONS, TRANSFORMER_DELETIONS = 48, 28


class Trainer:
    def __init__(self, run: Run, examples: list[Example], *, teach_attention: bool = True) -> None:
        self.record, self.config, self.examples = run.record, run.record.config, examples
        device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self.model = run.model.to(device)
        self.batcher = Batcher(featuriser_of(self.record), self.record.labels, device)
        # Where data is scarce, the validation examples return to the training once they have been scored.
        self.returning = self.record.validation if self.record.validation_was_learned else []
        self.teaches_attention = teach_attention and self.config.model == "joint" and self.config.heads == "faithful"
        self.teachers = [self._teacher(path) for path in self.config.teachers]
        self.epoch_maker = self._epoch_maker(examples)
        # A mean of weights settles them as a falling rate does, so the rate stays higher, unless examples return.
        self.averages = self.config.encoder == LSTM and not self.returning
        self.average = WeightAverage(self.model)
        self.optimiser = Optimiser(self.model, self.config, last_rate=1 / 3 if self.averages else 0)
        # More data gets more steps, but fewer epochs.
        effort, power, most = (190, 1 / 3, 40) if self.config.has_transformer else (1300, 1 / 2, 100)
        self.epochs = self.config.epochs or min(most, max(3, round(effort / len(examples) ** power)))
        self.batch_size = self.config.batch_size or (8 if len(examples) < 200 else 16 if len(examples) < 2000 else 32)

    def fit(self, checkpoint_path: Path, console: Console) -> None:
        checkpoint = read_checkpoint(checkpoint_path, self._fingerprint())
        progress, saved_at = checkpoint.progress, time.monotonic()
        if progress.epochs_done:
            self.model.load_state_dict(checkpoint.tensors["model"])
            self.optimiser.restore(checkpoint.tensors["optimiser"])
            self.average.state = checkpoint.tensors.get("average", {})
            console.print(f"Resuming after epoch {progress.epochs_done} of {self.epochs}.")
        else:
            # Marks the folder at once, so that an earlier run in it is not taken for this one.
            write_checkpoint(checkpoint, checkpoint_path)
        if self.config.has_transformer and not progress.epochs_done:
            fit_intent_classifier(self.model, [self.batcher.item(example) for example in self.examples], self.batcher)
        first_judged = math.ceil(JUDGE_FROM * self.epochs) - 1
        if self.returning:
            first_judged = min(first_judged, max(0, self.epochs - 2))
        joined = False
        with Progress(console=console) as bar:
            task = bar.add_task("Training", total=1)
            for epoch in range(progress.epochs_done, self.epochs):
                # Returning examples come twice an epoch, to catch up.
                returned = 2 * self.returning if epoch > first_judged else []
                if returned and not joined:  # only now, or swaps would have leaked their slot values into training
                    self.epoch_maker, joined = self._epoch_maker(self.examples + self.returning), True
                loss = self._run_epoch(epoch, self.examples + returned, lambda done: bar.update(task, completed=done))
                report = f"epoch {epoch + 1}/{self.epochs}  loss {loss:.3f}"
                if epoch >= first_judged and not returned:
                    with self.average.applied():
                        scores = self._judge(checkpoint)
                    if self.returning:  # the last chance, as they are about to be learned
                        progress.calibration = self._calibrate()
                    bar.console.print(report, *(f" {name} {value:.2f}" for name, value in scores.items()))
                bar.update(task, description=report, completed=(epoch + 1) / self.epochs)
                progress.epochs_done = epoch + 1
                if time.monotonic() - saved_at >= CHECKPOINT_SECONDS:
                    checkpoint.tensors |= {"model": self.model.state_dict(), "optimiser": self.optimiser.state()}
                    checkpoint.tensors["average"] = self.average.state
                    write_checkpoint(checkpoint, checkpoint_path)
                    saved_at = time.monotonic()
        if self.returning:
            self._fit_scope(self.examples + self.returning)
        else:
            self.model.load_state_dict(checkpoint.tensors["best"], strict=False)
            progress.calibration = self._calibrate()
        self.record.scores, self.record.calibration = progress.scores, progress.calibration

    def _run_epoch(self, epoch: int, examples: list[Example], on_step: Callable[[float], None]) -> float:
        # Seeded by epoch, so that a resumed run takes the same steps as one that was never stopped.
        rng = random.Random(f"{self.config.seed} {epoch}")
        torch.manual_seed(rng.getrandbits(32))
        batches = shuffled_batches(self.epoch_maker.items(examples, rng), self.batch_size, rng)
        decoder = Decoder(self.model.crf.table())
        crf = None if self.config.model == "rnn" else self.model.crf
        self.model.train(not self.config.frozen_rnn)
        losses = []
        for step, items in enumerate(batches):
            done = (epoch + (step + 0.5) / len(batches)) / self.epochs
            inputs = self.batcher.inputs([item.rows for item in items])
            scores = self.model(inputs)
            assert inputs.mask is not None
            loss = task_loss(scores, items, inputs.mask, crf, self.batcher)
            losses.append(loss.item() / len(items))
            loss = loss + teacher_loss(scores, items)
            if self.teaches_attention and done > TEACH_FROM:
                budget = TRANSFORMER_DELETIONS if self.config.has_transformer else DELETIONS
                loss = loss + deletion_loss(self.model, scores, items, budget, self.batcher, decoder)
            self.optimiser.step(loss / self.batch_size, done)
            if self.averages and done > JUDGE_FROM and (len(batches) - step) % AVERAGE_EVERY == 1:
                self.average.add()
            on_step(done)
        return float(np.mean(losses))

    def _judge(self, checkpoint: Checkpoint) -> dict[str, float]:
        """Score the model on validation data, and keep it if it is the best so far."""
        scores = headline_scores([prediction.outcome for prediction in self._predict()])
        progress = checkpoint.progress
        if sum(scores.values()) >= sum(progress.scores.values()):
            progress.scores = scores
            trained = ((name, weight) for name, weight in self.model.named_parameters() if weight.requires_grad)
            checkpoint.tensors["best"] = {name: weight.detach().clone() for name, weight in trained}
        return scores

    def _epoch_maker(self, examples: list[Example]) -> EpochMaker:
        return EpochMaker(self.batcher, examples, self.record.lexicon, self.config, self.teachers)

    def _fingerprint(self) -> str:
        """Of the settings and the examples, wherever their files lie."""
        examples = [(each.text, each.intent, each.slots) for each in self.examples + self.record.validation]
        return hashlib.sha256(msgspec.json.encode([replace(self.record, validation=[]), examples])).hexdigest()

    def _predict(self) -> list[Prediction]:
        return predict(FinishedModel(self.model, self.config, Calibration()), self.record.validation, self.batcher)

    def _calibrate(self) -> Calibration:
        self._fit_scope(self.examples)
        return calibrate(self._predict(), self.record.labels, self.model)

    def _fit_scope(self, examples: Sequence[Example]) -> None:
        if self.record.labels.intents:
            items = [*map(self.batcher.item, examples), *self.epoch_maker.nonsense(SCOPE_EXAMPLES, random.Random(0))]
            self.model.scope.fit(*summarise(self.model, items, SCOPE_EXAMPLES, self.batcher))

    def _teacher(self, path: str) -> Parser:
        teacher, labels = Parser.load(path), self.record.labels
        if (teacher.manifest.labels.intents, teacher.manifest.labels.slots) != (labels.intents, labels.slots):
            raise SlotlightError(f"{path} has other intents or slots than this data.\n  fix: train it on the same data")
        return teacher
