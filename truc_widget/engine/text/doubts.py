"""Where a missing suit or an unshown card would change the game, the text must say more."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field, replace

from ..cards import Card
from ..errors import InvalidText
from ..events import Dealt, EnvitPaid
from ..game_state import GameState
from ..rules import Rules
from ..seats import Seat, side_of
from .asides.counts import Declaration, check_declared, possible_hands
from .terms import EITHER, Kind, Term


def cards_meant(term: Term, among: Iterable[Card]) -> list[Card]:
    names = term.text.split(EITHER) if term.kind is Kind.CARD else ()
    return [card for card in among if str(card) in names or str(card.rank) in names]


def check_strength(term: Term, meant: Sequence[Card], rules: Rules) -> None:
    """A bare 7 will not do where it could be a manilla or a common card."""
    if len({rules.strength(card) for card in meant}) > 1:
        raise which_card(term, meant)


def which_card(term: Term, meant: Sequence[Card]) -> InvalidText:
    choices = ", ".join(map(str, meant))
    return InvalidText("which_card", text=term.typed, choices=choices).on_line(term.line)


@dataclass
class Doubts:
    """The accepted envits whose winner the text leaves open, and what it says of them."""

    guessed: set[int] = field(default_factory=set)  # The hands in which we chose a card's suit.
    lines: dict[int, int] = field(default_factory=dict)  # Of each hand's deal.
    declared: list[Declaration] = field(default_factory=list)
    # The hand of the last right score, and if its envit was paid.
    confirmed: tuple[int, bool] = (-1, False)
    bare: set[tuple[int, Card]] = field(default_factory=set)  # By hand, those whose suit we chose.

    def copy(self) -> "Doubts":
        return Doubts({*self.guessed}, self.lines, [*self.declared], self.confirmed, {*self.bare})

    def declared_in(self, hand: int) -> list[Declaration]:
        return [said for said in self.declared if said.hand == hand]

    def confirm(self, game: GameState) -> None:
        """A right score says who won each envit before it."""
        if self.lines and game.rules.customs.envit:
            self.confirmed = game.hand_number, game.view(0).hand.envit.paid is not None

    def check(self, game: GameState) -> None:
        if not (game.rules.customs.envit and (self.lines or self.declared)):
            return
        for event in game.events:
            if isinstance(event, Dealt):
                dealt = event
                for said in () if dealt.number in self.guessed else self.declared_in(dealt.number):
                    check_declared(said, dealt)
            elif isinstance(event, EnvitPaid) and event.count is not None:
                self._check_winner(_to_best_shown(event, dealt), dealt)

    def _check_winner(self, paid: EnvitPaid, dealt: Dealt) -> None:
        if dealt.number in self.guessed:
            raise self._unclear(dealt, "envit_needs_suits")
        declared = self.declared_in(dealt.number)
        higher = _highest_above(paid, declared, dealt)
        if higher is not None and side_of(higher) != paid.winner:
            raise self._unclear(dealt)
        for said in declared:
            if said.value is None and said.seat == paid.seat:
                if _could_lose(paid, dealt, beaten=()):
                    raise self._unclear(dealt)
                raise said.refusal("count_given_away", right=paid.count)
        beaten = [said.seat for said in declared if higher is None]
        if (dealt.number, True) > self.confirmed and _could_lose(paid, dealt, beaten):
            raise self._unclear(dealt)

    def _unclear(self, dealt: Dealt, wording: str = "unclear_envit") -> InvalidText:
        error = InvalidText("unclear_envit", hand=dealt.number + 1).worded(wording)
        return error.on_line(self.lines[dealt.number])


def _to_best_shown(paid: EnvitPaid, dealt: Dealt) -> EnvitPaid:
    """A record may also tell the count of a partner who had no need to sing it."""
    envit = paid.rules.customs.envit
    assert envit
    best = envit.best([[*filter(None, cards)] for cards in dealt.cards], dealt.ma)
    return replace(paid, seat=best.seat, count=best.value)


def _highest_above(paid: EnvitPaid, declared: list[Declaration], dealt: Dealt) -> Seat | None:
    """Who declared the best count, if it beats the best that the shown cards make."""
    counts = {said.seat: said.value for said in declared if said.value is not None}
    counts.setdefault(paid.seat, paid.count or 0)
    best = max(dealt.playing_order, key=lambda seat: counts.get(seat, -1))
    return None if (best, counts[best]) == (paid.seat, paid.count) else best


def _could_lose(paid: EnvitPaid, dealt: Dealt, beaten: Container[Seat]) -> bool:
    """Whether an opponent's unshown cards could beat the best count that is shown."""
    envit = paid.rules.customs.envit
    assert envit
    shown = [[*filter(None, cards)] for cards in dealt.cards]
    return any(
        envit.best([*shown[:seat], hand, *shown[seat + 1 :]], dealt.ma).seat == seat
        for seat, cards in enumerate(dealt.cards)
        if side_of(seat) != paid.winner and None in cards and seat not in beaten
        for hand in possible_hands(dealt, seat)
    )
