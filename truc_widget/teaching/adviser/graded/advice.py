"""The coach's verdict on every move of a position, as data for notebooks and programs."""

from dataclasses import dataclass

from ....engine import Action, InvalidSetup, Rules, View
from ....players import Player, as_player
from ....players.roster import Character
from ....players.rule_of_thumb import check_to_act
from ....strategy.interface import ValuedMove
from ....words.language import caller_words
from .appraising import appraise
from .grading import Grade
from .verdict import Verdict


@dataclass(frozen=True)
class Advised(ValuedMove):
    """One legal action, as the coach sees it."""

    grade: Grade
    reasons: tuple[str, ...]


class Advice(tuple[Advised, ...]):
    """Every legal action, best first."""

    opponent: Character | None = None  # Whom its figures are against, if not best play.
    estimated: bool  # Whether they are El Mestre's estimates, and not a solution's.
    in_short: dict[Action, tuple[str, ...]]  # Main reasons. Only the first has what is deduced.
    rules: Rules
    lang: str

    def records(self) -> list[dict[str, object]]:
        """A flat dict of plain values for each action."""
        return [
            {
                "action": str(item.action),
                "frequency": item.frequency,
                "win_chance": item.win_chance,
                "grade": item.grade.value,
                "reasons": " ".join(item.reasons),
            }
            for item in self
        ]

    def __repr__(self) -> str:
        return "\n".join(
            f"{item.action!s:8} frequency={item.frequency:.2f} win_chance={item.win_chance:.3f}"
            for item in self
        )


def advise(view: View, *, opponent: str | Player | None = None, lang: str | None = None) -> Advice:
    """The coach's verdict on each legal action of the seat to act, best first.

    Each item has `.action`, `.frequency`, `.win_chance` for the whole game, `.grade`, and
    `.reasons` in words. It answers the habits of `opponent`, a built-in player, and with none
    assumes someone who plays well but errs now and then. If `.estimated` is true, the game is
    not solved, and the figures and grades are El Mestre's estimates against such a player.
    """
    check_to_act(view)
    words, bot = caller_words(lang), known_opponent(opponent, view.rules)
    appraisal = appraise(view, bot)
    items: list[Advised] = []
    in_short: dict[Action, tuple[str, ...]] = {}
    for option in appraisal.advised:
        verdict = Verdict.within(appraisal, option.action)
        reasons = (*verdict.why(words), verdict.standing(words))
        main = len(verdict.known)
        in_short[option.action] = reasons[main if items else 0 : main + 1]
        items.append(
            Advised(option.action, option.frequency, option.win_chance, verdict.grade, reasons)
        )
    advice = Advice(items)
    advice.opponent, advice.rules, advice.lang = appraisal.opponent, view.rules, words.lang
    advice.estimated, advice.in_short = appraisal.estimated, in_short
    return advice


def known_opponent(opponent: str | Player | None, rules: Rules) -> Character | None:
    """What a caller gave as `opponent`. Only the built-in players' habits are known."""
    bot = None if opponent is None else as_player(opponent, rules)
    if bot is not None and not isinstance(bot, Character):
        raise InvalidSetup("unknown_habits")
    return bot
