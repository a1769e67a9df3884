"""Draws a game's `Graph` by making every move in the engine."""

from collections.abc import Hashable, Iterator
from itertools import product

import numpy as np

from ...engine import CARDS_EACH, SIDES, Action, Hand, Rules, Say
from ...engine.events import EnvitCalled
from ...strategy.master.graph import (
    CONCEDE,
    KEEN,
    MOVES,
    NOBODY,
    SILENT,
    SUNG,
    Graph,
    biddings,
    move_of,
)

_BEST_COUNT = 2  # Who is paid, beside the two seats.


def draw_graph(rules: Rules) -> Graph:
    hands: list[Hand] = []
    nodes: dict[Hashable, int] = {}
    stages: dict[Hashable, int] = {}

    def node_of(hand: Hand) -> int:
        node = nodes.setdefault(_identity(hand), len(nodes))
        if node == len(hands):
            hands.append(hand)
        return node

    scores = product(range(rules.target + 1), repeat=len(SIDES))
    start = [node_of(Hand.dealt(rules, 0, (ma, dealer))) for ma, dealer in scores]
    rows = []
    for hand in hands:  # It grows as they are found.
        after = [NOBODY] * MOVES
        for move, action in _moves(hand):
            after[move] = node_of(hand.after(hand.turn or 0, action))
        stage = stages.setdefault(_stage(hand), len(stages))
        rows.append({"after": after, "stage": stage, **_described(hand, after)})
    tables = {name: np.array([row[name] for row in rows]) for name in rows[0]}
    return Graph(start=np.array(start), **tables)


def _identity(hand: Hand) -> Hashable:
    if hand.outcome:
        return hand.outcome.winner, hand.outcome.points, _payment(hand)
    cards = hand.winners, len(hand.on_table), hand.due
    return cards, hand.bets, hand.envit.calls, hand.envit.caller, _payment(hand), _callers(hand)


def _stage(hand: Hand) -> Hashable:
    if hand.envit.caller is not None:
        return len(hand.envit.calls)
    return _played(hand), hand.bets.level, hand.open_call, hand.may_open_envit(hand.turn or 0)


def _moves(hand: Hand) -> Iterator[tuple[int, Action]]:
    """A lead is always a middling card, which the three cards that follow lose to, tie and beat."""
    if hand.turn is None:
        return
    cards = sorted(hand.rules.deck, key=hand.rules.strength)
    weak, middling, strong = cards[0], cards[len(cards) // 2], cards[-1]
    for action in hand.legal_actions(hand.turn, (middling,)):
        if isinstance(action, Say):
            yield move_of(hand, action), action
        else:
            yield from enumerate((weak, middling, strong) if hand.on_table else [middling] * 3)


def _described(hand: Hand, after: list[int]) -> dict[str, object]:
    seat, outcome, runs = hand.turn or 0, hand.outcome, biddings(hand.rules)
    weighed = [node != NOBODY for node in after]
    weighed[CONCEDE] &= hand.conceding_dodges_envit  # Otherwise it gains nothing.
    bids = hand.envit.caller is not None or hand.may_open_envit(seat)
    priced, payee = _payment(hand)
    return {
        "weighed": weighed,
        "actor": NOBODY if outcome else seat,
        "played": _played(hand),
        "forced": int(hand.forces_best_card),
        "level": hand.bets.level,
        "bidding": runs.index(hand.envit.calls) if bids else NOBODY,
        "priced": runs.index(priced),
        "payee": SIDES if payee == _BEST_COUNT else (payee, payee),
        "told": [_told(hand, each) for each in SIDES],
        "taker": outcome.winner if outcome else NOBODY,
        "points": outcome.points if outcome else 0,
        "facts": _facts(hand, seat),
    }


def _facts(hand: Hand, seat: int) -> list[bool]:
    rules, envit, bets, callers = hand.rules, hand.envit, hand.bets, _callers(hand)
    winners = (*hand.winners, NOBODY, NOBODY)[:2]
    _, payee = _payment(hand)
    return [
        seat == hand.ma,
        seat == hand.due,
        *(_played(hand) == cards for cards in range(2 * CARDS_EACH)),
        *(winner == side for winner in winners for side in (seat, 1 - seat, None)),
        *(bets.level > level for level in range(len(rules.calls))),
        bets.caller is not None,
        bets.choosing is not None,
        bets.closed,
        *(hand.may_raise(each) for each in (seat, 1 - seat)),
        *(hand.may_open_envit(each) for each in (seat, 1 - seat)),
        envit.caller is not None,
        *(payee == each for each in (seat, 1 - seat, _BEST_COUNT)),
        *(callers[:1] == (each,) for each in (seat, 1 - seat)),
        *(callers[-1:] == (each,) for each in (seat, 1 - seat)),
        *(len(callers) > calls for calls in (1, 2)),
        *(call in envit.calls for call in rules.envit_calls),
    ]


def _played(hand: Hand) -> int:
    return sum(len(trick.plays) for trick in hand.tricks)


def _callers(hand: Hand) -> tuple[int, ...]:
    return tuple(event.seat for event in hand.events if isinstance(event, EnvitCalled))


def _payment(hand: Hand) -> tuple[tuple[Say, ...], int]:
    """The calls whose worth the envit pays, and to whom. Told no counts, it stays owed."""
    envit = hand.envit
    if envit.paid:
        return envit.calls[:-1], envit.paid.winner
    return (envit.calls, _BEST_COUNT) if envit.owed else ((), NOBODY)


def _told(hand: Hand, seat: int) -> int:
    envit = hand.rules.customs.envit
    if envit and hand.envit.owed:
        return SUNG if envit.paid_at_once else KEEN
    return KEEN if seat in _callers(hand) else SILENT
