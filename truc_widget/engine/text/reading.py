"""Read a written game."""

from collections.abc import Iterator
from dataclasses import replace

from ..errors import InvalidText, TrucError
from ..game_state import GameState
from ..rules import CATALAN, Rules
from .asides.title import check_title
from .everyday import vocabulary_for
from .names import ExactNames, without_exact_names
from .other_games import Clue, check_flor, clues_in, foreign_words_in
from .parts import game_in, rules_in
from .record import LONGEST_TEXT
from .seating import Seating
from .sections import Script, script_of
from .tidying import Word, words_of

_MOST_LINES = 5  # Of one part: a line for each player, and a stray one.


def read_game(text: str) -> GameState:
    script, exact = _script(text)
    named = rules_in(script)
    clues = [] if named else clues_in(script)
    for clue in clues:
        if clue.plain:
            raise clue.question()
    seating = Seating(script.known, named or CATALAN)
    try:
        game = game_in(script, seating)
    except TrucError as error:
        raise _true_cause(error, script, seating, clues) from None
    for clue in clues:
        if _ends_differently(game, script, clue.rules):
            raise clue.question()
    check_title(script.title, seating.names, seating.known)
    return exact.given_to(game)


def _script(text: str) -> tuple[Script, ExactNames]:
    if not isinstance(text, str):
        raise InvalidText("not_text", text=type(text).__name__)
    if len(text) > LONGEST_TEXT:
        raise InvalidText("too_long", limit=LONGEST_TEXT)
    text, exact = without_exact_names(text)
    words = words_of(text)
    return script_of(words, vocabulary_for(words)), exact


def _refusal(script: Script, rules: Rules) -> TrucError | None:
    try:
        game_in(script, Seating(script.known, rules))
    except TrucError as error:
        return error
    return None


def _true_cause(
    error: TrucError,
    script: Script,
    seating: Seating,
    clues: list[Clue],
) -> TrucError:
    """The first thing to go wrong may only follow from another game's rules, or a stray line."""
    check_flor(script, seating)
    foreign = list(foreign_words_in(script, seating))
    games = dict.fromkeys(clue.rules for clue in (*foreign, *clues))
    fitting = [rules for rules in games if not _refusal(script, rules)]
    for clue in foreign:
        # One card of another pack is more likely a slip.
        is_telling = clue.rules.pack == seating.rules.pack or not clue.is_card
        is_there = clue.words[0].line == error.line
        if clue.rules in fitting or (not fitting and is_telling and is_there):
            return clue.refusal(seating.rules)
    for clue in clues:
        if clue.rules in fitting:
            return clue.question()
    for shorter, stray in _without_last_lines(script, error.line or 0):
        if not _refusal(shorter, seating.rules):
            return InvalidText("unexpected_word", text=stray.typed).on_line(stray.line)
    return error


def _without_last_lines(script: Script, line: int) -> Iterator[tuple[Script, Word]]:
    """The text up to each later line of the part that `line` is in, and that line's first word."""
    for at, section in enumerate(script.sections):
        if (
            section.heading != "moves"
            and section.words
            and section.line <= line <= section.words[-1].line
        ):
            starts = [place for place, word in enumerate(section.words) if word.starts_line]
            for place in reversed(starts[:_MOST_LINES]):
                sections = [*script.sections[:at], replace(section, words=section.words[:place])]
                yield script._replace(sections=sections), section.words[place]


def _ends_differently(game: GameState, script: Script, rules: Rules) -> bool:
    """Whether the same cards and moves are a game under these rules too, and a different one."""
    _, seed, ma, score, _ = game.opening
    try:
        if rules.pack != game.rules.pack:  # Only the text can say which its cards would be.
            twin = game_in(script, Seating(script.known, rules))
            return (twin.score, twin.winner, twin.turn) != (game.score, game.winner, game.turn)
        twin = GameState(rules=rules, seed=seed, ma=ma, score=score, deals=game.opening.deals)
        for seat, action in game.history:
            twin = twin.apply(str(action), seat)
    except TrucError:
        return False
    return twin.score != game.score
