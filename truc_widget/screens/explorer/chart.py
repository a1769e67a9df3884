"""Best play for every hand that the seat to act could hold, laid out in triangles."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import groupby
from math import factorial, prod

import numpy as np

from ...engine import Rules, Say, View
from ...engine.actions import SAYS
from ...strategy.holdings import Holding
from ...strategy.spot import Spot, holding_of, spot_of
from ...teaching.adviser.remarks import move_name
from ...teaching.explanations.voice import Voice
from ...words.catalog import Catalog, Percent
from ..parts.controls import button
from ..scenes.explorer import HandCell, HandChart, HandGroup, LegendEntry
from ..scenes.intents import Do
from ..scenes.parts import Button

_QUIET_KINDS = ("accept", "high", "middle", "low", "any", "last", "fold")
_MOST_TRIANGLES = 10  # More would not fit a laptop, so they are shown one at a time.
_SHOWN = 0.005
_PURE = 0.9
_RARE = 0.05  # Of the likelihood of the hand that best explains the play so far.


def ranks_of(holding: Iterable[int], rules: Rules) -> list[int]:
    """Strongest first, as a hand is read out."""
    return [rules.ranks[-1 - strength] for strength in sorted(holding, reverse=True)]


def indices(holding: Holding, rules: Rules, words: Catalog) -> list[str]:
    return [rules.pack.index_of(rank, words) for rank in ranks_of(holding, rules)]


def hand_name(holding: Holding, rules: Rules, words: Catalog) -> str:
    return " · ".join(indices(holding, rules, words)) or words.say("explorer.no_cards")


def by_chance(spot: Spot, seat: int, seen: Holding = ()) -> np.ndarray:
    """The chance of each holding if the play so far told nothing."""
    orders = [prod(map(factorial, Counter(held).values())) for held in spot.holdings(seat)]
    ways: np.ndarray = spot.ways(seat, seen) / orders
    ways /= ways.sum()
    return ways


def chart(view: View, voice: Voice, triangle: str) -> HandChart:
    """`triangle` is the strongest card of the one that was asked for, if any."""
    assert view.turn is not None
    words, size = voice.words, view.hand.cards_left(view.turn)
    cells = _cells(view, voice)

    def rank(one: Holding) -> str:
        return "".join(indices(one, view.rules, words))

    used = {kind for cell in cells.values() for kind, _ in cell["shares"]}
    legend: list[LegendEntry] = [
        {"kind": kind, "letter": _letter(kind, words), "label": _kind_name(kind, voice)}
        for kind in _kinds(view.rules)
        if kind in used
    ]
    groups: list[HandGroup] = []
    # Strongest first, a hand reads: its triangle, its column, its row.
    ordered = sorted(cells, key=lambda held: held[::-1], reverse=True)
    for best, group in groupby(ordered, key=lambda held: held[2:]):
        rows: dict[Holding, list[HandCell]] = defaultdict(list)
        columns: dict[Holding, None] = {}
        for held in group:
            rows[held[:1] if size > 1 else ()].append(cells[held])
            columns[held[1:2] if size > 1 else held] = None
        groups.append(
            {
                "best": rank(best),
                "columns": [rank(column) for column in columns],
                "rows": [{"rank": rank(r), "cells": c} for r, c in rows.items()],
            }
        )
    triangles: list[Button] = []
    if len(groups) > _MOST_TRIANGLES:
        shown = max(groups, key=lambda group: (group["best"] == triangle, _has_own_hand(group)))
        triangles = [button(g["best"], Do.SHOW_TRIANGLE, g["best"], on=g is shown) for g in groups]
        groups = [shown]
    return {
        "title": voice.about(view.turn, "explorer.chart.title"),
        "reading": words.say(f"explorer.chart.reading.{size}"),
        "pressing": voice.about(view.turn, "explorer.chart.press") if size else "",
        "size": size,
        "ranks": len(view.rules.ranking),
        "groups": groups,
        "triangles": triangles,
        "choosing": words.say("explorer.chart.strongest"),
        "legend": legend,
        "marks": {
            mark: words.say(f"explorer.chart.{mark}")
            for mark in ("mixed", "rare", "on")
            if any(cell.get(mark) for cell in cells.values())
        },
    }


def _has_own_hand(group: HandGroup) -> bool:
    return any(cell["on"] for row in group["rows"] for cell in row["cells"])


def _kinds(rules: Rules) -> tuple[str, ...]:
    return (*map(str, rules.calls), *_QUIET_KINDS)


def _letter(kind: str, words: Catalog) -> str:
    return words.say(f"explorer.letter.{kind}")


def _kind_name(kind: str, voice: Voice) -> str:
    return move_name(Say(kind), voice) if kind in SAYS else voice.say(f"explorer.kind.{kind}")


def _cells(view: View, voice: Voice) -> dict[Holding, HandCell]:
    spot, words = spot_of(view), voice.words
    names = {kind: _kind_name(kind, voice) for kind in _kinds(view.rules)}
    seat = spot.node.actor
    prior = by_chance(spot, seat)
    likelihood = np.divide(spot.belief(seat), prior, out=np.zeros_like(prior), where=prior > 0)
    mine = holding_of(view) if view.turn == view.seat else None
    cells: dict[Holding, HandCell] = {}
    for held, likely in zip(spot.holdings(seat), likelihood / likelihood.max(), strict=True):
        shares = _shares(spot, held) if likely else {}
        name, rare = hand_name(held, view.rules, words), bool(0 < likely < _RARE)
        lines = [
            words.say("explorer.cell.move", move=names[kind], share=Percent(share, 0))
            for kind, share in sorted(shares.items(), key=lambda item: -item[1])
        ]
        if rare or not shares:
            lines.append(words.say("explorer.cell.rare" if rare else "explorer.cell.impossible"))
        commonest = max(shares, key=shares.__getitem__, default=None)
        cells[held] = {
            "value": " ".join(map(str, ranks_of(held, view.rules))),
            "label": "\n".join([words.say("explorer.cell.hand", hand=name), *lines]),
            "letter": _letter(commonest, words) if commonest else "",
            "shares": [(kind, round(shares[kind], 3)) for kind in names if kind in shares],
            "mixed": commonest is not None and shares[commonest] < _PURE,
            "rare": rare,
            "on": held == mine,
        }
    return cells


def _shares(spot: Spot, held: Holding) -> dict[str, float]:
    options: list[int | Say] = [*spot.node.says, *(set(held) if spot.node.slots else ())]
    shares = spot.best_play[:, spot.row(held)]
    by_kind = {_kind(move, held): float(shares[spot.place(held, move)]) for move in options}
    return {kind: share for kind, share in by_kind.items() if share >= _SHOWN}


def _kind(move: int | Say, held: Holding) -> str:
    if isinstance(move, Say):
        return str(move)
    if held[0] == held[-1]:
        return "last" if len(held) == 1 else "any"
    return "low" if move == held[0] else "high" if move == held[-1] else "middle"
