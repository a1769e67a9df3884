"""The rule that chose the hands of the day. It prints their seeds, in the order of the days."""

import argparse
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from enum import Enum, auto
from itertools import count, islice

from truc_widget.engine import CALLS, Action, Card, Game, Say, View, other
from truc_widget.engine.luck import draw
from truc_widget.players import PLAYERS, take_turn
from truc_widget.players.odds import card_odds, hand_odds
from truc_widget.teaching.adviser.solved.verdict import Verdict, suggested
from truc_widget.teaching.daily.hands import OPPONENT, SEAT, dealt, is_over
from truc_widget.teaching.review.habits import is_bluff

DAYS = 1096
_BOT = PLAYERS[OPPONENT]
# Chances to take the hand, by the cards alone.
_NO_WALKOVER = 0.2, 0.8
_IN_DOUBT = 0.1, 0.75
_BLUFFING_BELOW = 0.25


class Theme(Enum):
    """They come equally often, so that knowing the rule does not tell how to answer a call."""

    BLUFF = auto()  # The coach calls with poor cards.
    CATCH = auto()  # The opponent bluffs, and the coach does not refuse.
    BELIEVE = auto()  # The opponent calls with good cards, and the coach refuses.


def theme_of(seed: int) -> Theme | None:
    """None for a walkover, and for a hand in which nothing much can be done wrong."""
    game = dealt(seed)
    if not _within(_NO_WALKOVER, game.view(SEAT)):
        return None
    quiet = list(_turns(game, _quietly))
    meets_a_call = any(_faces_a_doubtful_call(turn.view(SEAT)) for turn in quiet)
    falls_behind = any(0 < hand_odds(turn.view(SEAT)) < _BLUFFING_BELOW for turn in quiet)
    if not (meets_a_call or falls_behind):
        return None
    turns = list(_turns(game, lambda view: suggested(view, _BOT).action))
    verdicts = [suggested(turn.view(SEAT), _BOT) for turn in turns]
    if len(turns) < 2 or not any(map(_can_go_wrong, verdicts)):
        return None
    for turn, verdict in zip(turns, verdicts, strict=True):
        if meets_a_call and _faces_a_doubtful_call(verdict.view):
            bluffed = hand_odds(turn.view(other(SEAT))) < _BLUFFING_BELOW
            if verdict.action is Say.FOLD:
                return None if bluffed else Theme.BELIEVE
            return Theme.CATCH if bluffed else None
        if verdict.action in CALLS and is_bluff(verdict.appraisal, verdict.action):
            return Theme.BLUFF
    return None


def _turns(game: Game, choose: Callable[[View], Action]) -> Iterator[Game]:
    """The hand at each of the player's turns."""
    while not is_over(game):
        if game.turn == SEAT:
            yield game
            game = game.apply(choose(game.view(SEAT)))
        else:
            game = take_turn(game, _BOT)


def _quietly(view: View) -> Action:
    """A sensible card, and never a call or a refusal."""
    if view.open_call:
        return Say.ACCEPT
    odds = card_odds(view)
    return max(view.cards, key=lambda card: (odds[card], -view.rules.strength(card)))


def _within(bounds: tuple[float, float], view: View) -> bool:
    return bounds[0] <= hand_odds(view) <= bounds[1]


def _faces_a_doubtful_call(view: View) -> bool:
    """After the first trick, when there is something to go by."""
    return bool(view.open_call and view.hand.winners) and _within(_IN_DOUBT, view)


def _can_go_wrong(verdict: Verdict) -> bool:
    """By a move that a person might well make: leaving the hand and raising do not count."""
    likely = (verdict.view.rules.calls[0], Say.ACCEPT, Say.FOLD)
    moves = (a for a in verdict.view.legal_actions if isinstance(a, Card) or a in likely)
    return any(not Verdict.within(verdict.appraisal, move).grade.fine for move in moves)


def seeds() -> Iterator[int]:
    """Each day draws a theme, and takes the lowest seed that has it and is still free."""
    candidates, found = count(), defaultdict[Theme | None, deque[int]](deque)
    for day in count():
        theme = list(Theme)[draw(day, "theme") % len(Theme)]
        while not found[theme]:
            seed = next(candidates)
            found[theme_of(seed)].append(seed)
        yield found[theme].popleft()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=DAYS)
    for chosen in islice(seeds(), parser.parse_args().days):
        print(chosen, flush=True)
