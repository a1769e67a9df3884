"""All of a server's live games."""

import re
import secrets
from collections import deque
from collections.abc import Callable, Sequence
from pathlib import Path
from threading import RLock

from ...engine import Rules, TrucError
from ..clock import steady_time
from .chairs import LiveChair
from .game import LiveGame, secret_game
from .store import Store

MOST_GAMES = 1000
LIFETIME = 7 * 24 * 3600  # Seconds since anything happened at it.
EMPTY_LIFETIME = 3600  # For one at which nobody ever sat.
ROUND_LIFETIME = 100 * 24 * 3600  # For a tournament's, which its class may come back to.
GRACE = 3600  # After a start, in which no table expires: the clock may be wrong.
CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # None that is taken for another.
CODE_LENGTH = 6
# In a minute: from one address, and from all.
OPENINGS = (20, 200)
WRONG_CODES = (5, 60)


class _Limit:
    def __init__(self, limits: tuple[int, int], clock: Callable[[], float]) -> None:
        self._each, self._all = limits
        self._clock = clock
        self._recent: deque[tuple[float, str]] = deque()

    def check(self, address: str) -> None:
        while self._recent and self._recent[0][0] < self._clock() - 60:
            self._recent.popleft()
        own = sum(whose == address for _, whose in self._recent)
        if own >= self._each or len(self._recent) >= self._all:
            raise TrucError("too_many_tries")

    def count(self, address: str) -> None:
        self._recent.append((self._clock(), address))


class Referee:
    """Safe for threads."""

    def __init__(self, path: Path, clock: Callable[[], float] = steady_time) -> None:
        self._store, self._clock, self._lock = Store(path, clock), clock, RLock()
        self.file, self._started = self._store.file, clock()
        self._openings, self._guesses = _Limit(OPENINGS, clock), _Limit(WRONG_CODES, clock)
        self._forgotten: set[str] = set()  # The keys of those that the file still has.
        self._games = {live.key: live for live in self._store.load(_lifetime)}
        for live in self._games.values():
            live.keep = self._store.write
        self.file.watchers.add(self._tell_tables)

    def open(self, rules: Rules, opener: str = "") -> LiveGame:
        """A game with every seat free. `opener` is the address that asks for it."""
        with self._lock:
            self._openings.check(opener)
            self._openings.count(opener)
            return self._add(rules, [LiveChair() for _ in range(rules.seats)], one_game=False)

    def pair(self, rules: Rules, chairs: Sequence[LiveChair]) -> LiveGame:
        """One game between these people or bots, as in a tournament."""
        with self._lock:
            return self._add(rules, list(chairs), one_game=True)

    @property
    def games(self) -> list[LiveGame]:
        """It takes no lock, so that it may be asked with a table's held."""
        return list(self._games.values())

    def find(self, key: str) -> LiveGame | None:
        with self._lock:
            live = self._games.get(key)
            return None if live is None or self._expired(live) else live

    def by_code(self, code: str, address: str) -> LiveGame:
        """A code opens nothing once the seats are full, and past a few misses nothing at all."""
        code = re.sub(r"\W", "", code[:100]).upper()
        with self._lock:
            self._guesses.check(address)
            for live in self._games.values():
                has_room = live.seat_for_newcomer is not None
                if live.code == code and has_room and not self._expired(live):
                    return live
            self._guesses.count(address)
            raise TrucError("unknown_code")

    def forget(self, *keys: str) -> None:
        """The file keeps them until `erase_forgotten`, so that their results can be saved first."""
        with self._lock:
            gone = [self._games.pop(key) for key in keys if key in self._games]
        for live in gone:
            with live.lock:  # A write that is under way would bring it back.
                live.keep = lambda _: True
        with self._lock:
            self._forgotten.update(keys)

    def erase_forgotten(self) -> None:
        with self._lock:
            self._erase(*self._forgotten)

    def _erase(self, *keys: str) -> None:
        self._forgotten.difference_update(keys)
        self.file.delete(*keys)

    def close(self) -> None:
        self._forget_expired()
        for live in self.games:
            if live.one_game and not live.result:
                with live.lock:
                    live.keep(live)  # With each absence as long as it has grown.
        self.file.close()

    def _tell_tables(self) -> None:
        """One table's write may call it with that table's lock held, so it takes no lock."""
        for live in self.games:
            live.saved = self.file.is_saved(live.key)
            live.watchers.wake()

    def _forget_expired(self) -> None:
        with self._lock:
            expired = [live.key for live in self.games if self._expired(live)]
            self.forget(*expired)
            self._erase(*expired)

    def _add(self, rules: Rules, chairs: list[LiveChair], *, one_game: bool) -> LiveGame:
        self._forget_expired()
        if len(self._games) >= MOST_GAMES:
            raise TrucError("too_many_tables", limit=MOST_GAMES)
        code, codes = "", {"", *(live.code for live in self._games.values())}
        while code in codes:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        key, game = secrets.token_urlsafe(16), secret_game(rules)
        live = LiveGame(key, code, game, chairs, one_game=one_game, clock=self._clock)
        live.keep = self._store.write
        live.saved = live.keep(live)
        self._games[key] = live
        return live

    def _expired(self, live: LiveGame) -> bool:
        now, watched = self._clock(), any(chair.pages for chair in live.chairs)
        just_started = now - self._started < GRACE
        return not (watched or just_started) and now - live.touched > _lifetime(live)


def _lifetime(live: LiveGame) -> float:
    if live.one_game:
        return ROUND_LIFETIME
    return EMPTY_LIFETIME if all(chair.free for chair in live.chairs) else LIFETIME
