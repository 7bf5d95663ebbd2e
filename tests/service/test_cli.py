import json
import os
import pty
import subprocess
import sys

import pytest

from serving import free_port
from slotlight.server.quota import usable_cores

COMMAND = [sys.executable, "-m", "slotlight"]


def run(*arguments, stdin=b"", env=None):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, env=os.environ | (env or {}), timeout=60)


def test_piped_lines_get_one_json_line_each_even_if_one_is_bad():
    done = run("parse", stdin=b"\xef\xbb\xbfplay some jazz\r\n\ncaf\xe9\nwake me at six")
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    assert [line.get("text") for line in lines] == ["play some jazz", "", None, "wake me at six"]
    assert (done.returncode, done.stderr.decode().strip()) == (1, "line 3: text: not valid Unicode")


def test_a_terminal_gets_marked_slots_and_heat_maps_and_the_text_stays_text():
    main, terminal = pty.openpty()
    text = "\x1b[2J [bold] please wake me at seven am"
    env = {name: value for name, value in os.environ.items() if name != "NO_COLOR"} | {"TERM": "xterm-256color"}
    subprocess.run([*COMMAND, "parse", text], stdout=terminal, env=env, check=True)
    shown = os.read(main, 1 << 16).decode()
    for expected in ("[seven am]", "(time)", "alarm_set", "48;5;208m", "[bold]", "\\x1b"):
        assert expected in shown
    assert "\x1b[2J" not in shown


def test_parsing_imports_no_torch_and_leaves_no_telemetry(tmp_path):
    env = {name: value for name, value in os.environ.items() if name not in ("ORT_DISABLE_TELEMETRY", "XDG_CACHE_HOME")}
    command = [sys.executable, "-X", "importtime", "-m", "slotlight", "parse", "stop"]
    imports = subprocess.run(command, capture_output=True, text=True, env=env | {"HOME": str(tmp_path)}).stderr
    assert " onnxruntime\n" in imports
    assert " torch\n" not in imports
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("arguments", "env", "message"),
    [
        (["parse", "hi", "-m", "absent.slotlight"], {}, "absent.slotlight: No such file"),
        (["serve", "--port", free_port(), __file__], {}, "not a whole bundle"),
        (["serve", "--port", free_port()], {"SLOTLIGHT_API_KEY": " "}, "set but empty"),
        (["export", "absent", "-o", "absent.slotlight"], {}, "not a finished run"),
    ],
)
def test_a_mendable_failure_prints_cause_and_fix_without_a_traceback(arguments, env, message):
    done = run(*arguments, env=env)
    assert done.returncode == 1
    assert message in done.stderr.decode()
    assert "fix:" in done.stderr.decode()
    assert "Traceback" not in done.stderr.decode()


def test_a_port_in_use_is_reported(server):
    assert "Cannot listen on" in run("serve", env={"SLOTLIGHT_PORT": str(server.port)}).stderr.decode()


@pytest.mark.parametrize(
    ("files", "cores"),
    [
        ({"cpu.max": "250000 100000\n"}, 2),
        ({"cpu.max": "50000 100000\n"}, 1),
        ({"cpu.max": "max 100000\n"}, 8),
        ({"cpu/cpu.cfs_quota_us": "300000\n", "cpu/cpu.cfs_period_us": "100000\n"}, 3),
        ({"cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n"}, 8),
    ],
)
def test_cores_follow_the_quota(tmp_path, monkeypatch, files, cores):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(8)), raising=False)
    (tmp_path / "cpu").mkdir()
    for name, content in files.items():
        (tmp_path / name).write_text(content)
    assert usable_cores(tmp_path) == cores
