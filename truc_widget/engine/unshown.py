"""Give a face to cards that a written record leaves as `?`."""

from .cards import Card
from .events import Deal
from .game import Game
from .hand import Hand
from .luck import draw
from .seats import Seat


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
            fitting = (card for card in free if not hand or _fits(card, seat, hands, hand))
            cards[cards.index(None)] = card = next(fitting, free[0])
            free.remove(card)
    return tuple(map(tuple, hands))


def _fits(card: Card, seat: Seat, hands: list[list[Card | None]], hand: Hand) -> bool:
    """It must not undo an envit that is paid, or a card that had to be the best one held."""
    rules, played, paid = hand.rules, hand.played(seat), hand.envit.paid
    forced = rules.customs.best_card_after_tie and hand.winners[:1] == (None,) and played[1:]
    if forced and rules.strength(card) > rules.strength(played[1]):
        return False
    if not (rules.customs.envit and paid and paid.count is not None):
        return True
    shown = [[*filter(None, cards)] for cards in hands]
    shown[seat].append(card)
    return rules.customs.envit.best(shown, hand.ma) == (paid.seat, paid.count)
