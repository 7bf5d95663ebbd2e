"""Each model through each interface, at each `explain` level and length: ms per utterance.

No text is timed twice. Each is made of the MIT Movie test set's words, of which one in five gets a random
ending, so that it misses the word caches. Needs massive-en and mit-movie.
"""

import asyncio
import http.client
import json
import random
import string
import subprocess
import sys
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from time import perf_counter

from wyoming.asr import Transcript
from wyoming.client import AsyncTcpClient

from accuracy import bundle_of
from common import arguments, dataset, median_ms, print_table
from serving import free_port, serve
from slotlight import Parser
from slotlight.bundle.archive import SHIPPED

COUNTS = {1: 100, 10: 100, 64: 12, 256: 3}  # tokens: texts
PLOTTED = (1, 2, 4, 8, 16, 32, 64, 128, 256)
LEVELS = ("none", "top", "all")


def fresh_texts(words, length, count):
    def word_at(word):
        return word + random.choice(string.ascii_lowercase) if random.random() < 0.2 else word

    return [" ".join(map(word_at, islice(words, length))) for _ in range(count)]


def timed(action, *arguments):
    started = perf_counter()
    action(*arguments)
    return perf_counter() - started


def one_by_one(action):
    return lambda texts: median_ms([timed(action, text) for text in texts])


def together(action):
    return lambda texts: 1000 * timed(action, texts) / len(texts)


def through_cli(bundle, explain):
    """From the first answer to the last, so that the start is left out."""

    def run(texts):
        command = [sys.executable, "-m", "slotlight", "parse", "-m", bundle, "--explain", explain]
        lines = "".join(f"{text}\n" for text in ["start", *texts]).encode()
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
            process.stdin.write(lines)
            process.stdin.close()
            process.stdout.readline()
            return together(lambda _: [process.stdout.readline() for _ in texts])(texts)

    return run


def through_wyoming(port):
    async def run(texts):
        seconds = []
        for text in texts:
            started = perf_counter()
            async with AsyncTcpClient("127.0.0.1", port) as client:  # a connection each, as Home Assistant makes
                await client.write_event(Transcript(text).event())
                assert (await client.read_event()).type != "error"
            seconds.append(perf_counter() - started)
        return median_ms(seconds)

    return lambda texts: asyncio.run(run(texts))


def interfaces(bundle, server, wyoming_port):
    parser, connection = Parser.load(bundle), http.client.HTTPConnection("127.0.0.1", server.port)

    def post(route, field, options, content):
        connection.request("POST", route, json.dumps({field: content, **options}).encode())
        reply = connection.getresponse()
        assert reply.read()
        assert reply.status == 200

    for explain in LEVELS if parser.explains else LEVELS[:1]:
        yield "Parser.parse", explain, one_by_one(partial(parser.parse, explain=explain))
        yield "parse_many", explain, together(partial(parser.parse_many, explain=explain))
        yield "CLI", explain, through_cli(bundle, explain)
        yield "/parse", explain, one_by_one(partial(post, "/parse", "text", {"explain": explain}))
        if explain != "all":
            yield "/parse/batch", explain, together(partial(post, "/parse/batch", "texts", {"explain": explain}))
    yield "/model/parse", "none", one_by_one(partial(post, "/model/parse", "text", {}))
    yield "Wyoming", "none", through_wyoming(wyoming_port)


def plot(bundles, words, path):
    from matplotlib import pyplot

    figure, axes = pyplot.subplots(figsize=(6.5, 3.6), layout="constrained")
    for name, bundle in bundles.items():
        measure = one_by_one(Parser.load(bundle).parse)
        axes.loglog(PLOTTED, [measure(fresh_texts(words, n, max(5, 400 // n))) for n in PLOTTED], "o-", label=name)
    axes.set(xlabel="tokens", ylabel="median ms, Parser.parse")
    axes.set_xticks(PLOTTED, map(str, PLOTTED))
    axes.yaxis.set_major_formatter("{x:g}")
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(path, dpi=110)


if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("--plot", type=Path, help="write a picture of latency by length")
    options = parser.parse_args()
    random.seed(0)
    texts = (example.text for example in dataset(options.data, "mit-movie", "test").examples)
    words = cycle([word for text in texts for word in text.split() if word.isalpha()])
    bundles = {
        "R-CRF": bundle_of(options.data, options.work, "massive-en", "rcrf"),
        "lstm": SHIPPED,
        "default encoder": bundle_of(options.data, options.work, "massive-en", "default"),
    }
    for name, bundle in bundles.items():
        rows, port = [], free_port()
        with serve(bundle, "--wyoming-port", port, "--threads", 1) as server:
            for interface, explain, measure in interfaces(bundle, server, port):
                counts = {length: count for length, count in COUNTS.items() if explain != "all" or length <= 64}
                figures = [f"{measure(fresh_texts(words, *size)):.3g}" for size in counts.items()]
                rows.append([interface, explain, *figures, *[""] * (len(COUNTS) - len(counts))])
        print_table([name, "explain", *COUNTS], sorted(rows, key=lambda row: row[0]))
    if options.plot:
        plot(bundles, words, options.plot)
