"""What a deleted class has left at the referee's tables."""

from collections.abc import Iterable, Sequence

from ...words.names import same_name
from ..live import Referee
from .records import ClassRecords


def erase_from_tables(deleted: ClassRecords, kept: Sequence[ClassRecords], tables: Referee) -> None:
    """A tournament's table goes unless a class has it: a crash or damage can leave strays.

    A friendly table is someone else's too, so it only loses the pupil's name.
    """
    in_use = {pairing.table for records in kept for pairing in records.pairings}
    tables.forget(*(live.key for live in tables.games if live.one_game and live.key not in in_use))
    rows = [*(pupil.logins for pupil in deleted.pupils.values()), *deleted.removed]
    browsers = {login.browser for logins in rows for login in logins}
    for live in tables.games:
        with live.lock:
            for seat, chair in enumerate(live.chairs):
                if chair.holder in browsers and not _is_pupil(chair.name, chair.holder, kept):
                    live.rename(seat, "")


def _is_pupil(name: str, browser: str, classes: Iterable[ClassRecords]) -> bool:
    """Classes share a school's computers."""
    return any(
        login.browser == browser and same_name(pupil.name, name)
        for records in classes
        for pupil in records.pupils.values()
        for login in pupil.logins
    )
