"""Prometheus metrics. No label holds text that a caller chose."""

import os
from bisect import bisect_left
from collections import deque
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from threading import Lock
from typing import get_args

import prometheus_client as prometheus
from prometheus_client.exposition import generate_latest
from prometheus_client.metrics_core import Metric
from prometheus_client.multiprocess import MultiProcessCollector, mark_process_dead

from slotlight.results import ModelId, Rejection, Result

_SECONDS = (5e-5, 1e-4, 1.5e-4, 2e-4, 3e-4, 5e-4, 7.5e-4, 1e-3, 1.5e-3, 2.5e-3, 5e-3, 0.01, 0.025, 0.05, 0.1, 0.25, 1)
_LONGEST = (0, 4, 8, 16, 32)
_LENGTHS = ("0", "1-4", "5-8", "9-16", "17-32", "33+")
_FOLDER = os.environ.get("PROMETHEUS_MULTIPROC_DIR")

# Our own, so that an application that mounts ours neither shows its metrics here nor has its names taken.
_REGISTRY = prometheus.CollectorRegistry()
for _collector in (prometheus.ProcessCollector, prometheus.PlatformCollector, prometheus.GCCollector):
    _collector(registry=_REGISTRY)
Counter = partial(prometheus.Counter, registry=_REGISTRY)
Gauge = partial(prometheus.Gauge, registry=_REGISTRY)
Histogram = partial(prometheus.Histogram, registry=_REGISTRY)

# Each is wrapped in a cache, as `labels` takes a lock and costs more than the observation.
_parse_seconds = cache(
    Histogram(
        "slotlight_parse_duration_seconds", "Text to result, per utterance.", ["model", "length"], buckets=_SECONDS
    ).labels
)
request_seconds = cache(
    Histogram(
        "slotlight_request_duration_seconds",
        "First byte of a request to its reply, waiting included.",
        ["route", "status"],
        buckets=(*_SECONDS, 2.5, 10),
    ).labels
)
_results = cache(
    Counter(
        "slotlight_results", "Utterances by intent; out_of_scope counts the rejections.", ["model", "intent"]
    ).labels
)
_rejections = cache(
    Counter("slotlight_rejections", "Utterances with no intent, by reason.", ["model", "reason"]).labels
)
_confidence = cache(
    Histogram(
        "slotlight_intent_confidence",
        "Confidence of the best intent, rejected or not.",
        ["model"],
        buckets=(0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99, 1),
    ).labels
)
reloads = Counter("slotlight_reloads", "Changed bundle files: loaded or refused.", ["model", "outcome"])
dropped = Counter("slotlight_connections_dropped", "Closed on a client: idle, stalled, or for memory.", ["cause"])
review_lines = Counter("slotlight_review_lines", "Lines for the review log: written or dropped.", ["outcome"])
_versions = Gauge(
    "slotlight_model_workers", "Workers that serve this version.", ["model", "version"], multiprocess_mode="livesum"
)
_DESCRIBE_MODELS = {"slotlight_results", "slotlight_model_workers"}


# Observing costs half as much in bulk, when its code is in the processor's cache, so a lone worker saves up until the
# next scrape. One of several cannot, as a scrape may reach another.
_SAVED_UP = 0 if _FOLDER else 32
_parses: deque[tuple[str, int, float, str | None, str | None, float | None]] = deque()
_requests: deque[tuple[str, int, float]] = deque()
_catching_up = Lock()


def count_parse(result: Result, seconds: float, *, has_intents: bool) -> None:
    intent = result.intent.name if result.intent else "out_of_scope" if has_intents else None
    confidence = result.ranking[0].confidence if result.ranking else None
    _parses.append((result.model.name, len(result.tokens), seconds, intent, result.rejection, confidence))
    if len(_parses) > 2 * _SAVED_UP:  # a single parse leaves it to `count_request`, which comes after the reply
        _catch_up()


def count_request(route: str, status: int, seconds: float) -> None:
    _requests.append((route, status, seconds))
    if len(_requests) > _SAVED_UP:
        _catch_up()


def _catch_up() -> None:
    with _catching_up:
        while _requests:
            route, status, seconds = _requests.popleft()
            request_seconds(route, status).observe(seconds)
        while _parses:
            model, tokens, seconds, intent, rejection, confidence = _parses.popleft()
            _parse_seconds(model, _LENGTHS[bisect_left(_LONGEST, tokens)]).observe(seconds)
            if intent is not None:
                _results(model, intent).inc()
            if rejection:
                _rejections(model, rejection).inc()
            if confidence is not None:
                _confidence(model).observe(confidence)


def count_version(new: ModelId, old: ModelId | None) -> None:
    if old is None:  # a series must be seen at zero for Prometheus to notice its first increase
        for outcome in ("loaded", "refused"):
            reloads.labels(new.name, outcome)
        for reason in get_args(Rejection):
            _rejections(new.name, reason)
    else:
        _versions.labels(old.name, old.version).set(0)
    _versions.labels(new.name, new.version).set(1)


def _forget_dead_workers() -> None:
    """Drop the gauges of workers that died. Their counters stay, or the totals would fall."""
    if _FOLDER and os.name == "posix":  # elsewhere, signal 0 is not a question
        for path in Path(_FOLDER).glob("gauge_livesum_*.db"):
            worker = int(path.stem.rpartition("_")[2])
            try:
                os.kill(worker, 0)
            except OSError:
                with suppress(FileNotFoundError):  # another worker was quicker
                    mark_process_dead(worker)  # type: ignore[no-untyped-call]


class _Scrape:
    def __init__(self, describe_models: bool) -> None:
        self._describe_models = describe_models

    def collect(self) -> list[Metric]:
        registry = _REGISTRY
        if _FOLDER:
            _forget_dead_workers()
            registry = prometheus.CollectorRegistry()
            MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
        families = [each for each in registry.collect() if self._describe_models or each.name not in _DESCRIBE_MODELS]
        for family in families:
            family.samples = [sample for sample in family.samples if not sample.name.endswith("_created")]
            if family.name == "slotlight_model_workers":  # labels cannot be removed when there are several workers
                family.samples = [sample for sample in family.samples if sample.value]
        return families


def scrape(*, describe_models: bool) -> bytes:
    _catch_up()
    return generate_latest(_Scrape(describe_models))
