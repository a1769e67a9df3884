"""The loop between a page and its screen: revisions, language, and errors that must show."""

import logging
from threading import RLock

from ..engine import TrucError
from ..teaching.catalog import DEFAULT_LANGUAGE, catalog
from ..teaching.explanations import tell_error
from .screen import Intent, Scene, Screen


class Session:
    def __init__(self, screen: Screen, lang: str | None = None) -> None:
        self.screen = screen
        self.words = catalog(DEFAULT_LANGUAGE if lang is None else lang)
        self._revision = 0
        self._lock = RLock()  # Callbacks may run beside a cell, on another thread.
        self.scene = self._framed(screen.scene(self.words), None)

    def receive(self, message: object) -> Scene | None:
        """The scene that answers a message from the page, or None for a stale or strange one."""
        with self._lock:
            if not isinstance(message, dict) or message.get("revision") != self._revision:
                return None
            intent = Intent(str(message.get("do")), str(message.get("value", "")))
            self._revision += 1
            problem = None
            try:
                self.screen = self.screen.handle(intent) or self.screen
            except Exception as error:
                problem = self._worded(error)
            try:
                body = self.screen.scene(self.words)
            except Exception as error:
                body, problem = self.scene["screen"], self._worded(error)
            self.scene = self._framed(body, problem)
            return self.scene

    def summary(self) -> str:
        return self.screen.summary(self.words)

    def _worded(self, error: Exception) -> str:
        if isinstance(error, TrucError):
            return tell_error(error, self.words)
        logging.getLogger(__name__).error("A screen failed", exc_info=error)
        return self.words.say("error.unexpected", problem=f"{type(error).__name__}: {error}")

    def _framed(self, body: Scene, problem: str | None) -> Scene:
        return {
            "revision": self._revision,
            "lang": self.words.lang,
            "screen": body,
            "problem": problem,
            "labels": {key: self.words.say(f"page.{key}") for key in ("waiting", "close")},
        }
