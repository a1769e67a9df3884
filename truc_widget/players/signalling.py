"""Letting bots signal. A bot may have a `signals(view)`, which lists its signs for this hand."""

from collections import Counter
from collections.abc import Sequence

from ..engine import Game, Seat, Sign, View
from ..engine.claims import fresh_gesture
from ..engine.signals import MOST_SIGNALS
from .bots import Player, WrongAnswer, guarded


def with_signals(game: Game, bots: Sequence[Player | None]) -> Game:
    """The game once each bot has made the signs that it wants and has not made yet.

    `bots` go by seat, with None for a person. Raises `BotError` for a hook that fails.
    """
    if not game.rules.partners or game.turn is None:
        return game
    # The partner of the seat to act goes last, having seen the rest: it may have a word to say.
    seats = [(game.turn + step) % len(bots) for step in (0, 1, 3, 2)]
    before = None
    while game is not before:  # One sign may prompt another.
        before = game
        for seat in seats:
            if (bot := bots[seat]) is not None and hasattr(bot, "signals"):
                for sign in guarded(bot, game.view(seat), _new_signs):
                    game = game.signal(sign, seat)
    return game


def without_fresh_gesture(game: Game, seat: Seat, bots: Sequence[Player | None]) -> Game:
    """The game as if a seat had not made its last gesture, unless a move has followed that.

    What the bots have signalled since goes too, for it may have been an answer.
    """
    if game.turn is None or (gesture := fresh_gesture(game.view(seat))) is None:
        return game
    history = game.history
    place = max(at for at, step in enumerate(history) if step == (seat, gesture.sign))
    by_people = (step for step in history[place + 1 :] if bots[step[0]] is None)
    return game.replayed((*history[:place], *by_people))


def _new_signs(bot: Player, view: View) -> list[Sign]:
    answer = bot.signals(view)  # type: ignore[attr-defined]
    wanted = [answer] if isinstance(answer, str) else list(answer or ())
    made = Counter(signal.sign for signal in view.signals if signal.seat == view.seat)
    room, new = MOST_SIGNALS - made.total(), []
    for sign in wanted:
        if not isinstance(sign, str) or sign not in view.rules.signs:
            raise WrongAnswer("bot_sign", text=sign, choices=", ".join(view.rules.signs))
        made[Sign(sign)] -= 1
        if made[Sign(sign)] < 0:
            new.append(Sign(sign))
    return new[:room]
