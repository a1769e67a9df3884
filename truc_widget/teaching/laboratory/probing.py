"""A quick trial of what a bot's answers depend on, besides the ranks and the calls."""

from math import isclose
from random import Random
from typing import NamedTuple

from ...engine import Action, Card, Game, Rules, Score, Seat
from ...engine.events import Deal
from ...engine.luck import deal_from_seed
from ...players.bots import Player, ask
from ...players.rule_of_thumb import at_random

_HANDS_A_CARD = 100


class Dependence(NamedTuple):
    on_order: bool  # Of its cards, as they were dealt.
    on_more: bool  # Suits, dice of its own, or what it was asked before.


def probe(bot: Player, rules: Rules, score: Score) -> Dependence:
    """Plays each hand side by side: as dealt, in other suits, and with the cards sorted."""
    on_order = False
    for number in range(_HANDS_A_CARD * rules.cards):
        seat, luck = number % 2, Random(number)
        deal = deal_from_seed(number, 0, rules)
        deals = [deal, _other_suits(deal, rules, luck)]
        if not rules.one_card:
            deals.append(_sorted(deal, rules))
        games = [Game(seed=0, rules=rules, ma=0, score=score, deals=[_shown(d)]) for d in deals]
        while (turn := games[0].turn) is not None and games[0].hand_number == 0:
            mix = _by_rank(bot if turn == seat else at_random, games[0], turn)
            if turn == seat:
                if _differ(mix, _by_rank(bot, games[1], seat)):
                    return Dependence(on_order=False, on_more=True)
                reordered = (_by_rank(bot, game, seat) for game in games[2:])
                on_order = on_order or any(_differ(mix, again) for again in reordered)
            [move] = luck.choices(list(mix), list(mix.values()))
            games = [game.apply(_move_named(move, game)) for game in games]
    return Dependence(on_order, on_more=False)


def _shown(deal: Deal) -> list[list[Card]]:
    return [list(filter(None, cards)) for cards in deal]


def _other_suits(deal: Deal, rules: Rules, luck: Random) -> Deal:
    swap: dict[Card, Card] = {}
    for rung in rules.ranking:
        cards = [card for card in rules.deck if rules.rung(card) == rung]
        swap.update(zip(cards, luck.sample(cards, len(cards)), strict=True))
    return tuple(tuple(swap[card] for card in cards) for cards in _shown(deal))


def _sorted(deal: Deal, rules: Rules) -> Deal:
    return tuple(tuple(sorted(cards, key=rules.strength)) for cards in _shown(deal))


def _by_rank(bot: Player, game: Game, seat: Seat) -> dict[str, float]:
    mix = ask(bot, game.view(seat))
    total, shares = sum(mix.values()), dict[str, float]()
    for action, weight in mix.items():
        move = _name(action, game.rules)
        shares[move] = shares.get(move, 0) + weight / total
    return shares


def _move_named(move: str, game: Game) -> Action:
    return next(action for action in game.legal_actions() if _name(action, game.rules) == move)


def _name(action: Action, rules: Rules) -> str:
    return str(rules.rung(action) if isinstance(action, Card) else action)


def _differ(one: dict[str, float], another: dict[str, float]) -> bool:
    moves = one.keys() | another.keys()
    return not all(isclose(one.get(m, 0), another.get(m, 0), abs_tol=1e-6) for m in moves)
