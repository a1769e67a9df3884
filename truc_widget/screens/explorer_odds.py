"""The explorer's odds: what the opponent probably holds, and who wins from each score."""

from ..engine import View, other
from ..strategy.chances import solution_for
from ..strategy.spot import holding_of, spot_of, tree_seat
from ..teaching.catalog import Catalog, Percent
from ..teaching.voice import Voice
from .explorer_chart import by_chance, hand_name, ranks_of
from .screen import Scene

_LIKELIEST = 10


def belief(view: View, words: Catalog) -> Scene:
    """For a hand in play, while the opponent still holds a card."""
    spot, them, mine = spot_of(view), other(tree_seat(view)), holding_of(view)
    hands, now, prior = spot.holdings(them), spot.belief(them, mine), by_chance(spot, them, mine)

    def row(name: str, ranks: list[int], places: list[int]) -> Scene:
        shares = {"now": float(now[places].sum()), "chance": float(prior[places].sum())}
        texts = [words.percent(share) for share in shares.values()]
        return {"name": name, "ranks": ranks, "texts": texts, **shares}

    def table(key: str, rows: list[Scene]) -> Scene:
        heads = [words.say(f"explorer.belief.{head}") for head in (key, "now", "chance")]
        return {"heads": heads, "rows": rows}

    by_best = []
    for strength in reversed(range(len(view.rules.ranking))):
        places = [place for place, held in enumerate(hands) if held[-1] == strength]
        name = hand_name((strength,), view.rules, words)
        by_best.append(row(name, ranks_of([strength], view.rules), places))
    tables = [table("best", by_best)]
    if len(hands[0]) > 1:
        likeliest = sorted(range(len(hands)), key=lambda place: -now[place])[:_LIKELIEST]
        rows = [
            row(hand_name(hands[at], view.rules, words), ranks_of(hands[at], view.rules), [at])
            for at in likeliest
        ]
        tables.append(table("likeliest", rows))
    told = abs(now - prior).sum() > 1e-4
    return {
        "title": words.say("explorer.belief.title"),
        "reading": words.say("explorer.belief.reading" if told else "explorer.belief.untold"),
        "tables": tables,
    }


def score_map(view: View, voice: Voice) -> Scene:
    """The seat's chance before the deal: a row for each of its scores, with mà as set up."""
    chances, points = solution_for(view.rules).chances, range(view.rules.target)
    here = view.dealt.score[view.seat], view.dealt.score[other(view.seat)]

    def cell(mine: int, theirs: int) -> Scene:
        chance = chances[mine][theirs] if view.ma == view.seat else 1 - chances[theirs][mine]
        label = voice.say("explorer.map.cell", mine=mine, theirs=theirs, chance=Percent(chance))
        return {
            "value": f"{mine} {theirs}",
            "label": label,
            "chance": round(chance, 3),
            "text": str(min(max(round(100 * chance), 1), 99)),  # No score is a certainty.
            "on": (mine, theirs) == here,
        }

    return {
        "title": voice.about(view.ma, "explorer.map.title"),
        "reading": voice.say("explorer.map.reading"),
        "mine": voice.say("explorer.map.mine"),
        "theirs": voice.say("explorer.map.theirs"),
        "rows": [[cell(mine, theirs) for theirs in points] for mine in points],
    }
