"""One stop of a review: the board with the opponent's cards turned up, and what the coach says."""

from collections.abc import Sequence
from dataclasses import replace

from ...engine import Action, other
from ...teaching.adviser import adviser_for
from ...teaching.adviser.remarks import hedged
from ...teaching.explanations.events import story
from ...teaching.explanations.voice import Voice
from ...teaching.review.analysis import Decision
from ...words.catalog import Percent
from ..parts.board import BoardOptions, board
from ..scenes.parts import Button, Figures, Look
from ..scenes.review import Moment, MoveNote
from .chart import Point
from .telling import counts


def moment(
    point: Point, voice: Voice, steps: list[Button], tools: list[Button], *, figures: bool
) -> Moment:
    view, them = point.view, other(point.view.seat)
    table: Figures | None = None
    asides = [_bluff(bluff, voice) for bluff in point.bluffs]
    if point.decision:
        options = marked(point.decision, voice, better=True)
        if figures:  # They take the place of the reasons.
            excuse = point.decision.why(voice.words)[:1] if point.decision.excuse else []
            notes = [graded(point.decision, voice, [*excuse, point.decision.standing(voice.words)])]
            heads, rows, _ = point.decision.numbers(voice.words)
            table = {"heads": heads, "rows": rows}
        else:
            notes = with_better_move(point.decision, voice)
    else:
        options = BoardOptions(hand="past", tags=False, says=(), actions=())
        notes = [_ending(point, voice)]
        asides += [voice.about(them, f"review.gap.{gap}") for gap in sorted(point.hand.gaps)]
    if point.hand.finished:
        left = [card for card in point.hand.their_cards if card not in view.hand.played(them)]
        options = replace(options, open_hands={them: left})
        own, theirs = view.dealt.cards[view.seat], point.hand.their_cards
        asides += counts(view, (theirs, own) if view.seat else (own, theirs), voice)
    if point.bluffs:
        options = replace(options, their_speech={"text": voice.say("review.bluff"), "shout": True})
    return {
        "title": voice.say("review.hand", number=view.dealt.number + 1),
        "frame": board(view, voice, options),
        "bluffed": bool(point.bluffs),
        "notes": notes,
        "asides": asides,
        "figures": table,
        "steps": steps,
        "tools": tools,
    }


def marked(decision: Decision, voice: Voice, *, better: bool) -> BoardOptions:
    """The position before a move, with a tag on that move and perhaps on a better one."""
    marks: dict[Action, Look] = {}
    if better and not decision.grade.fine:
        marks[decision.best] = {"note": voice.say("review.tag.better"), "tone": "better"}
    tone = "fine" if decision.grade.fine else "faulty"
    marks[decision.action] = {"note": voice.say("review.tag.yours"), "tone": tone}
    return BoardOptions(hand="past", tags=False, marks=marks)


def graded(decision: Decision, voice: Voice, lines: list[str]) -> MoveNote:
    heading, title = decision.grade_name(voice.words), decision.title(voice.words)
    return {"grade": decision.grade.value, "heading": heading, "title": title, "lines": lines}


def recommended(decision: Decision, voice: Voice, said: Sequence[str] = ()) -> MoveNote:
    """The odds behind a fold and an acceptance are the same, so what is `said` is left out."""
    best = Decision.within(decision.appraisal, decision.best)
    move = best.title(voice.words)
    lines = [line for line in best.why(voice.words) if line not in said]
    return {"grade": "best", "heading": voice.say("review.better"), "title": move, "lines": lines}


def with_better_move(decision: Decision, voice: Voice) -> list[MoveNote]:
    note = graded(decision, voice, lines := decision.why(voice.words))
    return [note] if decision.grade.fine else [note, recommended(decision, voice, lines)]


def _bluff(bluff: Decision, voice: Voice) -> str:
    key = "review.bluff.sound" if bluff.unbeaten else "review.bluff.unsound"
    return voice.about(bluff.view.seat, key, call=bluff.action)


def _ending(point: Point, voice: Voice) -> MoveNote:
    hand, estimated = point.hand, adviser_for(voice.rules).estimated
    if not hand.finished and voice.ending:
        return {"title": voice.say("review.stopped"), "lines": [voice.ending]}
    if not hand.finished:
        return {"title": voice.say("review.open.title"), "lines": [voice.say("review.open")]}
    told = story(hand.last.steps(), voice)[-1]
    start, end = (voice.words.percent(chance, 0) for chance in (hand.start, hand.end))
    changed_nothing = hand.last.score == hand.last.dealt.score and start == end
    swing = "review.no_swing" if changed_nothing else hedged("review.swing", estimated)
    lines = [" ".join(line.fact for line in told)]
    forfeited_here = voice.ending and hand.last.winner is not None
    if not forfeited_here:
        lines.append(voice.say(swing, start=start, end=end))
    # Their moves are judged against best play, which is not the basis of a character's review.
    if hand.edge is None and (given := sum(move.lost for move in hand.their_decisions)):
        key = hedged("review.their_mistakes", estimated) if given >= 0.001 else "review.their_slips"
        lines.append(voice.about(other(hand.last.seat), key, chance=Percent(given)))
    return {"title": voice.say("review.ending"), "lines": lines}
