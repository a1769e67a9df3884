"""The rules of Truc."""

from .actions import Action, Move, Say
from .cards import Card
from .clauses import Clause
from .errors import IllegalAction, InvalidCard, InvalidSetup, InvalidText, TrucError
from .events import Event
from .game import Game
from .hand import Hand, Question
from .rules import CALLS, CARDS_EACH, CATALAN, FAMILY, Rules
from .seats import SIDES, Score, Seat, Side, other, side_of
from .signals import Sign
from .tricks import Trick
from .view import CardResult, View

__all__ = [
    "CALLS", "CARDS_EACH", "CATALAN", "FAMILY", "SIDES",
    "Action", "Card", "CardResult", "Clause", "Event", "Game", "Hand", "IllegalAction",
    "InvalidCard", "InvalidSetup", "InvalidText", "Move", "Question", "Rules", "Say", "Score",
    "Seat", "Side", "Sign", "Trick", "TrucError", "View", "other", "side_of",
]  # fmt: skip
