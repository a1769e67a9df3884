"""The seat that a table holds: its only way to the game, and what it has seen of it."""

from abc import ABC, abstractmethod
from collections import Counter
from dataclasses import replace
from typing import Any

from ...engine import Game, Rules, Seat, View
from ...engine.signals import ALOUD
from ...match import Match
from ..links.route import Attempt
from ..parts.opponents import character_id
from ..screen import Handles
from .state import TableState


class TableSeat(Handles, ABC):
    """No change has a default, so each kind of seat must say how it is made there."""

    state: TableState

    @property
    @abstractmethod
    def game(self) -> Game:
        """With every hidden card: for keeping it and for its review, never for a scene."""

    @abstractmethod
    def act(self, move: str) -> None: ...

    @abstractmethod
    def signal(self, sign: str) -> None: ...

    @abstractmethod
    def undo_sign(self) -> None: ...

    @abstractmethod
    def stop_waiting(self) -> None:
        """A partner who waited for a signal may play."""

    @abstractmethod
    def deal(self) -> None:
        """Show the next hand, or ask a bot that failed again."""

    @abstractmethod
    def take_back(self) -> None: ...

    @abstractmethod
    def rename(self, typed: str) -> None: ...

    @abstractmethod
    def set_coach(self, mode: str) -> None: ...

    @abstractmethod
    def play_again(self, opponent: str) -> None: ...

    @abstractmethod
    def choose_game(self, rules: Rules, opponent: str) -> None:
        """With no `opponent`, the same one stays if they can play by these rules."""

    def step_away(self) -> None:
        """Another screen is about to be shown."""

    @property
    def attempt(self) -> Attempt:
        state, help = self.state, self.state.help
        return Attempt(self.game, state.seat, character_id(state.bot), help.hints, help.take_backs)

    def show(self, **changes: Any) -> None:
        """Change what this seat is shown, and nothing in the game."""
        self.state = replace(self.state, **changes)

    def _hear(self, match: Match) -> bool:
        """Take in a change to the match. Returns whether the hand in sight has gone on."""
        before, view = self.state, match.view(self.state.seat)
        now = TableState(
            view,
            before.bot,
            min(before.hand_number, view.dealt.number),
            before.help,
            covered=before.covered,
            failure=match.failure,
            names=match.game.names,
            apart=before.apart,
            awaited=match.waiting == before.seat,
            sign_undone_by=_who_undid_a_sign(before.view, view),
        )
        gone_on = now.hand_number == before.hand_number and len(now.steps) > len(before.steps)
        still_on_a_finished_hand = before.lingering and now.lingering
        if gone_on:
            self.state = replace(now, news_from=len(before.steps), animate=not now.shared)
        elif view == before.view or still_on_a_finished_hand:
            self.state = replace(now, news_from=before.news_from)
        else:
            self.state = replace(now, news_from=len(now.steps) - 1)
        return gone_on


def _who_undid_a_sign(before: View, now: View) -> Seat | None:
    if (before.dealt, before.hand.events) != (now.dealt, now.hand.events):
        return None
    gone = Counter(before.signals) - Counter(now.signals)
    return next((signal.seat for signal in gone if signal.sign not in ALOUD), None)
