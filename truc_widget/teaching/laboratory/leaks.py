"""What a perfect adversary wins from a bot in one hand, and where."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from statistics import fmean

from ...engine import CATALAN, SIDES, Action, Game, InvalidSetup, Rules, Score, Seat, View, other
from ...engine.opening import checked_score
from ...engine.rules import checked_rules
from ...players.bots import Player, bot_name
from ...players.policies import policy_of
from ...players.progress import Advance, progress_bar
from ...players.roster import Character, as_player, with_known_habits
from ...players.rule_of_thumb import at_random
from ...strategy.chances import is_solved, solution_for
from ...strategy.payoffs import Payoffs
from ...strategy.walk import Policy
from ...words.catalog import Catalog
from ...words.language import caller_words
from ..explanations.voice import Voice
from .interview import Interview, action_at
from .losses import Adversary, LeakKind, Loss, Losses, flows_of
from .probing import Dependence, probe
from .yardstick import best_play_for, is_large

_WORTH_LISTING = 0.0005  # Points a hand.
_NO_BAR: nullcontext[Advance] = nullcontext(lambda _: None)


@dataclass(frozen=True)
class Leak:
    """A kind of position, and what the bot does wrong in it. `view` is an example."""

    kind: LeakKind
    position: str
    fault: str
    loss: float  # Points a hand.
    frequency: float  # Times a hand.
    view: View
    move: Action
    better: Action


@dataclass(frozen=True, repr=False)
class Leaks:
    """A bot's leaks, the worst first. `result[0].view` opens in the explorer."""

    name: str
    rules: Rules
    score: Score | None
    exploitability: float
    win_chance_lost: float | None
    exact: bool
    found: tuple[Leak, ...]
    lang: str

    def __getitem__(self, place: int) -> Leak:
        return self.found[place]

    def __len__(self) -> int:
        return len(self.found)

    def records(self) -> list[dict[str, object]]:
        """A flat dict of plain values for each leak."""
        return [
            {
                "position": leak.position,
                "fault": leak.fault,
                "loss": leak.loss,
                "frequency": leak.frequency,
                **leak.kind._asdict(),
                "example": _game_text(leak.view),
                "example_seat": leak.view.seat,
                "example_move": str(leak.move),
                "example_better": str(leak.better),
            }
            for leak in self.found
        ]

    def __repr__(self) -> str:
        doubt = "" if self.exact else " exact=False"
        return f"<Leaks {self.name} exploitability={self.exploitability:.4f}{doubt}>"


def leaks(
    bot: str | Player,
    *,
    rules: Rules | str = CATALAN,
    score: Sequence[int] | None = None,
    lang: str | None = None,
) -> Leaks:
    """An exact best response to a bot over one hand, and the positions where it loses most.

    The hand is played for its points, or for the game at a `score` of (mà, dealer). The bot takes
    each seat in turn. It must go by its view alone, ignore suits, and return probabilities
    instead of throwing dice. It is shown no earlier hands. The `rules` must be for two with no
    envit, and solved if there is a `score`. Put and Trut are played for the game from 0-0 by
    default, since their points do not simply add up.
    """
    words, rules = caller_words(lang), checked_rules(rules)
    bot = as_player(bot, rules)
    if score is not None and not is_solved(rules):
        raise InvalidSetup("leaks_score", text=rules.id)
    if score is None and is_solved(rules) and not _points_add_up(rules):
        score = (0, 0)
    at = (0, 0) if score is None else checked_score(score, rules)
    payoffs = Payoffs.for_points(rules) if score is None else solution_for(rules).payoffs(at)
    best_play = best_play_for(rules, at)
    if isinstance(bot, Character) and bot.estimates(rules) and is_large(rules):
        raise InvalidSetup("leaks_slow", text=rules.id, name=bot.id)
    # One card takes a moment, and a bar would only flicker in a loop.
    with _NO_BAR if rules.one_card else progress_bar(len(SIDES)) as advance:
        trial = Trial(bot, rules, at, payoffs, best_play, advance)
    # Rounding can take a perfect bot a hair below nothing.
    points, exact = max(0.0, trial.exploitability), not trial.depends.on_more
    shown, chance = (None, None) if score is None else (at, points * payoffs.point)
    return Leaks(
        bot_name(bot), rules, shown, points, chance, exact, trial.ranked(words), words.lang
    )


