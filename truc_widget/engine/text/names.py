"""The line that keeps who played, letter for letter: `players A "Aina", B bot quim`.

A name may hold anything, even a heading or a `#`, so the line is read before the text is split
into words.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...words.names import capitalised, clean_name
from ..errors import InvalidSetup
from ..game_state import GameState
from .record import NAMED_VERSION, SEAT_LETTERS

_BOT = r"[a-z_][a-z0-9_]*"  # A person's name has a capital, so "Quim" is never the bot.
_PLAYER = re.compile(
    rf"[\s,]+(?P<seat>[{''.join(SEAT_LETTERS)}]):?\s+"
    rf'(?:bot\s+(?P<bot>{_BOT})|"(?P<name>(?:[^"\\\n]|\\.)*)"|“(?P<retyped>[^”\n]*)”)'
)
_LINE = re.compile(rf"(?m)^[^#\n]*?\b(?P<line>players:?(?:{_PLAYER.pattern})+)")
_HEADER = re.compile(rf"(?i)\btruc\s*{NAMED_VERSION}\b")


class ExactNames(NamedTuple):
    by_letter: dict[str, str]
    line: int = 0

    def given_to(self, game: GameState) -> GameState:
        letters = SEAT_LETTERS[: game.rules.seats]
        for letter in sorted(self.by_letter.keys() - letters):
            raise InvalidSetup("unknown_seat", text=letter).on_line(self.line)
        return game.named(map(self.by_letter.get, letters, game.names))


def players_line(names: Sequence[str]) -> str:
    """A seat with no name is left out."""
    seats = zip(SEAT_LETTERS, names, strict=False)
    return "players " + ", ".join(f"{letter} {_written(name)}" for letter, name in seats if name)


def without_exact_names(text: str) -> tuple[str, ExactNames]:
    """The rest of the text, on the lines where it stood, and the names."""
    header = _HEADER.search(text)
    found = header and _LINE.search(text)
    if not (header and found and header.end() <= found.start("line")):
        return text, ExactNames({})
    before, line, after = text[: found.start("line")], found["line"], text[found.end() :]
    names = {player["seat"]: _read(player) for player in _PLAYER.finditer(line)}
    return before + "\n" * line.count("\n") + after, ExactNames(names, before.count("\n") + 1)


def _written(name: str) -> str:
    if re.fullmatch(_BOT, name):
        return f"bot {name}"
    return '"' + re.sub(r'["\\]', r"\\\g<0>", " ".join(name.split())) + '"'


def _read(player: re.Match[str]) -> str:
    if player["bot"]:
        return clean_name(player["bot"])
    name = clean_name(re.sub(r"\\(.)", r"\1", player["name"] or player["retyped"] or ""))
    return capitalised(name) if re.fullmatch(_BOT, name) else name
