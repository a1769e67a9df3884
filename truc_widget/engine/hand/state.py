"""Where a hand stands, as everyone at the table sees it. It holds no secrets."""

from typing import NamedTuple

from ..actions import Say
from ..cards import Card
from ..clauses import Clause
from ..events import (
    Acted,
    Event,
    HandEnded,
)
from ..rules import Rules
from ..seats import Score, Seat, Side, side_of
from ..tricks import Play, Trick, trick_result
from .bets import Bets, EnvitBet, Question


class HandState(NamedTuple):
    rules: Rules
    ma: Seat
    due: Seat  # Whose card comes next.
    tricks: tuple[Trick, ...] = ()
    bets: Bets = Bets()
    events: tuple[Event, ...] = ()
    outcome: HandEnded | None = None
    envit: EnvitBet = EnvitBet()
    dealt_at: Score = (0, 0)  # Kept only where an envit's price depends on it.

    # The stake.

    @property
    def stake(self) -> int:
        """The last accepted stake."""
        return self.rules.stakes[self.bets.level]

    @property
    def next_stake(self) -> int:
        """What the open call of the truc's ladder, or else the next one, asks for."""
        stakes, bets = self.rules.stakes, self.bets
        return stakes[-1 if bets.choosing is not None else min(bets.level + 1, len(stakes) - 1)]

    @property
    def next_call(self) -> Say | None:
        """The lowest call that has not been made, or None if there can be no more."""
        calls, made = self.rules.calls, self._calls_made
        return calls[made] if made < len(calls) and not self.bets.closed else None

    def may_raise(self, seat: Seat) -> bool:
        """Whether the next call is open to this seat, now or when its turn comes."""
        return self.next_call is not None and self.bets.raiser in (None, side_of(seat))

    @property
    def _calls_made(self) -> int:
        return self.bets.level + (self.bets.caller is not None)

    @property
    def concession(self) -> int:
        """What the seat to act would give for the hand by conceding, apart from any envit."""
        envit = self.rules.customs.envit
        early = envit and self.open_call is None and self.may_open_envit(self.due)
        return max(self.stake, envit.early_concession) if envit and early else self.stake

    @property
    def conceding_dodges_envit(self) -> bool:
        """Whether the seat to act, by conceding, denies the next an envit at no extra cost."""
        free = self.open_call is None and self.concession == self.stake
        return free and self.may_open_envit(self.rules.next_seat(self.due))

    # The envit.

    def may_open_envit(self, seat: Seat) -> bool:
        """Now, or when its turn comes."""
        return self.rules.customs.envit is not None and self._opening_refusal(seat) is None

    def _opening_refusal(self, seat: Seat) -> Clause | None:
        if self.envit.calls:
            return Clause.ONE_ENVIT
        if self.bets.level:
            return Clause.ENVIT_BEFORE_TRUC
        first = self.tricks[0].card_of(seat) if self.tricks else None
        return None if first is None else Clause.ENVIT_BEFORE_CARD

    def envit_price(self, call: Say) -> tuple[int, int]:
        """What a no to this next call would pay, and what it asks for."""
        return self._envit_worth(self.envit.calls), self._envit_worth((*self.envit.calls, call))

    def _envit_worth(self, calls: tuple[Say, ...]) -> int:
        return self.rules.envit_worth(calls, self.dealt_at)

    # Who is asked what.

    @property
    def open_call(self) -> Say | None:
        if self.envit.caller is not None:
            return self.envit.calls[-1]
        if self.bets.caller is not None:
            return self.rules.calls[self.bets.level]
        return None if self.bets.choosing is None else Say.LAST_POINT

    @property
    def question(self) -> Question | None:
        """What must be answered now. An envit goes before a truc."""
        envit = self.envit
        if envit.caller is None:
            return self.truc_question
        stake, asked = self._envit_worth(envit.calls[:-1]), self._envit_worth(envit.calls)
        seats = self.rules.side_from(envit.caller + 1)
        return Question(envit.calls[-1], envit.caller, seats, envit.refusals, stake, asked)

    @property
    def truc_question(self) -> Question | None:
        """The question about the stake, even while it waits for an envit."""
        bets = self.bets
        if bets.caller is not None:
            call, first = self.rules.calls[bets.level], bets.caller + 1
        elif bets.choosing is not None:
            call, first = Say.LAST_POINT, self.ma + (side_of(self.ma) != bets.choosing)
        else:
            return None
        seats = self.rules.side_from(first)
        return Question(call, bets.caller, seats, bets.refusals, self.stake, self.next_stake)

    @property
    def turn(self) -> Seat | None:
        if self.outcome is not None:
            return None
        bets = self.bets
        if bets.caller is None and bets.choosing is None and self.envit.caller is None:
            return self.due
        key = bets, self.envit.caller, self.envit.refusals, self.ma
        turns = self.rules.known_turns
        if key not in turns and (question := self.question):
            turns[key] = question.asked_of[question.refusals]
        return turns[key]

    # The cards.

    @property
    def winners(self) -> tuple[Side | None, ...]:
        """Who took each finished trick."""
        return tuple(taker(trick) for trick in self.tricks if trick.complete)

    @property
    def on_table(self) -> tuple[Play, ...]:
        """The plays of the trick that is open."""
        return self.tricks[-1].plays if self.tricks and not self.tricks[-1].complete else ()

    @property
    def lead(self) -> Card | None:
        """The first card of the trick that is open."""
        return plays[0][1] if (plays := self.on_table) else None

    @property
    def ahead(self) -> Seat | None:
        """Who would take the open trick if it ended now. None for a tie too."""
        plays = self.on_table
        return self._result(plays)[0] if plays else None

    @property
    def forces_best_card(self) -> bool:
        return self.rules.customs.best_card_after_tie and self.winners == (None,)

    @property
    def moves(self) -> list[Acted]:
        """Its events that are a seat's move."""
        return [event for event in self.events if isinstance(event, Acted)]

    def played(self, seat: Seat) -> tuple[Card, ...]:
        return tuple(card for trick in self.tricks for who, card in trick.plays if who == seat)

    def cards_left(self, seat: Seat) -> int:
        return self.rules.cards - len(self.played(seat))

    def playable(self, held: tuple[Card, ...]) -> tuple[Card, ...]:
        """Which of a seat's cards may go to this trick."""
        if not (held and self.forces_best_card):
            return held
        best = max(map(self.rules.strength, held))
        return tuple(card for card in held if self.rules.strength(card) == best)

    def _result(self, plays: tuple[Play, ...]) -> tuple[Seat | None, Seat]:
        rules = self.rules
        strengths = [rules.strength(card) for _, card in plays]
        return trick_result(strengths, plays[0][0], rules.seats, rules.customs.ties)


def taker(trick: Trick) -> Side | None:
    return None if trick.winner is None else side_of(trick.winner)
