"""The coach at the table: a hint, and a tutor who stops a serious mistake.

Rules that are not solved get estimates for hints, and no tutor.
The solution is imported only when it is asked for, so a plain game never loads numpy.
"""

from dataclasses import replace

from ...engine import Action, View
from ...strategy.chances import is_solved
from ...teaching.adviser.remarks import move_name
from ...teaching.adviser.sampled import hints, numbers
from ...teaching.explanations.voice import Voice
from ...words.catalog import Catalog
from ..parts.controls import button
from ..scenes.intents import Do
from ..scenes.parts import Message
from .state import TableState

_MOVE, _NUMBERS = 1, 2


def with_next_hint(state: TableState) -> TableState:
    if state.help.coach == "off" or not state.deciding:
        return state
    if is_solved(state.view.rules):
        from ...teaching.adviser.solved.grading import appraise

        appraise(state.view, state.bot).options  # noqa: B018 (An unreadable table costs no hint.)
    help = replace(state.help, hints=state.help.hints + (state.hint_step == 0))
    return replace(state, help=help, hint_step=min(state.hint_step + 1, _NUMBERS), questioned=None)


def stopped(state: TableState, move: Action) -> TableState | None:
    """The table once the tutor holds this legal move back, if he does. A second try keeps it."""
    tutored = state.help.coach == "tutor" and is_solved(state.view.rules)
    if not tutored or move == state.questioned or not state.deciding:
        return None
    from ...teaching.adviser.solved.verdict import Verdict

    if not Verdict.on(state.view, move, state.bot).grade.serious:
        return None
    fresh = state.questioned is None and state.hint_step == 0
    help = replace(state.help, hints=state.help.hints + fresh)
    return replace(state, help=help, hint_step=0, questioned=move)


def hinted_move(state: TableState) -> Action | None:
    if not state.hint_step or state.view.turn != state.seat:
        return None
    if not is_solved(state.view.rules):
        return hints.suggested_move(state.view)
    from ...teaching.adviser.solved.verdict import suggested

    return suggested(state.view, state.bot).action


def coach_advice(state: TableState, words: Catalog) -> Message | None:
    if not state.hint_step and state.questioned is None:
        return None
    if not is_solved(state.view.rules):
        return _estimated(state.view, state.hint_step, words)
    from ...teaching.adviser.solved import numbers as figures
    from ...teaching.adviser.solved.verdict import Verdict, suggested

    if state.questioned is not None:
        verdict = Verdict.on(state.view, state.questioned, state.bot)
        title = words.say(f"coach.stop.{verdict.grade}")
        return {"tone": "refusal", "title": title, "lines": verdict.why(words)}
    hint = suggested(state.view, state.bot)
    title = move_name(hint.action, words)
    if state.hint_step == _MOVE:
        more = button(words.say("coach.numbers"), Do.HINT)
        return {"tone": "good", "title": title, "lines": hint.why(words), "buttons": [more]}
    heads, rows = figures.numbers(hint.appraisal, words)
    lines = figures.footnotes(hint, words)
    return {
        "tone": "good",
        "title": title,
        "lines": lines,
        "figures": {"heads": heads, "rows": rows},
    }


def _estimated(view: View, step: int, words: Catalog) -> Message | None:
    if view.turn != view.seat:
        return None
    voice, move = Voice(words, view.seat, rules=view.rules), hints.suggested_move(view)
    title = hints.move_title(view, move, voice)
    if step == _MOVE:
        # One paragraph, for a phone has only five lines under the board.
        lines = [" ".join(remark.said(voice) for remark in hints.remarks_on(view, move))]
        more = button(words.say("coach.numbers"), Do.HINT)
        return {"tone": "good", "title": title, "lines": lines, "buttons": [more]}
    lines = [" ".join(remark.said(voice) for remark in numbers.caveats(view, move))]
    heads = [words.say("estimate.head.what"), words.say("estimate.head.chance")]
    estimates = hints.estimates(view)
    rows = [[row.label.said(voice), words.percent(row.chance, 0)] for row in estimates]
    return {
        "tone": "good",
        "title": title,
        "lines": lines,
        "figures": {"heads": heads, "rows": rows},
    }
