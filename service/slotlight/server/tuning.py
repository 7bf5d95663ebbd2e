"""Process-wide settings that suit a server, and that a library must not make."""

import ctypes
import gc
import platform
import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # from glibc's malloc.h


def return_large_blocks() -> None:
    """glibc learns to keep large freed blocks, so one long text or one reload would stay resident for good."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_THRESHOLD, 1 << 20)
        libc.mallopt(_M_TRIM_THRESHOLD, 4 << 20)


def favour_the_event_loop() -> None:
    gc.freeze()  # what is loaded stays, so the collector need not walk it during a request
    sys.setswitchinterval(2e-4)  # how long the long lane may keep the loop waiting for the GIL
