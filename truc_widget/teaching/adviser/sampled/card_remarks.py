"""Why this card."""

from ....engine import Card, CardResult, Sign, View
from ....players.sampling.cards import asked_card, promised_card
from ....players.sampling.proofs import sure_cards, surely_lost, top_unseen
from ....players.sampling.requests import asked_to_play
from ..remarks import Remark, estimate
from .grounds import partners_card

_HOLDING_BACK = ("lead_low", "lead_middle", "saves")


def about_card(view: View, card: Card) -> list[Remark]:
    result = view.result_of(card)
    if result is CardResult.WINS_HAND:
        return [_who_wins(view, card)]
    if card in sure_cards(view):
        return [estimate("sure_card")]
    why = _why(view, card)
    if result is CardResult.LOSES_HAND or surely_lost(view):
        return [estimate("lost"), _in_a_lost_hand(view, card, why)]
    signed = partners_card(view) if why.key in _HOLDING_BACK else []
    return [*signed, why]


def word_behind(view: View, card: Card) -> Remark | None:
    """The call aloud that this card follows."""
    if card == asked_card(view):
        asked = asked_to_play(view)
        if asked is Sign.PLAY_LOW or not _is_weakest(view, card):
            return estimate(str(asked), card=card)
    elif card == promised_card(view) and not _is_weakest(view, card):
        return estimate("own_word", card=card)
    return None


def _is_weakest(view: View, card: Card) -> bool:
    return view.rules.strength(card) == min(map(view.rules.strength, view.cards))


def _who_wins(view: View, card: Card) -> Remark:
    strength = view.rules.strength
    top = max((each for _, each in view.hand.on_table), key=strength)
    if view.ties(card):
        return estimate("tie_wins", card=card)
    if view.partner is not None and view.hand.ahead == view.partner:
        return estimate("partner_wins", top=top)
    return estimate("wins_hand", card=card)


def _in_a_lost_hand(view: View, card: Card, why: Remark) -> Remark:
    if why.key in ("last_card", "all_equal", "forced", "playlow", "playhigh", "own_word"):
        return why
    if _is_weakest(view, card):
        return estimate("spend", card=card)
    return (
        estimate("only_ties", **why.facts) if why.key == "ties" else estimate("any_card", card=card)
    )


def _why(view: View, card: Card) -> Remark:
    strength, hand = view.rules.strength, view.hand
    weakest, best = min(view.cards, key=strength), max(view.cards, key=strength)
    if len(view.cards) == 1:
        return estimate("last_card")
    if strength(weakest) == strength(best):
        return estimate("all_equal")
    if hand.forces_best_card:
        return estimate("forced")
    low, high = strength(card) == strength(weakest), strength(card) == strength(best)
    if word := word_behind(view, card):
        return word
    if hand.on_table:
        return _following(view, card, best)
    if high:
        return estimate(
            "lead_top" if strength(card) >= top_unseen(view) else "lead_best", card=card
        )
    return estimate("lead_low" if low else "lead_middle", card=card, kept=best)


def _following(view: View, card: Card, best: Card) -> Remark:
    strength, hand = view.rules.strength, view.hand
    theirs_first = sorted(hand.on_table, key=lambda play: play[0] == view.partner)
    seat, top = max(theirs_first, key=lambda play: strength(play[1]))
    over, last = strength(card) - strength(top), len(hand.on_table) == view.rules.seats - 1
    if seat == view.partner:
        return estimate(
            "overtake" if over > 0 and not last else "partner_ahead", card=card, top=top
        )
    if over > 0 and last:
        return estimate("takes_trick", card=card, top=top)
    if over > 0:
        key = "beats_top" if strength(card) >= top_unseen(view) else "beats"
        return estimate(key, card=card, top=top)
    if over == 0:
        return estimate("ties", card=card, top=top)
    if strength(best) > strength(top):
        return estimate("saves", kept=best, top=top)
    return estimate("cannot_beat", top=top)
