from pathlib import Path

import pytest

from serving import serve
from slotlight import Parser
from training_runs import HOME, cli


@pytest.fixture(scope="session")
def shipped():
    return Parser.load()


@pytest.fixture(scope="session")
def server():
    with serve() as running:
        yield running


@pytest.fixture(scope="session")
def home_run(tmp_path_factory) -> Path:
    """The smart-home example, trained by the command line with no pretrained model."""
    folder = tmp_path_factory.mktemp("home")
    (folder / "quick.toml").write_text("epochs = 30\nwidth = 64\nhidden = 32\n")
    cli("train", HOME, "-o", folder / "run", "--from-scratch", "--config", folder / "quick.toml")
    return folder / "run"


@pytest.fixture(scope="session")
def home_bundle(home_run) -> Path:
    cli("export", home_run, "-o", home_run.with_name("home.slotlight"))
    return home_run.with_name("home.slotlight")
