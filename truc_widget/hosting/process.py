"""What a long-running command needs from the system, and how it is stopped."""

import asyncio
import logging
import mimetypes
import os
import signal
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress

STOP_SIGNALS = [stop for stop in signal.Signals if stop.name in {"SIGINT", "SIGTERM", "SIGHUP"}]
# On Windows, Tornado watches its sockets with `select`, which fails for good past 512.
MOST_SOCKETS = 480 if sys.platform == "win32" else 9000
OPEN_FILES = 10_000
WAKE_SECONDS = 0.5
FILE_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".wasm": "application/wasm",
}


def on_stop(stop: Callable[[], object]) -> None:
    """Call `stop` once, on Ctrl-C, on a request to end, or when the terminal closes."""

    def handle(*_: object) -> None:
        for number in STOP_SIGNALS:  # A second Ctrl-C must not cut the cleaning short.
            signal.signal(number, signal.SIG_IGN)
        stop()

    for number in STOP_SIGNALS:
        signal.signal(number, handle)


def stoppable_loop(may_stop: Callable[[], bool] = lambda: True) -> asyncio.AbstractEventLoop:
    """This thread's event loop, which runs until the command is stopped.

    Someone at the terminal has to press Ctrl-C a second time, unless it `may_stop`.
    """
    asyncio.set_event_loop(loop := asyncio.new_event_loop())

    def obey() -> None:
        on_stop(lambda: loop.call_soon_threadsafe(loop.stop))

    def consider() -> None:
        obey()
        if may_stop():
            loop.stop()

    obey()
    if sys.stdin and sys.stdin.isatty():
        signal.signal(signal.SIGINT, lambda *_: loop.call_soon_threadsafe(consider))

    def wake() -> None:  # A signal that lands on another thread waits until this one wakes.
        loop.call_later(WAKE_SECONDS, wake)

    wake()
    return loop


def quieten_tornado() -> None:
    """Every visit would print warnings that a player can do nothing about."""
    logging.getLogger("tornado").setLevel(logging.ERROR)
    logging.getLogger("tornado.access").setLevel(logging.CRITICAL)  # A refusal is no error.


def open_in_browser(url: str) -> None:
    """By its address, since some browsers may not read a file that redirects to it."""
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def correct_file_types() -> None:
    """Some Windows registries call a script plain text, and a browser then refuses to run it."""
    for suffix, kind in FILE_TYPES.items():
        mimetypes.add_type(kind, suffix)


def keep_numpy_to_one_thread() -> None:
    """Before it loads. The coach's arrays are small, so more would only take others' cores."""
    os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1", VECLIB_MAXIMUM_THREADS="1")


def allow_many_sockets() -> None:
    """Each visitor takes a few, and a Mac's terminal allows 256 unless asked for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
