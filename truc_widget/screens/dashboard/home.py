"""The home screen: a newcomer is led to the first lesson, and a returning player to their game."""

from typing import Protocol

from ...engine import Rules, TrucError
from ...players import LADDER, PLAYERS
from ...words.catalog import Catalog
from ..links.route import BACK_TO_LIVE, NEW_TABLE, NEXT_LESSON, Route
from ..parts.controls import book_link, button
from ..parts.family import GAMES_PANEL, games_panel
from ..parts.opponents import HUMAN, opponent_button
from ..saved.games import SavedGames
from ..scenes.dashboard import HomeScene
from ..scenes.intents import Do
from ..scenes.parts import Button, Notice, Panel
from ..screen import Screen
from .way_back import WayBack
from .ways import go_to, players, saved_route

_CAFE = "cafe-partners"  # The first stage beyond the duel.
FAN = ["11e", "1o", "3c", "12b"]


def who_button(games: SavedGames, words: Catalog) -> Button | None:
    name = games.learners.label(words)
    label = words.say("learners.playing", name=name)
    return go_to(label, Route("learn", tab="learners"), icon="person") if name else None


class Membership(Protocol):
    """What a class puts on its pupils' home screen. Each is None for someone who is not in it."""

    def badge(self, words: Catalog) -> Button | None: ...

    def panel(self, words: Catalog) -> Panel | None:
        """The one that the badge opens."""

    def way_in(self, words: Catalog) -> Button | None:
        """To what the class is doing now."""


class HomeScreen(Screen):
    """`problem` is what was wrong with the link that led here."""

    def __init__(
        self,
        games: SavedGames,
        way_back: WayBack,
        problem: TrucError | None,
        membership: Membership | None,
        book: str,
    ) -> None:
        self._way_back, self._book = way_back, book
        self._games, self._problem, self._membership = games, problem, membership

    def scene(self, words: Catalog) -> HomeScene:
        known = self._games.browser.greeted  # Until then, nothing is known about the visitor.
        badge = self._membership.badge(words) if self._membership else None
        return {
            "kind": "home",
            "title": words.say("home.title"),
            "pitch": words.say("home.pitch"),
            "cards": FAN,
            "learner": badge or who_button(self._games, words),
            "ways": self._ways(words) if known else [],
            "opponents_title": words.say("home.opponents"),
            "opponents": _opponents(words) if known else [],
            "book": book_link(self._book, words),
            "notices": self._notices(words),
            "panel": self._open_panel(words),
        }

    def _open_panel(self, words: Catalog) -> Panel | None:
        def choose(label: str, rules: Rules) -> Button:
            return go_to(label, Route("play", rules=rules, table=NEW_TABLE))

        if self.panel == GAMES_PANEL:
            learn = go_to(words.say("games.learn"), Route("learn", lesson=_CAFE))
            return games_panel(words, choose, learn)
        return self._membership.panel(words) if self.panel and self._membership else None

    def _ways(self, words: Catalog) -> list[Button]:
        """The first is the one that we suggest."""
        key = "home.learn_on" if self._games.learners.reading.stars else "home.learn"
        learn = Route("learn", lesson=NEXT_LESSON)
        ways = [
            go_to(words.say(key), learn, note=words.say(f"{key}.note")),
            go_to(words.say("home.play"), Route("play"), note=words.say("home.play.note")),
        ]
        if resume := self._resume(words):
            ways.insert(0, resume)
        if table := self._way_back.latest():
            label = words.say("live.back" if table.begun else "live.back.invitation")
            ways.insert(0, go_to(label, BACK_TO_LIVE, note=words.say("live.back.note")))
        if self._membership and (way_in := self._membership.way_in(words)):
            ways.insert(0, way_in)
        return [{**ways[0], "tone": "main"}, ways[1]]

    def _resume(self, words: Catalog) -> Button | None:
        games = self._games.own().items()
        played = ((name, saved) for name, saved in games if saved.begun and not saved.typed)
        name, saved = next(played, ("", None))
        if saved is None or not saved.in_play:
            return None
        about = "home.resume.note" if saved.opponent in PLAYERS else "home.resume.note.people"
        note = words.say(about, mine=saved.mine, theirs=saved.theirs, name=players(saved, words))
        return go_to(words.say("home.resume"), saved_route(name, saved), note=note)

    def _notices(self, words: Catalog) -> list[Notice]:
        if self._problem:
            return [{"text": words.say("home.bad_link", problem=self._problem.in_words(words))}]
        return []


def _opponents(words: Catalog) -> list[Button]:
    tables = {name: Route("play", opponent=name, table=NEW_TABLE) for name in (*LADDER, HUMAN)}
    friend, more = Route("live", table=NEW_TABLE), words.say("games.more.note")
    return [
        *(opponent_button(words, name, Do.GO_TO, route.query) for name, route in tables.items()),
        go_to(words.say("live.title"), friend, note=words.say("live.title.note")),
        button(words.say("games.more"), Do.SHOW_PANEL, GAMES_PANEL, note=more),
    ]
