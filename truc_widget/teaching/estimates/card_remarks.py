"""Why this card."""

from ...engine import Card, CardResult, Sign, View
from ...players.family.cards import asked_card
from ...players.family.chances import card_chances
from ...players.family.heeding import asked_to_play
from ...players.family.proofs import sure_cards, surely_lost, top_unseen
from .remarks import SAMPLES, HintRemark, estimated, remark


def about_card(view: View, card: Card) -> list[HintRemark]:
    result = view.result_of(card)
    if result is CardResult.WINS_HAND:
        return [remark("wins_hand", card=card)]
    if card in sure_cards(view):
        return [remark("sure_card", card=card)]
    if result is CardResult.LOSES_HAND or surely_lost(view):
        return [remark("lost")]
    chance = card_chances(view, [card], SAMPLES)[card]
    return [_why(view, card), estimated("chance", chance)]


def _why(view: View, card: Card) -> HintRemark:
    strength, hand = view.rules.strength, view.hand
    weakest, best = min(view.cards, key=strength), max(view.cards, key=strength)
    if len(view.cards) == 1:
        return remark("last_card")
    if strength(weakest) == strength(best):
        return remark("all_equal")
    if hand.forces_best_card:
        return remark("forced")
    low, high = strength(card) == strength(weakest), strength(card) == strength(best)
    asked = asked_to_play(view) if card == asked_card(view) else None
    if asked is Sign.PLAY_LOW or (asked and not low):
        return remark(str(asked), card=card)
    if hand.on_table:
        return _following(view, card, best)
    if high:
        return remark("lead_top" if strength(card) >= top_unseen(view) else "lead_best", card=card)
    return remark("lead_low" if low else "lead_middle", card=card, kept=best)


def _following(view: View, card: Card, best: Card) -> HintRemark:
    strength, hand = view.rules.strength, view.hand
    theirs_first = sorted(hand.on_table, key=lambda play: play[0] == view.partner)
    seat, top = max(theirs_first, key=lambda play: strength(play[1]))
    over, last = strength(card) - strength(top), len(hand.on_table) == view.rules.seats - 1
    if seat == view.partner:
        return remark("overtake" if over > 0 and not last else "partner_ahead", card=card, top=top)
    if over > 0 and last:
        return remark("takes_trick", card=card, top=top)
    if over > 0:
        key = "beats_top" if strength(card) >= top_unseen(view) else "beats"
        return remark(key, card=card, top=top)
    if over == 0:
        return remark("ties", card=card, top=top)
    if strength(best) > strength(top):
        return remark("saves", kept=best, top=top)
    return remark("cannot_beat", top=top)
