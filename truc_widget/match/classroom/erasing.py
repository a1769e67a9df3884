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
    browsers = {login.browser for login in deleted.every_login()}
    # Classes share computers.
    others = {login for records in kept for login in records.every_login()}
    for live in tables.games:
        with live.lock:
            for seat, chair in enumerate(live.chairs):
                if chair.holder in browsers and Login(chair.holder, chair.learner) not in others:
                    live.rename(seat, "")
