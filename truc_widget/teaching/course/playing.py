"""Tasks in which the learner makes moves: reach a goal, find best play, or win a game."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ...engine import Action, Card, Game, Rules, Say, Sign, View
from ...engine.actions import read_action
from ...engine.events import EnvitPaid
from ...engine.lazy import lazy
from ...players import PLAYERS, player, take_turn
from ..explanations.voice import Voice
from .confusions import card_play_confusion, let_trick_go, partner_confusion
from .tasks import PARTNER, THEM, YOU, Given, TableTask

if TYPE_CHECKING:
    from ..adviser.graded.verdict import Verdict

GOALS = ("trick", "tie", "hand", "limit", "game", "score", "best")


@dataclass(frozen=True)
class MoveTask(TableTask):
    offered: tuple[Say, ...]  # The calls that the table shows. Answers to a call always are.

    def options(self, given: Given) -> tuple[str, ...]:
        shown, legal = (*self.offered, Say.ACCEPT, Say.FOLD), self.steps(given)[-1].legal_actions
        return tuple(str(move) for move in legal if isinstance(move, Card) or move in shown)


@dataclass(frozen=True)
class PlayOut(MoveTask):
    goal: str
    points: int  # To win at least, or for "limit" to lose at most.
    replies: tuple[str, ...]  # An opponent makes the first of these that is legal.
    tell: tuple[Sign, ...] = ()  # The learner first calls one of these across the table.
    refuses: tuple[Say, ...] = ()  # The opponents say no to these, whatever their replies.

    def options(self, given: Given) -> tuple[str, ...]:
        return tuple(map(str, self.tell)) if self.tell and not given else super().options(given)

    def played(self, given: Given) -> Game:
        if self.tell and not given:
            return self.game
        told = Sign(given[0]) if self.tell else None
        game = self._replied(self.game.signal(told, YOU) if told else self.game, told)
        for move in given[1:] if told else given:
            game = self._replied(game.apply(move, YOU), told)
        return game

    def _replied(self, game: Game, told: Sign | None) -> Game:
        while game.hand_number == 0 and game.turn is not None and game.turn != YOU:
            if self.goal in ("trick", "tie") and self._verdict(game.view(YOU)) is not None:
                break
            view = game.view(game.turn)
            moves = (*self._wishes(view, told), *view.cards, Say.ACCEPT)
            game = game.apply(next(move for move in moves if move and move in view.legal_actions))
        return game

    def _wishes(self, view: View, told: Sign | None) -> list[Action | None]:
        if view.seat != PARTNER:
            if view.open_call in self.refuses:
                return [Say.FOLD]
            return [read_action(reply, view.cards, view.rules.pack) for reply in self.replies]
        if told in (Sign.PLAY_LOW, Sign.PLAY_HIGH):
            return [*sorted(view.cards, key=view.rules.strength, reverse=told is Sign.PLAY_HIGH)]
        return [Say.FOLD] if told is Sign.BE_CAREFUL else []

    def judge(self, given: Given) -> bool | None:
        return self._verdict(self.steps(given)[-1])

    def _verdict(self, view: View) -> bool | None:
        outcome = view.hand.outcome
        if self.goal in ("trick", "tie"):
            news = view.hand.winners[len(self.game.view(YOU).hand.winners) :]
            if news:
                return news[0] == (YOU if self.goal == "trick" else None)
            return False if outcome else None
        if outcome is None:
            return None
        won, lost = takings(view)
        match self.goal:
            case "limit":
                return not lost or lost <= self.points
            case "game":
                return view.winner == YOU
            case "best":
                return won - lost == self._best
        return won >= self.points and (self.goal == "score" or outcome.winner == YOU)

    @lazy
    def _best(self) -> int:
        return max(won - lost for won, lost in map(takings, self._endings(())))

    def _endings(self, given: Given) -> Iterator[View]:
        if (view := self.steps(given)[-1]).hand.outcome:
            yield view
        else:
            for option in self.options(given):
                yield from self._endings((*given, option))

    def prompt(self, voice: Voice) -> str:
        if self.goal == "limit" and not self.points:
            return voice.say("task.goal.nothing")
        counted = self.goal == "score" or (self.goal == "hand" and self.points > 1)
        points = "at_least" if self.rules.envit_calls else "points"  # An envit may add to them.
        return voice.say(f"task.goal.{points if counted else self.goal}", points=self.points)

    def feedback(self, given: Given, voice: Voice) -> list[str]:
        if self.judge(given):
            return []
        if self.goal == "tie":
            by_number_alone = not (self.rules.suits_matter or self.rules.partners)
            return [voice.say("confusion.no_tie" if by_number_alone else "miss.no_tie")]
        if self.goal == "trick":
            return self._fatal_move(given, voice)
        view = self.steps(given)[-1]
        (won, lost), outcome = takings(view), view.hand.outcome
        assert outcome is not None
        if self.goal == "best":  # An envit that was paid before the level began is not at issue.
            won_before, lost_before = takings(self.game.view(YOU))
            won, lost = won - won_before, lost - lost_before
        if self.goal in ("best", "score") or (outcome.winner == YOU and view.hand.envit.calls):
            key = "miss.could_win_more" if won >= lost else "miss.could_lose_less"
            return [voice.say(key, points=won if won >= lost else lost)]
        if self.goal == "limit":
            was_raised = outcome.points > self.rules.stakes[0]
            return [
                voice.say("miss.too_many" if was_raised else "miss.could_lose_less", points=lost)
            ]
        if outcome.winner is None:
            return [voice.say("miss.void")]
        if outcome.winner == YOU:
            level = view.hand.bets.level
            if self.goal == "hand" and 0 < level < len(self.rules.calls):
                call, asked = self.rules.calls[level], self.rules.stakes[level + 1]
                return [voice.say("miss.no_retruc", call=call, stake=won, asked=asked)]
            return [voice.say("miss.too_few", points=won)]
        return self._fatal_move(given, voice)

    def _fatal_move(self, given: Given, voice: Voice) -> list[str]:
        """Explain the move after which the goal was out of reach."""
        place = next(n for n in range(len(given)) if not self.tries(True, given[: n + 1]))
        if self.tell and not place:
            return [voice.about(PARTNER, "confusion.told")]
        before = given[:place]
        view = self.steps(before)[-1]
        move = read_action(given[place], view.cards, view.rules.pack)
        if not isinstance(move, Card):
            gave_up = move in (Say.FOLD, Say.CONCEDE)
            return [voice.say("confusion.gave_up" if gave_up else "confusion.other_move")]
        playable = view.hand.playable(view.cards)
        saving = [card for card in playable if self.tries(True, (*before, str(card)))]
        if not saving:
            return [voice.say("confusion.needs_call")]
        if self.rules.partners:
            return partner_confusion(view, move, voice) or [
                voice.say("confusion.turned", card=move)
            ]
        if self.goal != "trick" and let_trick_go(view, move, saving):
            return [voice.say("confusion.let_go", cheaper=min(saving, key=self.rules.strength))]
        if lines := card_play_confusion(view, move, voice):
            return lines
        if self.goal == "trick":
            return [voice.say("confusion.other_card")]
        winners = self.steps(given)[-1].hand.winners[len(view.hand.winners) :]
        beaten = not view.hand.lead and winners[:1] == (THEM,)
        return [voice.say("confusion.lost_lead" if beaten else "confusion.other_order", card=move)]


def takings(view: View) -> tuple[int, int]:
    """What each side has scored in this hand, with any envit."""
    return view.score[YOU] - view.dealt.score[YOU], view.score[THEM] - view.dealt.score[THEM]


@dataclass(frozen=True)
class FindMove(MoveTask):
    """One move, graded by the coach on what the learner can see."""

    opponent: str = ""  # In a position from a game. A lesson's opponent plays like a good player.

    @property
    def needs_coach(self) -> bool:
        return True

    def played(self, given: Given) -> Game:
        game = self.game.apply(given[0], YOU) if given else self.game
        if game.hand_number == 0 and game.turn == THEM:
            replied = take_turn(game, player("master"))
            _, reply = replied.moves[-1]
            # The learner has no move left to answer a call.
            if reply not in (*self.rules.calls, *self.rules.envit_calls):
                return replied
        return game

    def _move(self, given: Given) -> Action:
        return next(a for a in self.game.legal_actions(YOU) if str(a) == given[0])

    def verdict(self, option: str) -> "Verdict":
        from ..adviser.graded.verdict import Verdict  # The rules stages never load numpy.

        return Verdict.on(self.game.view(YOU), self._move((option,)), PLAYERS.get(self.opponent))

    def judge(self, given: Given) -> bool | None:
        return self.verdict(given[0]).grade.fine if given else None

    def margin(self) -> float:
        """How much worse, in points, the best wrong answer is than the worst right one.

        Where the pocket card falls short there is no clear answer, and so no margin.
        """
        costs: dict[bool, list[float]] = {True: [], False: []}
        for verdict in map(self.verdict, self.options(())):
            if verdict.excuse:
                return 0.0
            cost = verdict.appraisal.options[verdict.action].cost
            costs[verdict.grade.fine].append(max(cost, verdict.weight))
        return min(costs[False]) - max(costs[True]) if all(costs.values()) else 0.0

    def prompt(self, voice: Voice) -> str:
        return voice.say("task.move")

    def feedback(self, given: Given, voice: Voice) -> list[str]:
        verdict = self.verdict(given[0])
        lines = verdict.why(voice.words)
        if luck := self._luck(given):
            lines.append(voice.say(luck))
        if verdict.appraisal.estimated:
            lines.append(voice.say("level.estimated"))
        return lines

    def _luck(self, given: Given) -> str | None:
        """The words for a reply that goes against the move's grade."""
        from ..adviser.graded.outlook import AHEAD, BEHIND, hand_chance

        seat, reply = self.played(given).moves[-1]
        about_envit = {self._move(given), self.game.view(YOU).open_call} & {*self.rules.envit_calls}
        if seat != THEM or about_envit:
            return None
        right, chance = self.judge(given), hand_chance(self.verdict(given[0]).appraisal)
        after = self.steps(given)[-1]
        if reply is Say.ACCEPT:
            return "level.unlucky_call" if right and chance <= BEHIND else None
        if reply is Say.FOLD:  # With good cards, a fold is the very harm that the call does.
            return "miss.lucky" if not right and (chance < AHEAD or after.winner == YOU) else None
        if not isinstance(reply, Card) or after.hand.lead:
            return None
        return self._luck_of_the_trick(given, chance)

    def _luck_of_the_trick(self, given: Given, chance: float) -> str | None:
        """The opponent has answered the learner's card. `chance` was theirs to take the hand."""
        hand, move = self.steps(given)[-1].hand, self._move(given)
        winner = hand.outcome.winner if hand.outcome else hand.winners[-1]
        held = self.game.view(YOU).cards if isinstance(move, Card) else ()
        strengths = {str(card): self.rules.strength(card) for card in held}
        stronger = [card for card in strengths if strengths[card] > strengths[given[0]]]
        if self.judge(given):
            thrown = stronger and strengths[given[0]] == min(strengths.values())
            return "level.unlucky_card" if winner == THEM and chance > 0 and not thrown else None
        if winner != YOU:
            return None
        safer = {*stronger, str(Say.FOLD)} & set(self.options(()))
        risked = chance < 1 and any(self.judge((option,)) for option in safer)
        return "miss.lucky_card" if risked else "miss.worked"


@dataclass(frozen=True)
class SharedMove(FindMove):
    """A puzzle from a link. That holds no hidden card, so no reply or count is made up."""

    position: Game = field(kw_only=True)  # As it came.

    def played(self, given: Given) -> Game:
        game = self.game.apply(given[0], YOU) if given else self.game
        news = game.events[len(self.game.events) :]
        tells_count = any(isinstance(each, EnvitPaid) and each.count is not None for each in news)
        return self.game if tells_count else game

    def _luck(self, given: Given) -> None:
        """With no reply, there is none."""


@dataclass(frozen=True)
class WholeGame:
    """A real game, which the playing screen runs."""

    opponent: str
    must_win: bool
    rules: Rules
