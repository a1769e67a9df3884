"""A side's score, in the counters that its game is kept with."""

from math import ceil
from typing import Literal

from ...engine import Rules, Side, View
from ...teaching.explanations.voice import Voice
from ..scenes.table import Counters, SideScore

_MOST_IN_A_ROW, _MOST_CHALKED = 12, 15  # A longer game shows a bar.
_Look = Literal["beans", "bar", "boxes", "longs", "petits"]


def side_score(view: View, voice: Voice, side: Side) -> SideScore:
    rules, points = view.rules, view.score[side]
    if rules.customs.scoring.has_longs:
        counters = _sticks(view.dealt.score[side], points, rules, voice)
    else:
        counters = _points(points, rules, voice)
    spoken = voice.about_side(side, "board.score", points=points, target=rules.target)
    if any(row["idle"] for row in counters):
        half = next(row for row in counters if not row["idle"])
        spoken = voice.say(
            "counters.in_half", score=spoken, half=half["name"], number=half["count"]
        )
    return {
        "name": voice.side_label(side),
        "points": rules.amount(points).longs,
        "counters": counters,
        "spoken": spoken,
    }


def _row(look: _Look, count: int, places: int, name: str = "", box: int = 0) -> Counters:
    return {
        "look": look,
        "name": name,
        "count": min(max(count, 0), places),
        "places": places,
        "box": box,
        "fresh": 0,
        "gone": 0,
        "fate": "",
        "idle": False,
    }


def _points(points: int, rules: Rules, voice: Voice) -> list[Counters]:
    scoring = rules.customs.scoring
    half = scoring.malas(rules.target)
    look: _Look = "boxes" if scoring.box else "beans"
    most = _MOST_CHALKED if scoring.box else _MOST_IN_A_ROW
    if (half or rules.target) > most:
        return [_row("bar", points, rules.target)]
    if not half:
        return [_row(look, points, rules.target, box=scoring.box)]
    malas = _row(look, points, half, voice.say("counters.malas"), scoring.box)
    buenas = _row(look, points - half, half, voice.say("counters.buenas"), scoring.box)
    (malas if points > half else buenas)["idle"] = True
    return [malas, buenas]


def _sticks(before: int, points: int, rules: Rules, voice: Voice) -> list[Counters]:
    """Until the next deal, they also show what the hand has done to them."""
    had, has = rules.amount(before), rules.amount(points)
    places = ceil(rules.target / has.bundle)
    look: _Look = "longs" if places <= _MOST_IN_A_ROW else "bar"
    longs = _row(look, has.longs, places, voice.say("counters.longs"))
    petits = _row("petits", has.petits, has.bundle, voice.say("counters.petits"))
    longs["fresh"] = max(longs["count"] - had.longs, 0)
    petits["fresh"] = max(petits["count"] - had.petits, 0)
    if points < before:
        petits["gone"], petits["fate"] = before - points, "wiped"
    elif has.petits < had.petits:
        petits["gone"], petits["fate"] = has.bundle - has.petits, "traded"
    return [longs, petits]
