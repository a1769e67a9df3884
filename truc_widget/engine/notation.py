"""A game as text that a person can read and type. docs/game-text.md describes the format."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from .actions import Say, read_action
from .cards import Card, rank_and_suit
from .chance import deal_from_seed
from .errors import Cause, InvalidSetup, InvalidText, TrucError
from .events import Acted, Deal, Dealt, GameEnded
from .game import Game
from .opening import (
    MOST_DEALS,
    SEED_DIGITS,
    UNSHOWN,
    checked_score,
    first_free,
    read_deal,
)
from .rules import CATALAN, RULE_SETS, Rules, Score, Seat
from .unshown import with_card_shown

VERSION = 1
LONGEST_TEXT = 50_000
SEAT_LETTERS = ("A", "B")

_SEATS = {letter.lower(): seat for seat, letter in enumerate(SEAT_LETTERS)}
_OPENING_HEADINGS = ("rules", "seed", "score", "ma")
_HEADINGS = (*_OPENING_HEADINGS, "deal", "moves")
_WORD = re.compile(r"no\s+vull|me['’]?n\s+vaig|[/?]|[^\s,;:/?]+")


def write_game(game: Game) -> str:
    opening = game.opening
    lines = [f"truc {VERSION}", f"rules {opening.rules.id}", f"seed {opening.seed}"]
    lines += [f"ma {SEAT_LETTERS[opening.ma]}"]
    for event in game.events:
        if isinstance(event, Dealt | GameEnded):
            lines.append("score {}-{}".format(*event.score))
        if isinstance(event, Dealt):
            lines += ["", _deal_line(event.cards), "moves"]
        elif isinstance(event, Acted):
            comma = "" if lines[-1] == "moves" else ","
            lines[-1] += f"{comma} {SEAT_LETTERS[event.seat]} {event.action}"
    for deal in game.deals[game.hand_number + 1 :]:
        lines += ["", _deal_line(deal)]
    return "\n".join(lines) + "\n"


def write_briefly(game: Game) -> str:
    """The shortest text that reads back the same: a seeded game needs only its moves."""
    rules, seed, ma, score, chosen = game.opening
    if chosen and any(deal != deal_from_seed(seed, n, rules) for n, deal in enumerate(chosen)):
        return write_game(game)
    moves = (f"{SEAT_LETTERS[s]} {a}" if a is Say.CONCEDE else str(a) for s, a in game.moves)
    heading = f"truc {VERSION} rules {rules.id} seed {seed} ma {SEAT_LETTERS[ma]}"
    return f"{heading} score {score[0]}-{score[1]} moves {' '.join(moves)}"


def _deal_line(deal: Deal) -> str:
    return "deal " + " / ".join(" ".join(str(c or UNSHOWN) for c in cards) for cards in deal)


class _Word(NamedTuple):
    text: str
    line: int


@dataclass
class _Section:
    """A heading and the words that follow it."""

    heading: str
    line: int
    words: list[_Word] = field(default_factory=list)

    @property
    def value(self) -> str:
        if not self.words:
            raise InvalidText(Cause.MISSING_VALUE, text=self.heading)
        return " ".join(word.text for word in self.words)


def read_game(text: str) -> Game:
    header, *sections = _sections(_words(text))
    with _on_line(header.line):
        _check_header(header)
    first_hand = next(
        (place for place, s in enumerate(sections) if s.heading not in _OPENING_HEADINGS),
        len(sections),
    )
    game = _opening(sections[:first_hand], sections[first_hand:])
    number = -1
    for section in sections[first_hand:]:
        with _on_line(section.line):
            if section.heading == "deal":
                number += 1
            elif section.heading == "moves":
                game = _with_moves(game, section.words, number)
            elif section.heading != "score":
                raise InvalidText(Cause.REPEATED_HEADING, text=section.heading)
            elif _score(section) != game.score:
                right = "{}-{}".format(*game.score)
                raise InvalidText(Cause.WRONG_SCORE, text=section.value, score=right)
    return game


@contextmanager
def _on_line(line: int) -> Iterator[None]:
    try:
        yield
    except TrucError as error:
        error.line = error.line or line
        raise


def _words(text: str) -> Iterator[_Word]:
    if not isinstance(text, str):
        raise InvalidText(Cause.NOT_TEXT, text=type(text).__name__)
    if len(text) > LONGEST_TEXT:
        raise InvalidText(Cause.TOO_LONG, limit=LONGEST_TEXT)
    plain = unicodedata.normalize("NFKC", text).lower().replace("\ufeff", "").replace("mà", "ma")
    for number, line in enumerate(re.split(r"\r\n|\r|\n", plain), start=1):
        for word in _WORD.findall(line.partition("#")[0]):
            yield _Word(word, number)


def _sections(words: Iterator[_Word]) -> list[_Section]:
    first = next(words, _Word("", 1))
    sections = [_Section(first.text, first.line)]
    for word in words:
        if word.text in _HEADINGS:
            sections.append(_Section(word.text, word.line))
        else:
            sections[-1].words.append(word)
    return sections


def _check_header(header: _Section) -> None:
    version = header.words[0].text if header.words else ""
    if header.heading != "truc" or not re.fullmatch(r"[1-9][0-9]{0,8}", version):
        raise InvalidText(Cause.NO_HEADER, version=VERSION)
    if int(version) > VERSION:
        raise InvalidText(Cause.NEWER_VERSION, text=version, version=VERSION)
    _no_more(header.words[1:])


def _no_more(words: list[_Word]) -> None:
    for word in words:
        with _on_line(word.line):
            raise InvalidText(Cause.UNEXPECTED_WORD, text=word.text)


def _opening(headings: list[_Section], hands: list[_Section]) -> Game:
    rules, seed, ma, score = CATALAN, None, _first_mover(hands), (0, 0)
    seen = set()
    for section in headings:
        with _on_line(section.line):
            if section.heading in seen:
                raise InvalidText(Cause.REPEATED_HEADING, text=section.heading)
            seen.add(section.heading)
            if section.heading == "score":
                score = checked_score(_score(section), rules)
                continue
            _no_more(section.words[1:])
            if section.heading == "rules":
                rules = _rules(section.value)
            elif section.heading == "seed":
                seed = read_seed(section.value)
            else:
                ma = _seat(section.value)
    return Game(rules=rules, seed=seed, ma=ma, score=score, deals=_deals(hands, rules))


def _first_mover(hands: list[_Section]) -> Seat:
    """Who is mà when the text does not say."""
    moves = (section for section in hands if section.heading == "moves")
    return _SEATS.get(next((word.text for s in moves for word in s.words), ""), 0)


def _rules(name: str) -> Rules:
    if name not in RULE_SETS:
        raise InvalidText(Cause.UNKNOWN_RULES, text=name)
    return RULE_SETS[name]


def read_seed(text: str) -> int:
    if not re.fullmatch(rf"-?[0-9]{{1,{SEED_DIGITS}}}", text):
        raise InvalidSetup(Cause.BAD_SEED, text=text, limit=SEED_DIGITS)
    return int(text)


def _seat(letter: str) -> Seat:
    if letter not in _SEATS:
        raise InvalidSetup(Cause.UNKNOWN_SEAT, text=letter)
    return _SEATS[letter]


def _score(section: _Section) -> Score:
    found = re.fullmatch(r"([0-9]{1,3})(?: ?[-–] ?| )([0-9]{1,3})", section.value)
    if found is None:
        raise InvalidSetup(Cause.IMPOSSIBLE_SCORE, text=section.value, limit=CATALAN.target - 1)
    return int(found[1]), int(found[2])


def _deals(hands: list[_Section], rules: Rules) -> list[Deal]:
    deals: list[Deal] = []
    for section in hands:
        if section.heading == "deal":
            with _on_line(section.line):
                if len(deals) == MOST_DEALS:
                    raise InvalidSetup(Cause.TOO_MANY_DEALS, limit=MOST_DEALS)
                _no_more([word for word in section.words if word.text in _SEATS])
                sides = section.value.split("/")
                if len(sides) != len(SEAT_LETTERS):
                    raise InvalidSetup(Cause.DEAL_SHAPE, text=section.value)
                deals.append(read_deal(sides, rules))
    return deals


def _with_moves(game: Game, words: list[_Word], number: int) -> Game:
    """Play the moves of hand `number`. With no deal written at all, they run on across hands."""
    seat: Seat | None = None
    for word in words:
        with _on_line(word.line):
            if word.text in _SEATS and seat is None:
                seat = _SEATS[word.text]
                continue
            other_hand = 0 <= number != game.hand_number and game.winner is None
            if other_hand and read_action(word.text, ()):  # Else it is refused as no move at all.
                late = number > game.hand_number
                cause = Cause.HAND_UNFINISHED if late else Cause.HAND_FINISHED
                raise InvalidText(cause, text=word.text)
            game = _with_move(game, word.text, (game.turn or 0) if seat is None else seat)
            seat = None
    if seat is not None:
        with _on_line(words[-1].line):
            raise InvalidText(Cause.MISSING_VALUE, text=SEAT_LETTERS[seat])
    return game


def _with_move(game: Game, text: str, seat: Seat) -> Game:
    """Apply a move. A card that was dealt as `?` is known once it is played."""
    held, deal = game.view(seat).cards, game.deals[game.hand_number]
    action = read_action(text, held)
    if isinstance(action, Card) and action not in held and None in deal[seat]:
        if rank_and_suit(text) == (action.rank, ""):
            action = first_free(action.rank, (c for cards in deal for c in cards), game.rules)
        game = with_card_shown(game, seat, action)
    return game.apply(action or text, seat)
