"""What each choice costs in the duel's relatives, in three short lines at most."""

from ...engine import ENVIT_CALLS, Question, Say, View
from .tricks import top_plays
from .voice import Voice


def family_choices(view: View, voice: Voice) -> list[str]:
    stake, envit = _stake(view, voice), _envit(view, voice)
    if question := view.hand.question:
        lines = [_yes(view, question, voice), _no(view, question, voice), _joined(stake, envit)]
    else:
        lines = [*_card(view, voice), stake, envit]
    if view.rules.partners:  # Among four it is easy to lose track of whose turn it is.
        task = "answer" if question else "card" if view.hand.on_table else "lead"
        lines[0] = _joined(voice.say(f"choice.turn.{task}"), lines[0])
    return [line for line in lines if line]


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _yes(view: View, question: Question, voice: Voice) -> str:
    key = "choice.yes.envit" if question.call in ENVIT_CALLS else "choice.yes"
    if question.call is Say.LAST_POINT:
        key = "choice.yes.last_point"
    line = voice.say(key, asked=question.asked, score=view.rules.target - 1)
    return _joined(line, _risk(view, question.asked, "choice.yes.risk", voice))


def _no(view: View, question: Question, voice: Voice) -> str:
    key = "choice.no" if question.last_word else "choice.no.first"
    partner = "" if view.partner is None else voice.name(view.partner)
    line = voice.say(key, stake=question.stake, partner=partner)
    return _joined(line, _risk(view, question.stake, "choice.no.risk", voice))


def _risk(view: View, points: int, key: str, voice: Voice) -> str:
    """An accepted envit is scored first, and may win the game before these points count."""
    mine, theirs = view.points_to_go
    return voice.say(key) if points >= theirs and view.hand.envit.owed < mine else ""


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
    return voice.say("choice.stake", call=call, stake=stake, asked=asked)


def _envit(view: View, voice: Voice) -> str:
    hand = view.hand
    prices = [
        voice.say("choice.price", call=call, asked=hand.envit_price(call)[1])
        for call in view.rules.envit_calls
        if call in view.legal_actions
    ]
    if not prices:
        return ""
    key = "choice.envit.answer" if hand.envit.calls else "choice.envit"
    dearer = hand.concession > hand.stake
    leaving = voice.say("choice.early_concession", stake=hand.concession) if dearer else ""
    stake, _ = hand.envit_price(view.rules.envit_calls[-1])  # A no pays the same for any of them.
    return _joined(voice.say(key, prices=", ".join(prices), stake=stake), leaving)
