"""What the desk says of a round: who holds up a game, and who has forfeited."""

from collections.abc import Iterator

from ...match.classroom import Classroom
from ...words.catalog import Catalog
from .names import name_of


def round_news(room: Classroom, words: Catalog) -> Iterator[str]:
    """With the classroom's lock held."""
    pupils = [(_state(room, key), pupil) for key, pupil in room.records.pupils.items()]
    for state in ("away", "slow", "stood_in", "foregone", "forfeited", "void"):
        if names := [name_of(pupil, words) for theirs, pupil in pupils if theirs == state]:
            yield words.say(f"desk.round.{state}", names=", ".join(names))
    if room.records.playing:
        yield words.say("desk.round.coach")


def _state(room: Classroom, key: str) -> str:
    if not (live := room.rounds.table_of(key)):
        return room.rounds.outcome_of(key) or ""
    seat = room.rounds.seat_of(key)
    with live.lock:
        chair, occupant = live.chairs[seat], live.presence.occupant(seat)
    states = {
        "stood_in": chair.stood_in,
        "foregone": chair.bot_scored,
        "away": occupant.away,
        "slow": occupant.slow,
    }
    return next((state for state, holds in states.items() if holds), "")
