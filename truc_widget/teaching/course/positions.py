"""A level's position. It goes through the text form, to be typed and checked as a game is."""

import re
from itertools import count
from string import ascii_uppercase

from ...engine import Game, InvalidText, Rule, Rules, TrucError
from ...engine.errors import Cause, Phrase
from ...engine.events import Signalled
from ...engine.luck import sees
from ...engine.opening import checked_score
from ...engine.unshown import playable
from .fields import LessonFields
from .tasks import CAST, YOU, seat_words

MOST_CAUGHT = 4  # Each one makes the search for a seed five times as long.


def read_position(fields: LessonFields, rules: Rules) -> Game:
    seats = seat_words(rules)
    if rules.partners and fields.peek("them") is not None:
        raise InvalidText("them_among_four", choices=", ".join(seats[1:]))
    for name in () if rules.partners else CAST[1:]:
        if fields.peek(name) is not None:
            raise InvalidText("seat_needs_four", text=name)
    ma = ascii_uppercase[seats.index(fields.one_of("ma", seats, "you"))]
    score = "{}-{}".format(*checked_score(fields.take("score", list, [0, 0]), rules))
    hands = [fields.take("you", str), *(fields.take(name, str, "? ? ?") for name in seats[1:])]
    moves = fields.take("moves", str, "")
    for name, letter in zip(CAST, ascii_uppercase, strict=False) if rules.partners else ():
        moves = re.sub(rf"\b{name}\b", letter, moves, flags=re.IGNORECASE)
    text = f"rules {rules.id}\nma {ma}\nscore {score}\ndeal {' / '.join(hands)}\nmoves {moves}"
    game = _read(text, 0)
    seed = _seed_that_catches(game)
    return _read(text, seed) if seed else game


def _read(text: str, seed: int) -> Game:
    try:
        game = playable(Game.from_text(f"truc 1\nseed {seed}\n{text}"))
    except TrucError as problem:
        if problem.cause in (Cause.HAND_FINISHED, Rule.GAME_OVER):
            problem.worded("move_too_many")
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
    secret = {(s.seat, s.sign) for s in signals if s.seat % 2 and s.rule is Rule.GESTURE}
    if len(secret) > MOST_CAUGHT:
        raise InvalidText("too_many_caught", limit=MOST_CAUGHT)
    return next(seed for seed in count() if all(sees(seed, 0, YOU, each) for each in signals))
