"""A quick trial of what a bot's answers depend on, besides the ranks and the calls."""

from collections import defaultdict
from collections.abc import Iterable
from math import isclose
from random import Random
from typing import NamedTuple

from ...engine import Action, Card, Game, Rules, Score, Seat
from ...engine.events import Deal
from ...engine.luck import deal_from_seed
from ...players.bots import Mix, Player, ask
from ...players.rule_of_thumb import at_random

_HANDS_A_CARD = 100


class Dependence(NamedTuple):
    on_order: bool  # Of its cards, as they were dealt.
    on_more: bool  # Suits, its seat's number, dice of its own, or what it was asked before.


def probe(bot: Player, rules: Rules, score: Score) -> Dependence:
    """Plays each hand side by side: as dealt, in other suits and seats, and with sorted cards."""
    on_order = False
    for number in range(_HANDS_A_CARD * rules.cards):
        seat, luck = number % 2, Random(number)
        deal = deal_from_seed(number, 0, rules)
        twin_deal = _other_suits(deal, rules, luck)[::-1]
        games = [_game(deal, rules, score, ma=0), _game(twin_deal, rules, score[::-1], ma=1)]
        if not rules.one_card:
            games.append(_game(_sorted(deal, rules), rules, score, ma=0))
        while games[0].turn is not None and games[0].hand_number == 0:
            game, twin, *reordered = games
            mix = _shares(bot if game.turn == seat else at_random, game)
            ranks = _by_rank(mix, rules)
            if game.turn == seat:
                # Card by card, since the choice between two of one rank can give a pair away.
                if _differ(mix.values(), _shares(bot, twin).values()):
                    return Dependence(on_order=False, on_more=True)
                for again in reordered:
                    resorted = _by_rank(_shares(bot, again), rules)
                    on_order |= _differ(ranks.values(), (resorted[name] for name in ranks))
            [move] = luck.choices(list(ranks), list(ranks.values()))
            games = [each.apply(_move_named(move, each)) for each in games]
    return Dependence(on_order, on_more=False)


def _game(deal: Deal, rules: Rules, score: Score, ma: Seat) -> Game:
    return Game(seed=0, rules=rules, ma=ma, score=score, deals=[_shown(deal)])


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


def _shares(bot: Player, game: Game) -> Mix:
    """For every legal action, in their order."""
    view = game.view(game.turn or 0)
    mix = ask(bot, view)
    total = sum(mix.values())
    return {action: mix.get(action, 0) / total for action in view.legal_actions}


def _by_rank(mix: Mix, rules: Rules) -> dict[str, float]:
    shares: defaultdict[str, float] = defaultdict(float)
    for action, share in mix.items():
        shares[_name(action, rules)] += share
    return shares


def _move_named(move: str, game: Game) -> Action:
    return next(action for action in game.legal_actions() if _name(action, game.rules) == move)


def _name(action: Action, rules: Rules) -> str:
    return str(rules.rung(action) if isinstance(action, Card) else action)


def _differ(one: Iterable[float], another: Iterable[float]) -> bool:
    return not all(isclose(a, b, abs_tol=1e-6) for a, b in zip(one, another, strict=True))
