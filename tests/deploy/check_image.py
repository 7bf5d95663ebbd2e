"""Builds the image and parses through it. Needs root and buildah. BASE names a base image, as make_base.sh makes."""

import json
import os
import signal
import subprocess
from pathlib import Path

import pytest

from serving import free_port, running

ROOT = Path(__file__).parents[2]
IMAGE = "localhost/slotlight-check"


def buildah(*arguments):
    return subprocess.run(["buildah", *arguments], check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


@pytest.fixture(scope="module")
def container():
    base = ["--pull-never", f"--build-arg=BASE={os.environ['BASE']}"] if "BASE" in os.environ else []
    build = ["buildah", "bud", "--isolation=chroot", "--format=docker", "--layers", *base, f"--tag={IMAGE}", ROOT]
    subprocess.run(build, check=True)
    name = buildah("from", "--pull-never", IMAGE)
    yield name
    buildah("rm", name)


def read_only(container, *options):
    """The start of a command to run in the container. buildah has no --read-only, so its folders are mounted so."""
    root = Path(buildah("mount", container))
    folders = {path.name for path in root.iterdir() if not path.is_symlink()} - {"dev", "proc", "sys", "run", "etc"}
    mounts = [f"--volume={root / name}:/{name}:ro" for name in folders - {"tmp"}]
    return ["buildah", "run", "--isolation=chroot", "--cap-drop=all", *mounts, *options, container, "--"]


def test_it_has_python_3_14_and_no_torch_compiler_or_pip(container):
    root = Path(buildah("mount", container))
    packages = {path.name for path in root.glob("*/*/lib/python3.14/site-packages/*")}
    programs = {path.name for path in root.glob("usr/**/bin/*") if path.exists()}
    assert {"onnxruntime", "python3.14"} <= packages | programs
    assert not list(root.glob("usr/**/pip-*.whl"))
    assert not {"torch", "Cython", "pip", "pip3", "cc", "gcc", "clang", "ld"} & (packages | programs)


@pytest.mark.parametrize(("workers", "tmp"), [(1, "ro"), (2, "rw")])
def test_it_serves_unprivileged_and_read_only(container, tmp_path, workers, tmp):
    config = json.loads(buildah("inspect", "--type=image", IMAGE))["Docker"]["config"]
    port = free_port()
    tmp_path.chmod(0o1777)
    settings = {"HOST": "127.0.0.1", "PORT": port, "WORKERS": workers, "API_KEY": "secret", "BUNDLES": ""}
    options = [f"--env=SLOTLIGHT_{name}={value}" for name, value in settings.items()]
    inside = read_only(container, f"--volume={tmp_path}:/tmp:{tmp}", *options)
    health_check = [*inside, *config["Healthcheck"]["Test"][1:]]
    assert subprocess.check_output([*inside, "id", "-u"]) == b"10001\n"
    assert b"Read-only" in subprocess.run([*inside, "touch", "/var/tmp/x"], capture_output=True).stderr

    # buildah does not pass SIGTERM on, so the service first prints its own process id.
    command = [*inside, "sh", "-c", 'echo $$; exec "$@"', "sh", *config["Entrypoint"], *config["Cmd"]]
    with running(command, port, seconds=120) as server:
        assert subprocess.run(health_check).returncode == 0
        request = {"text": "wake me up at seven am tomorrow", "timezone": "Europe/Paris"}
        reply = server.client.post("/parse", json=request, headers={"X-API-Key": "secret"}).json()
        assert reply["intent"]["name"] == "alarm_set"
        assert {slot["name"] for slot in reply["slots"]} == {"time", "date"}
        assert server.client.get("/").is_success
        os.kill(int(server.log.split()[0]), signal.SIGTERM)
        assert server.process.wait(30) == 0
    assert subprocess.run(health_check, capture_output=True).returncode == 1
