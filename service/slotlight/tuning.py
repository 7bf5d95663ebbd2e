"""Process-wide settings for our own commands, which a library must not make."""

import ctypes
import gc
import os
import platform
import sys
from contextlib import suppress

_LIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_TRIM_THRESHOLD, _M_MMAP_MAX, _M_ARENA_MAX = -1, -4, -8  # from malloc.h


def keep_one_heap() -> None:
    """Keep freed memory until `return_free_memory`. Fresh pages for a long text's attention treble its time."""
    if _LIBC is not None:
        _LIBC.mallopt(_M_ARENA_MAX, 1)  # malloc_trim cannot shrink the heaps that glibc makes for other threads
        _LIBC.mallopt(_M_MMAP_MAX, 0)
        _LIBC.mallopt(_M_TRIM_THRESHOLD, 256 << 20)


def return_free_memory() -> None:
    """Without this, what one long text or one reload took would stay resident for good."""
    if _LIBC is not None:
        _LIBC.malloc_trim(0)


def favour_the_event_loop() -> None:
    gc.freeze()  # what is loaded stays, so the collector need not walk it during a request
    sys.setswitchinterval(2e-4)  # how long the long lane may keep the loop waiting for the GIL


def allow_many_connections() -> None:
    """At the usual soft limit of 1,024 files, idle connections could stop the port from accepting."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(OSError, ValueError):  # macOS has a lower limit than it states
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 1 << 16)), hard))


def give_way() -> None:
    """Let the event loop take the core from this thread at once. Only Linux gives each thread its own priority."""
    if sys.platform == "linux":
        with suppress(OSError):  # a sandbox may forbid it
            os.nice(10)
