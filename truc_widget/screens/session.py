"""The loop between a page and its screen: revisions, language, and errors that must show."""

import logging
import time
from collections.abc import Callable, Iterable, Sequence
from threading import RLock, Timer
from typing import final

from ..engine import InvalidText, TrucError
from ..match.watchers import Wake, Watchers
from ..words.catalog import Catalog, catalog
from ..words.language import choose_language
from .browser import Browser
from .parts.drawings import drawings_for
from .scenes.dashboard import DashboardFrame
from .scenes.intents import Do, Intent
from .scenes.page import Scene, ScreenScene
from .screen import Handles, Screen, on

_LANGUAGE_KEY = "truc.language"
_EXPIRY = 4.0  # Seconds, after which the page has said that the connection is lost.
_FAILURES = (Exception, KeyboardInterrupt, SystemExit)
_LABELS = (
    *("slow", "lost", "down", "ended", "gone", "picture", "saved"),
    *("cannot_draw", "close", "copied", "copy_by_hand", "too_large"),
)


class SessionPart(Handles):
    """What a session holds beside its screen, such as navigation or a place in a class."""

    session: "Session"

    def begin(self) -> None:
        """Called before the first scene."""

    def before(self, intent: Intent) -> None:
        """Called before any handler."""

    def after(self, intent: Intent) -> None:
        """Called once the intent has been handled, if that did not fail."""

    def catch_up(self) -> None:
        """Called when something that the session watches has changed. It redraws if need be."""

    def frame(self, words: Catalog) -> DashboardFrame | None:
        return None

    def close(self) -> None:
        """Called when the page has gone."""


