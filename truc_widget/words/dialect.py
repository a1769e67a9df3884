"""How the players of one game talk."""

from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from .amounts import Amount
from .fields import CardName
from .messages import Catalog

# A whole number in one of these fields is a score or a gain. A test finds one by another name.
_AMOUNTS = frozenset(("stake", "asked", "target", "score", "points"))


class Dialect(NamedTuple):
    """A message may have forms, each of which narrows the one before: `key.truco` for one game or
    `key.french` for its pack, and `key.four` for any with partners. With a single trick,
    `key.one_card` goes before them all.
    """

    game: str = ""
    partners: bool = False
    suits_matter: bool = False  # Then no card is named without its suit.
    envit: str = ""  # The call that opens it.
    says: str = ""  # All that a player can say, as a program writes it.
    one_card: bool = False
    bundle: int = 1  # As in `Amount`.
    pack: str = ""

    def form(self, words: Catalog, key: str) -> str:
        if self.one_card:
            return words.narrowed(key, "one_card", self.game, self.pack)
        key = words.narrowed(key, self.game, self.pack)
        return words.narrowed(key, "four") if self.partners else key

    def local(self, words: Catalog) -> Catalog:
        """The language as these players speak it. A screen takes it for all that it says."""
        return words.local(self.game)

    def terms(self, words: Catalog) -> dict[str, str]:
        """This game's own words, which any message may use as fields."""
        return _terms(self, self.local(words))

    def say(self, words: Catalog, key: str, /, **fields: Any) -> str:
        """The message of exactly this key, so take its `form` first."""
        words = self.local(words)
        for name in _AMOUNTS & fields.keys():
            if isinstance(fields[name], int):
                fields[name] = Amount(fields[name], self.bundle)
        if self.suits_matter:
            for name, value in fields.items():
                if isinstance(card := words.worded(value), CardName):
                    fields[name] = replace(card, game=self.game)
        return words.say(key, **self.terms(words) | fields)


@cache
def _terms(dialect: Dialect, words: Catalog) -> dict[str, str]:
    keys = {"yes": "say.accept", "no": "say.fold", "leave": "say.concede", "ma": "term.ma"}
    if dialect.envit:
        keys["envit"] = f"call.{dialect.envit}"
    terms = {field: words.say(dialect.form(words, key)) for field, key in keys.items()}
    return terms | {"says": dialect.says}
