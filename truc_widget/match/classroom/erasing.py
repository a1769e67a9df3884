"""What a deleted class has left at the referee's tables."""

from collections.abc import Sequence

from ..live import Referee
from .records import ClassRecords, Login


def erase_from_tables(deleted: ClassRecords, kept: Sequence[ClassRecords], tables: Referee) -> None:
    """A tournament's table goes unless a class has it: a crash or damage can leave strays.

    A friendly table is someone else's too, so it only loses the pupil's name.
    """
    in_use = {pairing.table for records in kept for pairing in records.pairings}
    tables.forget(*(live.key for live in tables.games if live.one_game and live.key not in in_use))
    browsers = {login.browser for login in _logins(deleted)}
    others = {login for records in kept for login in _logins(records)}  # Classes share computers.
    for live in tables.games:
        with live.lock:
            for seat, chair in enumerate(live.chairs):
                if chair.holder in browsers and Login(chair.holder, chair.learner) not in others:
                    live.rename(seat, "")


def _logins(records: ClassRecords) -> list[Login]:
    rows = [*(pupil.logins for pupil in records.pupils.values()), *records.removed]
    return [login for logins in rows for login in logins]
