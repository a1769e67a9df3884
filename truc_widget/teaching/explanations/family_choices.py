"""What each choice costs in the duel's relatives, in three short lines at most."""

from ...engine import ENVIT_CALLS, Question, Say, View
from ...engine.endings import Endings, endings, envit_decides_game
from .tricks import top_plays
from .voice import Voice


def family_choices(view: View, voice: Voice) -> list[str]:
    question = view.hand.question
    if envit_decides_game(view):
        lines = [*([] if question else _card(view, voice)), voice.say("choice.envit_decides")]
    elif question:
        calls = _joined(_stake(view, voice), _envit(view, voice))
        lines = [_yes(view, question, voice), _no(view, question, voice), calls]
    else:
        lines = [*_card(view, voice), _stake(view, voice), _envit(view, voice)]
    if view.rules.partners:  # Among four it is easy to lose track of whose turn it is.
        follows = view.hand.on_table and not question
        lines[0] = _joined(
            voice.say("choice.turn.card" if follows else "choice.turn.any"), lines[0]
        )
    return [line for line in lines if line]


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _yes(view: View, question: Question, voice: Voice) -> str:
    played = endings(view, Say.ACCEPT)
    if question.call in ENVIT_CALLS:
        key = "choice.yes.envit"
        risk = voice.say("choice.yes.risk") if played.where(count=False).lost else ""
    else:
        key = "choice.yes.last_point" if question.call is Say.LAST_POINT else "choice.yes"
        risk = _risk(played.where(tricks=False), "choice.yes.risk", voice)
    return _joined(voice.say(key, asked=question.asked), risk)


def _no(view: View, question: Question, voice: Voice) -> str:
    key = "choice.no" if question.last_word else "choice.no.first"
    partner = "" if view.partner is None else voice.name(view.partner)
    line = voice.about(view.seat, key, stake=question.stake, partner=partner)
    refused = endings(view, Say.FOLD)
    if question.call in ENVIT_CALLS:  # The hand goes on, and may yet be won.
        refused = refused.where(tricks=True)
    return _joined(line, _risk(refused, "choice.no.risk", voice))


def _risk(ends: Endings, key: str, voice: Voice) -> str:
    """An envit that is owed is scored first, so the game may hang on it too."""
    if ends.lost:
        return voice.say(key)
    return voice.say(f"{key}_with_envit") if ends.may_lose else ""


def _card(view: View, voice: Voice) -> list[str]:
    hand, lines = view.hand, []
    playable = hand.playable(view.cards)
    forced = len(playable) < len(view.cards)
    if hand.on_table and (forced or view.rules.partners):
        lines.append(_standing(view, voice))
    if forced:
        return [*lines, voice.say("choice.forced", card=playable[0])]
    if hand.lead is None:
        return [voice.say("choice.lead", trick=len(hand.tricks) + 1)]
    return lines or [voice.say("choice.follow", card=hand.lead)]


def _standing(view: View, voice: Voice) -> str:
    plays, ahead = view.hand.on_table, view.hand.ahead
    _, card = top_plays(plays, view.rules)[0]
    if ahead is None:
        line = voice.say("choice.tied", card=card)
    else:
        line = voice.about(ahead, "choice.ahead", card=card)
    last = view.rules.partners and len(plays) == view.rules.seats - 1
    return _joined(line, voice.say("choice.last") if last else "")


def _stake(view: View, voice: Voice) -> str:
    call = view.hand.next_call
    if call is None or call not in view.legal_actions:
        closed = view.hand.bets.closed and not view.open_call
        return voice.say("why.no_calls") if closed else ""
    stake, asked = view.rules.price(call)
    key = "choice.stake.answer" if view.open_call else "choice.stake"
    return voice.about(view.seat, key, call=call, stake=stake, asked=asked)


def _envit(view: View, voice: Voice) -> str:
    """The buttons give the price of each call."""
    top = view.rules.envit_calls[-1:]
    if not top or top[0] not in view.legal_actions:
        return ""
    if view.hand.envit.calls:
        stake, _ = view.hand.envit_price(top[0])  # A no pays the same for any of them.
        return voice.say("choice.envit.answer", stake=stake)
    return voice.say("choice.envit.first" if view.open_call else "choice.envit")
