"""The rules of Truc. Standard library only."""

from .actions import CALLS, Action, Move, Say
from .cards import Card
from .errors import IllegalAction, InvalidCard, InvalidSetup, InvalidText, TrucError
from .events import Event
from .game import Game
from .hand import Hand
from .rules import CARDS_EACH, CATALAN, SEATS, Rule, Rules, Score, Seat, other
from .tricks import Trick
from .view import View

__all__ = [
    "CALLS", "CARDS_EACH", "CATALAN", "SEATS",
    "Action", "Card", "Event", "Game", "Hand", "IllegalAction", "InvalidCard", "InvalidSetup",
    "InvalidText", "Move", "Rule", "Rules", "Say", "Score", "Seat", "Trick", "TrucError", "View",
    "other",
]  # fmt: skip
