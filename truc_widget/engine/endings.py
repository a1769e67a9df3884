"""What some words would do to the score, for each way that the hand's two bets can fall."""

from functools import lru_cache
from typing import NamedTuple

from .actions import Say
from .hand import Hand
from .rules.envit import Best
from .seats import Score, Side, other
from .view import View, score_after


class Ending(NamedTuple):
    """One way for the hand to end, as one side sees it."""

    takes_tricks: bool | None  # None if the hand is void.
    has_best_count: bool
    ours: int  # Points still to go, and 0 once the game is won.
    theirs: int

    @property
    def won(self) -> bool:
        return self.ours == 0

    @property
    def lost(self) -> bool:
        return self.theirs == 0

    def as_good_as(self, rival: "Ending") -> bool:
        if self.won or rival.lost:
            return True
        return self.ours <= rival.ours and self.theirs >= rival.theirs


class Endings(tuple[Ending, ...]):
    """Every way for the hand to end, always in the same order."""

    __slots__ = ()

    def where(self, *, tricks: bool | None = None, count: bool | None = None) -> "Endings":
        """Those in which this side wins, or loses, the tricks or the count."""
        return Endings(
            each
            for each in self
            if tricks in (None, each.takes_tricks) and count in (None, each.has_best_count)
        )

    @property
    def won(self) -> bool:
        """Whether the game is won in all of them."""
        return all(each.won for each in self)

    @property
    def lost(self) -> bool:
        return all(each.lost for each in self)

    @property
    def may_win(self) -> bool:
        return any(each.won for each in self)

    @property
    def may_lose(self) -> bool:
        return any(each.lost for each in self)

    def as_good_as(self, rival: "Endings") -> bool:
        """However the bets fall."""
        return all(map(Ending.as_good_as, self, rival))


def endings(view: View, *says: Say) -> Endings:
    """Once these are said in turn, and the hand is played out with no further call.

    A refusal stands for the whole side's. A call that is left unanswered is accepted.
    """
    # With no cards in it, one hand stands for many.
    hand = view.hand._replace(tricks=(), events=())
    return _endings(hand, view.dealt.score, view.side, says)


def envit_decides_game(view: View) -> bool:
    """Whether an envit that is owed will end the game, whoever wins it."""
    return view.hand.envit.owed >= max(view.points_to_go)


@lru_cache(maxsize=1024)
def _endings(hand: Hand, score: Score, side: Side, says: tuple[Say, ...]) -> Endings:
    found, target = [], hand.rules.target
    takers: list[Side | None] = [side, other(side)]
    if hand.rules.customs.ties.may_void:
        takers.append(None)
    for counter in (side, other(side)):
        best = Best(counter, 0)
        answered = _after(hand, says, best)
        for taker in takers:
            final = score_after(score, answered.taken_by(taker, best))
            ours, theirs = (max(target - final[each], 0) for each in (side, other(side)))
            takes_tricks = None if taker is None else taker == side
            found.append(Ending(takes_tricks, counter == side, ours, theirs))
    return Endings(found)


def _after(hand: Hand, says: tuple[Say, ...], best: Best) -> Hand:
    for say in says:
        question = hand.question
        sayers = len(question.asked_of) - question.refusals if question and say is Say.FOLD else 1
        for _ in range(sayers):
            if hand.turn is not None:
                hand = hand.after(hand.turn, say, best)
    while hand.open_call and hand.turn is not None:
        hand = hand.after(hand.turn, Say.ACCEPT, best)
    return hand
