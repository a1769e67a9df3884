"""What each choice costs or risks, read from what the engine says would follow."""

from ..engine import CALLS, Card, Say, View, other
from .voice import Voice


def next_call(view: View) -> Say:
    """The call that belongs on the table now, allowed or not."""
    return Say.RETRUC if view.hand.bets.level or view.open_call else Say.TRUC


def prices(view: View, call: Say) -> tuple[int, int]:
    """What a fold to this call pays, and what the call asks for."""
    place = CALLS.index(call)
    return view.hand.stake_after(place), view.hand.stake_after(place + 1)


def card_result(view: View, card: Card) -> str | None:
    """A key for what this card would do to the card that was led, if one was."""
    if view.hand.lead is None or card not in view.legal_actions:
        return None
    hand = view.hand.after(view.seat, card)
    if hand.outcome is not None:
        return "wins_hand" if hand.outcome.winner == view.seat else "loses_hand"
    winner = hand.tricks[-1].winner
    return "ties" if winner is None else "wins" if winner == view.seat else "loses"


def choices(view: View, voice: Voice) -> list[str]:
    """A sentence for each kind of choice that the seat to act has."""
    me, hand, call = view.seat, view.hand, next_call(view)
    if view.open_call:
        lines = [
            voice.say("choice.accept", asked=hand.next_stake),
            voice.about(me, "choice.fold", stake=view.stake),
        ]
    elif hand.lead:
        lines = [voice.say("choice.follow", card=hand.lead)]
    else:
        lines = [voice.say("choice.lead", trick=len(hand.tricks) + 1)]
    if call in view.legal_actions:
        lines += _about_calling(view, call, voice)
    return lines + _warnings(view, voice)


def _about_calling(view: View, call: Say, voice: Voice) -> list[str]:
    stake, asked = prices(view, call)
    mine, theirs = (view.rules.target - view.score[seat] for seat in (view.seat, other(view.seat)))
    if mine <= stake:
        return [
            voice.say("choice.hand_decides_game" if theirs <= stake else "choice.enough_already")
        ]
    lines = [voice.about(view.seat, f"choice.{call}", stake=stake, asked=asked)]
    return (
        [*lines, voice.say("choice.must_win")] if theirs <= stake and not view.open_call else lines
    )


def _warnings(view: View, voice: Voice) -> list[str]:
    if not view.open_call:
        return []
    if view.after(view.seat, Say.FOLD).winner is not None:
        return [voice.about(view.seat, "choice.fold_loses_game")]
    if view.score[other(view.seat)] + view.hand.next_stake >= view.rules.target:
        return [voice.about(view.seat, "choice.game_at_risk")]
    return []
