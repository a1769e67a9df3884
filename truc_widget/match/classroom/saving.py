"""When a class is written: soon after a pupil's change, so that no pupil waits for the disk."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock, Timer

from ..private_file import PrivateFile, Row
from ..watchers import Watchers

GATHER = 0.5  # Seconds of pupils' changes that make one write and one redraw.


class Saving:
    """`rows` gives all that `file` should hold now, the open class first.

    The `desks` hear of each write.
    """

    def __init__(self, file: PrivateFile, rows: Callable[[], list[Row]], desks: Watchers) -> None:
        self.file, self._rows, self._desks = file, rows, desks
        self._timing, self._writing = Lock(), Lock()
        self._timer: Timer | None = None
        file.watchers.add(desks.wake)

    def soon(self) -> None:
        """Live games call it with their lock held, so it must not wait for the class's."""
        with self._timing:
            if self._timer is None:
                self._timer = Timer(GATHER, self._write_open_class)
                self._timer.daemon = True
                self._timer.start()

    def _write_open_class(self) -> None:
        """Pupils change no other, and the whole file may be megabytes."""
        with self._turn_to_write():
            self.file.put(self._rows()[0])

    def flush(self) -> None:
        """Never with the class's lock held, which `rows` takes."""
        with self._turn_to_write():
            self.file.replace(self._rows())

    @contextmanager
    def _turn_to_write(self) -> Iterator[None]:
        with self._timing:
            if self._timer:
                self._timer.cancel()
            self._timer = None
        with self._writing:
            yield
        self._desks.wake()
