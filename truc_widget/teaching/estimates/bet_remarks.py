"""Why to call, accept or refuse."""

from ...engine import Say, Sign, View, other
from ...players.family import proofs
from ...players.family.bets import Wager, envit_wager, promised_top_card, truc_wager
from ...words.catalog import Percent
from .remarks import SAMPLES, HintRemark, estimated, remark

_CLEARLY_AHEAD = 0.65


def about_call(view: View, call: Say) -> list[HintRemark]:
    envit = call in view.rules.envit_calls
    wager = (envit_wager if envit else truc_wager)(view, SAMPLES)
    stake, asked = view.hand.envit_price(call) if envit else view.rules.price(call)
    remarks = _prospects(wager)
    if wager.chance >= _CLEARLY_AHEAD and not _certain(wager):
        remarks.append(remark("favoured"))
    remarks.append(remark("call_price", stake=stake, asked=asked))
    if view.open_call and envit != (view.hand.envit.caller is not None):
        remarks.append(remark("envit_first"))
    elif view.points_to_go[1] <= stake and (view.hand.envit.calls or not envit):
        remarks.append(remark("nothing_to_lose"))
    elif wager.asked is Sign.BE_BOLD and not _certain(wager):
        remarks.append(remark(str(wager.asked)))
    return remarks


def about_answer(view: View, answer: Say) -> list[HintRemark]:
    question = view.hand.question
    assert question
    wager = (truc_wager if view.hand.envit.caller is None else envit_wager)(view, SAMPLES)
    stake, asked = question.stake, question.asked
    remarks = _prospects(wager)
    if view.points_to_go[1] <= stake:
        return [remark("must_accept"), *remarks]
    if question.call is Say.LAST_POINT:
        theirs = view.score[other(view.side)]
        if view.points_to_go[1] <= asked:
            remarks.append(remark("last_point_all", given=theirs + stake))
        else:
            remarks.append(remark("last_point", given=theirs + stake, lost=theirs + asked))
        if wager.asked is (Sign.BE_BOLD if answer is Say.ACCEPT else Sign.BE_CAREFUL):
            remarks.append(remark(str(wager.asked)))
    elif asked <= stake:
        remarks.append(remark("no_dearer", stake=stake, asked=asked))
    elif _certain(wager):
        remarks.append(remark("price", stake=stake, asked=asked))
    else:
        needed = (asked - stake) / (2 * asked)
        remarks.append(remark("break_even", stake=stake, asked=asked, needed=Percent(needed, 0)))
        if answer is Say.ACCEPT and promised_top_card(view):
            remarks.insert(0, remark("promised"))
        elif (wager.chance >= needed) != (answer is Say.ACCEPT):
            remarks.append(_all_the_same(wager, answer))
    if answer is Say.FOLD and not question.last_word:
        remarks.append(remark("left_to_partner"))
    return remarks


def _all_the_same(wager: Wager, answer: Say) -> HintRemark:
    """Why the answer is not the one that the points alone would give."""
    view = wager.view
    if wager.asked is (Sign.BE_BOLD if answer is Say.ACCEPT else Sign.BE_CAREFUL):
        return remark(str(wager.asked))
    question = view.hand.question
    assert question
    if answer is Say.FOLD and wager.chance >= wager.worth.break_even(
        question.stake, question.asked
    ):
        return remark("callers_are_strong")
    if wager.worth.owed:
        return remark("envit_owed", owed=wager.worth.owed)
    ours, theirs = view.points_to_go
    return remark("score", ours=ours, theirs=theirs)


def _certain(wager: Wager) -> HintRemark | None:
    view = wager.view
    if wager.envit:
        if proofs.envit_surely_won(view):
            return remark("envit_sure")
        return remark("envit_lost") if proofs.envit_surely_lost(view) else None
    if proofs.surely_won(view):
        return remark("sure")
    return remark("lost") if proofs.surely_lost(view) else None


def _prospects(wager: Wager) -> list[HintRemark]:
    view = wager.view
    count = [remark("count", value=view.envit.value)] if wager.envit and view.envit else []
    if certain := _certain(wager):
        return [*count, certain]
    key = "envit_alone" if view.hand.envit.refusals else "envit_chance"
    return [*count, estimated(key if wager.envit else "chance", wager.chance)]
