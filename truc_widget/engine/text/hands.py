"""Play a written hand, telling its moves from the counts that are declared among them."""

import re
from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import pairwise
from typing import NamedTuple

from ..actions import ANSWERS, Say
from ..clauses import Clause
from ..errors import IllegalAction, InvalidText, TrucError
from ..events import Dealt
from ..game_state import GameState
from ..seats import Seat
from ..shorthand import UNSHOWN
from .aces import as_seats, goes_by_letters
from .asides.counts import (
    Declaration,
    cards_told,
    could_count,
    last_to_give_way,
    may_be_count,
    showdown_in,
)
from .doubts import Doubts
from .moves import as_call, holds, mover, say_whose, with_card_shown, with_move
from .seating import Seating
from .sections import lines_of, no_more
from .terms import Kind, Spoken, Term, as_cards, may_be_card
from .tidying import Word, as_typed

_LONGEST_HAND = 80  # Entries, with every signal that can be made.
_MOST_DECLARED = 12  # In a hand: each of four may declare, give way, and declare again at the end.


class _Entry(NamedTuple):
    """A move or a count, and whoever is written before it."""

    player: Term | None
    term: Term


@dataclass(frozen=True)
class WrittenHand:
    """The moves of hand `number`. With no deal written at all, they run on across hands."""

    number: int
    seating: Seating
    doubts: Doubts
    seeded: bool  # Whether hands with no deal have cards of their own.
    finished: bool  # Whether another hand is played after it.
    asking: bool = True  # False in a trial reading, which must settle its own doubts.

    def played(self, game: GameState, words: list[Word]) -> GameState:
        return self._read(game, words, self._terms(game, words))

    def _terms(self, game: GameState, words: list[Word]) -> list[Term]:
        """Where an A may be a seat or an ace, it is whichever lets the moves be played."""
        terms, known = self.seating.terms(words), self.seating.known
        seats, cards = as_seats(terms, known), as_cards(terms, known)
        if seats == cards or goes_by_letters(terms, known):
            return seats
        by_seats, by_cards = (self._trial(game, words, way) for way in (seats, cards))
        labels = sum(term.kind is Kind.PLAYER for term in seats)
        if by_cards and 2 * labels < len(seats):  # Few would name the player of only some moves.
            return cards
        if by_seats and by_cards:
            letter = next(term for term in seats if may_be_card(term, known))
            raise InvalidText("seat_or_card", text=letter.typed).on_line(letter.line)
        return seats if by_seats else cards

    def _trial(self, game: GameState, words: list[Word], terms: list[Term]) -> bool:
        try:
            game = self.copy()._read(game, words, terms)
        except TrucError:
            return False
        return not (self.finished and game.hand_number == self.number and game.winner is None)

    def _read(self, game: GameState, words: list[Word], terms: list[Term]) -> GameState:
        entries, unused = _entries(words, terms, self.seating)
        game = self._through(game, entries)
        if unused:
            raise InvalidText("missing_value", text=unused.typed).on_line(unused.line)
        return self._with_cards_told(game)

    def _with_cards_told(self, game: GameState) -> GameState:
        """Whoever wins with 28, and shows the 3 of clubs and a cup, holds the 5 of clubs."""
        declared, showdown = self.doubts.declared_in(self.number), showdown_in(game, self.number)
        if declared and showdown and self.number not in self.doubts.guessed:
            for seat, card in cards_told(declared, showdown.dealt):
                game = with_card_shown(game, self.number, seat, card)
        return game

    def _through(
        self, game: GameState, entries: list[_Entry], until: int | None = None
    ) -> GameState:
        at = 0
        while at < len(entries) and game.hand_number != until:
            entry, later = entries[at], entries[at + 1 : at + _LONGEST_HAND]
            if game.winner is not None:  # The envit may have gone to the wrong side.
                game = self._with_cards_told(game)
            if self._is_count(game, entry, later):
                self._declare(game, entry, later)
            elif later and (call := self._as_one_raise(game, entry, later[0])):
                game, at = self._moved(game, _Entry(entry.player, call), later[1:]), at + 1
            else:
                game = self._moved(game, entry, later)
            at += 1
        return game

    def _moved(self, game: GameState, entry: _Entry, later: list[_Entry]) -> GameState:
        (player, term), seating = entry, self.seating
        if not term.is_move:
            facts = {"text": term.typed, "rules": game.rules, "says": Spoken(game.rules)}
            raise IllegalAction(Clause.UNKNOWN_ACTION, **facts).on_line(term.line)
        if 0 <= self.number != game.hand_number and game.winner is None:
            late = self.number > game.hand_number
            cause = "hand_unfinished" if late else "hand_finished"
            raise InvalidText(cause, text=term.typed).on_line(term.line)
        if not self.seeded and game.hand_number not in self.doubts.lines:
            raise InvalidText("no_cards", text=term.typed, rules=game.rules).on_line(term.line)
        seat = mover(game, player, term, seating)
        if later or player or not holds(game, seat, term):
            term = as_call(term, [each.term for each in later[:8]], game, seat, seating)
        try:
            return with_move(game, term, seat, self.doubts)
        except TrucError as error:
            if error.cause == Clause.GAME_OVER:
                self.doubts.check(game)
            say_whose(error.on_line(term.line), game, term, seat, seating)
            raise

    def _as_one_raise(self, game: GameState, first: _Entry, second: _Entry) -> Term | None:
        """The one raise that "quiero y retruco" is, or "envido envido" as an answer."""
        if first.term.kind is not Kind.SAY or second.term.kind is not Kind.SAY or game.turn is None:
            return None
        if not self.seating.known.asides:
            return None
        if second.player and not (first.player and first.player.text == second.player.text):
            return None
        view, words = game.view(game.turn), [*first.term.words, *second.term.words]
        envit, call = game.rules.customs.envit, Say(second.term.text)
        unbroken = not {*",.;\n"} & {*first.term.words[-1].after, *second.term.words[0].before}
        if envit and first.term.text == call and view.hand.envit.calls == (call,):
            doubled = view.open_call is call and (first.player or unbroken)
            return Term(Kind.SAY, envit.next_calls([call])[0], words) if doubled else None
        if first.term.text != Say.ACCEPT or call in ANSWERS:
            return None
        envits = game.rules.envit_calls
        is_raise = (call in envits) == (view.open_call in envits)
        if not (view.open_call and is_raise and call in view.legal_actions):
            return None
        after = game.apply(Say.ACCEPT)
        may_wait = after.turn is not None and call in after.view(after.turn).legal_actions
        if may_wait and (after.turn == game.turn or not (first.player and unbroken)):
            return None
        return Term(Kind.SAY, str(call), words)

    def _is_count(self, game: GameState, entry: _Entry, later: list[_Entry]) -> bool:
        term = entry.term
        if not (self.seating.known.counts and may_be_count(term)):
            return term.kind is Kind.COUNT
        showdown = showdown_in(game, self.number)
        if showdown is None or not showdown.fresh:
            return False
        dealt = showdown.dealt
        spoken = [said.seat for said in self.doubts.declared_in(dealt.number)]
        seat = self.copy()._declarer(entry, dealt)
        if seat in spoken:
            return False
        if later and later[0].term.kind is Kind.COUNT:
            return True
        is_next = seat == next(each for each in dealt.playing_order if each not in spoken)
        if not ((entry.player or is_next) and could_count(dealt, seat, int(term.text))):
            return False
        as_card, as_count = (self._tried(game, entry, later, as_count=way) for way in (False, True))
        if as_card is None or as_count is None:
            return as_count is not None or not (seat == game.turn and holds(game, seat, term))
        if not (entry.player and (spoken or seat == dealt.ma)):  # Mà declares first.
            return False
        if as_card.score != as_count.score and self.asking:
            raise InvalidText("count_or_card", text=term.typed).on_line(term.line)
        return as_card.score == as_count.score and None not in dealt.cards[seat]

    def copy(self) -> "WrittenHand":
        return replace(self, seating=self.seating.copy(), doubts=self.doubts.copy())

    def _tried(
        self, game: GameState, entry: _Entry, later: list[_Entry], *, as_count: bool
    ) -> GameState | None:
        """The game at the end of this hand's moves, if they can follow such a reading."""
        trial, until = replace(self.copy(), asking=False), game.hand_number + 1
        try:
            if as_count:
                trial._declare(game, entry, later)
            else:
                game = trial._moved(game, entry, later)
            game = trial._through(game, later, until if self.number < 0 else None)
        except TrucError:
            return None
        in_play = game.hand_number == self.number and game.winner is None
        return None if self.finished and in_play else game

    def _declare(self, game: GameState, entry: _Entry, later: list[_Entry]) -> None:
        term, showdown = entry.term, showdown_in(game, self.number)
        if showdown is None:
            error = InvalidText("wrong_count", text=term.typed).worded("nothing_to_count")
            raise error.on_line(term.line)
        if len(self.doubts.declared_in(showdown.dealt.number)) == _MOST_DECLARED:
            no_more([*term.words])
        seat = self._declarer(entry, showdown.dealt)
        is_last = not later or later[0].term.kind is not Kind.COUNT
        if is_last and not (entry.player or term.text):
            earlier = self.doubts.declared_in(showdown.dealt.number)
            seat = last_to_give_way(seat, earlier, showdown.dealt)
        said = Declaration(showdown.dealt.number, seat, term, self.seating.called(seat))
        self.doubts.declared.append(said)

    def _declarer(self, entry: _Entry, dealt: Dealt) -> Seat:
        """With no name before it, a count is the next player's, or else whose it could be."""
        declared, term = self.doubts.declared_in(dealt.number), entry.term
        spoken = [said.seat for said in declared]
        waiting = sorted(dealt.playing_order, key=lambda seat: seat in spoken)
        if entry.player:
            return self.seating.seat(entry.player, *waiting)
        if term.text:
            fitting = (seat for seat in waiting if could_count(dealt, seat, int(term.text)))
            return next(fitting, waiting[0])
        values = [said.value for said in declared if said.value is not None]
        is_beaten = values[1:] and declared[-1].value is not None and values[-1] <= max(values[:-1])
        return spoken[-1] if is_beaten and declared[-1].term.line == term.line else waiting[0]


