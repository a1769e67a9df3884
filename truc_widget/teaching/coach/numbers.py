"""The figures behind a verdict, for those who ask for them."""

from ...players.pocket.play import pocket_moves
from ...strategy.appraisal import Appraisal
from ...words.catalog import Catalog, Percent, Share
from .basis import basis_name, opponent_in
from .grading import Grade, mix, ranked, share
from .naming import move_name
from .verdict import Verdict

_HARDLY = 0.002  # Of the chance to win the game.


def numbers(appraisal: Appraisal, words: Catalog) -> tuple[list[str], list[list[str]]]:
    """The heads and rows of a small table, best move first."""
    rows: dict[str, list[str]] = {}
    for option in ranked(appraisal):
        name = move_name(option.action, words)
        often = words.percent(share(appraisal, option.action), digits=0)
        rows.setdefault(name, [name, often, words.percent(option.win_chance)])
    return number_heads(basis_name(appraisal, words), words), list(rows.values())


def number_heads(basis: str, words: Catalog) -> list[str]:
    heads = ("against", "frequency", "win_chance")
    return [words.say(f"numbers.{head}", name=basis) for head in heads]


def standing(verdict: Verdict, words: Catalog) -> str:
    """How the move compares with the best."""
    appraisal, name = verdict.appraisal, basis_name(verdict.appraisal, words)
    if verdict.grade.fine and not verdict.excuse:
        moves = [option.action for option in mix(appraisal)]
        if moves[1:] and verdict.action in moves:
            often = Share(share(appraisal, verdict.action))
            return words.say("standing.mixed", share=often, name=name)
        return words.say(f"standing.{'best' if verdict.grade is Grade.BEST else 'good'}", name=name)
    lost = appraisal.chance_lost(verdict.action)
    if lost < _HARDLY:
        return words.say("standing.hardly", name=name)
    best, chance = Percent(verdict.chance + lost), Percent(verdict.chance)
    return words.say("standing.worse", best=best, chance=chance, name=name)


def card_falls_short(appraisal: Appraisal) -> bool:
    """Whether every move that the pocket card makes here passes only because we taught it."""
    view, opponent = appraisal.view, opponent_in(appraisal)
    return all(Verdict.on(view, move, opponent).excuse == "taught" for move in pocket_moves(view))
