"""The opening: three arranged hands, each told as it is played, a rule at a time."""

from dataclasses import replace
from typing import NamedTuple

from ...engine import Game, Score, View
from ...engine.events import Accepted, GaveUp, TrickEnded
from ..explanations.voice import Voice
from .levels import Level
from .playing import PlayOut
from .tasks import THEM, YOU


class Telling(NamedTuple):
    news: str
    point: str  # What to do next, or at the end what it came to.


def at_score(hand: PlayOut, score: Score) -> PlayOut:
    """The same hand, for a match that has not gone as it was written."""
    start = hand.game.opening
    game = Game(seed=start.seed, deals=start.deals, ma=start.ma, score=score, rules=start.rules)
    return replace(hand, game=game)


def was_refused(view: View) -> bool:
    return any(isinstance(event, GaveUp) for event in view.hand.events)


def telling(level: Level, view: View, voice: Voice) -> Telling:
    """It changes only when there is something new to read."""
    return Telling(_news(level, view, voice), _point(level, view, voice))


def _news(level: Level, view: View, voice: Voice) -> str:
    for event in reversed(view.hand.events):
        if isinstance(event, GaveUp):
            return voice.say("opening.refused")
        if isinstance(event, Accepted):
            return voice.say("opening.accepted")
        if isinstance(event, TrickEnded):
            # Her answer is stale by now, and who wins a trick has been taught.
            return "" if _was_accepted(view) else _trick(event, voice)
    return level.text.said(voice.words)


def _trick(event: TrickEnded, voice: Voice) -> str:
    """Cards go by their numbers, since their names have not been taught."""
    cards = dict(event.trick.plays)
    result = "won" if event.trick.winner == YOU else "lost" if event.leader is None else "she_leads"
    return voice.say(f"opening.{result}", yours=cards[YOU].rank, hers=cards[THEM].rank)


def _point(level: Level, view: View, voice: Voice) -> str:
    hand = level.task
    assert isinstance(hand, PlayOut)
    needs_a_shout = bool(hand.offered) and not (_was_accepted(view) or was_refused(view))
    if view.hand.outcome:
        return (level.miss if needs_a_shout else level.after).said(voice.words)
    if _was_accepted(view):
        return voice.say("opening.play_on")
    if view.hand.winners and not needs_a_shout:
        return voice.say("opening.two_tricks")
    return voice.say(f"lesson.{level.id.replace('/', '.')}.task")


def _was_accepted(view: View) -> bool:
    return any(isinstance(event, Accepted) for event in view.hand.events)
