"""What the people at a live table say to each other: fixed phrases, and wishes."""

from ...engine import Seat
from .chairs import Utterance, Wish
from .game import LiveGame

PHRASES = ("hello", "well_played", "bluffing", "thinking", "oops", "thanks")
NO_REMATCH = "no_rematch"  # A phrase that is said only as an answer.
TALK_EVERY = 3  # Seconds.


def say(live: LiveGame, seat: Seat, key: str) -> None:
    """It is heard until the next move."""
    with live.lock:
        chair = live.chairs[seat]
        if key in PHRASES and live.clock() - chair.spoke_at >= TALK_EVERY:
            with live.change():
                chair.spoke_at, live.phrase = live.clock(), Utterance(seat, key)


def wish(live: LiveGame, seat: Seat, wish: Wish, *, wanted: bool) -> None:
    """For hints or for taking back."""
    with live.change():
        if wanted:
            live.chairs[seat].wishes.add(wish)
        else:
            live.chairs[seat].wishes.discard(wish)


def ask_for_rematch(live: LiveGame, seat: Seat) -> None:
    with live.change():
        if live.game.winner is not None and not live.one_game:
            live.chairs[seat].wishes.add(Wish.REMATCH)
            live.chairs[seat].bot = ""  # They want to play it themselves.
            live.phrase = None  # Or it would hide the question.


def decline_rematch(live: LiveGame, seat: Seat) -> None:
    with live.change():
        for chair in live.chairs:
            if Wish.REMATCH in chair.wishes:
                chair.wishes.discard(Wish.REMATCH)
                live.phrase = Utterance(seat, NO_REMATCH)
