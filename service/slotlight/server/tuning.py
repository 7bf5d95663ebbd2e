"""Process-wide settings that suit a server, and that a library must not make."""

import ctypes
import gc
import os
import platform
import sys
from contextlib import suppress

_LIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_ARENA_MAX = -8  # from malloc.h


def share_one_heap() -> None:
    """malloc_trim cannot shrink the heaps that glibc makes for other threads."""
    if _LIBC is not None:
        _LIBC.mallopt(_M_ARENA_MAX, 1)


def return_free_memory() -> None:
    """glibc keeps large freed blocks, so one long text or one reload would stay resident for good."""
    if _LIBC is not None:
        _LIBC.malloc_trim(0)


def favour_the_event_loop() -> None:
    gc.freeze()  # what is loaded stays, so the collector need not walk it during a request
    sys.setswitchinterval(2e-4)  # how long the long lane may keep the loop waiting for the GIL


def give_way() -> None:
    """Let the event loop take the core from this thread at once. Only Linux gives each thread its own priority."""
    if sys.platform == "linux":
        with suppress(OSError):  # a sandbox may forbid it
            os.nice(10)
