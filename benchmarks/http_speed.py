"""`/parse` under wrk, against an empty FastAPI route and against Rasa. The servers share one pinned core, in turn.

Needs atis and massive-en, and wrk on PATH.
"""

import os
import signal
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

import wrk
from accuracy import bundle_of
from common import arguments, dataset, in_turn, median_ms, print_table
from serving import free_port, running, serve
from slotlight import Parser

ROUNDS = 9


def empty_route():
    port = free_port()
    command = [sys.executable, "-m", "uvicorn", "empty_route:app", "--app-dir", Path(__file__).parent, "--port", port]
    return running([*command, "--no-access-log"], port, ready="/docs")


@contextmanager
def paused(servers):
    """An idle server still wakes on timers, which would show in the p99 of the one that shares its core."""
    for server in servers:
        server.process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        for server in servers:
            server.process.send_signal(signal.SIGCONT)


def race(title, targets, texts, seconds, each_round=lambda: None):
    """The median over rounds of each target's latency and CPU on one connection, and of its throughput on sixteen."""
    bodies, rounds = [{"text": text} for text in texts], {name: [] for name in targets}
    for _ in range(ROUNDS):
        each_round()
        for name, (server, route) in targets.items():
            with paused([other for other, _ in targets.values() if other is not server]):
                before = wrk.cpu_ms(server)
                alone = wrk.load(wrk.pin(server), route, bodies, seconds=seconds)
                cpu = (wrk.cpu_ms(server) - before) / alone["requests"]
                crowded = wrk.load(server, route, bodies, connections=16, seconds=seconds)
            assert alone["failures"] == crowded["failures"] == 0
            rounds[name].append((alone["p50"], alone["p99"], cpu, crowded["rate"]))
    figures = {name: [median(column) for column in zip(*rows, strict=True)] for name, rows in rounds.items()}
    rows = [
        [name, f"{p50:.3f}", f"{p99:.3f}", f"{cpu:.3f}", f"{rate:.0f}"]
        for name, (p50, p99, cpu, rate) in figures.items()
    ]
    print_table([title, "p50 ms", "p99 ms", "CPU ms", "requests/s"], rows)
    return figures


def against_empty_route(options):
    texts = [example.text for example in dataset(options.data, "massive-en", "test").examples]
    Random(0).shuffle(texts)  # a round does not reach the end, and the set is in order of subject
    parser, medians, means = Parser.load(), [], []

    def time_parse():
        os.sched_setaffinity(0, {wrk.SERVER_CORE})
        started = process_time()
        medians.append(median_ms(in_turn({"parse": parser.parse}, texts, len(texts))["parse"]))
        means.append(1000 * (process_time() - started) / len(texts))

    with serve() as ours, empty_route() as empty:
        targets = {"shipped model": (ours, "/parse"), "empty FastAPI route": (empty, "/parse")}
        figures = race("MASSIVE test", targets, texts, options.seconds, time_parse)
    print()
    for measure, column, parse in (("p50", 0, median(medians)), ("CPU", 2, median(means))):
        beyond = figures["shipped model"][column] - parse
        share = beyond / figures["empty FastAPI route"][column]
        print(f"{measure} beyond Parser.parse ({parse:.3f} ms): {beyond:.3f} ms, {share:.2f} of the empty route.")


def against_rasa(options):
    from peers.rasa_nlu import serve_rasa, train

    texts = [example.text for example in dataset(options.data, "atis", "test").examples]
    folder = options.work / "rasa-atis"
    model = next(folder.glob("**/*.tar.gz"), None) or train(options.rasa, [options.data / "atis-train.jsonl"], folder)
    with ExitStack() as stack:
        ours = stack.enter_context(serve(bundle_of(options.data, options.work, "atis", "lstm")))
        rasa = stack.enter_context(serve_rasa(options.rasa, model))
        figures = race("ATIS test", {"lstm": (ours, "/parse"), "Rasa": (rasa, "/model/parse")}, texts, options.seconds)
    (our_p50, *_, our_rate), (their_p50, *_, their_rate) = figures.values()
    print(f"\nAgainst Rasa: {their_p50 / our_p50:.1f} times in latency, {our_rate / their_rate:.1f} in throughput.")


if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("--rasa", type=Path, help="a Rasa 3.6 executable; without it, that comparison is left out")
    parser.add_argument("--seconds", type=int, default=2)
    options = parser.parse_args()
    against_empty_route(options)
    if options.rasa:
        against_rasa(options)
