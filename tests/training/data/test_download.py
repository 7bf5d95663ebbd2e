import hashlib
import shutil
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path
from threading import Thread

import pytest
from typer.testing import CliRunner

from slotlight_training.data import download as downloading
from slotlight_training.data.cli import commands
from slotlight_training.data.download import download
from slotlight_training.data.faults import DatasetError
from slotlight_training.data.public_sets import PUBLIC_SETS, PublicSet

CONTENT = b"text,intent\nhi,greet\n"
CHECKSUM = hashlib.sha256(CONTENT).hexdigest()


@pytest.fixture
def address(save, monkeypatch):
    """A local server of train/a.csv, and of the same in set.tar.gz."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    save("site/train/a.csv", CONTENT)
    shutil.make_archive("site/set", "gztar", "site", "train")
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory="site")) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def test_the_command_fetches_once(address, monkeypatch):
    monkeypatch.setitem(PUBLIC_SETS, "snips", PublicSet("a set", address, {"train/a.csv": CHECKSUM}))
    for _ in range(2):
        assert CliRunner().invoke(commands, ["data", "download", "snips"]).exit_code == 0
        assert Path("data/snips/train/a.csv").read_bytes() == CONTENT
        shutil.rmtree("site", ignore_errors=True)


def test_a_file_is_taken_from_an_archive(address):
    download(PublicSet("", address + "set.tar.gz", {"a.csv": CHECKSUM}, "train/"), Path("out"))
    assert Path("out/a.csv").read_bytes() == CONTENT


@pytest.mark.parametrize(
    ("tail", "files", "in_archive", "expected"),
    [
        ("", {"train/a.csv": CHECKSUM, "set.tar.gz": "0"}, None, "has the SHA-256"),
        ("", {"absent": CHECKSUM}, None, "404"),
        ("set.tar.gz", {"absent": CHECKSUM}, "", "cannot be taken from the archive"),
        ("train/a.csv", {"a.csv": CHECKSUM}, "", "cannot be taken from the archive"),
    ],
)
def test_a_failure_writes_nothing(address, tail, files, in_archive, expected):
    with pytest.raises(DatasetError, match=expected):
        download(PublicSet("", address + tail, files, in_archive), Path("out"))
    assert not Path("out").exists()


def test_an_edited_file_is_kept_and_a_huge_one_refused(address, save, monkeypatch):
    public = PublicSet("", address, {"train/a.csv": CHECKSUM})
    edited = save("out/train/a.csv", "mine")
    with pytest.raises(DatasetError, match="in the way"):
        download(public, Path("out"))
    assert edited.read_text() == "mine"
    monkeypatch.setattr(downloading, "MAX_DOWNLOAD_BYTES", 5)
    with pytest.raises(DatasetError, match="sent more than"):
        download(public, Path("other"))
