"""The way in to OpenSpiel, which is an optional extra."""

from typing import TYPE_CHECKING

from ...engine import CATALAN, Rules
from ...engine.rules import checked_rules
from ...words.language import caller_words

if TYPE_CHECKING:
    from .spiel_game import SpielGame


def openspiel(rules: Rules | str = CATALAN) -> "SpielGame":
    """One hand, played for its points, as a `pyspiel.Game` with mà as player 0.

    `game.policy(bot)` hands a bot to OpenSpiel, and `game.bot(policy)` brings a policy back.
    """
    try:
        from .spiel_game import SpielGame
    except ModuleNotFoundError as missing:
        message = caller_words().say("openspiel.missing")
        raise ModuleNotFoundError(message, name=missing.name) from missing
    return SpielGame({"rules": checked_rules(rules).id})
