"""The compiled inner loops. Arrays are (action, row), and each loop runs along rows for SIMD."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numba import njit

from ..strategy.holdings import Floats
from ..strategy.mistakes import mistake_rate

# What a row may do with an action.
IMPOSSIBLE, SENSELESS, SENSIBLE = 0, 1, 2

_CHUNK = 1024  # Rows at a time, so that the running sums stay in the fastest cache.
_ZERO, _ONE, _HALF = np.float32(0), np.float32(1), np.float32(0.5)
_TINY = np.float32(1e-30)

# Not cached on disk: the cache would miss a change to `mistake_rate`, which is compiled in.
compiled = njit(fastmath=True, error_model="numpy")
_mistake_rate: Callable[..., Any] = compiled(mistake_rate)


@compiled
def divide_range(reach: Floats, policy: Floats, average: Floats, weight: np.float32) -> Floats:
    """Split a range among the actions, and add the result to the average strategy."""
    flow = np.empty_like(policy)
    for action in range(len(policy)):
        for row in range(len(reach)):
            share = reach[row] * policy[action, row]
            flow[action, row] = share
            average[action, row] += weight * share
    return flow


@compiled
def weigh(pairs: Floats, reach: Floats, seat: int) -> Floats:
    """`Layer.mass`, whose `einsum` takes longer to set out than a small layer takes to sum."""
    mass = np.zeros((pairs.shape[seat], reach.shape[1]), np.float32)
    for own in range(len(mass)):
        for theirs in range(len(reach)):
            ways = pairs[own, theirs] if seat == 0 else pairs[theirs, own]
            for column in range(len(ways)):
                mass[own, column] += ways[column] * reach[theirs, column]
    return mass


@compiled
def weigh_single_cards(unseen: Floats, ways: Floats, reach: Floats) -> Floats:
    """`weigh` with one card each, where there are too many pairs to keep."""
    mass = np.zeros_like(unseen)
    for own in range(len(unseen)):
        for theirs in range(len(unseen)):
            taken = _ONE if own == theirs else _ZERO
            for column in range(len(ways)):
                left = max(unseen[theirs, column] - taken, _ZERO)
                mass[own, column] += left * reach[theirs, column]
        for column in range(len(ways)):
            mass[own, column] *= unseen[own, column] * ways[column]
    return mass


@compiled
def learn(
    by_action: Floats,
    mass: Floats,
    standing: np.ndarray,
    regrets: Floats,
    policy: Floats,
    keep: np.float32,
) -> Floats:
    """Update regrets, write the next policy with its mistakes, and return each row's value."""
    actions, rows = by_action.shape
    values = np.zeros(rows, np.float32)
    total, best, spread = np.empty((3, _CHUNK), np.float32)
    for start in range(0, rows, _CHUNK):
        span = slice(start, start + _CHUNK)
        value, weight = values[span], mass[span]
        size = len(value)
        total[:] = 0
        best[:] = -np.float32(1e30)
        for action in range(actions):
            worth, chance = by_action[action, span], policy[action, span]
            for row in range(size):
                value[row] += chance[row] * worth[row]
                best[row] = max(best[row], worth[row])
        for action in range(actions):
            worth, regret = by_action[action, span], regrets[action, span]
            allowed, chance = standing[action, span], policy[action, span]
            for row in range(size):
                old = regret[row]
                gain = worth[row] - value[row]
                new = old * (keep if old > _ZERO else _HALF) + gain
                regret[row] = new if allowed[row] == SENSIBLE else _ZERO
                wanted = max(new, _TINY) if allowed[row] == SENSIBLE else _ZERO
                chance[row] = wanted
                total[row] += wanted
        spread[:] = 0
        for action in range(actions):
            worth, allowed = by_action[action, span], standing[action, span]
            chance = policy[action, span]
            for row in range(size):
                cost = min((best[row] - worth[row]) / (weight[row] + _TINY), np.float32(6))
                share = max(chance[row] / total[row], np.float32(_mistake_rate(cost)))
                chance[row] = share if allowed[row] != IMPOSSIBLE else _ZERO
                spread[row] += chance[row]
        for action in range(actions):
            chance = policy[action, span]
            for row in range(size):
                chance[row] /= spread[row]
    return values
