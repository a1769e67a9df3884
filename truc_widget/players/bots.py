"""Asking any bot, ours or a user's, for its move without letting it harm the game."""

import math
import sys
from collections.abc import Callable, Mapping
from decimal import Decimal
from numbers import Real
from typing import Any, TypeVar

from ..engine import Action, Card, Game, Seat, TrucError, View
from ..engine.actions import read_action
from ..engine.luck import decision_luck
from ..engine.text.record import SEAT_LETTERS

Mix = dict[Action, float]
Player = Callable[[View], Action | str | Mapping[Any, float]]

_MOVES = (Card, str)  # Far quicker to tell than a mapping.
_NUMBERS = (float, int, Real, Decimal)  # The commonest first, for speed.
_T = TypeVar("_T")


class BotError(TrucError):
    """A bot raised an exception or chose an illegal move. `view` is the position."""

    @property
    def view(self) -> View:
        view: View = self.facts["view"]
        return view


class WrongAnswer(TrucError):
    """Raised under `guarded`, which adds the bot and its position."""


def bot_name(bot: Player) -> str:
    return str(getattr(bot, "__name__", type(bot).__name__))[:24]


def take_turn(game: Game, bot: Player) -> Game:
    """The game after the bot has moved for the seat to act."""
    return game.apply(chosen_move(game, game.turn or 0, bot))


def chosen_move(game: Game, seat: Seat, bot: Player) -> Action:
    """One of the bot's moves, drawn with the game's own luck."""
    view = game.view(seat)
    luck = decision_luck(game.seed, game.hand_number, len(view.hand.events))
    mix = ask(bot, view)
    # Legal order, not the bot's, so that equal mixes always give the same move.
    options = [action for action in view.legal_actions if mix.get(action)]
    luck *= sum(mix.values())
    for action in options[:-1]:
        luck -= mix[action]
        if luck < 0:
            return action
    return options[-1]


def ask(bot: Player, view: View) -> Mix:
    """The bot's answer, checked, as weights for legal actions."""
    return guarded(bot, view, _mix)


def guarded(bot: Player, view: View, question: Callable[[Player, View], _T]) -> _T:
    """Whatever goes wrong in asking a bot, or in reading its answer, is a `BotError` for its seat.

    Only the stop button gets through.
    """
    try:
        return question(bot, view)
    except KeyboardInterrupt:
        raise
    except WrongAnswer as wrong:
        raise _failure(wrong.cause, bot, view, **wrong.facts) from None
    except BaseException as problem:
        raise _failure("bot_raised", bot, view, problem=_described(problem)) from problem


def _mix(bot: Player, view: View) -> Mix:
    answer = bot(view)
    if isinstance(answer, _MOVES) or not isinstance(answer, Mapping):
        return {_legal(answer, view): 1.0}
    weights = [(choice, _weight(weight)) for choice, weight in answer.items()]
    # Below the smallest normal float, a draw between the weights would no longer be fair.
    if not sys.float_info.min <= sum(weight for _, weight in weights) < math.inf:
        raise WrongAnswer("bot_answer", text=answer)
    mix: Mix = {}
    for choice, weight in weights:
        if weight:
            action = _legal(choice, view)
            mix[action] = mix.get(action, 0) + weight
    return mix


def _weight(given: Any) -> float:
    """NaN for anything that is no weight, so that it spoils the sum."""
    try:
        return math.nan if not isinstance(given, _NUMBERS) or given < 0 else float(given)
    except (ArithmeticError, TypeError, ValueError):
        return math.nan


def _legal(choice: object, view: View) -> Action:
    legal = view.legal_actions
    if isinstance(choice, _MOVES) and choice in legal:
        return legal[legal.index(choice)]
    try:
        action = read_action(str(choice), view.cards, view.rules.pack)
    except ValueError:  # An integer with too many digits to print.
        action = None
    if action is None or action not in legal:
        raise WrongAnswer("bot_illegal", text=choice)
    return action


def interrupted(bot: Player, view: View, stop: KeyboardInterrupt) -> BotError:
    """What a table shows for a bot that was stopped. Elsewhere the stop ends the program."""
    error = _failure("bot_raised", bot, view, problem=type(stop).__name__)
    error.__cause__ = stop
    return error


def _described(problem: BaseException) -> str:
    try:
        return f"{type(problem).__name__}: {problem}"[:200].removesuffix(": ").removesuffix(".")
    except Exception:  # A bot's own exception may not even print.
        return type(problem).__name__


def _failure(cause: str, bot: Player, view: View, **facts: object) -> BotError:
    return BotError(
        cause,
        bot=bot_name(bot),
        view=view,
        seat=SEAT_LETTERS[view.seat],
        score="{}-{}".format(*view.score),
        cards=" ".join(map(str, view.cards)) or "–",
        moves=", ".join(f"{SEAT_LETTERS[e.seat]} {e.action}" for e in view.hand.moves) or "–",
        legal=" ".join(map(str, view.legal_actions)),
        **facts,
    )
