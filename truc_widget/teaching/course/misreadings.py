"""Why a wrong answer to a question about a position is wrong."""

from itertools import pairwise

from ...engine import CATALAN, Clause, Say, View, side_of
from ...engine.events import Acted
from ...engine.rules.customs import Lead
from ..explanations.events import tell
from ..explanations.voice import Voice
from .confusions import card_confusion

_BY_CARDS = (Clause.TWO_TRICKS, Clause.EARLIEST_TRICK, Clause.THREE_TIES)


def misreading(ask: str, answer: str, view: View, voice: Voice) -> list[str]:
    hand, rules = view.hand, view.rules
    if ask == "trick":
        return _trick(answer, view, voice)
    if ask == "envit_pays":
        return [_envit_price(view, voice)]
    if rules == CATALAN and ask in ("pays", "stake"):
        return [voice.say(f"confusion.{key}") for key in _duel_stake(int(answer), view)]
    if rules != CATALAN:
        if ask in ("pays", "stake"):
            return _stake(int(answer), view, voice)
        if ask == "raiser":
            return [voice.say(f"confusion.raiser.{'top' if hand.bets.raiser is None else 'side'}")]
        if ask == "game":
            key = "envit" if hand.envit.paid else "target"
            return [voice.say(f"confusion.game.{key}", target=rules.target)]
        if ask == "hand" and hand.outcome and hand.outcome.rule not in _BY_CARDS:
            return [str(tell(hand.outcome, voice))]
    return [voice.say(f"confusion.{ask}.{_deciding_rule(ask, answer, view)}")]


def _trick(answer: str, view: View, voice: Voice) -> list[str]:
    trick, strength = view.tricks[-1], view.rules.strength
    winner = side_of(trick.winner or 0)
    high = max((card for seat, card in trick if side_of(seat) == winner), key=strength)
    low = max((card for seat, card in trick if side_of(seat) != winner), key=strength)
    beats = voice.say("confusion.beats", card=high, against=low)
    if view.rules.partners and trick.winner is None:
        return [voice.say("confusion.pairs_tie")]
    if view.rules.partners and not view.rules.suits_matter:
        return [voice.say("confusion.top_card"), beats]
    if answer == "tie" and not view.rules.suits_matter:
        return [beats, voice.say("confusion.no_tie")]
    return card_confusion(low, high, voice)


def _duel_stake(answer: int, view: View) -> list[str]:
    """How the stake came about. Only who gave what a call asked for is told that it asks."""
    hand = view.hand
    moves = [event.action for event in hand.events if isinstance(event, Acted)]
    calls = [call for call in CATALAN.calls if call in moves]
    accepted = calls[: CATALAN.stakes.index(hand.stake)]
    raised = accepted == [Say.TRUC] and (Say.TRUC, Say.RETRUC) in pairwise(moves)
    worth = f"worth.{'raised' if raised else accepted[-1] if accepted else 'none'}"
    if calls != accepted and answer == CATALAN.price(calls[-1])[1]:
        return [f"pays.{hand.outcome.rule}" if hand.outcome else "stake.call", worth]
    return [worth, "pays.stake"] if hand.outcome else [worth]


def _stake(answer: int, view: View, voice: Voice) -> list[str]:
    hand, rules = view.hand, view.rules
    ending = hand.outcome.rule if hand.outcome else None
    if hand.outcome and ending in (Clause.EARLY_CONCESSION, Clause.ENVIT_ENDS_GAME):
        return [voice.say(f"confusion.worth.{ending}", points=hand.outcome.points)]
    moves = [event.rule for event in hand.events]
    if Clause.BOTH_ON_LAST_POINT in moves:
        return [voice.say("confusion.worth.both_last", stake=hand.stake)]
    if Clause.LAST_POINT in moves:
        return [voice.say("confusion.worth.last", stake=rules.stakes[0], asked=rules.stakes[-1])]
    level = hand.bets.level
    key, call = ("accepted", rules.calls[level - 1]) if level else ("unraised", "")
    lines = [voice.say(f"confusion.worth.{key}", call=call, stake=hand.stake)]
    if ending is Clause.FOLD and answer == hand.next_stake:
        return [voice.say("confusion.pays.fold"), *lines]
    return lines


def _envit_price(view: View, voice: Voice) -> str:
    bet, envit, target = view.hand.envit, view.rules.customs.envit, view.rules.target
    assert envit
    leader = max(view.dealt.score)
    if bet.paid and bet.paid.count is None:
        key = "refused"
    elif envit.top in bet.calls:
        key = "whole" if leader < envit.whole_game_below else "lacks"
    else:
        full, worth = (envit.worth(bet.calls, at, target) for at in ((0, 0), view.dealt.score))
        key = "capped" if worth < full else "sum"
    steps = " + ".join(str(dict(envit.steps).get(call, "")) for call in bet.calls)
    facts = {"call": envit.top, "points": envit.whole_game_below, "target": target, "sum": steps}
    return voice.say(f"confusion.envit_pays.{key}", leader=leader, **facts)


def _deciding_rule(ask: str, answer: str, view: View) -> str:
    hand = view.hand
    match ask:
        case "lead" if hand.winners[-1] is None:
            return "first_to_tie" if view.rules.customs.ties.lead is Lead.FIRST_TO_TIE else "tie"
        case "lead":
            return "won"
        case "hand" if hand.outcome:
            return hand.outcome.rule
        case "hand" if hand.question and hand.question.refused:
            return "one_no"
        case "hand":
            return "open_tie" if None in hand.winners else "open"
        case "turn" if hand.open_call is Say.LAST_POINT:
            return "last_point"
        case "turn":
            return "call" if hand.open_call else "card" if hand.events else "ma"
        case "envit" if hand.envit.paid and hand.envit.paid.count is None:
            return "refused"
        case "raiser" if hand.bets.raiser is None:
            return "cap"
        case "raiser":
            return "left" if answer == "nobody" else "accepted"
    return "rule"
