"""Set a game up from a text's parts, and play them in order."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby

from ..errors import InvalidSetup, InvalidText, TrucError
from ..events import Deal
from ..game_state import GameState
from ..opening import MOST_DEALS, read_seed
from ..rules import Rules
from ..seats import SIDES, Score, Seat, side_of
from .aces import goes_by_letters
from .counters import in_figures, in_points, score_text
from .deals import written_deal
from .doubts import Doubts
from .hands import WrittenHand
from .rule_names import named_rules
from .seating import Seating
from .sections import Script, Section, no_more
from .terms import Kind, as_cards

# In the order of reading: the rules say which cards and scores there can be, and deals give names.
_OPENING = ("rules", "players", "seed", "deal", "ma", "score")


def game_in(script: Script, seating: Seating, drawn: int | None = None) -> GameState:
    headings, hands = script.sections[: script.first_hand], script.sections[script.first_hand :]
    seeded = drawn is not None or any(section.heading == "seed" for section in headings)
    doubts = Doubts()
    game = _opening(headings, hands, seating, doubts, drawn)
    number = -1
    for at, section in enumerate(hands):
        with _on_line(section.line):
            if section.heading == "deal":
                number += 1
            elif section.heading == "moves":
                finished = any(later.heading == "deal" for later in hands[at : at + 4])
                hand = WrittenHand(number, seating, doubts, seeded, finished)
                game = hand.played(game, section.words)
            else:
                _check(section, game, seating, doubts)
    doubts.check(game)
    return game.named(seating.names)


@contextmanager
def _on_line(line: int) -> Iterator[None]:
    try:
        yield
    except TrucError as error:
        error.on_line(line)
        raise


def _check(section: Section, game: GameState, seating: Seating, doubts: Doubts) -> None:
    """Once play has begun, a score or a mà only confirms what the moves give."""
    if section.heading == "score":
        if not _is_score_of(game, section, seating):
            doubts.check(game)
            right = score_text(game.score, game.rules)
            raise InvalidText("wrong_score", text=section.value, score=right)
        doubts.confirm(game)
    elif section.heading != "ma":
        raise InvalidText("repeated_heading", text=section.start.typed)
    elif _seat(section, seating) != game.ma:
        facts = {"hand": game.hand_number + 1, "player": seating.called(game.ma)}
        raise InvalidText("wrong_ma", text=section.value, rules=game.rules, **facts)


def _is_score_of(game: GameState, section: Section, seating: Seating) -> bool:
    """Bare numbers may leave the petits out."""
    written = _score(section, seating)
    longs = tuple(game.rules.amount(points).longs for points in game.score)
    return written == game.score or (written == longs and _is_bare(section, seating))


def _is_bare(section: Section, seating: Seating) -> bool:
    return in_points(section.words, seating.known, seating.rules.customs.scoring.bundle) is None


def _opening(
    headings: list[Section],
    hands: list[Section],
    seating: Seating,
    doubts: Doubts,
    seed: int | None,
) -> GameState:
    rules, ma, score = seating.rules, None, (0, 0)
    deals: list[Deal] = []
    seen = set()
    sections = [*headings, *(section for section in hands if section.heading == "deal")]
    for section in sorted(sections, key=lambda section: _OPENING.index(section.heading)):
        with _on_line(section.line):
            if section.heading == "deal":
                if len(deals) == MOST_DEALS:
                    raise InvalidSetup("too_many_deals", limit=MOST_DEALS)
                doubts.lines[len(deals)] = section.line
                deals.append(written_deal(section, len(deals), seating, doubts))
                continue
            if section.heading in seen:
                raise InvalidText("repeated_heading", text=section.start.typed)
            seen.add(section.heading)
            if section.heading == "players":
                seating.read_players(section.words)
            elif section.heading == "seed":
                seed = read_seed(_signed(section, section.single_value()))
            elif section.heading == "ma":
                ma = _seat(section, seating)
            elif section.heading == "score":
                score = _starting_score(section, seating, seeded="seed" in seen)
    ma = _first_mover(hands, seating) if ma is None else ma
    return GameState(rules=rules, seed=seed, ma=ma, score=score, deals=deals)


def _first_mover(hands: list[Section], seating: Seating) -> Seat:
    """Who is mà when the text does not say so before the first deal."""
    for section in hands:
        if section.heading == "ma":
            with _on_line(section.line):
                return _seat(section, seating)
        if section.heading == "moves" and (terms := seating.terms(section.words)):
            if not goes_by_letters(terms, seating.known):
                terms = as_cards(terms, seating.known)
            while terms[2:] and terms[1].kind is Kind.SIGNAL:
                del terms[:2]
            return seating.find(terms[0]) or 0
    return 0


def rules_in(script: Script) -> Rules | None:
    for section in script.sections[: script.first_hand]:
        if section.heading == "rules":
            with _on_line(section.line):
                return named_rules(section, script.sections, script.known)
    return None


def _signed(section: Section, value: str) -> str:
    return "-" + value if section.words[0].before.endswith("-") else value


def _seat(section: Section, seating: Seating) -> Seat:
    value, terms = section.value, seating.terms(section.words)
    no_more([term.words[0] for term in terms[1:]])
    if not terms or (len(value) == 1 and seating.find(terms[0]) is None):
        raise seating.refusal("unknown_seat", value)
    return seating.seat(terms[0])


def _starting_score(section: Section, seating: Seating, *, seeded: bool) -> Score:
    """A text with a seed is a program's, whose bare numbers are those of `game.score`."""
    rules, score = seating.rules, _score(section, seating)
    if max(score) >= rules.target:
        raise _impossible(section, rules)
    target = rules.amount(rules.target)
    may_be_longs = not target.is_plain and 0 < max(score) <= target.longs
    if may_be_longs and not seeded and _is_bare(section, seating):
        raise _impossible(section, rules)
    return score


def _impossible(section: Section, rules: Rules) -> InvalidSetup:
    error = InvalidSetup(
        "impossible_score", text=section.value, limit=rules.amount(rules.target - 1)
    )
    return error.worded("counters_score") if rules.customs.scoring.has_longs else error


def _score(section: Section, seating: Seating) -> Score:
    """Two numbers, with names from both sides or with neither."""
    value, rules, words = section.value, seating.rules, in_figures(section.words, seating)
    numbers = [word for word in words if re.fullmatch("[0-9]{1,3}", word.key)]
    if len(numbers) != 2 or _signed(section, value) != value:
        raise _impossible(section, rules)
    first, second = (int(word.key) for word in numbers)
    rest = [word for word in words if not word.key.isdecimal() and word.key != "/"]
    joined = words[1:-1] == rest and len(rest) == 1
    if not rest or (joined and rest[0].key in {"a", *seating.known.between}):
        return first, second
    players = seating.terms(rest)
    if len(SIDES) <= len(players) <= rules.seats:
        sides = [side for side, _ in groupby(side_of(seating.seat(term)) for term in players)]
        if len(sides) == len(SIDES):
            return (second, first) if sides[0] else (first, second)
    if rules.partners:
        raise InvalidSetup("impossible_score", text=value).worded("four_unclear_score")
    raise InvalidSetup("impossible_score", text=value).worded("unclear_score")
