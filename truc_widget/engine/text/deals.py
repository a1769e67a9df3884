"""Read the cards of a written deal, and whose they are."""

from ..errors import InvalidCard, InvalidSetup, TrucError
from ..events import Deal
from ..opening import read_deal
from ..rules import Rules
from ..seats import Seat, from_seat
from .doubts import Doubts, cards_meant, check_strength, which_card
from .seating import Seating
from .sections import Section
from .terms import EITHER, Kind, Term, as_cards, may_be_card
from .tidying import as_typed


def written_deal(section: Section, number: int, seating: Seating, doubts: Doubts) -> Deal:
    rules, value = seating.rules, section.value
    hands = _hands(seating.terms(section.words), rules.cards)
    if len(hands) != rules.seats:
        error = seating.refusal("deal_shape", value)
        raise error.worded("deal_for_four") if len(hands) == 2 * rules.seats == 4 else error
    labels = [hand.pop(0) if _has_label(hand, seating) else None for hand in hands]
    hands = [as_cards(hand, seating.known) for hand in hands]
    for hand in hands:
        for term in hand:
            if term.kind not in (Kind.CARD, Kind.MARK):
                raise InvalidCard("unknown_card", text=term.typed, rules=rules).on_line(term.line)
        if len(hand) != rules.cards:
            typed = as_typed([word for term in hand for word in term.words])
            error = InvalidSetup("card_count", text=typed, found=len(hand), rules=rules)
            raise error.on_line(hand[0].line) if hand else seating.refusal("deal_shape", value)
    cards = [term for hand in hands for term in hand]
    for term in cards:
        if _suit_is_guessed(term, cards, rules):
            doubts.guessed.add(number)
    by_seat = dict(zip(_seats(labels, seating), hands, strict=True))
    try:
        deal = read_deal([[term.text for term in by_seat[seat]] for seat in sorted(by_seat)], rules)
    except TrucError as error:
        for term in reversed(cards):  # Of two alike, the second is the mistake.
            if term.text == error.facts["text"]:
                error.on_line(term.line)
        raise
    for seat, hand in by_seat.items():
        dealt = zip(hand, deal[seat], strict=True)
        doubts.bare |= {(number, card) for term, card in dealt if card and term.text != str(card)}
    return deal


def _suit_is_guessed(term: Term, cards: list[Term], rules: Rules) -> bool:
    """Refuse a card whose strength is in doubt."""
    written = {each.text for each in cards}
    meant = cards_meant(term, (card for card in rules.deck if str(card) not in written))
    if EITHER in term.text:
        raise which_card(term, cards_meant(term, rules.deck))
    check_strength(term, meant, rules)
    return len(meant) > 1


def _seats(labels: list[Term | None], seating: Seating) -> list[Seat]:
    """Whose each hand of a deal is. Players may be given in any order."""
    found = [seating.find(term) if term else None for term in labels]
    shift = next((seat - at for at, seat in enumerate(found) if seat is not None), 0)
    free = iter([seat for seat in from_seat(shift, len(labels)) if seat not in found])
    seats: list[Seat] = []
    for label, known in zip(labels, found, strict=True):
        seat = next(free) if known is None else known
        if label and (seat in seats or seating.seat(label, seat) != seat):
            raise InvalidSetup("dealt_twice", text=label.typed).on_line(label.line)
        seats.append(seat)
    return seats


def _hands(terms: list[Term], cards: int) -> list[list[Term]]:
    """Split at the strokes or, if there is none, at each player's name."""
    cuts, size = [at for at, term in enumerate(terms) if term.text == "/"], cards + 1
    if not cuts and len(terms) in (2 * size, 4 * size) and _is_labelled(terms, cards):
        return [terms[at : at + size] for at in range(0, len(terms), size)]
    ends = zip([-1, *cuts], [*cuts, len(terms)], strict=True)
    return [terms[start + 1 : end] for start, end in ends]


def _has_label(hand: list[Term], seating: Seating) -> bool:
    """With no word to spare, an A is an ace."""
    cards = seating.rules.cards
    is_ace = 0 < len(hand) <= cards and may_be_card(hand[0], seating.known)
    return _is_labelled(hand, cards) and not is_ace


def _is_labelled(side: list[Term], cards: int) -> bool:
    """With no word to spare, an unknown one is a misspelt card sooner than a name."""
    if not side or side[0].kind is not Kind.UNKNOWN:
        return bool(side) and side[0].kind is Kind.PLAYER
    return side[0].text[0].isalpha() and (side[0].has_colon or len(side) > cards)
