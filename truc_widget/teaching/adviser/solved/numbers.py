"""The figures behind a verdict, for those who ask for them."""

from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

from ....engine import Action
from ....players.pocket.play import pocket_moves
from ....strategy.appraisal import Appraisal
from ....words.catalog import Catalog, Percent, Share
from ..remarks import move_name
from .basis import basis_name, opponent_in
from .grading import mix, ranked, same_move, share
from .simplest import advised
from .verdict import Verdict

_HARDLY = 0.002  # Of the chance to win the game.


class Valued(Protocol):
    """A move with its figures, as an appraisal and `advise` both give them."""

    @property
    def action(self) -> Action: ...
    @property
    def frequency(self) -> float: ...
    @property
    def win_chance(self) -> float: ...


V = TypeVar("V", bound=Valued)


def numbers(appraisal: Appraisal, words: Catalog) -> tuple[list[str], list[list[str]]]:
    """The heads and rows of a small table, best move first."""
    rows = [number_row(alike, words) for alike in by_move(advised(appraisal), words)]
    return number_heads(basis_name(appraisal, words), words), rows


def by_move(items: Iterable[V], words: Catalog) -> list[list[V]]:
    """Cards of one rank are one move, and so one row."""
    moves: dict[str, list[V]] = {}
    for item in items:
        moves.setdefault(move_name(item.action, words), []).append(item)
    return list(moves.values())


def number_row(alike: Sequence[Valued], words: Catalog) -> list[str]:
    often = words.percent(sum(item.frequency for item in alike), digits=0)
    return [move_name(alike[0].action, words), often, words.percent(alike[0].win_chance)]


def number_heads(basis: str, words: Catalog) -> list[str]:
    heads = ("against", "frequency", "win_chance")
    return [words.say(f"numbers.{head}", name=basis) for head in heads]


def standing(verdict: Verdict, words: Catalog) -> str:
    """How the move compares with the best."""
    appraisal, name = verdict.appraisal, basis_name(verdict.appraisal, words)
    if verdict.grade.fine and not verdict.excuse:
        moves = [] if opponent_in(appraisal) else [option.action for option in mix(appraisal)]
        if moves[1:] and verdict.action in moves:
            often = Share(share(appraisal, verdict.action))
            return words.say("standing.mixed", share=often, name=name)
        hinted = same_move(verdict.action, verdict.best)
        return words.say("standing.best" if hinted else "standing.good", name=name)
    best = appraisal.options[verdict.best].win_chance
    if best - verdict.chance < _HARDLY:
        return words.say("standing.hardly", name=name)
    return words.say(
        "standing.worse", best=Percent(best), chance=Percent(verdict.chance), name=name
    )


def footnotes(hint: Verdict, words: Catalog) -> list[str]:
    """What the table beside a hint would leave unexplained."""
    appraisal = hint.appraisal
    commonest = ranked(appraisal)[0].action
    if not (opponent_in(appraisal) or same_move(commonest, hint.action)):
        return [words.say("numbers.simpler", move=move_name(commonest, words))]
    return [words.say("numbers.card_short")] if _card_falls_short(appraisal) else []


def _card_falls_short(appraisal: Appraisal) -> bool:
    """Whether every move that the pocket card makes here passes only because we taught it."""
    view, opponent = appraisal.view, opponent_in(appraisal)
    return all(Verdict.on(view, move, opponent).excuse == "taught" for move in pocket_moves(view))
