"""What the command says in the terminal, and how the terminal stops it."""

import signal
from collections.abc import Callable

from truc_widget.teaching.catalog import catalog

STOP_SIGNALS = [stop for stop in signal.Signals if stop.name in {"SIGINT", "SIGTERM", "SIGHUP"}]


def say(key: str, **facts: str | int) -> str:
    return catalog().say(key, **facts)


def tell(key: str, **facts: str | int) -> None:
    print(say(key, **facts), flush=True)


def on_stop(stop: Callable[[], object]) -> None:
    """Call `stop` once, on Ctrl-C, on a request to end, or when the terminal closes."""

    def handle(*_: object) -> None:
        for number in STOP_SIGNALS:  # A second Ctrl-C must not cut the cleaning short.
            signal.signal(number, signal.SIG_IGN)
        stop()

    for number in STOP_SIGNALS:
        signal.signal(number, handle)