@final
class Session(Handles):
    """With no `lang`, the language is the one last chosen in this browser, or else its own.

    Each new scene goes to `send`, whether a click brought it or a change from elsewhere.
    `wake` may be called on any thread. The host answers by calling `refresh` on another.
    """

    def __init__(
        self,
        screen: Screen,
        lang: str | None = None,
        browser: Browser | None = None,
        *,
        parts: Sequence[SessionPart] = (),
        wake: Wake = lambda: None,
        waiting: str = "page.waiting",
    ) -> None:
        self.browser, self.wake, self._held = browser or Browser(), wake, parts
        self.send: Callable[[Scene], object] = lambda _: None
        self._labels = {name: f"page.{name}" for name in _LABELS} | {"waiting": waiting}
        self.trouble: TrucError | None = None  # The host's own, for the next scene to tell.
        self.linked_language = ""  # It outranks the browser's own.
        self.speak(lang)
        if lang is None:
            self.browser.watched.append(_LANGUAGE_KEY)
        self._revision = 0
        self._oldest: dict[str, int] = {}  # For each intent that an earlier scene may still send.
        self._lock = RLock()  # Callbacks may run beside a cell, on another thread.
        self._watched: set[Watchers] = set()
        self._alarm: Timer | None = None
        self._closed = False
        self._first = screen
        self.show(screen)
        for part in parts:
            part.session = self
            part.begin()
        self.scene = self._whole(screen.scene(self.words), self._frame(), None)

    @property
    def words(self) -> Catalog:
        stored = self.browser.stored.get(_LANGUAGE_KEY, "")
        wishes = (self.linked_language, stored, *self.browser.languages)
        return self._chosen or catalog(choose_language(wishes))

    @property
    def chosen_language(self) -> str | None:
        """None while it follows the browser."""
        return self._chosen.lang if self._chosen else None

    def summary(self) -> str:
        return self._first.summary(self.words)

    def show(self, screen: Screen) -> None:
        self.screen, self.parts = screen, (*self._held, screen)

    def speak(self, lang: str | None) -> None:
        """Change the language for this session alone."""
        self._chosen = None if lang is None else catalog(lang)

    def receive(self, message: object) -> Scene | None:
        """The scene that answers a message from the page, or None for a stale or strange one."""
        if not isinstance(message, dict):
            return None
        with self._lock:
            do, revision = str(message.get("do")), message.get("revision")
            oldest = self._oldest.get(do, self._revision)
            current = type(revision) is int and oldest <= revision <= self._revision
            first_greeting = do == Do.HELLO and not self.browser.greeted  # It is never too late.
            stale = not (current or first_greeting)
            if not (stale and do == Do.HELLO):  # A waiting page repeats it, with old news.
                self.browser.hear(message.get("browser"))
            if stale:
                return None
            try:
                if not _expired(message.get("at")):
                    self._follow(_intent(message))
            except _FAILURES as error:
                return self.redraw(error)
            return self.redraw()

    def change(self, change: Callable[[], object]) -> None:
        """Make a change from Python, and draw once. One that raises must have changed nothing."""
        with self._lock:
            self.screen.rest()
            change()
            (self.screen.back or self.screen).keep()
            self.redraw()

    def redraw(self, error: BaseException | None = None, *, keeping: Iterable[Do] = ()) -> Scene:
        """Send the next scene, with what went wrong. Earlier clicks go stale, unless kept."""
        with self._lock:
            try:
                shown, frame = self.screen.scene(self.words), self._frame()
            except _FAILURES as failure:
                shown, frame, error = self.scene["screen"], self.scene["dashboard"], failure
            if self.trouble and not self.screen.tells_of(self.trouble):
                error = self.trouble
            self.trouble = None
            self._oldest = {do: self._oldest.get(do, self._revision) for do in keeping}
            self._revision += 1
            self.scene = self._whole(shown, frame, None if error is None else self._worded(error))
            self.send(self.scene)
            return self.scene

    # Changes from elsewhere.

    def watch(self, watchers: Watchers) -> None:
        self._watched.add(watchers)
        watchers.add(self._wake)

    def unwatch(self, watchers: Watchers) -> None:
        self._watched.discard(watchers)
        watchers.remove(self._wake)

    def set_alarm(self, seconds: float, ring: Wake | None = None) -> None:
        """In place of the last one. By default it wakes this session."""
        with self._lock:
            if self._alarm:
                self._alarm.cancel()
            if not self._closed:
                self._alarm = Timer(seconds, ring or self._wake)
                self._alarm.daemon = True
                self._alarm.start()

    def _wake(self) -> None:
        self.wake()

    def refresh(self) -> None:
        with self._lock:
            for part in self._held:
                part.catch_up()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._alarm:
                self._alarm.cancel()
            for watchers in list(self._watched):
                self.unwatch(watchers)
            for part in self._held:
                part.close()

    def _follow(self, intent: Intent) -> None:
        for part in self._held:
            part.before(intent)
        if intent.do is not Do.REPORT:
            self.screen.rest(intent.do)
            if following := self.handle(intent):
                self.show(following)
            (self.screen.back or self.screen).keep()
        for part in self._held:
            part.after(intent)

    @on(Do.HELLO, Do.REPORT)
    def _hear_report(self, _: str) -> None:
        """The news is in the report that came with it."""

    @on(Do.SET_LANGUAGE)
    def _set_language(self, lang: str) -> None:
        self._chosen, self.linked_language = catalog(lang), ""
        self.browser.write(_LANGUAGE_KEY, lang)

    def _frame(self) -> DashboardFrame | None:
        return next(filter(None, (part.frame(self.words) for part in self._held)), None)

    def _worded(self, error: BaseException) -> str:
        if isinstance(error, KeyboardInterrupt):
            return self.words.say("error.interrupted")
        if isinstance(error, TrucError):
            return error.in_words(self.words)
        logging.getLogger(__name__).error("A screen failed", exc_info=error)
        return self.words.say("error.unexpected", problem=f"{type(error).__name__}: {error}")

    def _whole(
        self, shown: ScreenScene, frame: DashboardFrame | None, problem: str | None
    ) -> Scene:
        words = self.words
        return {
            "revision": self._revision,
            "lang": words.lang,
            "screen": shown,
            "dashboard": frame,
            "drawings": drawings_for(shown, self.screen.only_pack, words.lang),
            "problem": problem,
            "labels": {name: words.say(key) for name, key in self._labels.items()},
            "watch": list(self.browser.watched),
            "greeted": self.browser.greeted,
            "store": self.browser.take_writes(),
        }


def _intent(message: dict[object, object]) -> Intent:
    try:
        return Intent(Do(str(message.get("do"))), str(message.get("value", "")))
    except ValueError:
        raise InvalidText("unknown_intent", text=message.get("do")) from None


def _expired(sent_at: object) -> bool:
    return isinstance(sent_at, float) and time.time() - sent_at > _EXPIRY
