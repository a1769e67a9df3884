"""One hand as everyone at the table sees it: tricks, calls and the stake. It holds no secrets."""

from typing import NamedTuple

from .actions import CALLS, Action, Say
from .cards import Card
from .events import Accepted, Called, Event, GaveUp, HandEnded, Played, TrickEnded
from .rules import CARDS_EACH, Rule, Rules, Seat, other
from .tricks import Trick, hand_winner, trick_winner

_SAYS = tuple(Say)
_TRUC, _RETRUC, _ACCEPT, _FOLD, _CONCEDE = _SAYS  # Enum lookups are slow on this hot path.


class Bets(NamedTuple):
    level: int = 0  # How many calls have been accepted.
    caller: Seat | None = None  # Whose call awaits an answer.
    raiser: Seat | None = None  # Who alone may retruc.


class Hand(NamedTuple):
    rules: Rules
    ma: Seat
    due: Seat  # Whose card comes next.
    tricks: tuple[Trick, ...] = ()
    bets: Bets = Bets()
    events: tuple[Event, ...] = ()
    outcome: HandEnded | None = None

    @property
    def stake(self) -> int:
        """The last accepted stake."""
        return self.rules.stakes[self.bets.level]

    @property
    def next_stake(self) -> int:
        """What the open call, or else the next one, asks for."""
        return self.stake_after(self.bets.level + 1)

    def stake_after(self, calls: int) -> int:
        return self.rules.stakes[min(calls, len(CALLS))]

    @property
    def open_call(self) -> Say | None:
        return None if self.bets.caller is None else CALLS[self.bets.level]

    @property
    def turn(self) -> Seat | None:
        if self.outcome is not None:
            return None
        return self.due if self.bets.caller is None else other(self.bets.caller)

    @property
    def winners(self) -> tuple[Seat | None, ...]:
        """Who took each finished trick."""
        return tuple(trick.winner for trick in self.tricks if trick.complete)

    @property
    def lead(self) -> Card | None:
        """The card that lies unanswered on the table."""
        if self.tricks and not self.tricks[-1].complete:
            return self.tricks[-1].plays[0][1]
        return None

    def played(self, seat: Seat) -> tuple[Card, ...]:
        return tuple(card for trick in self.tricks for who, card in trick.plays if who == seat)

    def cards_left(self, seat: Seat) -> int:
        return CARDS_EACH - len(self.played(seat))

    def legal_actions(self, seat: Seat, held: tuple[Card, ...]) -> tuple[Action, ...]:
        key = (self.bets, self.due, seat, self.outcome is None)
        if key not in _ALLOWED:
            says = tuple(say for say in _SAYS if self.refusal(seat, say, ()) is None)
            _ALLOWED[key] = (self._card_refusal(seat) is None and self.outcome is None, says)
        may_play, says = _ALLOWED[key]
        return held + says if may_play else says

    def refusal(self, seat: Seat, action: Action, held: tuple[Card, ...]) -> Rule | None:
        """The rule that forbids an action, or None if it is legal."""
        if self.outcome is not None:
            return Rule.GAME_OVER
        if isinstance(action, Card):
            return self._card_refusal(seat) or (None if action in held else Rule.OWN_CARDS)
        if action is _CONCEDE:
            return None
        if self.bets.caller == seat:
            return Rule.AWAIT_ANSWER
        if action is _ACCEPT or action is _FOLD:
            return Rule.NOTHING_TO_ANSWER if self.bets.caller is None else None
        return self._call_refusal(seat, action)

    def _card_refusal(self, seat: Seat) -> Rule | None:
        if self.bets.caller is not None:
            return Rule.AWAIT_ANSWER if self.bets.caller == seat else Rule.ANSWER_FIRST
        return None if seat == self.due else Rule.TAKE_TURNS

    def _call_refusal(self, seat: Seat, call: Say) -> Rule | None:
        calls_made = self.bets.level + (self.bets.caller is not None)
        if call is _TRUC:
            if calls_made:
                return Rule.ONE_TRUC
        elif calls_made == 0:
            return Rule.TRUC_FIRST
        elif calls_made == len(CALLS):
            return Rule.CAP
        elif seat != self.bets.raiser:
            return Rule.RIGHT_TO_RAISE
        return None if seat == self.turn else Rule.CALL_WHEN_DUE

    def after(self, seat: Seat, action: Action) -> "Hand":
        """The hand once a legal action is taken."""
        if isinstance(action, Card):
            return self._play(seat, action)
        if action is _TRUC or action is _RETRUC:
            return self._call(seat, action)
        if action is _ACCEPT:
            bets = Bets(self.bets.level + 1, None, self.bets.raiser)
            event = Accepted(Rule.ACCEPT, seat, action, self.next_stake, bets.raiser == seat)
            return self._next(self.due, self.tricks, bets, event)
        rule = Rule.FOLD if action is _FOLD else Rule.CONCEDE
        gave_up = GaveUp(rule, seat, action, self.stake)
        ended = HandEnded(rule, other(seat), self.stake, None)
        return self._next(self.due, self.tricks, Bets(self.bets.level), gave_up, ended)

    def _call(self, seat: Seat, call: Say) -> "Hand":
        # A retruc given as the answer accepts the truc.
        answers = self.bets.caller is not None
        level = self.bets.level + answers
        rule = Rule.RAISE_AS_ANSWER if answers else Rule.CALL
        event = Called(rule, seat, call, self.rules.stakes[level], self.rules.stakes[level + 1])
        bets = Bets(level, seat, other(seat) if call is _TRUC else None)
        return self._next(self.due, self.tricks, bets, event)

    def _play(self, seat: Seat, card: Card) -> "Hand":
        if self.lead is None:
            tricks = (*self.tricks, Trick(((seat, card),)))
            return self._next(other(seat), tricks, self.bets, Played(Rule.LEAD, seat, card))
        lead, reply = self.tricks[-1].plays[0], (seat, card)
        winner = trick_winner(lead, reply, self.rules)
        tricks = (*self.tricks[:-1], Trick((lead, reply), winner))
        leader = lead[0] if winner is None else winner
        events = self._trick_events(tricks, leader)
        return self._next(leader, tricks, self.bets, Played(Rule.FOLLOW, seat, card), *events)

    def _trick_events(self, tricks: tuple[Trick, ...], leader: Seat) -> tuple[Event, ...]:
        winners = [trick.winner for trick in tricks]
        rule = Rule.EQUAL_RANKS if winners[-1] is None else Rule.STRONGER_CARD
        number = len(tricks) - 1
        if decision := hand_winner(winners, self.ma):
            ended = HandEnded(decision.rule, decision.winner, self.stake, decision.trick)
            return TrickEnded(rule, number, tricks[-1], None, None), ended
        if_tied = hand_winner([*winners, None], self.ma)
        return (TrickEnded(rule, number, tricks[-1], leader, if_tied.winner if if_tied else None),)

    def _next(self, due: Seat, tricks: tuple[Trick, ...], bets: Bets, *events: Event) -> "Hand":
        outcome = events[-1] if isinstance(events[-1], HandEnded) else None
        return Hand(self.rules, self.ma, due, tricks, bets, self.events + events, outcome)


# What `refusal` allows depends on only a few dozen situations, so each is worked out once.
_ALLOWED: dict[tuple[Bets, Seat, Seat, bool], tuple[bool, tuple[Say, ...]]] = {}
