"""What to play and why, in plain words, from what one seat can see."""

from dataclasses import dataclass

from ..engine import CALLS, Action, Card, View
from ..strategy.appraisal import Appraisal
from .catalog import Catalog, Percent, Share, catalog
from .grading import NEAR_EQUAL, Grade, appraise, chance_lost, grade, mix, ranked, share
from .ideas import hand_chance, idea_of


@dataclass(frozen=True)
class Advised:
    """One legal action, as the coach sees it."""

    action: Action
    frequency: float
    win_chance: float
    grade: Grade
    reasons: tuple[str, ...]


class Advice(tuple[Advised, ...]):
    """Every legal action, best first."""

    __slots__ = ()


def advise(view: View, *, lang: str = "en") -> Advice:
    """For each legal action: its frequency under best play, its chance to win, and why."""
    words, appraisal = catalog(lang), appraise(view)
    return Advice(
        Advised(
            option.action,
            option.frequency,
            option.win_chance,
            grade(appraisal, option.action),
            (*reasons(appraisal, option.action, words), standing(appraisal, option.action, words)),
        )
        for option in ranked(appraisal)
    )


def move_name(action: Action, words: Catalog) -> str:
    """A move as a label, such as "Play the 7"."""
    if isinstance(action, Card):
        return words.say("move.card", card=action)
    return words.say(f"move.{action}")


def hint(appraisal: Appraisal, words: Catalog) -> str:
    """The idea of the best move, without the move."""
    return words.say(f"idea.{idea_of(appraisal, mix(appraisal)[0].action).key}")


def reasons(appraisal: Appraisal, action: Action, words: Catalog) -> list[str]:
    """What the move does, and what the cards and the score say about it."""
    idea = idea_of(appraisal, action)
    lines = [words.say(f"reason.{idea.key}", **idea.facts)]
    best = mix(appraisal)[0].action
    if isinstance(action, Card) and best in CALLS and not grade(appraisal, action).fine:
        cheapest = min(appraisal.options[card].cost for card in appraisal.view.cards)
        if appraisal.options[action].cost - cheapest <= NEAR_EQUAL:  # The card itself was right.
            lines = [words.say("reason.missed_call", odds=Share(hand_chance(appraisal)))]
    return lines


def standing(appraisal: Appraisal, action: Action, words: Catalog) -> str:
    """How the move compares with best play."""
    mark = grade(appraisal, action)
    if mark is Grade.BEST:
        if len(mix(appraisal)) == 1:
            return words.say("standing.best")
        return words.say("standing.mixed", share=Share(share(appraisal, action)))
    if mark is Grade.GOOD:
        return words.say("standing.good")
    chance = appraisal.options[action].win_chance
    best = chance + chance_lost(appraisal, action)
    if best - chance < 0.002:
        return words.say("standing.lopsided")
    return words.say("standing.worse", best=Percent(best), chance=Percent(chance))


def recommendation(appraisal: Appraisal, words: Catalog) -> tuple[str, list[str]]:
    """The best move's name, why, and any others that best play mixes with it."""
    best, *others = mix(appraisal)
    lines = reasons(appraisal, best.action, words)
    if others:
        lines.append(words.say("standing.also", move=move_name(others[0].action, words)))
    return move_name(best.action, words), lines


def numbers(appraisal: Appraisal, words: Catalog) -> dict[str, list[str] | list[list[str]]]:
    """A small table of text, best move first, for those who want the figures."""
    rows: dict[str, list[str]] = {}
    for option in ranked(appraisal):
        name = move_name(option.action, words)
        often = words.percent(share(appraisal, option.action), digits=0)
        rows.setdefault(name, [name, often, words.percent(option.win_chance)])
    heads = [words.say(f"numbers.{head}") for head in ("move", "frequency", "win_chance")]
    return {"heads": heads, "rows": list(rows.values())}