def _entries(
    words: list[Word], terms: list[Term], seating: Seating
) -> tuple[list[_Entry], Term | None]:
    """The entries, and any player after the last of them."""
    terms = [term for last, term in pairwise(terms[:1] + terms) if not _is_punctuation(term, last)]
    if seating.known.asides:
        _check_labels(words, terms)
    new_names = _new_names(terms, seating)
    entries, player = [], None
    for term in terms:
        if player is None and (term.kind is Kind.PLAYER or term.text in new_names):
            player = term
        else:
            entries.append(_Entry(player, term))
            player = None
    return entries, player


def _check_labels(words: list[Word], terms: list[Term]) -> None:
    """A line such as "total: 5-6" is a score under a heading that we lack, and no new player."""
    labels = {term.words[-1]: term for term in terms if term.kind is Kind.UNKNOWN}
    for line in lines_of(words) if labels else ():
        is_score = line[2:] and re.search(r": ?[0-9]+ ?(-| a ) ?[0-9]+$", as_typed(line))
        for word in line[-4:-2] if is_score else ():
            if word in labels and ":" in word.after:
                no_more([*labels[word].words])


def _is_punctuation(term: Term, last: Term) -> bool:
    """A stroke between tricks, or the mark of "Truc?"."""
    return term.text == "/" or (term.text == UNSHOWN and last.kind is Kind.SAY and _joined(term))


def _joined(term: Term) -> bool:
    return not term.words[0].before.strip("!")


def _new_names(terms: list[Term], seating: Seating) -> set[str]:
    """Unknown words that are surely names. A misspelt move must not pass for one."""
    labels = [
        a
        for a, b in pairwise(terms)
        if a.kind is Kind.UNKNOWN and (b.is_move or b.kind is Kind.COUNT)
    ]
    labels = [term for term in labels if term.text[0].isalpha()]
    if not labels:
        return set()
    bare = {term.text for term in labels if len(term.text) > 2}
    has_call = seating.known.asides and bare & {*seating.calls_of_any_game}
    if len(bare) == len(seating.names) and terms[0] == labels[0] and not has_call:
        moves = [*seating.known.says, *seating.known.ranks, *seating.known.nicknames]
        if not any(get_close_matches(name, moves, cutoff=0.82) for name in bare):
            return bare
    return {term.text for term in labels if term.has_colon or _is_third(term, seating)}


def _is_third(term: Term, seating: Seating) -> bool:
    """Every seat has a name, so this one will be refused as a name, which is the clearer."""
    return all(seating.names) and term.typed.istitle()
