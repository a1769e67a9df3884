"""The chances that he states, against how often the game is then won with him in both seats."""

from collections.abc import Iterator
from itertools import count

import numpy as np

from truc_widget.engine import Action, Game, other
from truc_widget.players.bots import Player, take_turn
from truc_widget.solver.master.self_play import deals, luck_for, played_out
from truc_widget.strategy.master.hands import hands_of
from truc_widget.strategy.master.player import Master
from truc_widget.strategy.master.positions import after, dealt
from truc_widget.strategy.master.reading import move_for, position_against
from truc_widget.strategy.spot import tree_seat

_ONE_IN = 7  # Turns, so that few come from one hand.
_NEAREST = 8  # Scores, to a chance that is drawn.
ENDINGS = 40  # Of the game, for each position.


def turns(master: Master, bot: Player) -> Iterator[Game]:
    """Some turns of hands, without end. Their scores are chosen so that every tenth gets many."""
    stakes, moves, dice = master.play.stakes, count(), np.random.default_rng(0)
    for seed in count():
        gaps = np.where(stakes.finished, 2, abs(stakes.before - dice.random()))
        score = divmod(int(dice.choice(gaps.argsort()[:_NEAREST])), master.rules.target + 1)
        game = Game(rules=master.rules, seed=seed, ma=0, score=score)
        while game.turn is not None and game.hand_number == 0:
            if next(moves) % _ONE_IN == 0:
                yield game
            game = take_turn(game, bot)


def won_after(master: Master, game: Game, action: Action, dice: np.random.Generator) -> float:
    """The share of games won after a move, with the cards that were really dealt, and then any."""
    play, hands, view = master.play, hands_of(master.rules), game.view(game.turn)
    (theirs,) = hands.numbers([hands.bits_of(game.deals[game.hand_number][other(view.seat)])])
    position, seat = position_against(play, view, theirs), tree_seat(view)
    moved = after(play, position, move_for(view.hand, position, seat, action))
    starts, wins, side = (
        np.array(moved)[:, None].repeat(ENDINGS, axis=1),
        0,
        master.rules.target + 1,
    )
    while going := starts.shape[1]:
        scores = played_out(
            master, starts, (luck_for(master, going, dice), np.arange(going))
        ).scores
        wins += int((play.stakes.to_go[seat, scores] == 0).sum())
        ma, dealer = np.divmod(scores[~play.stakes.finished[scores]], side)
        starts = np.array(dealt(play, dealer * side + ma, *deals(hands, len(ma), dice)))
        seat = other(seat)
    return wins / ENDINGS
