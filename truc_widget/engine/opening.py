"""What is fixed before the first move: rules, seed, score, mà and any chosen deals."""

import re
import secrets
from collections.abc import Iterable, Sequence
from typing import NamedTuple, cast

from .cards import Card
from .errors import InvalidCard, InvalidSetup, TrucError
from .events import Deal
from .luck import deal_from_seed, first_ma
from .numbers import plain, whole_number
from .rules import Rules, checked_rules
from .seats import SIDES, Score, Seat
from .shorthand import UNSHOWN, Shorthand

MOST_DEALS = 100
SEED_DIGITS = 40
DRAWN_SEEDS = 10**12

CardsLike = str | Card | Sequence[Card | str | None]


class Opening(NamedTuple):
    rules: Rules
    seed: int
    ma: Seat
    score: Score
    deals: tuple[Deal, ...]

    def deal(self, number: int) -> Deal:
        if number < len(self.deals):
            return self.deals[number]
        return deal_from_seed(self.seed, number, self.rules)


def checked_opening(
    rules: Rules, seed: object, ma: object, score: object, deals: object
) -> Opening:
    rules = checked_rules(rules)
    seed, deals = checked_seed(seed), plain(deals)
    if not isinstance(deals, list | tuple):
        raise InvalidSetup("deal_shape", text=deals, rules=rules)
    if len(deals) > MOST_DEALS:
        raise InvalidSetup("too_many_deals", limit=MOST_DEALS)
    return Opening(
        rules,
        seed,
        first_ma(seed, rules) if ma is None else checked_seat(ma, rules.seats),
        checked_score(score, rules),
        tuple(read_deal(deal, rules) for deal in deals),
    )


def read_seed(text: str) -> int:
    if not re.fullmatch(rf"-?[0-9]{{1,{SEED_DIGITS}}}", text):
        raise InvalidSetup("bad_seed", text=text, limit=SEED_DIGITS)
    return int(text)


class DrawnSeed(int):
    """One that nobody chose: the same code would deal other cards the next time."""

    __slots__ = ()


def draw_seed() -> int:
    return secrets.randbelow(DRAWN_SEEDS)


def checked_seed(seed: object) -> int:
    """The seed as given, or a fresh one for None."""
    if seed is None:
        return DrawnSeed(draw_seed())
    number = seed if isinstance(seed, DrawnSeed) else whole_number(seed)
    if number is None or abs(number) >= 10**SEED_DIGITS:
        raise InvalidSetup("bad_seed", text=seed, limit=SEED_DIGITS)
    return number


def checked_seat(seat: object, seats: int) -> Seat:
    number = seat if type(seat) is int else whole_number(seat)
    if number is None or not 0 <= number < seats:
        raise InvalidSetup("unknown_seat", text=seat, seats=seats)
    return number


def checked_score(score: object, rules: Rules) -> Score:
    """A score at which a hand can be dealt."""
    score = plain(score)
    points = [whole_number(side) for side in score] if isinstance(score, list | tuple) else []
    if len(points) != len(SIDES) or any(p is None or not 0 <= p < rules.target for p in points):
        raise InvalidSetup("impossible_score", text=score, limit=rules.target - 1)
    return cast("Score", tuple(points))


def read_deal(deal: object, rules: Rules) -> Deal:
    """Each seat's cards. A bare rank gets the first suit that the deal leaves free."""
    deal = plain(deal)
    if not isinstance(deal, list | tuple) or len(deal) != rules.seats:
        raise InvalidSetup("deal_shape", text=deal, rules=rules)
    words = [word for cards in deal for word in _card_words(cards, rules)]
    named = [_name(word, rules) for word in words]
    cards = [Card(*name) if name and name[1] else None for name in named]
    for place, name in enumerate(named):
        if name and not name[1]:
            cards[place] = first_free(name[0], cards, rules)
    for place, card in enumerate(cards):
        if card:
            check_free(card, cards[:place], rules)
    return tuple(tuple(cards[at : at + rules.cards]) for at in range(0, len(cards), rules.cards))


def first_free(rank: int, taken: Iterable[Card | None], rules: Rules) -> Card:
    used = set(taken)
    for card in rules.deck:
        if card.rank == rank and card not in used:
            return card
    raise no_suit_left(rank, rules)


def no_suit_left(rank: int, rules: Rules) -> TrucError:
    named = Shorthand([rules.pack.any_card(rank)], suited=False)
    if rank not in rules.ranks:
        return InvalidCard("not_in_deck", text=rank, card=named)
    return InvalidSetup("no_suit_left", text=rank, card=named)


def check_free(card: Card, taken: Iterable[Card | None], rules: Rules) -> None:
    if card not in rules.deck:
        raise InvalidCard("not_in_deck", text=card, card=Shorthand([card]))
    if card in taken:
        raise InvalidSetup("repeated_card", text=card, card=Shorthand([card]))


def _card_words(cards: object, rules: Rules) -> list[str]:
    cards = plain(cards)
    if isinstance(cards, str | Card):
        words = str(cards).replace(",", " ").split()
    elif isinstance(cards, list | tuple):
        words = [UNSHOWN if card is None else str(card) for card in cards]
    else:
        raise InvalidSetup("deal_shape", text=cards, rules=rules)
    if len(words) != rules.cards:
        raise InvalidSetup("card_count", text=" ".join(words), found=len(words), rules=rules)
    return words


def _name(word: str, rules: Rules) -> tuple[int, str] | None:
    name = rules.pack.rank_and_suit(word)
    if name is None and word != UNSHOWN:
        raise InvalidCard("unknown_card", text=word, rules=rules)
    return name
