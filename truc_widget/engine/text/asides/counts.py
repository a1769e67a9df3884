"""The counts that players declare once an envit is accepted. They are checked, and are no moves."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from ...cards import Card
from ...errors import InvalidText, Phrase
from ...events import Dealt, EnvitAccepted, Played
from ...game_state import GameState
from ...seats import Seat, side_of
from ...shorthand import Shorthand
from ..terms import Kind, Term

HIGHEST_LONE_CARD = 7


class Declaration(NamedTuple):
    hand: int
    seat: Seat
    term: Term
    player: str | Phrase

    @property
    def value(self) -> int | None:
        """None for "son buenas", which only owns to a lower one."""
        return int(self.term.text) if self.term.text else None

    def refusal(self, wording: str, **facts: object) -> InvalidText:
        error = InvalidText("wrong_count", text=self.term.typed, player=self.player, **facts)
        return error.worded(wording).on_line(self.term.line)


class Showdown(NamedTuple):
    """A hand whose envit has been accepted."""

    dealt: Dealt
    fresh: bool  # The envit or the hand has just ended, which is when people declare.


def showdown_in(game: GameState, number: int) -> Showdown | None:
    """That of hand `number`. With no deal written, that of the last hand in which anyone moved."""
    accepted = played_on = False
    for event in reversed(game.events):
        if isinstance(event, EnvitAccepted):
            accepted = True
        elif isinstance(event, Played) and not accepted:
            played_on = True
        elif isinstance(event, Dealt) and (number == event.number or _is_last(game, event, number)):
            over = number >= 0 and (event.number < game.hand_number or game.winner is not None)
            return Showdown(event, over or not played_on) if accepted else None
    return None


def _is_last(game: GameState, dealt: Dealt, number: int) -> bool:
    begun = bool(game.view(0).hand.moves)
    return number < 0 and dealt.number == game.hand_number - (not begun)


def may_be_count(term: Term) -> bool:
    """A low number with no suit is a card, or the count of a hand with no pair."""
    return term.kind is Kind.CARD and term.text.isdecimal() and int(term.text) <= HIGHEST_LONE_CARD


def possible_hands(dealt: Dealt, seat: Seat) -> Iterator[Sequence[Card]]:
    """What a seat's cards could be, as far as a count goes: it is made of two at most."""
    cards = dealt.cards[seat]
    free = [card for card in dealt.rules.deck if not any(card in hand for hand in dealt.cards)]
    for more in combinations(free, min(cards.count(None), 2)):
        yield [*filter(None, cards), *more]


def could_count(dealt: Dealt, seat: Seat, count: int) -> bool:
    envit = dealt.rules.customs.envit
    assert envit
    return any(envit.count(cards).value == count for cards in possible_hands(dealt, seat))


def cards_told(declared: Sequence[Declaration], dealt: Dealt) -> list[tuple[Seat, Card]]:
    """The unshown cards without which the best count that was declared cannot be made."""
    envit, counts = dealt.rules.customs.envit, {said.seat: said.value or 0 for said in declared}
    assert envit
    seat = max(dealt.playing_order, key=lambda seat: counts.get(seat, -1))
    shown = [*filter(None, dealt.cards[seat])]
    if envit.count(shown).value >= counts[seat]:
        return []
    hands = possible_hands(dealt, seat)
    fitting = [set(cards) for cards in hands if envit.count(cards).value == counts[seat]]
    sure = set.intersection(*fitting).difference(shown) if fitting else set()
    return [(seat, card) for card in dealt.rules.deck if card in sure]


def last_to_give_way(in_turn: Seat, earlier: Sequence[Declaration], dealt: Dealt) -> Seat:
    """Who says the last "son buenas". A winner's partner keeps quiet, so it is the next seat."""
    envit, after = dealt.rules.customs.envit, dealt.rules.next_seat(in_turn)
    assert envit
    sung = [said for said in earlier if said.value is not None]
    if not sung or after in (said.seat for said in earlier):
        return in_turn
    leader = max(sung, key=lambda said: said.value or 0)
    can_give_way = envit.count([*filter(None, dealt.cards[after])]).value <= (leader.value or 0)
    return after if side_of(leader.seat) == side_of(in_turn) and can_give_way else in_turn


def check_declared(said: Declaration, dealt: Dealt) -> None:
    if said.value is None or could_count(dealt, said.seat, said.value):
        return
    envit, cards = dealt.rules.customs.envit, dealt.cards[said.seat]
    assert envit
    shown = Shorthand(cards)
    if None in cards:
        raise said.refusal("impossible_count", cards=shown)
    raise said.refusal("wrong_count", cards=shown, right=envit.count([*filter(None, cards)])[0])
