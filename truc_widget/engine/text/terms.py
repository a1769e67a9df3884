"""Group words into what they name: a card, a call, a player or nothing that we know."""

import re
from collections.abc import Container, Sequence
from enum import Enum, auto
from typing import NamedTuple

from ...words.messages import Catalog
from ..actions import ANSWERS
from ..rules import Rules
from .everyday import everyday_vocabulary, vocabulary_for
from .tidying import Word, as_typed, words_of
from .vocabulary import Vocabulary

LONGEST_PHRASE = 6  # Words.
EITHER = "|"  # Between the cards that a nickname may mean.

_RANK_AND_SUIT = re.compile(r"([0-9]+)([a-z]+)|([a-z]+)([a-z])")


class Kind(Enum):
    CARD = auto()
    SAY = auto()
    SIGNAL = auto()
    COUNT = auto()
    PLAYER = auto()
    MARK = auto()
    FILLER = auto()
    UNKNOWN = auto()


class Term(NamedTuple):
    kind: Kind
    text: str  # As we would write it.
    words: Sequence[Word]

    @property
    def typed(self) -> str:
        return as_typed(self.words)

    @property
    def line(self) -> int:
        return self.words[0].line

    @property
    def is_move(self) -> bool:
        return self.kind in (Kind.CARD, Kind.SAY, Kind.SIGNAL)

    @property
    def has_colon(self) -> bool:
        return ":" in self.words[-1].after


class Spoken(NamedTuple):
    """All that a game's players say, for whoever types it. A program writes `Rules.says`."""

    rules: Rules

    def in_words(self, words: Catalog) -> str:
        terms = self.rules.dialect.terms(words)
        calls = [say.in_words(words) for say in self.rules.says if say not in ANSWERS]
        return ", ".join([*calls, terms["yes"], terms["no"], terms["leave"]])


def plain_words(text: str, rules: Rules | None = None) -> list[str]:
    """Typed cards and moves as we write them, one to an item. Anything else stays as typed."""
    words = words_of(text)
    # A lone A is one of our own words, but only as a seat.
    known = (
        everyday_vocabulary() if rules and "a" in rules.pack.rank_names else vocabulary_for(words)
    )
    known = known.of(rules) if rules else known
    terms = as_cards(terms_of(words, known), known)
    return [t.text if t.is_move and EITHER not in t.text else t.typed for t in terms]


def terms_of(words: Sequence[Word], known: Vocabulary, names: Container[str] = ()) -> list[Term]:
    terms: list[Term] = []
    at = 0
    while at < len(words):
        kind, text, length = _term(words[at : at + 2 * LONGEST_PHRASE], known, names)
        last = terms[-1] if terms else None
        if kind is Kind.UNKNOWN and last and last.kind is kind and _runs_on(last, words[at]):
            terms[-1] = Term(kind, last.text + text, [*last.words, words[at]])
        elif last and last.kind is Kind.FILLER and words[at].typed == "a" and _has_player(terms):
            pass  # The article of "Biel plays a 3".
        else:
            terms.append(Term(kind, text, words[at : at + length]))
        at += length
    return [term for term in terms if term.kind is not Kind.FILLER]


def as_cards(terms: list[Term], known: Vocabulary) -> list[Term]:
    """Each letter that may be a card as that card: an A as an ace, and a D as a dame."""
    return [letter_as_card(term, known) if may_be_card(term, known) else term for term in terms]


def may_be_card(term: Term, known: Vocabulary) -> bool:
    is_letter = term.kind is Kind.PLAYER and len(term.words) == 1 and term.text in known.letters
    return is_letter and term.text in known.ranks and not term.has_colon


def letter_as_card(letter: Term, known: Vocabulary) -> Term:
    return Term(Kind.CARD, str(known.ranks[letter.text]), letter.words)


def _has_player(terms: list[Term]) -> bool:
    return len(terms) > 1 and terms[-2].kind in (Kind.PLAYER, Kind.UNKNOWN)


def _runs_on(name: Term, word: Word) -> bool:
    """A name may have several words."""
    return len(name.words) < LONGEST_PHRASE and word.before in (" ", "-", "'", "·")


