"""Who is who in a written game: the seats' letters, and any names that people give them."""

from collections.abc import Sequence
from copy import copy
from itertools import pairwise

from ...words.names import capitalised, shown
from ..errors import InvalidSetup, Phrase
from ..rules import Rules
from ..seats import Seat
from .record import SEAT_LETTERS
from .terms import Term, terms_of
from .tidying import Word, as_typed
from .vocabulary import Vocabulary

# The usual words for these are a programmer's.
_FOR_TWO = {"deal_shape": "two_deal_shape", "unknown_seat": "two_unknown_seat"}


class Seating:
    def __init__(self, known: Vocabulary, rules: Rules) -> None:
        self.known, self.rules = known.of(rules), rules
        self.calls_of_any_game = known.says
        self.names = [""] * rules.seats
        self._seats: dict[str, Seat] = {}
        self._shared: set[str] = set()

    def copy(self) -> "Seating":
        """For trying a reading that may be given up."""
        twin = copy(self)
        twin.names, twin._seats, twin._shared = [*self.names], {**self._seats}, {*self._shared}
        return twin

    def terms(self, words: Sequence[Word]) -> list[Term]:
        return terms_of(words, self.known, self._seats)

    def find(self, term: Term) -> Seat | None:
        return self.known.letters.get(term.text, self._seats.get(term.text))

    def seat(self, term: Term, *free: Seat) -> Seat:
        """A new name takes the first of the `free` seats that has none."""
        if (seat := self.find(term)) is not None:
            return seat
        for seat in free:
            if not self.names[seat]:
                self._name(seat, term.words)
                return seat
        raise self.refusal("unknown_name", term.typed).on_line(term.line)

    def refusal(self, cause: str, text: str) -> InvalidSetup:
        """One whose advice depends on how many play."""
        wording = f"four_{cause}" if self.rules.partners else _FOR_TWO.get(cause, cause)
        return InvalidSetup(cause, text=text, rules=self.rules).worded(wording)

    def called(self, seat: Seat) -> str | Phrase:
        return shown(self.names[seat]) or Phrase("seat.name", {"letter": SEAT_LETTERS[seat]})

    def read_players(self, words: list[Word]) -> None:
        """Such as `Aina, Biel`, `Aina i Biel`, `Aina Biel` or `A: Aina, B: Biel`."""
        letters = self.known.letters
        groups = names_in(words, self.known, self.rules.seats)
        keys = {"".join(word.key for word in group) for group in groups}
        if not len(groups) == len(keys) == len(self.names):
            raise self.refusal("two_names", as_typed(words))
        if _in_pairs(words, groups, self.known):
            groups[1:3] = groups[2], groups[1]
        for place, group in enumerate(groups):
            seat = letters.get(group[0].key, place)
            if self.names[seat]:
                raise self.refusal("two_names", as_typed(words))
            if name := group[group[0].key in letters :]:
                self._name(seat, name)

    def _name(self, seat: Seat, words: Sequence[Word]) -> None:
        self.names[seat] = capitalised(as_typed(words))
        self._seats["".join(word.key for word in words)] = seat
        # A first name will do later on, unless two have it.
        first = words[0].key
        if first in self._shared:
            return
        if self._seats.setdefault(first, seat) != seat and " " in self.names[self._seats[first]]:
            del self._seats[first]
            self._shared.add(first)


def names_in(words: list[Word], known: Vocabulary, seats: int) -> list[list[Word]]:
    """Each name's words, in the order given."""
    groups = _groups(words, known, by_word=False)
    if len(groups) < seats:
        groups = _groups(words, known, by_word=True)
    return [[word] for word in words] if len(groups) == 1 else groups


def _groups(words: list[Word], known: Vocabulary, by_word: bool) -> list[list[Word]]:
    groups: list[list[Word]] = [[]]
    for word in words:
        if word.key == "/" or (by_word and groups[-1] and word.key in known.between):
            groups.append([])
        elif word.starts_line or {*",;&+"} & {*word.before} or " - " in word.before:
            groups.append([word])
        else:
            groups[-1].append(word)
    return [group for group in groups if group]


def _in_pairs(words: list[Word], groups: list[list[Word]], known: Vocabulary) -> bool:
    """Whether four names are parted most strongly in the middle: "Aina i Pau contra..."."""
    gaps = []
    for last, group in pairwise(groups):
        end = next(at for at, word in enumerate(words) if word is group[0])
        keys = {words[end - 1].key} if words[end - 1] is not last[-1] else set()
        marks = {*group[0].before.replace(" - ", ";")}
        strong = "/" in keys or marks & {*";\n"}
        gaps.append(3 if keys & known.versus else 2 if strong else int("," in marks))
    return len(gaps) > 1 and gaps[1] > max(gaps[0], gaps[2])
