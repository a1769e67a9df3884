"""What the desk says of a round: who is away from their table, and who has forfeited."""

from collections.abc import Iterator

from ...match.classroom import Classroom
from ...words.catalog import Catalog
from .names import name_of


def round_news(room: Classroom, words: Catalog) -> Iterator[str]:
    """With the classroom's lock held."""
    pupils = [(_state(room, key), pupil) for key, pupil in room.records.pupils.items()]
    for state in ("away", "stood_in", "forfeited", "void"):
        if names := [name_of(pupil, words) for theirs, pupil in pupils if theirs == state]:
            yield words.say(f"desk.round.{state}", names=", ".join(names))
    if room.records.playing:
        yield words.say("desk.round.coach")


def _state(room: Classroom, key: str) -> str:
    if not (live := room.rounds.table_of(key)):
        return room.rounds.outcome_of(key) or ""
    chair = live.chairs[room.rounds.seat_of(key)]
    return "stood_in" if chair.stood_in else "" if chair.pages else "away"
