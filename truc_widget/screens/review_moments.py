"""One stop of a review: the board with the opponent's cards turned up, and what the coach says."""

from ..engine import Action, Say, other
from ..engine.actions import read_action
from ..teaching import coach
from ..teaching.catalog import Percent
from ..teaching.grading import mix
from ..teaching.review import Decision
from ..teaching.voice import Voice
from .board import board, frozen, story
from .review_chart import Stop
from .screen import Scene, face


def moment(stop: Stop, voice: Voice, *, figures: bool) -> Scene:
    view, them = stop.view, other(stop.view.seat)
    if stop.decision:
        frame = marked_board(stop.decision, voice, better=True)
        notes = verdict(stop.decision, voice, better=True)
        if figures:  # They take the place of the reasons.
            notes = [notes[0] | {"lines": notes[0]["lines"][-1:]}]
    else:
        frame = frozen(board(view, voice, tags=False)) | {"actions": [], "concede": None}
        notes = [_ending(stop, voice)]
    if stop.hand.finished:
        left = [card for card in stop.hand.their_cards if card not in view.hand.played(them)]
        frame["theirs"] = [face(card, voice.words) for card in left]
    if stop.bluffs:
        frame["them"]["says"] = {"text": voice.say("review.bluff"), "shout": True}
    asides = [_bluff(bluff, voice) for bluff in stop.bluffs]
    if not stop.decision:
        asides += [voice.about(them, f"review.gap.{gap}") for gap in sorted(stop.hand.gaps)]
    numbers = stop.decision and figures and coach.numbers(stop.decision.appraisal, voice.words)
    return {
        "title": voice.say("review.hand", number=view.dealt.number + 1),
        "frame": frame,
        "bluffed": bool(stop.bluffs),
        "notes": notes,
        "asides": asides,
        "figures": numbers or None,
    }


def marked_board(decision: Decision, voice: Voice, *, better: bool) -> Scene:
    """The position before a move, with a tag on that move and perhaps on a better one."""
    view = decision.view
    marks: dict[Action | None, Scene] = {}
    if better and not decision.grade.fine:
        best = mix(decision.appraisal)[0].action
        marks[best] = {"note": voice.say("review.tag.better"), "tone": "better"}
    tone = "fine" if decision.grade.fine else "faulty"
    marks[decision.action] = {"note": voice.say("review.tag.yours"), "tone": tone}

    def tagged(control: Scene) -> Scene:
        return control | marks.get(read_action(control["value"], view.cards), {"tone": ""})

    frame = frozen(board(view, voice, tags=False))
    actions = frame["actions"] + ([frame["concede"]] if Say.CONCEDE in marks else [])
    return frame | {
        "hand": [card and tagged(card) for card in frame["hand"]],
        "actions": [tagged(action) for action in actions],
        "concede": None,
    }


def verdict(decision: Decision, voice: Voice, *, better: bool) -> list[Scene]:
    appraisal, action, words = decision.appraisal, decision.action, voice.words
    grade, move = words.say(f"grade.{decision.grade}"), coach.move_name(action, words)
    note = {
        "grade": decision.grade.value,
        "heading": grade,
        "title": move,
        "lines": [
            *coach.reasons(appraisal, action, words),
            coach.standing(appraisal, action, words),
        ],
    }
    if decision.grade.fine or not better:
        return [note]
    # The odds behind a fold and an acceptance are the same, and need saying only once.
    best = recommended(decision, voice)
    return [note, best | {"lines": [line for line in best["lines"] if line not in note["lines"]]}]


def recommended(decision: Decision, voice: Voice) -> Scene:
    move, lines = coach.recommendation(decision.appraisal, voice.words)
    return {"grade": "best", "heading": voice.say("review.better"), "title": move, "lines": lines}


def _bluff(bluff: Decision, voice: Voice) -> str:
    key = "review.bluff.sound" if bluff.grade.fine else "review.bluff.unsound"
    return voice.about(bluff.view.seat, key, call=bluff.action)


def _ending(stop: Stop, voice: Voice) -> Scene:
    hand = stop.hand
    if not hand.finished:
        return {"title": voice.say("review.open.title"), "lines": [voice.say("review.open")]}
    told = story(hand.last.steps(), voice)[-1]
    swing = voice.say("review.swing", start=Percent(hand.start, 0), end=Percent(hand.end, 0))
    lines = [" ".join(line["fact"] for line in told), swing]
    if given := sum(decision.lost for decision in hand.their_decisions):
        key = "review.their_mistakes" if given >= 0.001 else "review.their_slips"
        lines.append(voice.about(other(hand.last.seat), key, chance=Percent(given)))
    return {"title": voice.say("review.ending"), "lines": lines}
