"""Read a written game."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import groupby

from ..errors import Cause, InvalidCard, InvalidSetup, InvalidText, TrucError
from ..events import Deal
from ..opening import MOST_DEALS, SEED_DIGITS, checked_score, read_deal
from ..rules import CARDS_EACH, CATALAN, Rules
from ..seats import SIDES, Score, Seat, side_of
from .doubts import Doubts, cards_meant, check_strength, which_card
from .moves import G, with_moves
from .names import without_exact_names
from .record import Record
from .rule_names import named_rules
from .seating import Seating
from .sections import TextSection, no_more, sections_of
from .terms import EITHER, Kind, Term
from .tidying import as_typed, words_of
from .vocabulary import Vocabulary, vocabulary_for

LONGEST_TEXT = 100_000  # Room for the longest game, with every signal that can be made.

# In the order of reading: the rules say which cards and scores there can be, and deals give names.
_OPENING = ("rules", "players", "seed", "deal", "ma", "score")


def read_game(text: str, new_game: Callable[..., G]) -> G:
    if not isinstance(text, str):
        raise InvalidText(Cause.NOT_TEXT, text=type(text).__name__)
    if len(text) > LONGEST_TEXT:
        raise InvalidText(Cause.TOO_LONG, limit=LONGEST_TEXT)
    text, exact = without_exact_names(text)
    words = words_of(text)
    known = vocabulary_for(words)
    sections = sections_of(words, known)
    first_hand = next(
        (place for place, s in enumerate(sections) if s.heading in ("deal", "moves")), len(sections)
    )
    hands = sections[first_hand:]
    seating, doubts = Seating(known, _rules(sections, first_hand, known)), Doubts()
    game = _opening(sections[:first_hand], hands, seating, doubts, new_game)
    number = -1
    for section in hands:
        with _on_line(section.line):
            if section.heading == "deal":
                number += 1
            elif section.heading == "moves":
                game = with_moves(game, section.words, number, seating, doubts)
            else:
                _check(section, game, seating, doubts)
    doubts.check(game)
    return exact.given_to(game.named(seating.names))


@contextmanager
def _on_line(line: int) -> Iterator[None]:
    try:
        yield
    except TrucError as error:
        error.on_line(line)
        raise


def _check(section: TextSection, game: Record, seating: Seating, doubts: Doubts) -> None:
    """Once play has begun, a score or a mà only confirms what the moves give."""
    if section.heading == "score":
        if _score(section, game.opening.rules, seating) != game.score:
            doubts.check(game)
            right = "{}-{}".format(*game.score)
            raise InvalidText(Cause.WRONG_SCORE, text=section.value, score=right)
        doubts.vouch(game)
    elif section.heading != "ma":
        raise InvalidText(Cause.REPEATED_HEADING, text=section.start.typed)
    elif _seat(section, seating) != game.ma:
        facts = {"hand": game.hand_number + 1, "player": seating.called(game.ma)}
        raise InvalidText(Cause.WRONG_MA, text=section.value, **facts)


def _opening(
    headings: list[TextSection],
    hands: list[TextSection],
    seating: Seating,
    doubts: Doubts,
    new_game: Callable[..., G],
) -> G:
    rules, seed, ma, score = seating.rules, None, None, (0, 0)
    deals: list[Deal] = []
    seen = set()
    sections = [*headings, *(section for section in hands if section.heading == "deal")]
    for section in sorted(sections, key=lambda section: _OPENING.index(section.heading)):
        with _on_line(section.line):
            if section.heading == "deal":
                if len(deals) == MOST_DEALS:
                    raise InvalidSetup(Cause.TOO_MANY_DEALS, limit=MOST_DEALS)
                doubts.lines[len(deals)] = section.line
                deals.append(_deal(section, len(deals), seating, doubts))
                continue
            if section.heading in seen:
                raise InvalidText(Cause.REPEATED_HEADING, text=section.start.typed)
            seen.add(section.heading)
            if section.heading == "players":
                seating.read_players(section.words)
            elif section.heading == "seed":
                seed = read_seed(_signed(section, section.single_value()))
            elif section.heading == "ma":
                ma = _seat(section, seating)
            elif section.heading == "score":
                score = checked_score(_score(section, rules, seating), rules)
    ma = _first_mover(hands, seating) if ma is None else ma
    return new_game(rules=rules, seed=seed, ma=ma, score=score, deals=deals)


def _first_mover(hands: list[TextSection], seating: Seating) -> Seat:
    """Who is mà when the text does not say so before the first deal."""
    for section in hands:
        if section.heading == "ma":
            with _on_line(section.line):
                return _seat(section, seating)
        if section.heading == "moves" and (terms := seating.terms(section.words)):
            while terms[2:] and terms[1].kind is Kind.SIGNAL:
                del terms[:2]
            return seating.find(terms[0]) or 0
    return 0


def _rules(sections: list[TextSection], first_hand: int, known: Vocabulary) -> Rules:
    for section in sections[:first_hand]:
        if section.heading == "rules":
            with _on_line(section.line):
                return named_rules(section, sections, known)
    return CATALAN


def _signed(section: TextSection, value: str) -> str:
    return "-" + value if section.words[0].before.endswith("-") else value


def read_seed(text: str) -> int:
    if not re.fullmatch(rf"-?[0-9]{{1,{SEED_DIGITS}}}", text):
        raise InvalidSetup(Cause.BAD_SEED, text=text, limit=SEED_DIGITS)
    return int(text)


def _seat(section: TextSection, seating: Seating) -> Seat:
    value, terms = section.value, seating.terms(section.words)
    no_more([term.words[0] for term in terms[1:]])
    if not terms or (len(value) == 1 and seating.find(terms[0]) is None):
        raise seating.refusal(Cause.UNKNOWN_SEAT, value)
    return seating.seat(terms[0])


def _score(section: TextSection, rules: Rules, seating: Seating) -> Score:
    """Two numbers, with names from both sides or with neither."""
    value = section.value
    numbers = [word for word in section.words if re.fullmatch("[0-9]{1,3}", word.key)]
    if len(numbers) != 2 or _signed(section, value) != value:
        raise InvalidSetup(Cause.IMPOSSIBLE_SCORE, text=value, limit=rules.target - 1)
    first, second = (int(word.key) for word in numbers)
    rest = [word for word in section.words if not word.key.isdecimal() and word.key != "/"]
    joined = section.words[1:-1] == rest and len(rest) == 1
    if not rest or (joined and rest[0].key in {"a", *seating.known.between}):
        return first, second
    players = seating.terms(rest)
    if len(SIDES) <= len(players) <= rules.seats:
        sides = [side for side, _ in groupby(side_of(seating.seat(term)) for term in players)]
        if len(sides) == len(SIDES):
            return (second, first) if sides[0] else (first, second)
    if rules.partners:
        raise InvalidSetup(Cause.IMPOSSIBLE_SCORE, text=value).worded("four_unclear_score")
    raise InvalidSetup(Cause.IMPOSSIBLE_SCORE, text=value).worded("unclear_score")


def _deal(section: TextSection, number: int, seating: Seating, doubts: Doubts) -> Deal:
    rules, value, hands = seating.rules, section.value, _hands(seating.terms(section.words))
    if len(hands) != rules.seats:
        error = seating.refusal(Cause.DEAL_SHAPE, value)
        raise error.worded("deal_for_four") if len(hands) == 2 * rules.seats == 4 else error
    labels = [hand.pop(0) if _is_labelled(hand) else None for hand in hands]
    for hand in hands:
        for term in hand:
            if term.kind not in (Kind.CARD, Kind.MARK):
                raise InvalidCard(Cause.UNKNOWN_CARD, text=term.typed).on_line(term.line)
        if len(hand) != CARDS_EACH:
            typed = as_typed([word for term in hand for word in term.words])
            raise InvalidSetup(Cause.CARD_COUNT, text=typed, found=len(hand))
    cards = [term for hand in hands for term in hand]
    for term in cards:
        if _suit_is_guessed(term, cards, rules):
            doubts.guessed.add(number)
    by_seat = dict(zip(_seats(labels, seating), hands, strict=True))
    return read_deal([[term.text for term in by_seat[seat]] for seat in sorted(by_seat)], rules)


def _suit_is_guessed(term: Term, cards: list[Term], rules: Rules) -> bool:
    """Refuse a card whose strength is in doubt."""
    written = {each.text for each in cards}
    meant = cards_meant(term, (card for card in rules.deck if str(card) not in written))
    if EITHER in term.text:
        raise which_card(term, cards_meant(term, rules.deck))
    check_strength(term, meant, rules)
    return len(meant) > 1


def _seats(labels: list[Term | None], seating: Seating) -> list[Seat]:
    """Whose each hand of a deal is. Players may be given in any order."""
    found = [seating.find(term) if term else None for term in labels]
    shift = next((seat - at for at, seat in enumerate(found) if seat is not None), 0)
    in_order = [(at + shift) % len(labels) for at in range(len(labels))]
    free = iter([seat for seat in in_order if seat not in found])
    seats: list[Seat] = []
    for label, known in zip(labels, found, strict=True):
        seat = next(free) if known is None else known
        if label and (seat in seats or seating.seat(label, seat) != seat):
            raise InvalidSetup(Cause.DEALT_TWICE, text=label.typed)
        seats.append(seat)
    return seats


def _hands(terms: list[Term]) -> list[list[Term]]:
    """Split at the strokes or, if there is none, at each player's name."""
    cuts, size = [at for at, term in enumerate(terms) if term.text == "/"], CARDS_EACH + 1
    if not cuts and len(terms) in (2 * size, 4 * size) and _is_labelled(terms):
        return [terms[at : at + size] for at in range(0, len(terms), size)]
    ends = zip([-1, *cuts], [*cuts, len(terms)], strict=True)
    return [terms[start + 1 : end] for start, end in ends]


def _is_labelled(side: list[Term]) -> bool:
    """Among three words, an unknown one is a misspelt card sooner than a name."""
    if not side or side[0].kind is not Kind.UNKNOWN:
        return bool(side) and side[0].kind is Kind.PLAYER
    return side[0].text[0].isalpha() and (side[0].has_colon or len(side) > CARDS_EACH)
