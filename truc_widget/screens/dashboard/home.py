"""The home screen: a newcomer is led to the first lesson, and a returning player to their game."""

from typing import Unpack

from ...engine import CATALAN, Rules, TrucError
from ...engine.rules import RULE_SETS
from ...players import LADDER, PLAYERS
from ...teaching.explanations.events import tell_error
from ...teaching.explanations.voice import Voice
from ...words.catalog import Catalog
from ..browser import Browser
from ..links.route import NEW_TABLE, NEXT_LESSON, Route
from ..parts.controls import button
from ..parts.family import GAMES_PANEL, games_panel
from ..parts.opponents import HUMAN, facing, opponent_button, worded_names
from ..saved.game import SavedGame
from ..saved.games import SavedGames
from ..scenes.dashboard import HomeScene
from ..scenes.intents import Do
from ..scenes.parts import Button, Look, Notice, Panel
from ..screen import Screen

_CAFE = "cafe-partners"  # The first stage beyond the duel.
FAN = ["11e", "1o", "3c", "12b"]


def go_to(label: str, route: Route, **look: Unpack[Look]) -> Button:
    return button(label, Do.GO_TO, route.query, **look)


def saved_route(name: str, saved: SavedGame) -> Route:
    if not saved.in_play:
        return Route("review", table=name, seat=saved.seat if saved.apart else 0)
    return Route("learn" if saved.lesson else "play", lesson=saved.lesson, table=name)


def who_button(games: SavedGames, words: Catalog) -> Button | None:
    name = games.learners.label(words)
    label = words.say("learners.playing", name=name)
    return go_to(label, Route("learn", tab="learners"), icon="person") if name else None


def players(saved: SavedGame, words: Catalog) -> str:
    """The people's names, or else the opponent's."""
    rules = rules_of(saved)
    if any(saved.names) and saved.opponent not in PLAYERS:
        voice = Voice(words, names=worded_names(saved.names, words), rules=rules)
        key = "games.pairs" if rules.partners else "games.players"
        return words.say(key, one=voice.side_name(0), other=voice.side_name(1))
    if rules.partners and saved.opponent in PLAYERS:
        return facing(PLAYERS[saved.opponent], saved.seat, words, rules).side_name(saved.seat + 1)
    if rules.partners and not saved.typed:
        return words.say("games.four_here")
    return words.say("games.typed" if saved.typed else f"player.{saved.opponent}")


def rules_of(saved: SavedGame) -> Rules:
    """Which game it is, less any house rules, without reading its text."""
    return RULE_SETS.get(saved.rules.partition("_")[0], CATALAN)


class HomeScreen(Screen):
    """`problem` is what was wrong with the link that led here."""

    def __init__(self, browser: Browser, games: SavedGames, problem: TrucError | None) -> None:
        self._browser, self._games, self._problem = browser, games, problem

    def summary(self, words: Catalog) -> str:
        return words.say("home.pitch")

    def route(self) -> Route:
        return Route()

    def scene(self, words: Catalog) -> HomeScene:
        known = self._browser.greeted  # Until then, nothing is known about the visitor.
        tables = {name: Route("play", opponent=name, table=NEW_TABLE) for name in (*LADDER, HUMAN)}
        return {
            "kind": "home",
            "title": words.say("home.title"),
            "pitch": words.say("home.pitch"),
            "cards": FAN,
            "learner": who_button(self._games, words),
            "ways": self._ways(words) if known else [],
            "opponents_title": words.say("home.opponents"),
            "opponents": [
                opponent_button(words, name, Do.GO_TO, route.query)
                for name, route in tables.items()
                if known
            ]
            + [self._friend(words), self._other_games(words)] * known,
            "notices": self._notices(words),
            "panel": self._games_panel(words) if self.panel == GAMES_PANEL else None,
        }

    def _other_games(self, words: Catalog) -> Button:
        note = words.say("games.more.note")
        return button(words.say("games.more"), Do.SHOW_PANEL, GAMES_PANEL, note=note)

    def _games_panel(self, words: Catalog) -> Panel:
        def choose(label: str, rules: Rules) -> Button:
            return go_to(label, Route("play", rules=rules, table=NEW_TABLE))

        return games_panel(
            words, choose, go_to(words.say("games.learn"), Route("learn", lesson=_CAFE))
        )

    def _friend(self, words: Catalog) -> Button:
        route = Route("live", table=NEW_TABLE)
        return go_to(words.say("live.title"), route, note=words.say("live.title.note"))

    def _ways(self, words: Catalog) -> list[Button]:
        key = "home.learn_on" if self._games.learners.reading.stars else "home.learn"
        learn = words.say(key), Route("learn", lesson=NEXT_LESSON)
        games = self._games.own().items()
        played = ((name, saved) for name, saved in games if saved.begun and not saved.typed)
        name, saved = next(played, ("", None))
        if saved is None or saved.over:
            return [
                go_to(*learn, note=words.say(f"{key}.note"), tone="main"),
                go_to(words.say("home.play"), Route("play"), note=words.say("home.play.note")),
            ]
        about = "home.resume.note" if saved.opponent in PLAYERS else "home.resume.note.people"
        note = words.say(about, mine=saved.mine, theirs=saved.theirs, name=players(saved, words))
        return [
            go_to(words.say("home.resume"), saved_route(name, saved), note=note, tone="main"),
            go_to(*learn, note=words.say(f"{key}.note")),
        ]

    def _notices(self, words: Catalog) -> list[Notice]:
        if self._problem:
            return [{"text": words.say("home.bad_link", problem=tell_error(self._problem, words))}]
        return []
