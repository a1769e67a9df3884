"""Give a face to cards that a written record leaves as `?`."""

from collections.abc import Sequence

from .cards import Card
from .events import Deal
from .game import Game
from .hand import Hand
from .luck import draw
from .seats import Seat, from_seat


def playable(game: Game) -> Game:
    """The same game, with the unshown cards of every hand still to play drawn from the seed."""
    first = game.hand_number + (game.winner is not None)
    deals = list(game.deals)
    if not any(None in cards for deal in deals[first:] for cards in deal):
        return game
    for number in range(first, len(deals)):
        free = [card for card in game.rules.deck if not any(card in h for h in deals[number])]
        free.sort(key=lambda card: draw(game.seed, f"unshown/{number}/{card}"))
        hand = game.view(0).hand if number == game.hand_number else None
        deals[number] = _filled(deals[number], free[::-1], hand)
    return game.replayed(game.history, deals)


def _filled(deal: Deal, free: list[Card], hand: Hand | None) -> Deal:
    hands = [list(cards) for cards in deal]
    for seat, cards in enumerate(hands):
        while None in cards:
            shown = [*filter(None, cards)]
            fitting = (card for card in free if not hand or fits([*shown, card], seat, hand))
            cards[cards.index(None)] = card = next(fitting, free[0])
            free.remove(card)
    return tuple(map(tuple, hands))


def fits(dealt: Sequence[Card], seat: Seat, hand: Hand) -> bool:
    """Whether a seat's cards agree with a paid envit, and with a card that had to be its best."""
    rules, played, paid = hand.rules, hand.played(seat), hand.envit.paid
    forced = rules.customs.best_card_after_tie and hand.winners[:1] == (None,) and played[1:]
    kept = (rules.strength(card) for card in dealt if card not in played)
    if forced and any(strength > rules.strength(played[1]) for strength in kept):
        return False
    if not (rules.customs.envit and paid and paid.count is not None):
        return True
    count, order = rules.customs.envit.count(dealt).value, from_seat(hand.ma, rules.seats)
    if count == paid.count:
        return order.index(seat) >= order.index(paid.seat)
    return count < paid.count and seat != paid.seat
