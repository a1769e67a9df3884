"""Events in plain words. The engine supplies every reason."""

from dataclasses import replace
from itertools import pairwise, takewhile
from typing import NamedTuple

from ...engine import Clause, Event, InvalidSetup, Say, Seat, TrucError, View, other
from ...engine.events import (
    Accepted,
    Called,
    Dealt,
    EnvitAccepted,
    EnvitCalled,
    EnvitPaid,
    EnvitRefused,
    GameEnded,
    GaveUp,
    HandEnded,
    LastPoint,
    LeftToPartner,
    Played,
    Signalled,
    TrickEnded,
)
from ...engine.opening import checked_seat
from ...words.language import caller_words
from .counters import counter_news, counter_rule
from .envit import against_own_count, envit_call_why, winning_count
from .signals import signal_fact, signal_why
from .singing import proving, singing, singing_why
from .tricks import trick_fact, trick_why
from .voice import Names, Voice, prose

_WON_BY_CARDS = (
    Clause.TWO_TRICKS,
    Clause.EARLIEST_TRICK,
    Clause.THREE_TIES,
    Clause.MOST_TRICKS,
    Clause.ONLY_TRICK,
    Clause.ONLY_TRICK_TIED,
)
_ROUTINE = (Clause.DEAL_ALTERNATES, Clause.CALL, Clause.FOLD, Clause.TWO_TRICKS)


class Told(NamedTuple):
    """What happened, and then the rule or what follows from it."""

    fact: str
    why: str = ""

    def __str__(self) -> str:
        return f"{self.fact} {self.why}".strip()


def explain(
    event_or_error: Event | TrucError,
    *,
    lang: str | None = None,
    seat: Seat | None = None,
    names: Names | None = None,
) -> str:
    """An event or an error in whole sentences. `seat` is "you", and `names` go by seat."""
    words = caller_words(lang)
    if isinstance(event_or_error, TrucError):
        return event_or_error.in_words(words, on_screen=False)
    if not isinstance(event_or_error, Event):
        raise InvalidSetup("not_explainable", text=type(event_or_error).__name__)
    rules = event_or_error.rules
    you = None if seat is None else checked_seat(seat, rules.seats)
    voice = Voice(words, you, () if names is None else names, rules)
    scores = isinstance(event_or_error, HandEnded) and event_or_error.points
    return prose(str(tell(event_or_error, voice)), counter_rule(voice) if scores else "")


def tell(event: Event, voice: Voice) -> Told:
    if voice.rules is not event.rules:
        voice = replace(voice, rules=event.rules)
    match event:
        case Dealt(rule, number, ma):
            fact = voice.about(ma, "event.dealt", number=number + 1)
            why = voice.say(f"why.{rule}", target=event.target)
            return Told(fact, prose(why, _what_is_special(voice) if number == 0 else ""))
        case Played(rule, seat, card):
            return Told(voice.about(seat, f"event.{rule}", card=card))
        case Signalled():
            return Told(signal_fact(event, voice), signal_why(event, voice))
        case TrickEnded():
            return Told(trick_fact(event, voice), trick_why(event, voice))
        case HandEnded(rule, winner, points, trick):
            if winner is None or rule is Clause.ENVIT_ENDS_GAME:
                return Told(voice.say(f"event.{rule}"), voice.say(f"why.{rule}"))
            fact = voice.about_side(winner, "event.hand", points=points)
            if rule not in _WON_BY_CARDS:
                return Told(fact)
            return Told(fact, voice.about_side(winner, f"why.{rule}", trick=(trick or 0) + 1))
        case GameEnded() if voice.ending:
            return Told(voice.ending)
        case GameEnded(_, winner, score):
            high, low = (event.rules.amount(score[side]) for side in (winner, other(winner)))
            fact = voice.about_side(winner, "event.game", high=high, low=low)
            return Told(fact, voice.say("why.target", target=event.target))
    told = _tell_stake(event, voice) or _tell_envit(event, voice)
    if told is None:
        raise InvalidSetup("not_explainable", text=type(event).__name__)
    return told


def _what_is_special(voice: Voice) -> str:
    customs = voice.rules.customs
    if customs.scoring.has_longs:
        return voice.say("why.first_counters", bundle=customs.scoring.bundle)
    return prose(_halves(voice), voice.say("why.side_bet") if customs.envit else "")


def _halves(voice: Voice) -> str:
    """The scoreboard names them from the first deal."""
    half = voice.rules.customs.scoring.malas(voice.rules.target)
    names = {name: voice.say(f"counters.{name}") for name in ("malas", "buenas")}
    return voice.say("why.halves", half=half, **names) if half > 1 else ""


