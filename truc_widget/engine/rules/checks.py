"""The parts of a rule set, checked as they are given."""

import re
from itertools import pairwise

from ..cards import Card, Pack
from ..errors import InvalidSetup
from ..numbers import plain, whole_number
from .envit import Envit

HIGHEST_TARGET = 50  # A longer game could have more deals than the text form takes.

Rung = int | Card  # Of a ranking: one card, or all of a rank that have no rung of their own.


def cards_in(ranking: tuple[Rung, ...], pack: Pack) -> tuple[Card, ...]:
    return tuple(card for card in pack.cards if card in ranking or card.rank in ranking)


def _items(value: object) -> list[object]:
    value = plain(value)
    return list(value) if isinstance(value, list | tuple | range) else []


def checked_ranking(ranking: object, pack: Pack) -> tuple[Rung, ...]:
    given = re.split(r"[\s,>]+", ranking.strip()) if isinstance(ranking, str) else _items(ranking)
    rungs: list[Rung] = []
    for item in given[: len(pack.cards) + len(pack.ranks)]:
        name = pack.rank_and_suit(str(item))
        rung = name and (Card(*name) if name[1] else name[0])
        if not rung or rung in rungs:
            raise InvalidSetup("bad_ranking", text=item)
        rungs.append(rung)
    if not rungs or len(rungs) < len(given):
        raise InvalidSetup("bad_ranking", text=ranking)
    return tuple(rungs)


def checked_deck(
    deck: object, ranking: tuple[Rung, ...], pack: Pack, least: int
) -> tuple[Card, ...]:
    given = _items(deck)
    cards = tuple(
        dict.fromkeys(card for card in given if isinstance(card, Card) and card.pack == pack)
    )
    rungs = {card if card in ranking else card.rank for card in cards}
    if len(cards) < max(len(given), least) or rungs != set(ranking):
        raise InvalidSetup("bad_deck", least=least)
    return cards


def checked_stakes(ladder: object, calls: int) -> tuple[int, ...]:
    stakes = tuple(whole_number(stake) or 0 for stake in _items(ladder))
    rising = all(low < high for low, high in pairwise((0, *stakes, HIGHEST_TARGET + 1)))
    if not (rising and 0 < len(stakes) <= calls + 1):
        limits = {"most": calls + 1, "limit": HIGHEST_TARGET}
        raise InvalidSetup("bad_ladder", text=ladder, **limits)
    return stakes


def checked_cards(cards: object) -> int:
    """Two would need a rule for one trick each, which no table has."""
    if (count := whole_number(cards) or 0) not in (1, 3):
        raise InvalidSetup("bad_cards", text=cards)
    return count


def checked_falta(falta: object, envit: Envit | None) -> int:
    usual = envit.whole_game_below if envit else 0
    if (points := whole_number(falta)) == 0:
        return usual
    if not (usual and points and 0 < points <= HIGHEST_TARGET):
        raise InvalidSetup("bad_falta", text=falta, limit=HIGHEST_TARGET)
    return points


def checked_target(target: object, limit: int = HIGHEST_TARGET) -> int:
    if not 0 < (points := whole_number(target) or 0) <= limit:
        raise InvalidSetup("bad_target", text=target, limit=limit)
    return points
