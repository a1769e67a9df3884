"""The figures behind a verdict, for those who ask for them."""

from ...players.pocket.play import pocket_moves
from ...strategy.appraisal import Appraisal, Option
from ...words.catalog import Catalog, Percent, Share
from .basis import basis_name, opponent_in
from .grading import mix, ranked, same_move, share
from .naming import move_name
from .simplest import advised
from .verdict import Verdict

_HARDLY = 0.002  # Of the chance to win the game.


def numbers(appraisal: Appraisal, words: Catalog) -> tuple[list[str], list[list[str]]]:
    """The heads and rows of a small table, best move first."""
    moves: dict[str, list[Option]] = {}
    for option in advised(appraisal):
        moves.setdefault(move_name(option.action, words), []).append(option)
    rows = [
        [
            name,
            words.percent(sum(option.frequency for option in alike), digits=0),
            words.percent(alike[0].win_chance),
        ]
        for name, alike in moves.items()
    ]
    return number_heads(basis_name(appraisal, words), words), rows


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
