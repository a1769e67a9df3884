"""The one move that the coach names, where several are as good."""

from dataclasses import replace

from ....engine import Action, Card, View
from ....players.pocket.play import pocket_moves
from ....strategy.appraisal import WORTH_CHANGING, Appraisal, AppraisalAgainst, Option
from .grading import grade_on, mix, ranked, same_move

_AS_GOOD = 0.005  # In points.


def pocket_makes(view: View, move: Action) -> bool:
    return any(same_move(move, action) for action in pocket_moves(view))


def best_move(appraisal: Appraisal) -> Action:
    """Of the best moves, the one that is easiest to learn: the pocket card's, or the cheapest."""
    view, best = appraisal.view, [option.action for option in mix(appraisal)]
    least = appraisal.options[best[0]].cost + _AS_GOOD
    level = (
        a for a, o in appraisal.options.items() if o.cost <= least and grade_on(appraisal, a).fine
    )
    move = next((action for action in (*best, *level) if pocket_makes(view, action)), best[0])
    if isinstance(move, Card) and (result := view.result_of(move)):
        alike = (card for card in view.cards if view.result_of(card) is result)
        cheapest = min(alike, key=view.rules.strength)
        if appraisal.options[cheapest].cost <= appraisal.options[move].cost + WORTH_CHANGING:
            return cheapest if grade_on(appraisal, cheapest).fine else move
    return move


def advised(appraisal: Appraisal) -> list[Option]:
    """Every move, with `best_move` first. Against fixed habits there is no need to vary it."""
    best = best_move(appraisal)
    options = sorted(ranked(appraisal), key=lambda option: not same_move(option.action, best))
    if not isinstance(appraisal, AppraisalAgainst):
        return options
    alike = [option for option in options if same_move(option.action, best)]
    return [replace(option, frequency=(option in alike) / len(alike)) for option in options]
