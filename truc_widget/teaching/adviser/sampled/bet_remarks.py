"""Why to call, accept or refuse: one everyday reason. Its figures are left to the numbers."""

from ....engine import Say, Sign, View
from ....engine.endings import endings
from ....players.sampling.bets import promised_top_card, too_long_a_shot
from ..remarks import Remark, Role, estimate
from . import grounds
from .odds import BetOdds, odds_behind

_FOR_THE_GAME = 0.8


def about_call(view: View, call: Say) -> list[Remark]:
    odds = odds_behind(view, call)
    if odds.sure:
        why = _proof(odds, won=True)
    elif instead := call_reason(odds, call):
        why = [estimate("only_a_bluff"), instead] if odds.hopeless else [instead]
    else:
        why = _likely(odds)
        if odds.chance >= _FOR_THE_GAME and odds.wager.price(call)[1] >= max(view.points_to_go):
            why = [why[-1], estimate("whole_game", Role.RISK, **odds.facts)]
    if odds.envit and view.open_call and not odds.wager.awaits_answer:
        return [why[-1], estimate("envit_first")]
    return why


def call_reason(odds: BetOdds, call: Say) -> Remark | None:
    """Why to call, if it is not for the chance."""
    wager = odds.wager
    if wager.risks_nothing(call):
        return _riskless(odds, call)
    if wager.asked is Sign.BE_BOLD and odds.chance < _FOR_THE_GAME:
        return estimate("bebold")
    if odds.likely:
        return None
    if wager.falling(call, won=True).won and not wager.falling(call, won=False).lost:
        return estimate("for_the_game", asked=wager.price(call)[1])
    return estimate("gamble")


def _riskless(odds: BetOdds, call: Say) -> Remark:
    stake, asked = odds.wager.price(call)
    if asked < stake:
        return estimate("cheaper_bet", asked=asked)
    if not odds.wager.falling(call, won=False).lost:
        return estimate("can_only_help")
    return estimate("nothing_more" if odds.wager.awaits_answer else "nothing_to_lose")


def about_answer(view: View, answer: Say) -> list[Remark]:
    odds, yes = odds_behind(view, answer), answer is Say.ACCEPT
    if forced := _no_choice(view):
        return [forced]
    if odds.sure if yes else odds.hopeless:
        return _proof(odds, won=yes)
    if instead := answer_reason(odds, answer):
        return [instead]
    return _for_accepting(odds) if yes else _for_refusing(odds)


def answer_reason(odds: BetOdds, answer: Say) -> Remark | None:
    """Why to give this answer, if it is not for the figures."""
    view, question = odds.wager.view, odds.wager.view.hand.question
    assert question
    if forced := _no_choice(view):
        return forced
    if odds.point_to(answer):
        return None
    if odds.wager.asked is (Sign.BE_BOLD if answer is Say.ACCEPT else Sign.BE_CAREFUL):
        return estimate(str(odds.wager.asked))
    if answer is Say.ACCEPT:
        return estimate("promised" if promised_top_card(view) else "urged")
    if too_long_a_shot(odds.wager, Say.ACCEPT):
        return estimate("count_not_for_game", **odds.facts)
    key = "close" if question.last_word else "close_for_partner"
    return estimate(key, **odds.facts, **odds.needed_facts)


def _no_choice(view: View) -> Remark | None:
    """If to accept cannot end worse than to refuse."""
    question, refused = view.hand.question, endings(view, Say.FOLD)
    assert question
    if not endings(view, Say.ACCEPT).as_good_as(refused):
        return None
    if refused.lost:
        return estimate("must_accept")
    if question.asked <= question.stake:
        return estimate("no_dearer", stake=question.stake, asked=question.asked)
    return estimate("envit_or_nothing" if refused.where(count=False).lost else "can_only_help")


def _for_accepting(odds: BetOdds) -> list[Remark]:
    if odds.likely:
        return _likely(odds)
    if odds.envit:
        return [estimate("count_worth_a_try", **odds.facts)]
    return [*grounds.for_the_hand(odds.wager.view), estimate("worth_a_try", **odds.facts)]


def _for_refusing(odds: BetOdds) -> list[Remark]:
    view = odds.wager.view
    if odds.envit and _hand_is_the_better_hope(odds):
        return [estimate("cards_suffice", **odds.facts)]
    if odds.likely:
        return [estimate("too_risky", **odds.facts)]
    if not odds.envit:
        verdict = estimate("outdone" if odds.wager.doubts else "unlikely", **odds.facts)
        return [*grounds.against_the_hand(view), verdict]
    if sign := grounds.high_count(view, ours=False):
        return [estimate("count_caught", sign=sign, **odds.facts)]
    return [estimate("count_outdone" if odds.wager.doubts else "count_unlikely", **odds.facts)]


def _hand_is_the_better_hope(odds: BetOdds) -> bool:
    view, hand_chance = odds.wager.view, odds.wager.other_chance
    return endings(view, Say.FOLD).where(tricks=True).won and hand_chance > max(odds.chance, 0.5)


def _likely(odds: BetOdds) -> list[Remark]:
    view = odds.wager.view
    if not odds.envit:
        return [*grounds.for_the_hand(view), estimate("likely", **odds.facts)]
    if sign := grounds.high_count(view, ours=True):
        return [estimate("count_signalled", sign=sign, **odds.facts)]
    return [estimate("count_likely", **odds.facts)]


def _proof(odds: BetOdds, *, won: bool) -> list[Remark]:
    view = odds.wager.view
    if odds.envit and (count := view.envit):
        return [estimate("envit_sure" if won else "envit_lost", value=count.value)]
    if won and view.partner is not None and view.hand.ahead == view.partner:
        return [
            estimate("partner_leads", Role.GROUND, top=dict(view.hand.on_table)[view.partner]),
            estimate("sure"),
        ]
    return [estimate("sure" if won else "lost")]