def _points_add_up(rules: Rules) -> bool:
    """If not, best play for a hand's points is far from best play for the game."""
    return not (rules.customs.scoring.has_longs or rules.stakes_the_game(rules.stakes[-1]))


class Trial:
    """The measurement, by any rules for which `best_play` is given."""

    def __init__(
        self,
        bot: Player,
        rules: Rules,
        score: Score,
        payoffs: Payoffs,
        best_play: Policy,
        advance: Advance,
    ) -> None:
        known = _known_policy(bot, rules, score, best_play)
        self.depends = Dependence(False, False) if known else probe(bot, rules, score)
        self._interviews = [
            Interview(bot, rules, score, seat, every_order=self.depends.on_order) for seat in SIDES
        ]
        self.losses: dict[LeakKind, Loss] = {}

        def winnings(seat: Seat) -> float:
            interview = self._interviews[seat]
            flows = flows_of(known, rules, score, seat) if known else interview.flows(advance)
            adversary = Adversary(other(seat), payoffs.value, flows, best_play)
            won = adversary.whole_hand(rules, score)
            Losses(adversary, rules, self.losses).whole_hand(rules, score)
            return won

        self.exploitability = fmean(map(winnings, SIDES))

    def ranked(self, words: Catalog) -> tuple[Leak, ...]:
        found = []
        for kind, loss in sorted(self.losses.items(), key=lambda item: -item[1].points):
            if loss.points < _WORTH_LISTING:
                break
            _, seat, node, move, better, row, column = loss.example
            if view := self._interviews[seat].example(node, move, int(row), int(column)):
                moves = action_at(view, node, move), action_at(view, node, better)
                said = _described(kind, Voice(words, rules=view.rules))
                found.append(Leak(kind, *said, loss.points, loss.frequency, view, *moves))
        return tuple(found)


def _known_policy(bot: Player, rules: Rules, score: Score, best_play: Policy) -> Policy | None:
    """For a built-in player that need not be asked about each position."""
    if not isinstance(bot, Character):
        return None
    if bot.decide is at_random or with_known_habits(bot, rules):
        return policy_of(bot, rules, score)
    return best_play if bot.id == "master" and is_solved(rules) else None


def _described(kind: LeakKind, voice: Voice) -> tuple[str, str]:
    calls = {str(call): call for call in voice.rules.calls}

    def does(move: str) -> str:
        if move in calls:
            return voice.say("leaks.does.call", call=calls[move])
        return voice.say(f"leaks.does.{move}")

    faced = calls.get(kind.task.removeprefix("facing_"))
    task = voice.say("leaks.facing", call=faced) if faced else voice.say(f"leaks.{kind.task}")
    stage, cards = voice.say(f"leaks.{kind.stage}"), voice.say(f"leaks.{kind.cards}")
    position = voice.say("leaks.position", stage=stage, task=task, cards=cards)
    position = position[0].upper() + position[1:]
    if kind.move in ("higher", "lower"):
        return position, voice.say(f"leaks.too.{kind.move}")
    return position, voice.say("leaks.fault", move=does(kind.move), better=does(kind.better))


def _game_text(view: View) -> str:
    """A game that gives this view, in which the adversary's other cards are left unshown."""
    hands = [
        [*map(str, view.dealt.cards[seat] if seat == view.seat else view.hand.played(seat))]
        for seat in SIDES
    ]
    deal = [" ".join([*cards, *"???"][: view.rules.cards]) for cards in hands]
    game = Game(deals=[deal], ma=view.ma, score=view.score, seed=0, rules=view.rules)
    return game.replayed((move.seat, move.action) for move in view.hand.moves).to_text()
