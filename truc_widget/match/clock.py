"""The time by which a server waits, locks out and lets go."""

import time

_START = time.time() - time.monotonic()


def steady_time() -> float:
    """Like `time.time`, but setting the computer's clock does not move it until the next start."""
    return _START + time.monotonic()
