"""A progress bar for long work, shown only to a person."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Advance = Callable[[float], object]


@contextmanager
def progress_bar(work: float) -> Iterator[Advance]:
    from tqdm.auto import tqdm

    class Bar(tqdm):  # type: ignore[type-arg]
        monitor_interval = 0  # Its monitor is a thread, and a browser's Python has none.

    shape = "{percentage:3.0f}%|{bar}| {elapsed}<{remaining}"
    # Work is counted in fractions, so the bar is given a little room for their rounding.
    total = work + 1e-3
    with Bar(total=total, bar_format=shape, leave=False, disable=not _watched()) as bar:
        yield bar.update
        bar.n = total  # A notebook keeps an unfinished bar on show, in red.


def _watched() -> bool:
    """Whether a person is there to see a bar. Tools that run notebooks take no typed input."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if kernel := getattr(shell, "kernel", None):
        request = kernel.get_parent() if hasattr(kernel, "get_parent") else {}
        return bool(request.get("content", {}).get("allow_stdin"))
    return sys.stderr is not None and sys.stderr.isatty()
