"""The places where a review stops, and the chart of the chance to win through them."""

from typing import NamedTuple

from ...engine import View
from ...teaching.adviser.remarks import move_name, opponent_name
from ...teaching.explanations.voice import Voice
from ...teaching.review.analysis import Decision, HandReview, Review
from ...words.catalog import Percent
from ..parts.controls import button
from ..scenes.intents import Do
from ..scenes.review import ChanceChart, ChartPoint


class Stop(NamedTuple):
    """A decision of the seat, or else the last position of a hand."""

    hand: HandReview
    decision: Decision | None

    @property
    def view(self) -> View:
        return self.decision.view if self.decision else self.hand.last

    @property
    def chance(self) -> float:
        return self.decision.chance if self.decision else self.hand.end

    @property
    def mistaken(self) -> bool:
        return self.decision is not None and not self.decision.grade.fine

    @property
    def bluffs(self) -> list[Decision]:
        """The opponent's bluffs so far in this hand."""
        seen = len(self.view.hand.events)
        return [bluff for bluff in self.hand.their_bluffs if len(bluff.view.hand.events) < seen]


def stops_of(review: Review) -> list[Stop]:
    return [Stop(hand, decision) for hand in review.hands for decision in (*hand.decisions, None)]


def chart(review: Review, stops: list[Stop], at: int | None, voice: Voice) -> ChanceChart:
    points: list[ChartPoint] = []
    marked: set[Decision] = set()
    for place, stop in enumerate(stops):
        bluffed = not marked.issuperset(stop.bluffs)
        marked.update(stop.bluffs)
        decision = stop.decision
        points.append(
            {
                **button(_label(stop, voice, bluffed), Do.SHOW_MOMENT, place),
                "before": round(stop.chance + (decision.lost if decision else 0), 4),
                "chance": round(stop.chance, 4),
                "hand": stop.view.dealt.number + 1,
                "grade": decision.grade.value if decision else None,
                "mistaken": stop.mistaken,
                "bluff": bluffed,
                "here": place == at,
            }
        )
    # An opponent's habits count only in the hand that is being played.
    title = "review.chart.habits" if review.knows_habits else "review.chart"
    return {
        "title": voice.say(title, name=opponent_name(review.opponent, voice.words)),
        "start": round(review.ledger.start, 4),
        "points": points,
        "levels": [voice.words.percent(level, digits=0) for level in (1, 0.5, 0)],
        "hands": voice.say("review.chart.hands"),
        "bluff": voice.say("review.chart.bluff") if marked else "",
    }


def _label(stop: Stop, voice: Voice, bluffed: bool) -> str:
    facts = {"number": stop.view.dealt.number + 1, "chance": Percent(stop.chance, 0)}
    if stop.decision is None:
        label = voice.say(f"review.point.{'end' if stop.hand.finished else 'open'}", **facts)
    else:
        move = move_name(stop.decision.action, voice.words)
        grade = voice.say(f"grade.{stop.decision.grade}")
        label = voice.say("review.point.move", move=move, grade=grade, **facts)
    return f"{label} {voice.say('review.point.bluff')}" if bluffed else label
