"""Where a missing suit or an unshown card would change the game, the text must say more."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from ..cards import Card, rank_and_suit
from ..errors import Cause, InvalidText
from ..events import Dealt, EnvitPaid
from ..rules import Rules
from ..seats import side_of
from .record import Record
from .terms import EITHER, Term


def cards_meant(term: Term, among: Iterable[Card]) -> list[Card]:
    names = [rank_and_suit(text) for text in term.text.split(EITHER)]
    return [card for card in among if (card.rank, card.suit) in names or (card.rank, "") in names]


def check_strength(term: Term, meant: Sequence[Card], rules: Rules) -> None:
    """A bare 7 will not do where it could be a manilla or a common card."""
    if len({rules.strength(card) for card in meant}) > 1:
        raise which_card(term, meant)


def which_card(term: Term, meant: Sequence[Card]) -> InvalidText:
    choices = ", ".join(map(str, meant))
    return InvalidText(Cause.WHICH_CARD, text=term.typed, choices=choices).on_line(term.line)


class Doubts:
    """The accepted envits whose winner the text leaves open."""

    def __init__(self) -> None:
        self.guessed: set[int] = set()  # The hands in which we chose a card's suit.
        self.lines: dict[int, int] = {}  # Of each hand's deal.
        self._vouched = (-1, False)  # The hand of the last right score, and if its envit was paid.

    def vouch(self, game: Record) -> None:
        """A right score says who won each envit before it."""
        if self.lines and game.rules.customs.envit:
            self._vouched = game.hand_number, game.view(0).hand.envit.paid is not None

    def check(self, game: Record) -> None:
        if not (self.lines and game.rules.customs.envit):
            return
        for event in game.events:
            if isinstance(event, Dealt):
                dealt = event
            elif isinstance(event, EnvitPaid) and event.count is not None:
                vouched = (dealt.number, True) <= self._vouched
                if dealt.number in self.guessed:
                    wording = "envit_needs_suits"
                elif not vouched and _could_lose(event, dealt):
                    wording = Cause.UNCLEAR_ENVIT
                else:
                    continue
                error = InvalidText(Cause.UNCLEAR_ENVIT, hand=dealt.number + 1).worded(wording)
                raise error.on_line(self.lines[dealt.number])


def _could_lose(paid: EnvitPaid, dealt: Dealt) -> bool:
    """Whether an opponent's unshown cards could beat the best count that is shown."""
    rules, deal = paid.rules, dealt.cards
    assert rules.customs.envit
    free = [card for card in rules.deck if not any(card in cards for cards in deal)]
    shown = [[*filter(None, cards)] for cards in deal]
    for seat, cards in enumerate(deal):
        if side_of(seat) != paid.winner and None in cards:
            # A count is made of two cards at most.
            for more in combinations(free, min(cards.count(None), 2)):
                hands = [*shown[:seat], [*shown[seat], *more], *shown[seat + 1 :]]
                if rules.customs.envit.best(hands, dealt.ma).seat == seat:
                    return True
    return False
