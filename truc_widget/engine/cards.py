"""Cards, the packs that they come in, and their text."""

import re
from dataclasses import dataclass

from ..words.fields import CardName
from ..words.messages import Catalog
from .errors import InvalidCard
from .lazy import lazy
from .numbers import plain, whole_number


@dataclass(frozen=True, slots=True)
class Card:
    """A card. It has no order of its own: strength belongs to the `Rules`."""

    rank: int
    suit: str

    def __post_init__(self) -> None:
        rank, suit = whole_number(self.rank), plain(self.suit)
        if not any(rank in pack.ranks and suit in pack.suits for pack in PACKS.values()):
            raise InvalidCard("unknown_card", text=f"{self.rank}{self.suit}")
        object.__setattr__(self, "rank", rank)
        object.__setattr__(self, "suit", suit)

    @classmethod
    def from_text(cls, text: str) -> "Card":
        """The card written as its number and a suit letter, such as `12o`."""
        for pack in PACKS.values():
            rank, suit = pack.rank_and_suit(text) or (0, "")
            if suit:
                return cls(rank, suit)
        raise InvalidCard("unknown_card", text=text)

    @property
    def pack(self) -> "Pack":
        return next(pack for pack in PACKS.values() if self.suit in pack.suits)

    def in_words(self, words: Catalog) -> CardName:
        return CardName(words, self.rank, self.suit, self.pack.name)

    def __str__(self) -> str:
        return f"{self.rank}{self.suit}"

    def __repr__(self) -> str:
        return f"Card({self.rank}, {self.suit!r})"


@dataclass(frozen=True)
class Pack:
    """The cards as they are sold. A game's deck is some or all of one pack."""

    name: str  # `card.name.12.NAME` in the catalogs is this pack's own word for a 12.
    suits: tuple[str, ...]  # A letter each, which no other pack has.
    ranks: tuple[int, ...]
    rank_words: tuple[tuple[str, int], ...] = ()  # What a program may write for a number.
    suit_signs: tuple[str, ...] = ()  # One for each suit, if a keyboard has them.

    @lazy
    def cards(self) -> tuple[Card, ...]:
        """Every seed's deals depend on this order."""
        return tuple(Card(rank, suit) for suit in self.suits for rank in self.ranks)

    @lazy
    def rank_names(self) -> dict[str, int]:
        return {str(rank): rank for rank in self.ranks} | dict(self.rank_words)

    @lazy
    def suit_names(self) -> dict[str, str]:
        signs = dict(zip(self.suit_signs, self.suits, strict=False))
        return {suit: suit for suit in self.suits} | signs

    def any_card(self, rank: int) -> Card:
        """One to stand for its rank, where the suit does not matter."""
        return Card(rank, self.suits[0])

    def index_of(self, rank: int, words: Catalog) -> str:
        """As the corner of a card shows it."""
        return self.any_card(rank).in_words(words).index

    def rank_and_suit(self, text: str) -> tuple[int, str] | None:
        """What a typed card says, or None if it is no card. The suit is empty when left out."""
        text, ranks = str(text).strip().lower(), self.rank_names
        if text in ranks:
            return ranks[text], ""
        name, suit = text[:-1], self.suit_names.get(text[-1:])
        return (ranks[name], suit) if name in ranks and suit else None

    def hidden_in(self, text: str) -> str:
        """The text with a `?` wherever Python has printed a card, even one that is cut short."""
        printed = "|".join(map(str, self.cards))
        return re.sub(rf"(?<!\d)(?:{printed})(?![a-z])|Card\([^)]*\)?", "?", text)


SPANISH = Pack(
    "spanish",
    suits=("o", "c", "e", "b"),
    ranks=(1, 2, 3, 4, 5, 6, 7, 10, 11, 12),
    rank_words=(
        *(("as", 1), ("sota", 10), ("cavall", 11), ("rei", 12)),
        *(("ace", 1), ("page", 10), ("knight", 11), ("king", 12)),
    ),
)
FRENCH = Pack(
    "french",
    suits=("s", "h", "d", "t"),  # Clubs are trèfles, since `c` is cups.
    ranks=tuple(range(1, 14)),
    rank_words=(
        *(("a", 1), ("j", 11), ("q", 12), ("k", 13)),
        *(("ace", 1), ("jack", 11), ("knave", 11), ("queen", 12), ("king", 13)),
    ),
    suit_signs=("♠", "♥", "♦", "♣"),
)
PACKS = {pack.name: pack for pack in (SPANISH, FRENCH)}
