"""A level's position. It goes through the text form, to be typed and checked as a game is."""

import re
from collections.abc import Sequence
from itertools import count
from string import ascii_uppercase

from ...engine import Clause, Game, InvalidText, Rules, TrucError
from ...engine.errors import Phrase
from ...engine.events import Signalled
from ...engine.luck import sees
from ...engine.shorthand import UNSHOWN
from ...engine.text.counters import score_text
from ...engine.text.terms import plain_words
from ...engine.unshown import playable
from .amounts import read_score
from .fields import LessonFields, blaming
from .tasks import CAST, YOU, seat_words

POSITION_FIELDS = (*CAST, "them", "ma", "score", "moves")
MOST_CAUGHT = 4  # Each one makes the search for a seed five times as long.
# In place of advice that only a written game can follow.
_FOR_A_TEACHER = {
    "hand_finished": "move_too_many",
    Clause.GAME_OVER: "move_too_many",
    "unclear_envit": "envit_needs_cards",
    "other_games_move": "needs_other_game",
    "other_games_card": "needs_other_game",
}


def read_position(fields: LessonFields, rules: Rules) -> Game:
    seats = seat_words(rules)
    if rules.partners and fields.peek("them") is not None:
        raise InvalidText("them_among_four", choices=", ".join(seats[1:]), field="them")
    for name in CAST[1:]:
        if name not in seats and fields.peek(name) is not None:
            raise InvalidText("seat_needs_four", text=name, field=name)
    ma = ascii_uppercase[seats.index(fields.one_of("ma", seats, "you"))]
    score = score_text(read_score(fields, rules), rules)
    hands = [_hand(fields, name, rules) for name in seats]
    moves = fields.take("moves", str, "")
    for name, letter in zip(CAST, ascii_uppercase, strict=False) if rules.partners else ():
        moves = re.sub(rf"\b{name}\b", letter, moves, flags=re.IGNORECASE)
    # A line to a field, so that a mistake's line names its field.
    deal = "\n/ ".join(hands)
    text = f"rules {rules.id} ma {ma} score {score} deal {deal}\nmoves {moves}"
    game = _read(text, 0, (*seats, "moves"))
    with blaming("moves"):
        seed = _seed_that_catches(game)
    return _read(text, seed, (*seats, "moves")) if seed else game


def _hand(fields: LessonFields, name: str, rules: Rules) -> str:
    default = None if name == "you" else " ".join([UNSHOWN] * rules.cards)
    text = " ".join(fields.take(name, str, default).split())
    if not (words := plain_words(text)) or "/" in words:
        raise InvalidText("card_count", text=name, field=name, rules=rules).worded("three_cards")
    return text


def _read(text: str, seed: int, lines: Sequence[str]) -> Game:
    try:
        game = playable(Game.from_text(f"truc 1 seed {seed} {text}"))
    except TrucError as problem:
        problem.worded(_FOR_A_TEACHER.get(problem.wording, problem.wording))
        field = lines[min(problem.line or len(lines), len(lines)) - 1]
        problem.facts["field"] = "moves" if problem.cause == "unclear_envit" else field
        problem.facts |= {name: _by_name(fact) for name, fact in problem.facts.items()}
        raise
    return game.named([""] * game.rules.seats)


def _by_name(fact: object) -> object:
    """A lesson's seats have names, and not letters."""
    if not (isinstance(fact, Phrase) and fact.key == "seat.name"):
        return fact
    seat = ascii_uppercase.index(str(fact.fields["letter"]))
    return Phrase("error.the_learner" if seat == YOU else f"player.{CAST[seat]}", {})


def _seed_that_catches(game: Game) -> int:
    """The learner sees every sign that the level names, an opponent's too."""
    signals = [event for event in game.events if isinstance(event, Signalled)]
    secret = {(s.seat, s.sign) for s in signals if s.seat % 2 and s.rule is Clause.GESTURE}
    if len(secret) > MOST_CAUGHT:
        raise InvalidText("too_many_caught", limit=MOST_CAUGHT)
    return next(seed for seed in count() if all(sees(seed, 0, YOU, each) for each in signals))
