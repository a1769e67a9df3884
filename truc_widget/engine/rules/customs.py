"""What makes each game of the family its own, whatever house rules a table adds."""

from dataclasses import dataclass

from ..actions import Say
from ..signals import Meaning
from .envit import Envit


@dataclass(frozen=True)
class Customs:
    name: str  # It also picks the players' own words from the catalogs.
    seat_counts: tuple[int, ...] = (2, 4)
    calls: tuple[Say, ...] = (Say.TRUC, Say.RETRUC, Say.QUATRE, Say.JOCFORA)  # The first few.
    envit: Envit | None = None
    signals: tuple[Meaning, ...] = ()
    concede_out_of_turn: bool = False
    # One point from the target nobody calls, and that side plays for the top stake or gives up.
    last_point: bool = False
    first_to_tie_leads: bool = False
    best_card_after_tie: bool = False  # To the second trick, once the first has tied.
