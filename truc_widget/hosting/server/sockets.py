"""One page's websocket. Intents come in and scenes go out as JSON, and a ping gets `"pong"`."""

import asyncio
import json
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from truc_widget.engine import TrucError
from truc_widget.hosting.server.handler import Handler
from truc_widget.screens.scenes.page import Scene
from truc_widget.screens.session import Session

CHARACTERS_A_KEY = 1000  # A page may report a key for each so many characters of its limit.
BURST, EACH_SECOND = 100, 20  # Messages.
LONGEST_COUNTS_AS = 80  # Messages. A shorter one counts in proportion.
MOST_WAITING = 30  # Messages that are not yet answered, or answers that the page has not taken.
PING_SECONDS = 15  # By these we learn that a phone has gone to sleep.
REFUSED = 4000  # A closing code. Its reason says why.


class SessionSocket(Handler, WebSocketHandler):
    """Tornado itself refuses a page from another origin."""

    _present = False

    @property
    def max_message_size(self) -> int:
        return 2 * self.host.limits.stored  # A first greeting brings all that is stored.

    @property
    def ping_interval(self) -> float:
        return PING_SECONDS

    def get_compression_options(self) -> dict[str, Any]:
        return {"compression_level": 1}

    def make_session(self, key: str, wake: Callable[[], None]) -> Session | None:
        """On a worker thread. None if there is no such table."""
        game = self.host.referee().find(key) if key else None
        if key and not game:
            return None
        return self.host.session(self.visitor, game, wake)

    def open(self, *path: str, **_: str) -> None:
        if refusal := self.host.visitors.enter(self.visitor):
            return self.refuse(refusal)
        self._present = True
        self.set_nodelay(True)
        self._loop = asyncio.get_running_loop()
        self._jobs: asyncio.Queue[Callable[[Session], object]] = asyncio.Queue()
        self._woken, self._unsent = False, 0
        self._allowance, self._counted_at = float(BURST), time.monotonic()
        self._task = asyncio.create_task(self._serve("".join(path)))
        return None

    def on_message(self, message: str | bytes) -> None:
        if not self._present:
            return
        now = time.monotonic()
        earned = (now - self._counted_at) * EACH_SECOND
        cost = 1 + LONGEST_COUNTS_AS * len(message) / self.max_message_size
        self._allowance = min(BURST, self._allowance + earned) - cost
        self._counted_at = now
        if self._allowance < 0 or self._jobs.qsize() >= MOST_WAITING:
            self.refuse("too_fast")
        elif len(message) < 20 and _parsed(message) == {"ping": True}:
            self._write('"pong"')  # At once, or slow advice would look like a lost connection.
        else:
            self._jobs.put_nowait(partial(self._answer, message))

    def on_close(self) -> None:
        if self._present:
            self._present = False
            self.host.visitors.leave(self.visitor)
            self._jobs.put_nowait(lambda session: None)  # `_serve` may be waiting for one.

    def refuse(self, reason: str) -> None:
        self.close(REFUSED, reason)
        self.on_close()  # Without waiting for the page to agree.

    async def _serve(self, key: str) -> None:
        """The only caller of the session, so that its calls come one at a time."""
        session = None
        try:
            session = await self.host.run(partial(self.make_session, key, self._wake))
            if not session:
                self.refuse("gone")
                return
            session.send = self._send
            self._send(session.scene)
            while self._present:
                await self.host.run(partial(await self._jobs.get(), session))
        except TrucError as problem:
            logging.getLogger(__name__).error("%s", problem)
            self.refuse("failed")
        except Exception:
            logging.getLogger(__name__).exception("A session failed")
            self.refuse("failed")
        if session:
            await self.host.run(session.close)

    def _answer(self, text: str | bytes, session: Session) -> None:
        message = _parsed(text)
        if _too_much({**session.browser.stored, **_reported(message)}, self.host.limits.stored):
            self._soon(self.refuse, "too_large")
        elif session.receive(message):
            self.host.active()
        else:
            self._send(session.scene)  # The page is behind, and may have missed this one.

    def _wake(self) -> None:
        if not self._woken:
            self._woken = True
            self._soon(self._jobs.put_nowait, self._refresh)

    def _refresh(self, session: Session) -> None:
        self._woken = False
        session.refresh()

    def _send(self, scene: Scene) -> None:
        self._soon(self._write, json.dumps(scene, separators=(",", ":")))

    def _soon(self, call: Callable[..., None], *arguments: object) -> None:
        with suppress(RuntimeError):  # The server has stopped.
            self._loop.call_soon_threadsafe(call, *arguments)

    def _write(self, text: str) -> None:
        if self._unsent >= MOST_WAITING:
            self.refuse("too_fast")
        with suppress(WebSocketClosedError):
            self.write_message(text).add_done_callback(self._written)
            self._unsent += 1

    def _written(self, write: "asyncio.Future[None]") -> None:
        self._unsent -= 1
        if not write.cancelled():
            write.exception()  # A closed socket is no news: `on_close` deals with it.


def _parsed(text: str | bytes) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def _reported(message: object) -> dict[str, object]:
    match message:
        case {"browser": {"stored": dict(changes)}}:
            return changes
    return {}


def _too_much(stored: dict[str, object], most: int) -> bool:
    sizes = [len(key) + len(text) for key, text in stored.items() if isinstance(text, str)]
    return len(sizes) > most // CHARACTERS_A_KEY or sum(sizes) > most
