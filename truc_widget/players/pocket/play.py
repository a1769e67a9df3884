"""Playing by a pocket card. In here a card is its strength, and side 0 is the card's holder."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine import CARDS_EACH, CATALAN, SIDES, Action, Card, Hand, Say, Seat, Side, View, side_of
from ...engine.tricks import hand_winner, trick_result
from ..bots import Mix
from ..rule_of_thumb import check_to_act
from ..sampling.sampler import CAREFUL
from .card import POCKET, Decided, PocketCard, Standing

_ME, _THEM = SIDES
_STRENGTH = {rank: strength for strength, rank in enumerate(reversed(CATALAN.ranks))}

Held = tuple[int, ...]  # Weakest first.
Winners = tuple[Side | None, ...]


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
    first_call = hand.next_call is Say.TRUC
    if isinstance(key.standing, Standing):
        limits, strength = card.limits(key.standing), key.strength
        calling = float(_reaches(strength, limits.truc if first_call else limits.retruc))
        if first_call and _up_to(strength, limits.bluff):
            calling = max(calling, card.bluffs)
        if hand.lead and not hand.open_call:  # A call can wait for one's own lead.
            calling = 0.0
        needed = limits.accept if hand.open_call is Say.TRUC else limits.accept_retruc
        chosen = Bet(calling, _reaches(strength, needed))
    elif key.standing is Decided.WON:
        chosen = Bet(1.0, True)
    else:
        bluffs = 1.0 if _up_to(key.strength, card.bluff_against) else card.hopeless_bluffs
        chosen = Bet(bluffs * first_call, False)
    if theirs <= hand.stake:
        chosen = Bet(1.0, True)
    if mine <= (hand.next_stake if hand.open_call else hand.stake):  # It needs no more points.
        chosen = chosen._replace(calling=0.0)
    return chosen


def relative(winners: Sequence[Side | None], seat: Seat) -> Winners:
    return tuple(None if winner is None else side_of(winner != seat) for winner in winners)


def key_card_in(view: View, card: PocketCard = POCKET) -> KeyCard:
    return key_card(card, view.hand, view.seat, *_strengths(view))


def pocket_moves(view: View, card: PocketCard = POCKET) -> dict[Action, float]:
    """Each move that the card makes here, and how often."""
    check_to_act(view)
    calling, accepts = bet(card, view.hand, view.points_to_go, key_card_in(view, card))
    call = view.hand.next_call
    if call not in view.legal_actions:
        calling = 0.0
    moves: dict[Action, float] = {call: calling} if call and calling else {}
    if calling == 1:
        return moves
    if view.open_call:
        return moves | {Say.ACCEPT if accepts else Say.FOLD: 1 - calling}
    strength = card_to_play(card, relative(view.hand.winners, view.seat), *_strengths(view))
    played: Card = next(held for held in view.cards if CATALAN.strength(held) == strength)
    return moves | {played: 1 - calling}


def card_applies(view: View) -> bool:
    """To two players with the duel's cards, stakes and ties, in a hand with no rule of its own."""
    rules = view.rules
    own, usual = ((each.deck, each.ranking, each.stakes) for each in (rules, CATALAN))
    same = own == usual and rules.customs.ties == CATALAN.customs.ties
    return same and not (rules.partners or rules.customs.envit or view.hand.bets.closed)


def by_the_card(view: View) -> Mix:
    """Where the card has nothing to say, it plays carefully."""
    check_to_act(view)
    return pocket_moves(view) if card_applies(view) else CAREFUL(view)


def _strengths(view: View) -> tuple[int | None, Held]:
    lead = view.hand.lead
    held = tuple(sorted(map(CATALAN.strength, view.cards)))
    return None if lead is None else CATALAN.strength(lead), held
