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

from slotlight.network.decoder import Decoder
from slotlight.values.finder import Finder
from slotlight_training.config import LSTM
from slotlight_training.data.dataset import Example
from slotlight_training.evaluation.frames import headline_scores
from slotlight_training.loop.averaging import WeightAverage
from slotlight_training.loop.calibration import calibrate
from slotlight_training.loop.checkpoint import Checkpoint, read_checkpoint, write_checkpoint
from slotlight_training.loop.optimiser import Optimiser
from slotlight_training.loop.predict import Prediction, predict, summarise
from slotlight_training.loop.prepare import Prepared
from slotlight_training.loop.warm_start import fit_intent_classifier
from slotlight_training.models.finished import Calibration, FinishedModel
from slotlight_training.objectives.deletion import deletion_loss
from slotlight_training.objectives.task import task_loss
from slotlight_training.objectives.teacher import teacher_loss
from slotlight_training.run import featuriser_of
from slotlight_training.sampling.batches import Batcher, Item, shuffled_batches
from slotlight_training.sampling.epochs import EpochMaker
from slotlight_training.sampling.names import name_examples
from slotlight_training.sampling.teachers import Teachers

# Shares of the training. Attention is taught once there is a model worth explaining, and only an epoch that
# has had that teaching can be the best.
TEACH_FROM = 0.4
JUDGE_FROM = 0.7
# For n examples, effort / n ** power epochs and no more than the last: more data gets more steps, but fewer epochs.
EFFORT, TRANSFORMER_EFFORT = (1300, 1 / 2, 100), (190, 1 / 3, 40)
AVERAGE_EVERY = 20  # steps
CHECKPOINT_SECONDS = 30
SCOPE_EXAMPLES = 80  # per intent
UNLABELLED_SHARE = 0.5  # of the number of examples, in each epoch
# Words per batch that are deleted in turn.
DELETIONS, TRANSFORMER_DELETIONS = 48, 28


class Trainer:
    def __init__(self, prepared: Prepared, *, teach_attention: bool = True) -> None:
        run, examples, self.background = prepared
        self.record, self.config, self.examples = run.record, run.record.config, examples
        device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self.model = run.model.to(device)
        finder = Finder(self.record.lexicon, str(self.config.language))
        self.batcher = Batcher(featuriser_of(self.record), finder, self.record.labels, device)
        # Where data is scarce, the validation examples return to the training once they have been scored.
        self.returning = self.record.validation if self.record.validation_was_learned else []
        self.teaches_attention = (
            teach_attention and self.config.model == "joint" and self.config.heads in ("query", "faithful")
        )
        self.teachers = Teachers(self.config.teachers, self.record.labels)
        self.unlabelled = self.teachers.label(self.config.unlabelled, self.batcher)
        named = map(self.batcher.item, name_examples(self.record.labels.intents))
        self.names = [Item(each.rows, each.intent) for each in named]
        self.epoch_maker = self._epoch_maker(examples)
        # A mean of weights settles them as a falling rate does, so the rate stays higher, unless examples return.
        self.averages = self.config.encoder == LSTM and not self.returning
        self.average = WeightAverage(self.model)
        self.optimiser = Optimiser(self.model, self.config, last_rate=1 / 3 if self.averages else 0)
        effort, power, most = TRANSFORMER_EFFORT if self.config.has_transformer else EFFORT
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
            fit_intent_classifier(self.model, self._plain_items(self.examples) + self.names, self.batcher)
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
            if not joined:  # resumed after the last epoch
                self.epoch_maker = self._epoch_maker(self.examples + self.returning)
            self._fit_scope(self.examples + self.returning)
        else:
            self.model.load_state_dict(checkpoint.tensors["best"], strict=False)
            progress.calibration = self._calibrate()
        self.record.scores, self.record.calibration = progress.scores, progress.calibration

    def _run_epoch(self, epoch: int, examples: list[Example], on_step: Callable[[float], None]) -> float:
        # Seeded by epoch, so that a resumed run takes the same steps as one that was never stopped.
        rng = random.Random(f"{self.config.seed} {epoch}")
        torch.manual_seed(rng.getrandbits(32))
        unlabelled = rng.sample(self.unlabelled, min(len(self.unlabelled), round(UNLABELLED_SHARE * len(examples))))
        batches = shuffled_batches(
            self.epoch_maker.items(examples, rng) + self.names + unlabelled, self.batch_size, rng
        )
        decoder = Decoder(self.model.crf.table())
        crf = None if self.config.model == "rnn" else self.model.crf
        self.model.train(not self.config.frozen_rnn)
        losses = []
        for step, items in enumerate(batches):
            done = (epoch + (step + 0.5) / len(batches)) / self.epochs
            scores = self.model(self.batcher.inputs([item.rows for item in items]))
            loss = task_loss(scores, items, crf, self.batcher)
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
        return EpochMaker(self.batcher, examples, self.background, self.record, self.teachers)

    def _fingerprint(self) -> str:
        """Of the settings and the examples, wherever their files lie."""
        examples = [replace(each, origin="") for each in self.examples + self.record.validation]
        return hashlib.sha256(msgspec.json.encode([replace(self.record, validation=[]), examples])).hexdigest()

    def _predict(self) -> list[Prediction]:
        return predict(FinishedModel(self.model, self.config, Calibration()), self.record.validation, self.batcher)

    def _calibrate(self) -> Calibration:
        self._fit_scope(self.examples)
        return calibrate(self._predict(), self.record.labels, self.model)

    def _fit_scope(self, examples: Sequence[Example]) -> None:
        if self.record.labels.intents:
            self.model.scope.fit(*summarise(self.model, self._plain_items(examples), SCOPE_EXAMPLES, self.batcher))

    def _plain_items(self, examples: Sequence[Example]) -> list[Item]:
        """The examples as they were written, and some sentences to reject."""
        return [*map(self.batcher.item, examples), *self.epoch_maker.to_reject(examples, 300, random.Random(0))]
