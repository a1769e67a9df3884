"""What a hand allows each seat, and the rule that forbids the rest."""

from ..actions import Action, Say
from ..cards import Card
from ..clauses import Clause
from ..seats import Seat, side_of
from .state import HandState


class Legality(HandState):
    __slots__ = ()

    def legal_actions(self, seat: Seat, held: tuple[Card, ...]) -> tuple[Action, ...]:
        rules = self.rules
        envit = rules.customs.envit and (self.envit[:3], self.may_open_envit(seat))
        key = self.bets, self.due, seat, self.outcome is None, envit
        if (allowed := rules.known_actions.get(key)) is None:
            says = tuple(say for say in rules.says if self._say_refusal(seat, say) is None)
            allowed = (False, ()) if self.outcome else (self._card_refusal(seat) is None, says)
            rules.known_actions[key] = allowed
        may_play, says = allowed
        if may_play and rules.customs.best_card_after_tie:
            held = self.playable(held)
        return held + says if may_play else says

    def refusal(self, seat: Seat, action: Action, held: tuple[Card, ...]) -> Clause | None:
        """The rule that forbids an action, or None if it is legal."""
        if self.outcome is not None:
            return Clause.GAME_OVER
        if isinstance(action, Card):
            if rule := self._card_refusal(seat) or (None if action in held else Clause.OWN_CARDS):
                return rule
            forced = self.rules.customs.best_card_after_tie and action not in self.playable(held)
            return Clause.BEST_CARD_AFTER_TIE if forced else None
        return None if action in self.legal_actions(seat, ()) else self._say_refusal(seat, action)

    def _say_refusal(self, seat: Seat, action: Say) -> Clause | None:
        if action is Say.CONCEDE:
            free = self.rules.customs.concede_out_of_turn or seat == self.turn
            return None if free else Clause.CONCEDE_IN_TURN
        if rule := self._waiting(seat):
            return rule
        if action is Say.ACCEPT or action is Say.FOLD:
            return None if self.open_call else Clause.NOTHING_TO_ANSWER
        if action not in self.rules.says:
            return Clause.NO_SUCH_CALL
        if action in self.rules.envit_calls:
            return self._envit_refusal(seat, action)
        return self._call_refusal(seat, action)

    def _waiting(self, seat: Seat) -> Clause | None:
        """Why a seat has no say while another must answer."""
        if self.open_call is None or seat == (turn := self.turn):
            return None
        if side_of(seat) == side_of(turn or 0):
            return Clause.ANSWER_IN_TURN
        return Clause.AWAIT_ANSWER if self.bets.choosing is None else Clause.AWAIT_CHOICE

    def _card_refusal(self, seat: Seat) -> Clause | None:
        if self.open_call is None:
            return None if seat == self.due else Clause.TAKE_TURNS
        first = Clause.ANSWER_FIRST if self.bets.choosing is None else Clause.CHOOSE_FIRST
        return self._waiting(seat) or first

    def _call_refusal(self, seat: Seat, call: Say) -> Clause | None:
        calls, made = self.rules.calls, self._calls_made
        if self.bets.closed:
            return Clause.NO_CALL_ON_LAST_POINT
        if self.envit.caller is not None:
            return Clause.ENVIT_FIRST
        if made and call is calls[0]:
            return Clause.ONE_TRUC
        if made == len(calls):
            return Clause.CAP
        if call is not calls[made]:
            return Clause.TRUC_FIRST if call is calls[1] and not made else Clause.ONE_STEP
        if not self.may_raise(seat):
            return Clause.RIGHT_TO_RAISE
        return None if seat == self.turn else Clause.CALL_WHEN_DUE

    def _envit_refusal(self, seat: Seat, call: Say) -> Clause | None:
        assert self.rules.customs.envit
        if self.envit.caller is None and (rule := self._opening_refusal(seat)):
            return rule
        if call not in self.rules.customs.envit.next_calls(self.envit.calls):
            return Clause.ENVIT_ORDER
        return None if seat == self.turn else Clause.CALL_WHEN_DUE
