"""What a stand-in's play and an empty chair do to a live game's result."""

from collections.abc import Collection, Sequence

from ...engine import SIDES, Game, Seat, side_of
from ..result import Result
from .chairs import LiveChair


def note_stand_ins(chairs: Sequence[LiveChair], before: Game, game: Game) -> None:
    """After each change, which stays in one hand. A hand that a stand-in touched is its own."""
    movers = {seat for seat, _ in game.moves[len(before.moves) :]}
    for seat, chair in enumerate(chairs):
        if chair.stood_in and seat in movers:
            chair.bot_hand = before.hand_number
        scored = game.score[side_of(seat)] > before.score[side_of(seat)]
        if scored and (chair.stood_in or chair.bot_hand == before.hand_number):
            chair.bot_scored = True


def result_of(
    game: Game, chairs: Sequence[LiveChair], gone: Collection[Seat], *, contest: bool
) -> Result:
    """A side forfeits if all its people are `gone`, or a bot has their seats.

    In a `contest`, coming back is too late once a bot has scored for you.
    """

    def gave_up(seat: Seat) -> bool:
        chair = chairs[seat]
        return seat in gone or chair.stood_in or (contest and chair.bot_scored)

    forfeits = []
    for side in SIDES:
        people = [seat for seat in game.rules.side_from(side) if chairs[seat].holder]
        if people and all(map(gave_up, people)):
            forfeits.append(side)
    bot_played = any(chair.bot or chair.bot_hand is not None for chair in chairs)
    return Result.of(game, forfeits, lead=0 if bot_played else game.score[0] - game.score[1])
