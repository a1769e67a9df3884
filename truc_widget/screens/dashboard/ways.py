"""The buttons that lead to a route, and how a saved game is reached and named."""

from typing import Unpack

from ...players import PLAYERS
from ...teaching.explanations.voice import Voice
from ...words.catalog import Catalog
from ..links.route import Route
from ..parts.controls import button
from ..parts.opponents import facing, worded_names
from ..saved.game import SavedGame
from ..scenes.intents import Do
from ..scenes.parts import Button, Look


def go_to(label: str, route: Route, **look: Unpack[Look]) -> Button:
    return button(label, Do.GO_TO, route.query, **look)


def saved_route(name: str, saved: SavedGame) -> Route:
    if not saved.in_play:
        return Route("review", table=name, seat=saved.seat if saved.apart else 0)
    return Route("learn" if saved.lesson else "play", lesson=saved.lesson, table=name)


def players(saved: SavedGame, words: Catalog) -> str:
    """The people's names, or else the opponent's."""
    rules = saved.rule_set
    if saved.apart or (any(saved.names) and saved.opponent not in PLAYERS):
        voice = Voice(words, names=worded_names(saved.names, words), rules=rules)
        key = "games.pairs" if rules.partners else "games.players"
        return words.say(key, one=voice.side_name(0), other=voice.side_name(1))
    if rules.partners and saved.opponent in PLAYERS:
        return facing(PLAYERS[saved.opponent], saved.seat, words, rules).side_name(saved.seat + 1)
    if rules.partners and not saved.typed:
        return words.say("games.four_here")
    return words.say("games.typed" if saved.typed else f"player.{saved.opponent}")
