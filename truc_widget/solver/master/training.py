"""El Mestre learns a game from nothing but playing himself.

Each step pulls his frequencies towards the moves that did best, against a pull towards trying
everything. That warmth makes the two seats settle instead of chasing each other, and is let down
as he goes. After each term, the chance to win from each score is worked out again from his play.
"""

import json
from collections.abc import Callable
from itertools import pairwise

import numpy as np

from ...engine import Rules
from ...strategy.chances import Solution
from ...strategy.holdings import Floats
from ...strategy.master.games import network_path
from ...strategy.master.graph import MOVES
from ...strategy.master.hands import hands_of
from ...strategy.master.network import Layers
from ...strategy.master.player import Master
from ...strategy.master.positions import Play, dealt, play_of
from ...strategy.master.stakes import with_finished_games
from ...strategy.master.stored import to_bytes
from .climbing import Climber
from .drawing import draw_graph
from .lessons import gradients
from .self_play import Dice, deals, endings

STEPS = 20_000
_WIDTHS = (64, 48)
_DEALS = 192  # In a step.
_TERMS = 8
_RATE = 5e-3
_WARMTH = (0.12, 0.025)  # At first and at last, in points.
_HANDS = 6  # Played after a term to find the chances, for each step of the whole training.
_LAST_HANDS = 2600  # At each score. With fewer, too few faltas come up, and a lead looks too safe.
_FORGETS = 0.4  # The share of the hands of earlier terms.
_SURE = 1e-5


def train(rules: Rules, steps: int, on_step: Callable[[], object]) -> Master:
    dice, graph = np.random.default_rng(0), draw_graph(rules)
    play = play_of(rules, graph, _guessed_chances(rules.target))
    layers = _first_layers(rules, play, dice)
    climbers, average = [*map(Climber, layers)], [layer.copy() for layer in layers]
    often, tally = ~play.stakes.finished / rules.target**2, np.zeros(())
    hands = 2 + _HANDS * steps // rules.target**2
    for term in np.array_split(np.arange(steps), _TERMS):
        master = Master(rules, play, layers)
        for step in term.tolist():
            done, scores = step / steps, dice.choice(len(often), _DEALS, p=often)
            starts = np.array(dealt(play, scores, *deals(hands_of(rules), _DEALS, dice)))
            warmth = _WARMTH[0] * (_WARMTH[1] / _WARMTH[0]) ** min(done / 0.8, 1)
            rate = _RATE * min((step + 1) / 30, 1) * (1 - done)
            pulls = gradients(master, starts, warmth, dice)
            for climber, pull, layer, mean in zip(climbers, pulls, layers, average, strict=True):
                climber.step(pull, rate)
                mean += (layer - mean) / (1 + step / 20)
            on_step()
        many = _LAST_HANDS if term[-1] == steps - 1 else hands
        tally = (1 - _FORGETS) * tally + endings(Master(rules, play, average), many, dice)
        chances, often = _from_endings(tally / tally.sum(axis=1, keepdims=True), rules.target)
        play = play_of(rules, graph, chances)
    return Master(rules, play, average)


def save(master: Master, schooling: Solution) -> None:
    chances = _unfinished(master.play.stakes.before, master.rules.target).astype(float).round(5)
    network_path(schooling).write_bytes(to_bytes(master))
    stored = {**schooling.label, "chances": chances.tolist()}
    schooling.chances_path.write_text(json.dumps(stored) + "\n")


def _first_layers(rules: Rules, play: Play, dice: Dice) -> Layers:
    senses = len(Master(rules, play, []).sensed(dealt(play, 0, 0, 0)))
    sizes = pairwise((senses, *_WIDTHS, MOVES))
    layers = [dice.normal(0, inputs**-0.5, (inputs + 1, outputs)) for inputs, outputs in sizes]
    layers[-1] *= 0.1
    return [layer.astype(np.float32) for layer in layers]


def _guessed_chances(target: int) -> Floats:
    ma, dealer = target - np.indices((target, target))
    chances: Floats = 0.5 + np.tanh(0.45 * (dealer - ma) / np.sqrt(ma + dealer)) / 2
    return chances.astype(np.float32)


def _from_endings(shares: np.ndarray, target: int) -> tuple[Floats, np.ndarray]:
    """Mà's chance at each score, and how often to practise it: partly as games do, partly alike."""
    chances = np.zeros((target, target), np.float32)
    visits, reached = np.zeros((target, target)), np.eye(1, target**2).reshape(target, target)
    for _ in range(2 * target):  # Every hand scores, so no game is longer.
        chances = _unfinished(shares @ with_finished_games(1 - chances.T), target)
        visits += reached
        reached = _unfinished(np.pad(reached, (0, 1)).ravel() @ shares, target).T
    often = np.pad(0.6 * visits / visits.sum() + 0.4 / visits.size, (0, 1)).ravel()
    return np.clip(chances, _SURE, 1 - _SURE).astype(np.float32), often


def _unfinished(by_score: np.ndarray, target: int) -> np.ndarray:
    """By mà's points and the dealer's."""
    return by_score.reshape(target + 1, -1)[:-1, :-1]
