"""A typed game as the first release read it. That release stored the typing and not the game.

It took all above the header for a title, knew no asides, and left more words free to be names.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from ..errors import InvalidText
from ..game import Game
from ..opening import read_seed
from ..rules import checked_rules
from .everyday import vocabulary_for
from .parts import game_in
from .record import FIRST_VERSION
from .seating import Seating
from .sections import Script, header_in, heading_of, sections_of
from .tidying import Word, words_of
from .vocabulary import LETTERS, Vocabulary, phrase

T = TypeVar("T")

_LATER_WORDS = """
    jack knave horse mazo variant variante modalidad modalitat reglamento reglament starts empieza
    comença commence points tally tanteo tanteig tantos puntaje puntuación puntuació
"""


def reread_game(text: str, *, rules: str, seed: str) -> Game:
    """With the rules and the seed that the text was given then."""
    words = words_of(text)
    known = _as_it_was(vocabulary_for(words))
    sections = sections_of(words[_after_header(words, known) :], known)
    script = Script([], FIRST_VERSION, sections, known)
    return Game.copy_of(game_in(script, Seating(known, checked_rules(rules)), read_seed(seed)))


def _as_it_was(known: Vocabulary) -> Vocabulary:
    later = set(map(phrase, _LATER_WORDS.split()))

    def earlier(meanings: Mapping[str, T]) -> dict[str, T]:
        return {text: meaning for text, meaning in meanings.items() if text not in later}

    return replace(
        known,
        says=earlier(known.says),
        ranks=earlier(known.ranks),
        headings=earlier(known.headings),
        asides=False,
    )


def _after_header(words: list[Word], known: Vocabulary) -> int:
    """After the last header that comes before any part of the game."""
    end = 0
    for at, word in enumerate(words):
        if header := header_in(words[at : at + 2]):
            end = at + header[1]
        elif heading_of(word, known) and (0 < end == at or _is_part(words[at : at + 2])):
            break
    if not end:
        raise InvalidText("no_header", version=FIRST_VERSION)
    return end


def _is_part(words: list[Word]) -> bool:
    heading, value = words[0], words[-1].key
    is_english = heading.key in ("deal", "moves", "players", "rules")
    return heading.starts_line and (is_english or value in LETTERS or value[:1].isdecimal())
