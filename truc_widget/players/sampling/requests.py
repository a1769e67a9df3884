"""Which of a partner's calls across the table still stand."""

from collections.abc import Collection

from ...engine import Sign, View
from ...engine.events import Called, EnvitAccepted, EnvitCalled, EnvitPaid, Played, TrickEnded

_CARDS = (Sign.PLAY_LOW, Sign.PLAY_HIGH)
_BETS = (Sign.BE_BOLD, Sign.BE_CAREFUL)


def asked_to_play(view: View) -> Sign | None:
    """It stands for the seat's next card, and no longer."""
    events = enumerate(view.hand.events, 1)
    since = max(
        (at for at, e in events if isinstance(e, Played) and e.seat == view.seat), default=0
    )
    return _latest(view, _CARDS, range(since, len(view.hand.events) + 1))


def asked_to_bet(view: View, *, envit: bool = False) -> Sign | None:
    """It stands for the rest of the hand. Said while an envit waits, it is about that alone."""
    moments, waiting = [0], False
    for at, event in enumerate(view.hand.events, 1):
        if isinstance(event, EnvitCalled | EnvitAccepted | EnvitPaid):
            waiting = isinstance(event, EnvitCalled)
        if envit or not waiting:
            moments.append(at)
    return _latest(view, _BETS, moments)


def gave_word(view: View, sign: Sign) -> bool:
    """Whether the seat itself has made this call in this trick, or about this question."""
    events = enumerate(view.hand.events, 1)
    start = TrickEnded if sign in _CARDS else Called
    since = max((at for at, event in events if isinstance(event, start)), default=0)
    return any(s.seat == view.seat and s.sign is sign and s.at >= since for s in view.signals)


def _latest(view: View, signs: Collection[Sign], moments: Collection[int]) -> Sign | None:
    for signal in reversed(view.signals):
        if signal.seat == view.partner and signal.sign in signs and signal.at in moments:
            return signal.sign
    return None
