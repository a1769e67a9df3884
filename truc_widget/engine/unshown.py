"""Give a face to cards that a written record leaves as `?`."""

from .game import Game
from .luck import draw


def playable(game: Game) -> Game:
    """The same game, with the unshown cards of every hand still to play drawn from the seed."""
    first = game.hand_number + (game.winner is not None)
    deals = list(game.deals)
    if not any(None in cards for deal in deals[first:] for cards in deal):
        return game
    for number in range(first, len(deals)):
        free = [card for card in game.rules.deck if not any(card in h for h in deals[number])]
        free.sort(key=lambda card: draw(game.seed, f"unshown/{number}/{card}"))
        deals[number] = tuple(tuple(card or free.pop() for card in h) for h in deals[number])
    return game.replayed(game.history, deals)
