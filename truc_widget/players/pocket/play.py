"""Playing by a pocket card. In here a card is its strength, and side 0 is the card's holder."""

from typing import NamedTuple

from ...engine import CARDS_EACH, SIDES, Card, Hand, Rules, Say, Seat, View, side_of
from ...engine.tricks import hand_winner, trick_result
from ..bots import Mix
from ..open_hands import Held, Winners, relative
from ..rule_of_thumb import check_to_act, with_call
from ..sampling.sampler import CAREFUL
from .card import POCKET, POCKET_RULES, Decided, PocketCard, Standing

_ME, _THEM = SIDES
_STRENGTH = {rank: strength for strength, rank in enumerate(reversed(POCKET_RULES.ranks))}


class KeyCard(NamedTuple):
    """The card that will decide the hand. Once that is decided, it is the card that was led."""

    standing: Standing | Decided
    strength: int


class Bet(NamedTuple):
    calling: float  # How often it makes the next call.
    accepts: bool  # Else, if there is a call to answer.


def _reaches(strength: int, rank: int | None) -> bool:
    return rank is not None and strength >= _STRENGTH[rank]


def _up_to(strength: int, rank: int | None) -> bool:
    return rank is not None and strength <= _STRENGTH[rank]


def card_to_play(card: PocketCard, winners: Winners, lead: int | None, held: Held) -> int:
    if lead is None and not winners:
        good = _reaches(held[1], card.lead_middle_from)
        middle = good or not _up_to(held[-1], card.lead_best_up_to)
        return held[1] if middle else held[-1]
    if lead is None:
        low = winners == (_ME,) and _reaches(held[-1], card.second_low_from)
        return held[0] if low else held[-1]
    winning = [strength for strength in held if strength > lead]
    dear = not winners and len(winning) == 1 and _reaches(held[-1], card.tie_from)
    if lead in held and _THEM not in winners[:1] and (dear or not winning):
        return lead
    return (winning or held)[0]


def key_card(card: PocketCard, hand: Hand, seat: Seat, lead: int | None, held: Held) -> KeyCard:
    """`hand` gives only who took each trick, and whose card is due."""
    winners, ma = relative(hand.winners, seat), int(hand.ma != seat)
    if lead is not None and hand.due != seat:  # A card of one's own counts as still held.
        if not held:
            return KeyCard(Standing.LAST_SHOWN, lead)
        held = tuple(sorted((*held, lead)))
    elif lead is not None:
        reply = card_to_play(card, winners, lead, held)
        winner, _ = trick_result((lead, reply), _THEM)
        winners += (None if winner is None else side_of(winner),)
        held = held[: held.index(reply)] + held[held.index(reply) + 1 :]
    if taken := hand_winner(winners, ma):
        return KeyCard(Decided.WON if taken.winner == _ME else Decided.LOST, lead or 0)
    if not winners:
        return KeyCard(Standing.OPENING, held[1])
    if len(winners) == CARDS_EACH - 1:
        if_tied = hand_winner((*winners, None), ma)
        mine = if_tied is not None and if_tied.winner == _ME
        return KeyCard(Standing.LAST_TIE_WINS if mine else Standing.LAST_TIE_LOSES, held[0])
    if winners == (_THEM,):
        return KeyCard(Standing.BEHIND, held[0])
    return KeyCard(Standing.AHEAD if winners == (_ME,) else Standing.TIED, held[-1])


def bet(card: PocketCard, hand: Hand, to_go: tuple[int, int], key: KeyCard) -> Bet:
    """`to_go` has the holder's own points first."""
    mine, theirs = to_go
    truc = hand.rules.calls[0]
    first_call = hand.next_call is truc
    if isinstance(key.standing, Standing):
        limits, strength = card.limits(key.standing), key.strength
        calling = float(_reaches(strength, limits.truc if first_call else limits.retruc))
        if first_call and _up_to(strength, limits.bluff):
            calling = max(calling, card.bluffs)
        if hand.lead and not hand.open_call:  # A call can wait for one's own lead.
            calling = 0.0
        needed = limits.accept if hand.open_call is truc else limits.accept_retruc
        chosen = Bet(calling, _reaches(strength, needed))
    elif key.standing is Decided.WON:
        chosen = Bet(1.0, True)
    else:
        bluffs = 1.0 if _up_to(key.strength, card.bluff_against) else card.hopeless_bluffs
        chosen = Bet(bluffs if first_call else 0.0, False)
    if theirs <= hand.stake:
        chosen = Bet(1.0, True)
    if mine <= (hand.next_stake if hand.open_call else hand.stake):  # It needs no more points.
        chosen = chosen._replace(calling=0.0)
    return chosen


def key_card_in(view: View) -> KeyCard:
    return key_card(POCKET, view.hand, view.seat, *_strengths(view))


def pocket_moves(view: View) -> Mix:
    """Each move that the card makes here, and how often."""
    check_to_act(view)
    calling, accepts = bet(POCKET, view.hand, view.points_to_go, key_card_in(view))
    mix: Mix = {(Say.ACCEPT if accepts else Say.FOLD) if view.open_call else _card(view): 1.0}
    if (call := view.hand.next_call) and call in view.legal_actions:
        mix = with_call(mix, call, calling)
    return {action: share for action, share in mix.items() if share > 0}


def by_the_card(view: View) -> Mix:
    """Where the card has nothing to say, it plays carefully."""
    check_to_act(view)
    return pocket_moves(view) if card_applies(view) else CAREFUL(view)


def card_applies(view: View) -> bool:
    return _relied_on(view.rules) == _relied_on(POCKET_RULES) and not view.hand.bets.closed


def _relied_on(rules: Rules) -> tuple[object, ...]:
    customs = rules.customs
    cards = rules.cards, rules.deck, rules.ranking
    return rules.seats, cards, rules.stakes, customs.ties, customs.envit


def _card(view: View) -> Card:
    strength = card_to_play(POCKET, relative(view.hand.winners, view.seat), *_strengths(view))
    return next(card for card in view.cards if view.rules.strength(card) == strength)


def _strengths(view: View) -> tuple[int | None, Held]:
    lead, strength = view.hand.lead, view.rules.strength
    return None if lead is None else strength(lead), tuple(sorted(map(strength, view.cards)))