def _tell_stake(event: Event, voice: Voice) -> Told | None:
    last_point = event.rules.target - 1
    match event:
        case Called(rule, seat, call, stake, asked, answers):
            fact = voice.about(seat, "event.call", call=call, asked=asked)
            whole = voice.say("why.whole_game") if event.rules.stakes_the_game(asked) else ""
            why = voice.about(seat, f"why.{rule}", stake=stake, call=answers)
            return Told(fact, prose(whole, why))
        case Accepted(rule, seat, _, stake, call):
            closed = "why.no_calls" if rule is Clause.PLAY_LAST_POINT else "why.at_cap"
            if event.rules.stakes_the_game(stake):
                closed = "why.takes_game"
            why = voice.about_side(seat, "why.may_raise" if call else closed, call=call)
            return Told(voice.about(seat, "event.accept", stake=stake), why)
        case LeftToPartner(rule, seat, _, _, partner):
            return Told(voice.about(seat, f"event.{rule}"), voice.about(partner, f"why.{rule}"))
        case GaveUp(rule, seat, action, stake):
            fact = voice.about(seat, "event.fold" if action is Say.FOLD else "event.concede")
            return Told(fact, voice.say(f"why.{rule}", stake=stake, score=last_point))
        case LastPoint(rule, side, stake, asked):
            if side is None:
                return Told(voice.say(f"event.{rule}", score=last_point), voice.say("why.no_calls"))
            fact = voice.about_side(side, f"event.{rule}", score=last_point)
            return Told(fact, voice.say(f"why.{rule}", stake=stake, asked=asked))
    return None


def _tell_envit(event: Event, voice: Voice) -> Told | None:
    match event:
        case EnvitCalled(rule, seat, call, _, asked):
            fact = voice.about(seat, f"event.{rule}", call=call, asked=asked)
            return Told(fact, envit_call_why(event, voice))
        case EnvitAccepted(rule, seat, _, _, stake):
            fact = voice.about(seat, "event.envit_accepted", stake=stake)
        case EnvitRefused(rule, seat):
            fact = voice.about(seat, f"event.{rule}")
        case EnvitPaid(rule, winner, points, _, None):
            fact = voice.about_side(winner, f"event.{rule}", count=points)
        case EnvitPaid(rule, _, points, seat):
            value = winning_count(event, voice)
            fact = voice.about(seat, f"event.{rule}", count=points, value=value)
        case _:
            return None
    return Told(fact, voice.say(f"why.{event.rule}"))


def story(steps: list[View], voice: Voice, meanings: bool = True) -> list[list[Told]]:
    """What to say about each step of a hand. Without `meanings`, no gesture is interpreted."""
    first, last = steps[0], steps[-1]
    told = [tell_step((first.dealt, *first.hand.events), voice)]
    for before, after in pairwise(steps):
        told.append(tell_step(after.since(before), voice, meanings, after))
    if last.winner is not None:
        told[-1].append(tell(last.events[-1], voice))
    return told


def reasons_already_given(view: View, voice: Voice) -> set[str]:
    """The everyday ones, from the game's earlier hands. A rarer rule bears repeating."""
    earlier = takewhile(lambda event: event != view.dealt, view.events)
    return {tell(event, voice).why for event in earlier if event.rule in _ROUTINE}


def tell_step(
    events: tuple[Event, ...], voice: Voice, meanings: bool = True, view: View | None = None
) -> list[Told]:
    """The events of one move. Given the listener's `view`, an envit is set against its count."""
    lines = []
    for event in events:
        if event.rule is Clause.FOLLOW and not event.rules.partners:
            continue  # A trick of two names both cards.
        if isinstance(event, Signalled):
            earlier = view.signals[:-1] if view else ()
            explained = meanings or event.rule is Clause.ALOUD
            why = signal_why(event, voice, view=view) if explained else ""
            lines.append(Told(signal_fact(event, voice, earlier), why))
            continue
        if isinstance(event, EnvitPaid) and (sung := singing(event, voice)):
            lines.append(Told(sung, singing_why(event, voice)))
        fact, why = tell(event, voice)
        if isinstance(event, EnvitPaid) and view and view.seat == voice.you:
            why = against_own_count(event, view, voice) or why
        if isinstance(event, HandEnded) and view:
            if proof := proving(view, voice):
                lines.append(Told(proof))
            lines += _with_aftermath(Told(fact, why), event, view, voice)
        else:
            lines.append(Told(fact, why))
    settled = any(isinstance(event, EnvitAccepted | EnvitRefused) for event in events)
    waiting = view.hand.question if view and settled and view.turn is not None else None
    if waiting and waiting.caller is not None:
        lines.append(Told(voice.about(waiting.caller, "event.still_waiting", call=waiting.call)))
    return lines


def _with_aftermath(told: Told, ended: HandEnded, view: View, voice: Voice) -> list[Told]:
    """What only the table can tell of a hand's end: the stake that it had, and the counters."""
    if ended.winner is None and view.hand.bets.level:
        return [told._replace(why=prose(told.why, voice.say("why.void_though_raised")))]
    news = counter_news(ended, view, voice)
    return [told, Told(*news)] if news else [told]
