"""The working behind a reading of the opponent: count the cards, then weigh how they played."""

from fractions import Fraction
from itertools import combinations

from ....engine import Card, View
from ....players.odds import takes_hand
from ...explanations.voice import Voice
from ..tasks import THEM
from .working import Chance, Ratio, misses, unbroken

_DEALS = 1000


def working(view: View, least: Card | None, chance: float, voice: Voice) -> dict[str, str]:
    """For the `chance` that the opponent holds `least` or better or, with none, that you win."""
    counted, line = _holds(view, least, voice) if least else _ahead(view, voice)
    steps, yes = {voice.say("odds.reading.count"): line}, round(_DEALS * counted)
    weigh = voice.say("odds.reading.weigh")
    if yes in (0, _DEALS) or not 0 < chance < 1:
        return steps
    # Bayes' rule: the odds after a clue are the odds before it, times how telling the clue is.
    telling = chance / (1 - chance) / float(counted / (1 - counted))
    times = round(max(telling, 1 / telling), 1)
    if times == 1:
        return steps | {weigh: voice.say("odds.reading.no_clue")}
    no, factor = _DEALS - yes, voice.words.number(times, 1)
    before = yes if telling > 1 else no
    after = round(before * times)
    weights = (after, no) if telling > 1 else (yes, after)
    result = voice.words.percent(weights[0] / sum(weights), digits=0)
    weighing = voice.words.say(
        "odds.reading.more" if telling > 1 else "odds.reading.less",
        deals=_DEALS,
        holding=yes,
        lacking=no,
        times=factor,
        weighed=unbroken(f"{before} × {factor} ≈ {after}"),
        sum=unbroken(f"{weights[0]} ÷ ({weights[0]} + {weights[1]}) ≈ {result}"),
    )
    return steps | {weigh: weighing}


def _holds(view: View, least: Card, voice: Voice) -> tuple[Fraction, str]:
    strength, unseen = view.rules.strength, len(view.unseen)
    lower = sum(strength(card) < strength(least) for card in view.unseen)
    chance = Chance.of(*misses(lower, unseen, view.hand.cards_left(THEM))).opposite
    facts = {"card": least, "lower": lower, "unseen": unseen, "sum": chance}
    return chance.value, voice.say("odds.reading.holds", **facts)


def _ahead(view: View, voice: Voice) -> tuple[Fraction, str]:
    strengths = sorted(map(view.rules.strength, view.unseen))
    hands = [*combinations(strengths, view.hand.cards_left(THEM))]
    beaten = {held for held in set(hands) if takes_hand(view, held)}
    won = Ratio(sum(held in beaten for held in hands), len(hands))
    facts = {"won": won.part, "hands": won.whole, "sum": Chance.of(won)}
    return Fraction(*won), voice.say("odds.reading.ahead", **facts)
