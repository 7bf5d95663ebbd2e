import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec.structs import replace

from serving import metric, serve, wait_until
from slotlight.options import Options
from slotlight.results import Intent
from slotlight.server.review import MAX_PENDING_BYTES, ReviewLog
from slotlight_training import read_data

TEXT = 'play some jazz\n"by" Zoë'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "review.jsonl"


@pytest.fixture(scope="module")
def rejected(shipped):
    return replace(shipped.parse(TEXT), intent=None, rejection="out_of_scope")


def lines(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def write(log, *results, **options):
    with log.writing():
        for result in results:
            log.offer(result, Options(**options))


def test_only_rejected_and_unsure_utterances_are_written(path, shipped, rejected):
    sure, unsure = (replace(rejected, intent=Intent("play_music", each), rejection=None) for each in (0.9, 0.4))
    write(ReviewLog(path, 1 << 20), sure, shipped.parse(""), rejected, unsure)
    first, second = lines(path)
    assert (first["text"], first["intent"]) == (TEXT, None)
    assert (first["review"]["why"], second["review"]["why"]) == ("out_of_scope", "unsure")
    assert first["slots"] == [{"name": slot.name, "start": slot.start, "end": slot.end} for slot in rejected.slots]
    assert first["review"].keys() == {"suggested", "confidence", "why", "model", "version"}
    assert path.stat().st_mode & 0o077 == 0


def test_a_line_is_trained_on_once_it_is_corrected(path, rejected):
    write(ReviewLog(path, 1 << 20), replace(rejected, implied={"mood": "calm"}), rejected, expect=["music_genre"])
    path.write_text(path.read_text().replace('"intent":null', '"intent":"play"', 1))
    [example] = read_data(path).examples
    assert (example.text, example.intent, example.expect) == (TEXT, "play", ("music_genre",))
    assert dict(example.implied) == {"mood": "calm"}


def test_the_file_may_be_edited_or_moved(path, rejected):
    log = ReviewLog(path, 1 << 20)
    path.write_text('{"text": "saved with no end of line"}')
    write(log, rejected)
    moved = path.rename(path.with_name("week-1.jsonl"))
    write(log, rejected)
    assert (len(lines(moved)), len(lines(path))) == (2, 1)


def test_a_full_log_keeps_what_it_has_and_says_so_once(path, rejected, caplog):
    log = ReviewLog(path, 1000)
    write(log, *[rejected] * 20)
    full = path.read_bytes()
    write(log, rejected)
    assert path.read_bytes() == full and len(full) <= 1000 and lines(path)
    assert caplog.messages == ["review log not written"]


def test_a_disk_that_fills_leaves_no_half_line(path):
    script = f"""
import resource
from pathlib import Path
from slotlight import Parser
from slotlight.options import Options
from slotlight.server.review import ReviewLog
log, result = ReviewLog(Path({str(path)!r}), 1 << 20), Parser.load(threshold=1).parse("zxqv blorf")
for room in (10_000, 300, 10_000):
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, 10_000))
    with log.writing():
        log.offer(result, Options())
"""
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)
    assert len(lines(path)) == 2


def test_a_disk_that_hangs_holds_up_no_parse_and_little_memory(path, rejected):
    fcntl = pytest.importorskip("fcntl")
    log = ReviewLog(path, 1 << 30)
    with log.writing(), path.open() as held:
        fcntl.flock(held, fcntl.LOCK_EX)
        for _ in range(20_000):
            log.offer(rejected, Options())
        assert path.stat().st_size == 0
    assert MAX_PENDING_BYTES <= path.stat().st_size < 2.1 * MAX_PENDING_BYTES


def test_workers_share_the_file_and_lose_nothing_at_shutdown(path):
    texts = [f"zxqv blorf {number}" for number in range(200)]
    with serve("--workers", 2, "--threshold", 1, "--review-log", path) as server, ThreadPoolExecutor(8) as pool:
        wait_until(lambda: metric(server, "slotlight_model_workers") == 2)
        server.client.headers["connection"] = "close"
        list(pool.map(lambda text: server.client.post("/parse", json={"text": text}), texts[:100]))
        server.client.post("/parse/batch", json={"texts": texts[100:]})
    assert sorted(line["text"] for line in lines(path)) == sorted(texts)
