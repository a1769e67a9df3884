"""What a hand allows each seat, and the rule that forbids the rest."""

from ..actions import ENVIT_CALLS, Action, Say
from ..cards import Card
from ..reasons import Rule
from ..seats import Seat, side_of
from .state import HandState

# Enum lookups are slow on this hot path.
_ACCEPT, _FOLD, _CONCEDE = Say.ACCEPT, Say.FOLD, Say.CONCEDE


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

    def refusal(self, seat: Seat, action: Action, held: tuple[Card, ...]) -> Rule | None:
        """The rule that forbids an action, or None if it is legal."""
        if self.outcome is not None:
            return Rule.GAME_OVER
        if isinstance(action, Card):
            if rule := self._card_refusal(seat) or (None if action in held else Rule.OWN_CARDS):
                return rule
            forced = self.rules.customs.best_card_after_tie and action not in self.playable(held)
            return Rule.BEST_CARD_AFTER_TIE if forced else None
        return None if action in self.legal_actions(seat, ()) else self._say_refusal(seat, action)

    def _say_refusal(self, seat: Seat, action: Say) -> Rule | None:
        if action is _CONCEDE:
            free = self.rules.customs.concede_out_of_turn or seat == self.turn
            return None if free else Rule.CONCEDE_IN_TURN
        if rule := self._waiting(seat):
            return rule
        if action is _ACCEPT or action is _FOLD:
            return None if self.open_call else Rule.NOTHING_TO_ANSWER
        if action not in self.rules.says:
            return Rule.NO_SUCH_CALL
        if action in ENVIT_CALLS:
            return self._envit_refusal(seat, action)
        return self._call_refusal(seat, action)

    def _waiting(self, seat: Seat) -> Rule | None:
        """Why a seat has no say while another must answer."""
        if self.open_call is None or seat == (turn := self.turn):
            return None
        if side_of(seat) == side_of(turn or 0):
            return Rule.ANSWER_IN_TURN
        return Rule.AWAIT_ANSWER if self.bets.choosing is None else Rule.AWAIT_CHOICE

    def _card_refusal(self, seat: Seat) -> Rule | None:
        if self.open_call is None:
            return None if seat == self.due else Rule.TAKE_TURNS
        first = Rule.ANSWER_FIRST if self.bets.choosing is None else Rule.CHOOSE_FIRST
        return self._waiting(seat) or first

    def _call_refusal(self, seat: Seat, call: Say) -> Rule | None:
        calls, made = self.rules.calls, self._calls_made
        if self.bets.closed:
            return Rule.NO_CALL_ON_LAST_POINT
        if self.envit.caller is not None:
            return Rule.ENVIT_FIRST
        if made and call is calls[0]:
            return Rule.ONE_TRUC
        if made == len(calls):
            return Rule.CAP
        if call is not calls[made]:
            return Rule.TRUC_FIRST if call is calls[1] and not made else Rule.ONE_STEP
        if not self.may_raise(seat):
            return Rule.RIGHT_TO_RAISE
        return None if seat == self.turn else Rule.CALL_WHEN_DUE

    def _envit_refusal(self, seat: Seat, call: Say) -> Rule | None:
        assert self.rules.customs.envit
        if self.envit.caller is None and (rule := self._opening_refusal(seat)):
            return rule
        if call not in self.rules.customs.envit.next_calls(self.envit.calls):
            return Rule.ENVIT_ORDER
        return None if seat == self.turn else Rule.CALL_WHEN_DUE
