"""Grades from El Mestre's estimates. A move gets the benefit of whatever he is unsure of."""

from dataclasses import replace

from ....engine import Action, Card, Say, View
from ....engine.lazy import lazy
from ....players.roster import Character
from ....strategy.interface import Option
from ....strategy.master.appraisal import MasterAppraisal
from ....strategy.master.prospects import Prospects
from .counts import awaits_envit, bet_kind, count_chance, envit_settles_game, worth_dodging
from .grading import GradedAppraisal
from .outlook import BLUFFS, CallKind

# In points. Two separate schoolings of his agree on a cost to about this, nine times in ten.
_LEEWAY, _LEEWAY_A_POINT, _MOST_POINTS = 0.1, 0.1, 6
_ERRORS = 2  # Standard errors of his look ahead.
_LEAST_LEEWAY = 0.0075  # Of the chance to win: at a lopsided score a point is worth less.
_NEARLY_ALWAYS, _OFTEN, _HARDLY_EVER = 0.8, 0.1, 0.02


class GradedEstimate(MasterAppraisal, GradedAppraisal):
    """Against a good player. Of an opponent's habits it knows only that one never refuses."""

    def __init__(self, view: View, never_refuses: Character | None = None) -> None:
        super().__init__(view)
        self.never_refuses = never_refuses

    def _options(self) -> dict[Action, Option]:
        """Losses count from the best of his own moves, since he may misjudge any other."""
        options, usual = self._looked_ahead, self._nearly_always
        advisable = [a for a in options if self._advisable(a)] or [*options]
        trusted = (a for a in advisable if a in usual or options[a].frequency)
        kept = {a: self._learnt[a] for a in trusted if self._learnt[a] and a not in self.in_doubt}
        kept = kept or {min(advisable, key=lambda action: options[action].cost): 1.0}
        least, total = min(options[action].cost for action in usual or kept), sum(kept.values())
        most = max(options[action].win_chance for action in usual or kept)
        graded = {}
        for action, option in options.items():
            capped = usual or self._is_untried_bluff(action)
            graded[action] = replace(
                option,
                frequency=kept.get(action, 0) / total,
                win_chance=min(option.win_chance, most) if capped else option.win_chance,
                cost=max(option.cost - least, 0),
            )
        return graded

    @lazy
    def _nearly_always(self) -> list[Action]:
        """Nothing beats such a move. What seems to has found a flaw in his own play."""
        usual = (a for a in self._learnt if self._own_share(a) >= _NEARLY_ALWAYS)
        return [*filter(self._advisable, usual)]

    @lazy
    def in_doubt(self) -> set[Action]:
        """The moves that his look ahead prefers, where it would have dropped his usual one."""
        options, usual = self._looked_ahead, self._nearly_always
        if not usual or any(options[action].frequency for action in usual):
            return set()
        least = min(options[action].cost for action in usual)
        return {action for action, option in options.items() if option.cost < least}

    @lazy
    def _looked_ahead(self) -> dict[Action, Option]:
        """With twin cards alike: what a suit gives away of a count is too fine a point to grade."""
        options, alike = super()._options(), {}
        for action, option in options.items():
            twins = (each for each in options.values() if self.same_move(each.action, action))
            best = min(twins, key=lambda twin: twin.cost)
            alike[action] = replace(option, win_chance=best.win_chance, cost=best.cost)
        return alike

    def _advisable(self, action: Action) -> bool:
        if action is Say.CONCEDE and not worth_dodging(self):
            return False
        if bet_kind(self, action) is CallKind.NEEDLESS:
            return False  # To refuse it would lose the game, so only a blunder could reward it.
        unsound = self.is_futile(action) or self._is_untried_bluff(action)
        return not (unsound or self.throws_away(action))

    def _is_untried_bluff(self, action: Action) -> bool:
        """He has hardly learnt to answer one, so it may fool him and nobody else."""
        return self._own_share(action) < _HARDLY_EVER and bet_kind(self, action) in BLUFFS

    def _own_share(self, action: Action) -> float:
        return sum(p for move, p in self._learnt.items() if self.same_move(move, action))

    def doubt(self, action: Action) -> float:
        """It grows with the stake, and doubles for a move that he often makes himself."""
        at_issue = max(map(self._played_for, (action, self.favourite)))
        leeway = _LEEWAY + _LEEWAY_A_POINT * min(at_issue, _MOST_POINTS)
        leeway = max(leeway, _LEAST_LEEWAY / self.point)
        if self._own_share(action) >= _OFTEN:
            leeway *= 2
        return leeway + _ERRORS * self.margin(action)

    def _played_for(self, action: Action) -> int:
        rules, hand = self.view.rules, self.view.hand
        if isinstance(action, Say) and action in rules.envit_calls:
            return hand.envit_price(action)[1]
        if isinstance(action, Say) and action in rules.calls:
            return rules.price(action)[1]
        return hand.question.asked if hand.question else hand.stake

    @property
    def favourite(self) -> Action:
        """His commonest move, unless another of his does clearly better, as a bluff may."""
        commonest, richest = self.mix[0], min(self.mix, key=self.cost)
        return richest if self.cost(commonest) - self.cost(richest) > _LEEWAY else commonest

    def is_futile(self, action: Action) -> bool:
        """Whether it bluffs someone who never refuses."""
        return self.never_refuses is not None and bet_kind(self, action) in BLUFFS

    @lazy
    def _prospects(self) -> Prospects:
        return Prospects(self.view, self.belief)

    @lazy
    def sure(self) -> bool:
        return self._prospects.sure()

    @lazy
    def alive(self) -> bool:
        return self._prospects.alive()

    def makes_sure(self, card: Card) -> bool:
        return self.sure and self._prospects.sure(card)

    def keeps_alive(self, card: Card) -> bool:
        return self._prospects.alive(card)

    def throws_away(self, action: Action) -> bool:
        view, question = self.view, self.view.hand.question
        if envit_settles_game(self):
            return False
        if awaits_envit(view) and question and action in (Say.FOLD, Say.CONCEDE):
            chance, fatal = count_chance(self), question.stake >= view.points_to_go[1]
            if chance == 1 or (fatal and chance > 0):
                return True
            return action is Say.CONCEDE and not fatal and self.alive
        if action is Say.CONCEDE and view.hand.conceding_dodges_envit:
            return self.sure or view.points_to_go[1] <= view.stake
        return super().throws_away(action)

    def needs_later_call(self, action: Action, rival: Action) -> bool:
        """He cannot tell, so no reason says so."""
        return False
