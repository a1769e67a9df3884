"""The live tables at which this browser has a seat, so that any of its pages can lead back.

They are noted in its storage: on Binder and a hub, Home runs in a kernel that knows no table.
"""

import json
import re
import time
from collections.abc import Iterator
from typing import NamedTuple

from ...engine import InvalidText
from ...teaching.course.progress import GUEST
from ...teaching.stored import read_stored
from ..saved.games import SavedGames
from .deployment import Deployment

PREFIX = "truc.live."
KIND, FORMAT = "truc-live", 1
_GAME_LASTS, _INVITATION_LASTS = 7 * 24 * 3600, 3600  # Seconds, for which each is offered.
_PATH = re.compile(r"(/[^/\\\s?#]+)+")  # On this origin, and no other.


class Bookmark(NamedTuple):
    path: str
    learner: str
    begun: bool
    time: int

    @property
    def key(self) -> str:
        return self.path.rpartition("/")[2]


class WayBack:
    """`visitor` is the secret of this browser's seats, wherever the deployment finds tables."""

    def __init__(self, games: SavedGames, deployment: Deployment, visitor: str) -> None:
        self._visitor = visitor
        self._browser, self._learners, self._deployment = games.browser, games.learners, deployment
        if deployment.live:
            self._browser.watched.append(PREFIX)

    def note(self, key: str, learner: str, *, begun: bool) -> None:
        for old in list(self._bookmarks()):
            if time.time() - old.time > _GAME_LASTS:
                self.forget(old.key)
        minute = int(time.time()) // 60 * 60  # So that not every move is a write.
        mark = Bookmark(self._deployment.live + key, learner, begun, minute)
        fields = {"kind": KIND, "format": FORMAT, **mark._asdict()}
        self._browser.write(PREFIX + key, json.dumps(fields))

    def forget(self, key: str) -> None:
        self._browser.write(PREFIX + key, None)

    def forget_the_erased(self) -> None:
        if self._learners.erased_ids:
            for mark in list(self._bookmarks()):
                if self._learners.erased(mark.learner):
                    self.forget(mark.key)

    def latest(self) -> Bookmark | None:
        """Of the learner's tables, a game in play before an invitation."""
        marks = filter(None, map(self._if_open, filter(self._is_own, self._bookmarks())))
        return max(marks, key=lambda mark: (mark.begun, mark.time), default=None)

    def _is_own(self, mark: Bookmark) -> bool:
        return not self._learners.is_another(mark.learner or GUEST)

    def _if_open(self, mark: Bookmark) -> Bookmark | None:
        """As it stands now, where the server can be asked."""
        deployment = self._deployment
        if mark.path != deployment.live + mark.key:
            if deployment.reach != "hub":  # Only there do a friend's tables outlast a visit.
                return None
        elif deployment.find_table:
            live = deployment.find_table(mark.key)
            if live is None or live.result or live.seat_of(self._visitor) is None:
                return None
            mark = mark._replace(begun=live.full)
        lasts = _GAME_LASTS if mark.begun else _INVITATION_LASTS
        return mark if time.time() - mark.time <= lasts else None

    def _bookmarks(self) -> Iterator[Bookmark]:
        for name, text in self._browser.stored.items():
            mark = _read(text) if name.startswith(PREFIX) else None
            if mark and name == PREFIX + mark.key:
                yield mark


def _read(text: str) -> Bookmark | None:
    try:
        fields = read_stored(text, KIND, FORMAT)
    except InvalidText:
        return None
    match fields:
        case {"path": str(path), "learner": str(learner), "begun": bool(begun), "time": int(at)}:
            if _PATH.fullmatch(path) and 0 <= at < 2**53:
                return Bookmark(path, learner, begun, at)
    return None
