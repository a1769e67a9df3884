"""What a hand does to the counters, in a game that keeps its points as longs and petits."""

from ...engine import View, other
from ...engine.events import HandEnded
from .voice import Voice


def counter_news(ended: HandEnded, view: View, voice: Voice) -> tuple[str, str] | None:
    """What happened and why, if petits have become a long or were wiped out."""
    if not view.rules.customs.scoring.has_longs or ended.winner is None or view.winner is not None:
        return None
    before, loser = view.dealt.score, other(ended.winner)
    had, has = (view.rules.amount(score[ended.winner]) for score in (before, view.score))
    made = voice.say("event.long_made", bundle=has.bundle) if has.petits < had.petits else ""
    if wiped := before[loser] - view.score[loser]:
        lost = voice.about_side(loser, "event.wiped", points=wiped)
        return f"{made} {lost}".strip(), voice.say("why.wiped")
    return (made, "") if made else None


def counter_rule(voice: Voice) -> str:
    """For where the score is not known. Empty in a game of plain points."""
    scoring = voice.rules.customs.scoring
    return voice.say("why.counters", bundle=scoring.bundle) if scoring.has_longs else ""