def _term(words: Sequence[Word], known: Vocabulary, names: Container[str]) -> tuple[Kind, str, int]:
    """What the first of these words start, and how many of them it takes."""
    key = words[0].key
    if key in ("/", "?"):
        return Kind.MARK, key, 1
    name, name_length = _longest(words, names) if names else ("", 0)
    if name_length > 1 or (name and ":" in words[0].after):
        return Kind.PLAYER, name, name_length
    say, length = _longest(_clause(words, known), known.says)
    sign, sign_length = _longest(_up_to_comma(words), known.signs) if known.signs else ("", 0)
    is_elided = "'" in words[0].after and max(length, sign_length) > 1
    is_ace = key in known.ranks and _suit(words[1:], known)[0]  # As in "A♠".
    if key in known.letters and not (is_elided or is_ace):
        return Kind.PLAYER, key, 1
    if key in known.player and words[1:]:
        for letter, seat in known.letters.items():
            if words[1].key in (letter, str(seat + 1)):
                return Kind.PLAYER, letter, 2
    if sign_length > length and not (name and sign_length == 1):
        return Kind.SIGNAL, known.signs[sign].value, sign_length
    count, card = known.counts and not name and _count(words, known), _card(words, known)
    number = count or card
    if known.asides and number and number[1] == 1 >= length and _is_name(words[0], name):
        return Kind.PLAYER if name else Kind.UNKNOWN, key, 1
    if count:
        return Kind.COUNT, *count
    # "Quatre val" and "Dos més" start as cards do.
    if card and card[1] >= length:
        return Kind.CARD, *card
    if say:
        return Kind.SAY, str(known.says[say]), length + _price(words[length:], known)
    if name:
        return Kind.PLAYER, key, 1
    return Kind.FILLER if key in known.fillers else Kind.UNKNOWN, key, 1


def _price(words: Sequence[Word], known: Vocabulary) -> int:
    """How many of these words are what a button says under a move."""
    if not known.prices:
        return 0
    price, length = _longest(words, known.prices)
    number, counter, *_ = (*(word.key for word in words[length : length + 2]), "", "")
    if price and number.isdecimal():
        return length + (2 if counter in known.counters else 1)
    return _longest(words, known.whole_prices)[1]


def _is_name(word: Word, name: str) -> bool:
    """Jack is a player, and no card, before a colon or once he has a seat."""
    return word.key.isalpha() and (":" in word.after or bool(name and word.typed.istitle()))


def _clause(words: Sequence[Word], known: Vocabulary) -> Sequence[Word]:
    """As far as a call can run: "no, vull" is not a fold, and "accept A" is not "accepta"."""
    for at, word in enumerate(words[1:], start=1):
        if "," in word.before or (word.key in known.letters and "'" not in word.after):
            return words[:at]
    return words


def _up_to_comma(words: Sequence[Word]) -> Sequence[Word]:
    """Unlike a call, a sign may have the word "a" in it."""
    return words[: next((at for at, w in enumerate(words) if at and "," in w.before), None)]


def _longest(words: Sequence[Word], phrases: Container[str]) -> tuple[str, int]:
    found, text = ("", 0), ""
    for length, word in enumerate(words[:LONGEST_PHRASE], start=1):
        text += word.key
        if text in phrases:
            found = text, length
    return found


def _count(words: Sequence[Word], known: Vocabulary) -> tuple[str, int] | None:
    """A count that can be no card: "32", "tengo 7", "7 son mejores", or "son buenas" as ""."""
    words = _up_to_comma(words)
    words = [word for word in words if word.line == words[0].line]
    lower, length = _longest(words, known.lower_count)
    if lower:
        return None if ":" in words[length - 1].after else ("", length)
    _, start = _longest(words, known.before_count)
    if not words[start:]:
        return None
    key = words[start].key
    said, length = _longest(words[start : start + 1 if key.isdecimal() else None], known.counts)
    number, end = known.counts.get(said, known.ranks.get(key)), start + (length or 1)
    _, more = _longest(words[end:], known.after_count)
    return (str(number), end + more) if number is not None and (said or start or more) else None


def _card(words: Sequence[Word], known: Vocabulary) -> tuple[str, int] | None:
    key = words[0].key
    nickname, length = _longest(words, known.nicknames) if known.nicknames else ("", 0)
    if nickname:
        suit, more = _suit(words[length:], known)
        cards = [card for card in known.nicknames[nickname] if card.suit == suit]
        meant = EITHER.join(map(str, cards or known.nicknames[nickname]))
        return meant, length + (more if cards else 0)
    if key not in known.ranks:
        found = _RANK_AND_SUIT.fullmatch(key)
        name, suit = (found[1] or found[3], found[2] or found[4]) if found else ("", "")
        suit = known.joined_suits.get(suit) or known.suits.get(suit, suit)
        is_card = name in known.ranks and suit in known.pack.suits
        return (f"{known.ranks[name]}{suit}", 1) if is_card else None
    rank, at = str(known.ranks[key]), 1
    if key != rank and words[1:] and words[1].key == rank and words[1].before.endswith("("):
        at += 1  # Our own sentences say "the rei (12)".
    suit, length = _suit(words[at:], known)
    return rank + suit, at + length


def _suit(words: Sequence[Word], known: Vocabulary) -> tuple[str, int]:
    if not words or words[0].before.strip("\n )-"):
        return "", 0
    # Among four, a lone "c" is a seat unless no move can follow it.
    key, is_last = words[0].key, "," in words[0].after or not words[1:] or words[1].key == "/"
    if key in known.ranks:  # A D after a card is a queen, and no diamond.
        return "", 0
    if key == "c" and key in known.pack.suits and is_last:
        return key, 1
    suit, length = _longest(words, known.suits)
    return known.suits.get(suit, ""), length
