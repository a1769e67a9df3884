"""The ways to a day's hand. They grade nothing, so that the home screen needs no numpy."""

from contextlib import suppress

from ...engine import TrucError
from ...teaching.daily.hands import is_over
from ...words.catalog import Catalog
from ..links.route import TODAYS_HAND
from ..parts.controls import button
from ..saved.games import SavedGames
from ..scenes.intents import Do
from ..scenes.parts import Button
from .days import Day, visitors_today
from .goes import FirstGoes, Waiting


def daily_button(games: SavedGames, words: Catalog) -> Button:
    state = "new"
    with suppress(TrucError):  # Opening the hand says what is wrong.
        game = FirstGoes(games.learners).game(visitors_today(games))
        if game.moves:
            state = "played" if is_over(game) else "begun"
    note = words.say(f"daily.button.{state}")
    return button(words.say("daily.title"), Do.GO_TO, TODAYS_HAND.query, note=note, icon="card")


def waiting_button(hand: Waiting, words: Catalog) -> Button:
    note = words.say("daily.dated", day=Day(hand.day))
    return button(words.say("daily.back"), Do.GO_TO, hand.route.query, note=note)
