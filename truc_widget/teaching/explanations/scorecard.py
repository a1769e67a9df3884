"""A card for keeping the score at a real table, as its game counts it."""

from html import escape
from typing import NamedTuple

from .voice import Voice

_GAMES = 2
_MOST_NUMBERED = 30  # With more boxes, only every fifth has room for its number.
_RING = "◯"


class _Run(NamedTuple):
    """Boxes under one heading."""

    heading: str
    boxes: list[str]


def scorecard(voice: Voice) -> str:
    """As HTML. In each game a side has a box for its name, and then its boxes to mark."""
    runs = [run for run in _runs(voice) if run.boxes]
    headings = "".join(f'<th colspan="{len(run.boxes)}">{escape(run.heading)}</th>' for run in runs)
    side = "<tr><td></td>" + "".join(map(_boxes, runs)) + "</tr>"
    names = (escape(voice.say("scorecard.game", number=game + 1)) for game in range(_GAMES))
    games = "".join(f"<tr><th>{name}</th>{headings}</tr>{side * 2}\n" for name in names)
    has_longs = voice.rules.customs.scoring.has_longs
    title = escape(voice.say("scorecard.title"))
    how = escape(voice.say("scorecard.how.bundles" if has_longs else "scorecard.how"))
    return f'<section class="score"><h2>{title}</h2><p>{how}</p><table>{games}</table></section>\n'


def _runs(voice: Voice) -> list[_Run]:
    scoring, target = voice.rules.customs.scoring, voice.rules.target
    if scoring.has_longs:
        longs = _Run(voice.say("counters.longs"), _numbers(voice.rules.amount(target).longs))
        return [longs, _Run(voice.say("counters.petits"), [_RING] * (scoring.bundle - 1))]
    every = 1 if target <= _MOST_NUMBERED else 5
    if half := scoring.malas(target):
        halves = voice.say("counters.malas"), voice.say("counters.buenas")
        return [_Run(heading, _numbers(half, every)) for heading in halves]
    return [_Run(voice.say("scorecard.points"), _numbers(target, every))]


def _numbers(count: int, every: int = 1) -> list[str]:
    return ["" if number % every else str(number) for number in range(1, count + 1)]


def _boxes(run: _Run) -> str:
    first, *rest = run.boxes
    return f'<td class="first">{first}</td>' + "".join(f"<td>{box}</td>" for box in rest)
