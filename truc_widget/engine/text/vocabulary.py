"""The words that a written game may use."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ..actions import ANSWERS, Say, say_words
from ..cards import SPANISH, Card, Pack
from ..rules import Rules
from ..signals import Sign
from .record import SEAT_LETTERS
from .tidying import words_of

HEADINGS = ("rules", "seed", "players", "score", "ma", "deal", "moves")
LETTERS = {letter.lower(): seat for seat, letter in enumerate(SEAT_LETTERS)}
LONG, PETIT = "long", "petit"
COUNTERS = {name + plural: name for name in (LONG, PETIT) for plural in ("", "s")}
COUNTS = (0, *range(20, 40))

# One call in different tongues. A game has at most one of each group, and takes all for it.
_SAME_CALL = (
    {"truc", "truco"},
    {"retruc", "retruco"},
    {"quatre", "valecuatro"},
    {"envit", "envido"},
    {"torne", "joenvit"},
    {"falta", "tots", "faltaenvido"},
)


class PackWords(NamedTuple):
    ranks: Mapping[str, int]
    suits: Mapping[str, str]
    answers: Mapping[str, Say]  # Those that are heard only where it is played.


@dataclass(frozen=True)
class Vocabulary:
    """Each key is a `phrase`."""

    says: Mapping[str, Say] = field(default_factory=say_words)
    pack: Pack = SPANISH  # Whose `ranks` and `suits` these are.
    ranks: Mapping[str, int] = field(default_factory=lambda: SPANISH.rank_names)
    suits: Mapping[str, str] = field(default_factory=dict)
    joined_suits: Mapping[str, str] = field(default_factory=dict)  # Those too that are seats.
    packs: Mapping[Pack, PackWords] = field(default_factory=dict)
    headings: Mapping[str, str] = field(default_factory=lambda: {name: name for name in HEADINGS})
    prices: frozenset[str] = frozenset()  # What a button adds to a move, up to its number.
    whole_prices: frozenset[str] = frozenset()  # Those with no number, as "for the game".
    counters: Mapping[str, str] = field(default_factory=lambda: COUNTERS)
    numbers: Mapping[str, int] = field(default_factory=dict)  # Of a score, in words.
    malas: frozenset[str] = frozenset()
    buenas: frozenset[str] = frozenset()
    level: frozenset[str] = frozenset()  # As in "2 all".
    plus: frozenset[str] = frozenset()  # As in "2 longs and a petit".
    between: frozenset[str] = frozenset()  # Two names, or two scores.
    player: frozenset[str] = frozenset()  # Before a seat's letter or number.
    fillers: frozenset[str] = frozenset()
    versus: frozenset[str] = frozenset()  # Between two pairs.
    signs: Mapping[str, Sign] = field(default_factory=lambda: {sign.value: sign for sign in Sign})
    nicknames: Mapping[str, tuple[Card, ...]] = field(default_factory=dict)
    games: Mapping[str, str] = field(default_factory=dict)  # Each gives a `Customs.name`.
    verbs: frozenset[str] = frozenset()  # The names of games that are everyday words too.
    seat_counts: Mapping[str, int] = field(default_factory=lambda: {"2": 2, "4": 4})
    game_fillers: frozenset[str] = frozenset()  # As in "the café game for four".
    letters: Mapping[str, int] = field(default_factory=lambda: {"a": 0, "b": 1})
    accents: Mapping[str, str] = field(default_factory=dict)  # A word, and the game that says it.
    final: frozenset[str] = frozenset()  # As in "resultado final".
    eldest: frozenset[str] = frozenset()  # A heading that the word for a hand may follow.
    flor: frozenset[str] = frozenset()
    without: frozenset[str] = frozenset()  # As in "truco sin flor".
    hand_words: frozenset[str] = frozenset()  # As in "Hand 2".
    trick_words: frozenset[str] = frozenset()
    ordinals: Mapping[str, int] = field(default_factory=dict)
    # The counts of an envit that are no card's number, and the words that go with any count.
    counts: Mapping[str, int] = field(default_factory=lambda: {str(n): n for n in COUNTS})
    before_count: frozenset[str] = frozenset()
    after_count: frozenset[str] = frozenset()
    lower_count: frozenset[str] = frozenset()  # "Son buenas".
    asides: bool = True  # Whether more than cards and moves is looked for, such as counts.

    def of(self, rules: Rules) -> "Vocabulary":
        """Only one game's words, which leaves the rest free to be names."""
        own = {*rules.customs.calls, *rules.envit_calls, *ANSWERS}
        meant = {say: mine for same in _SAME_CALL for mine in own if mine in same for say in same}
        meant |= {say: say for say in own}
        says = {text: meant[say] for text, say in self.says.items() if say in meant}
        letters = {letter: seat for letter, seat in LETTERS.items() if seat < rules.seats}
        ranks, suits = self.ranks, self.suits
        if rules.pack != self.pack:
            ranks, suits, answers = self.packs.get(rules.pack, _as_written(rules.pack))
            says |= answers
        return replace(
            self,
            pack=rules.pack,
            ranks=ranks,
            says={say: say for say in own} | says,
            signs=self.signs if rules.partners else {},
            nicknames={
                text: dealt
                for text, cards in self.nicknames.items()
                if rules.suits_matter and (cards[1:] or cards[0] in rules.ranking)
                if (dealt := tuple(card for card in cards if card in rules.deck))
            },
            suits={text: suit for text, suit in suits.items() if text not in letters},
            joined_suits=suits,
            letters=letters,
            counts=self.counts if rules.customs.envit and self.asides else {},
        )


WRITTEN = Vocabulary()


def _as_written(pack: Pack) -> PackWords:
    """We write an ace as 1, so that an A is always a seat."""
    return PackWords({str(rank): rank for rank in pack.ranks}, {}, {})


def phrase(text: str) -> str:
    """Without its spaces too, since people differ on where those go."""
    return "".join(word.key for word in words_of(text))
