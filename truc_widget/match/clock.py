"""The times by which a server waits, locks out and lets go.

Each is like `time.time`, but setting the computer's clock does not move it until the next start.
"""

import sys
import time


def _since_boot() -> float:
    """Sleep included, which `time.monotonic` counts only on Windows."""
    if sys.platform == "win32":
        return time.monotonic()
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    return time.clock_gettime(time.CLOCK_MONOTONIC)


_START = time.time() - time.monotonic()
_BOOT = time.time() - _since_boot()


def steady_time() -> float:
    """For tables. It stands still while the computer sleeps, since nobody can move meanwhile."""
    return _START + time.monotonic()


def school_time() -> float:
    """For a class, whose lesson is over when a laptop wakes the next day."""
    return _BOOT + _since_boot()
