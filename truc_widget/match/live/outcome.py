"""What a stand-in's play and an empty chair do to a live game's result."""

from collections.abc import Collection, Sequence

from ...engine import SIDES, Game, Seat, side_of
from ..result import Result
from .chairs import LiveChair


def note_stand_ins(chairs: Sequence[LiveChair], before: Game, game: Game) -> None:
    """After each change, which stays in one hand. A hand that a stand-in touched is its own."""
    if before.seed != game.seed:
        before = game.replayed(())
        for chair in chairs:
            chair.bot_hand, chair.bot_scored, chair.bot_points = None, False, 0
    every_move, made_before = game.moves, len(before.moves)
    for seat, chair in enumerate(chairs):
        moves = [place for place, (mover, _) in enumerate(every_move) if mover == seat]
        fresh = [place for place in moves if place >= made_before]
        earlier = [place for place in chair.stand_in_moves if place in moves and place not in fresh]
        if chair.reopened:  # No move so far is its next holder's.
            chair.stand_in_moves = moves
        elif chair.stood_in and fresh:
            chair.stand_in_moves, chair.bot_hand = earlier + fresh, before.hand_number
        else:
            chair.stand_in_moves = earlier
    helped = [chair.stood_in or chair.bot_hand == before.hand_number for chair in chairs]
    for seat, chair in enumerate(chairs):
        points = game.score[side_of(seat)] - before.score[side_of(seat)]
        if points > 0 and any(helped):
            chair.bot_points += points
            chair.bot_scored |= helped[seat]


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
    moves = [place for chair in chairs for place in chair.stand_in_moves]
    return Result.of(game, forfeits, moves, lead=_lead_between_people(game, chairs))


def _lead_between_people(game: Game, chairs: Sequence[LiveChair]) -> int:
    if not all(chair.holder for chair in chairs):
        return 0
    one, two = (game.score[side] - chairs[side].bot_points for side in SIDES)
    return one - two
