"""What each choice costs or risks, read from what the engine says would follow."""

from ...engine import Say, View
from ...engine.endings import endings
from .family_choices import family_choices
from .voice import Voice


def choices(view: View, voice: Voice) -> list[str]:
    """A sentence for each kind of choice that the seat to act has."""
    if voice.in_family:
        return family_choices(view, voice)
    me, hand, call = view.seat, view.hand, view.hand.next_call
    if view.open_call:
        lines = [
            voice.say("choice.accept", asked=hand.next_stake),
            voice.about(me, "choice.fold", stake=view.stake),
        ]
    elif hand.lead:
        lines = [voice.say("choice.follow", card=hand.lead)]
    else:
        lines = [voice.say("choice.lead", trick=len(hand.tricks) + 1)]
    if call and call in view.legal_actions:
        lines += _about_calling(view, call, voice)
    return lines + _warnings(view, voice)


def _about_calling(view: View, call: Say, voice: Voice) -> list[str]:
    stake, asked = view.rules.price(call)
    uncalled = endings(view)
    if uncalled.may_win:
        decides = uncalled.may_lose
        return [voice.say("choice.hand_decides_game" if decides else "choice.enough_already")]
    key = "choice.call" if call is view.rules.calls[0] else "choice.raise"
    lines = [voice.about(view.seat, key, call=call, stake=stake, asked=asked)]
    if uncalled.may_lose and not view.open_call:
        lines.append(voice.say("choice.must_win"))
    return lines


def _warnings(view: View, voice: Voice) -> list[str]:
    if not view.open_call:
        return []
    if endings(view, Say.FOLD).lost:
        return [voice.about(view.seat, "choice.fold_loses_game")]
    if endings(view, Say.ACCEPT).may_lose:
        return [voice.about(view.seat, "choice.game_at_risk")]
    return []
