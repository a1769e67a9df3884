"""The pocket card in words, from the data that its player uses. It loads no numpy."""

from ...engine import Card
from ...players.pocket.card import POCKET, POCKET_RULES, Limits, PocketRule, Standing
from ...words.catalog import Catalog
from .rule_book import Topic

PocketPart = PocketRule | Standing  # A rule, or a row of the table.
POCKET_PARTS: dict[str, PocketPart] = {str(part): part for part in (*PocketRule, *Standing)}


def card_of_rank(rank: int | None) -> Card:
    assert rank is not None
    return POCKET_RULES.pack.any_card(rank)


def rule_number(rule: PocketRule) -> int:
    return list(PocketRule).index(rule) + 1


def rule_text(rule: PocketRule, words: Catalog) -> str:
    return words.say(
        f"pocket.{rule}",
        middle=card_of_rank(POCKET.lead_middle_from),
        best=card_of_rank(POCKET.lead_best_up_to),
        winner=card_of_rank(POCKET.tie_from),
        kept=card_of_rank(POCKET.second_low_from),
        against=card_of_rank(POCKET.bluff_against),
        bluffs=round(1 / POCKET.bluffs),
        hopeless=round(1 / POCKET.hopeless_bluffs),
        tying=rule_number(PocketRule.FIRST_TIE),
        enough=rule_number(PocketRule.ENOUGH),
    )


def key_card_table(words: Catalog) -> tuple[list[str], list[list[str]]]:
    """Its heads and rows. A cell is a card's number."""
    heads = [words.say(f"pocket.head.{name}") for name in ("standing", "key", *Limits._fields)]
    rows = [
        [
            words.say(f"pocket.standing.{standing}"),
            words.say(f"pocket.key.{standing}"),
            *("–" if rank is None else str(rank) for rank in POCKET.limits(standing)),
        ]
        for standing in Standing
    ]
    return heads, rows


def pocket_topic(part: PocketPart, words: Catalog) -> Topic:
    """One rule or row, to be read away from the rest of the card."""
    if isinstance(part, PocketRule):
        return Topic(words.say("pocket.rule", number=rule_number(part)), rule_text(part, words))
    ranks = POCKET.limits(part)._asdict().items()
    cells = ((words.say(f"pocket.head.{head}"), rank) for head, rank in ranks if rank)
    limits = "\xa0· ".join(f"{head}\xa0{rank}" for head, rank in cells)
    return Topic(
        words.say("pocket.row", standing=words.say(f"pocket.standing.{part}")),
        words.say("pocket.row.limits", key=words.say(f"pocket.key.{part}").lower(), limits=limits),
    )
