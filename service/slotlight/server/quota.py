"""How many cores this process may really use."""

import os
from contextlib import suppress
from pathlib import Path

_QUOTA_FILES = [("cpu.max",), ("cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us")]  # cgroup v2, then v1


def usable_cores(cgroup: Path = Path("/sys/fs/cgroup")) -> int:
    """The container's CPU quota, rounded down, within the cores that the process may run on."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    for files in _QUOTA_FILES:
        with suppress(OSError, ValueError):  # no such file, or a quota of "max"
            quota, period = map(int, " ".join((cgroup / name).read_text() for name in files).split())
            if quota > 0:
                return max(1, min(cores, quota // period))
    return cores
