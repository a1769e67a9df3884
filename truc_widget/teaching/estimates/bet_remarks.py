"""Why to call, accept or refuse. A figure is given only where it is what decides."""

from ...engine import Say, Sign, View, other
from ...players.family import proofs
from ...players.family.bets import promised_top_card
from . import grounds
from .odds import BetOdds, envit_asked, odds_of
from .remarks import HintRemark, percent, remark

_FOR_THE_GAME = 0.8


def about_call(view: View, call: Say) -> list[HintRemark]:
    odds = odds_of(view, envit=call in view.rules.envit_calls)
    stake, asked = view.hand.envit_price(call) if odds.envit else view.rules.price(call)
    first = view.open_call and odds.envit != envit_asked(view)
    last = remark("envit_first") if first else remark("call_price", stake=stake, asked=asked)
    if _sure(odds):
        return [*_proof(odds, won=True), last]
    if instead := call_reason(odds, call):
        return [instead, remark("judgement"), last]
    if odds.chance >= _FOR_THE_GAME and asked >= max(view.points_to_go):
        last = remark("whole_game")
    key = "despite_calls" if odds.wager.doubts else "envit_chance" if odds.envit else "chance"
    return [*_grounds(odds, good=True), remark(key, **odds.facts), last]


def call_reason(odds: BetOdds, call: Say) -> HintRemark | None:
    """Why to call, if it is not for the chance."""
    view = odds.wager.view
    stake, _ = view.hand.envit_price(call) if odds.envit else view.rules.price(call)
    if view.points_to_go[1] <= stake and (view.hand.envit.calls or not odds.envit):
        return remark("nothing_to_lose")
    if odds.wager.asked is Sign.BE_BOLD and odds.chance < _FOR_THE_GAME:
        return remark("bebold")
    return None


def about_answer(view: View, answer: Say) -> list[HintRemark]:
    question, odds = view.hand.question, odds_of(view, envit=envit_asked(view))
    assert question and odds.needed is not None
    yes, instead = answer is Say.ACCEPT, answer_reason(odds, answer)
    if instead and instead.key in ("must_accept", "no_dearer"):
        return [instead]
    after = [] if yes or question.last_word else [remark("left_to_partner")]
    if _sure(odds) if yes else _hopeless(odds):
        return [*_proof(odds, won=yes), *(after or [_price(view)])]
    if instead:
        return [instead, remark("judgement"), *after]
    key = ("enough" if yes else "short") + "_hand" * (question.call is Say.LAST_POINT)
    figures = remark(key, **odds.facts, **needed_facts(odds))
    if why := _grounds(odds, good=yes):
        return [*why, figures, *after]
    return [figures, *(after or [_price(view)])]


def answer_reason(odds: BetOdds, answer: Say) -> HintRemark | None:
    """Why to give this answer, if it is not for the figures."""
    view, question = odds.wager.view, odds.wager.view.hand.question
    assert question
    if view.points_to_go[1] <= question.stake:
        return remark("must_accept")
    if question.asked <= question.stake:
        return remark("no_dearer", stake=question.stake, asked=question.asked)
    if odds.point_to(answer):
        return None
    if odds.wager.asked is (Sign.BE_BOLD if answer is Say.ACCEPT else Sign.BE_CAREFUL):
        return remark(str(odds.wager.asked))
    if answer is Say.ACCEPT:
        return remark("promised" if promised_top_card(view) else "urged")
    key = "close" if question.last_word else "close_for_partner"
    return remark(key, dealt=odds.wager.chance, of_envit=odds.envit, **needed_facts(odds))


def needed_facts(odds: BetOdds) -> dict[str, object]:
    assert odds.needed is not None
    return {"needed": percent(odds.needed), "envit_won": odds.wager.worth.envit_chance}


def _price(view: View) -> HintRemark:
    question, theirs = view.hand.question, view.score[other(view.side)]
    assert question
    if question.call is not Say.LAST_POINT:
        return remark("price", stake=question.stake, asked=question.asked)
    if view.points_to_go[1] <= question.asked:
        return remark("last_point_all", given=theirs + question.stake)
    return remark("last_point", given=theirs + question.stake, lost=theirs + question.asked)


def _sure(odds: BetOdds) -> bool:
    return (proofs.envit_surely_won if odds.envit else proofs.surely_won)(odds.wager.view)


def _hopeless(odds: BetOdds) -> bool:
    return (proofs.envit_surely_lost if odds.envit else proofs.surely_lost)(odds.wager.view)


def _proof(odds: BetOdds, *, won: bool) -> list[HintRemark]:
    view = odds.wager.view
    if odds.envit and (count := view.envit):
        return [remark("count", value=count.value), remark("envit_sure" if won else "envit_lost")]
    if won and view.partner is not None and view.hand.ahead == view.partner:
        return [remark("partner_leads", top=dict(view.hand.on_table)[view.partner]), remark("sure")]
    return [remark("sure" if won else "lost")]


def _grounds(odds: BetOdds, *, good: bool) -> list[HintRemark]:
    view = odds.wager.view
    if odds.envit:
        return grounds.of_the_envit(view, good=good)
    return grounds.for_the_hand(view) if good else grounds.against_the_hand(view)
