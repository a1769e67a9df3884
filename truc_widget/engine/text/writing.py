"""Write a game down."""

from ..actions import Say
from ..events import Acted, Deal, Dealt, GameEnded, Signalled
from ..game_state import GameState
from ..luck import deal_from_seed
from ..shorthand import UNSHOWN
from ..signals import Sign
from .counters import score_text
from .names import players_line
from .record import FAMILY_VERSION, FIRST_VERSION, HOUSE_VERSION, NAMED_VERSION, SEAT_LETTERS


def write_game(game: GameState) -> str:
    lines = _heading(game)
    for event in game.events:
        if isinstance(event, Dealt | GameEnded):
            lines.append(f"score {score_text(event.score, game.rules)}")
        if isinstance(event, Dealt):
            lines += ["", _deal_line(event.cards), "moves"]
        elif isinstance(event, Acted | Signalled):
            comma = "" if lines[-1] == "moves" else ","
            what = event.action if isinstance(event, Acted) else event.sign
            lines[-1] += f"{comma} {SEAT_LETTERS[event.seat]} {what}"
    if game.winner is None and game.view(0).hand.envit.paid:
        lines.append(f"score {score_text(game.score, game.rules)}")
    for deal in game.deals[game.hand_number + 1 :]:
        lines += ["", _deal_line(deal)]
    return "\n".join(lines) + "\n"


def write_briefly(game: GameState) -> str:
    """The shortest text that reads back the same: a seeded game needs only its moves."""
    rules, seed, _, score, chosen = game.opening
    if chosen and any(deal != deal_from_seed(seed, n, rules) for n, deal in enumerate(chosen)):
        return write_game(game)
    moves = (
        f"{SEAT_LETTERS[seat]} {what}" if what is Say.CONCEDE or type(what) is Sign else str(what)
        for seat, what in game.history
    )
    return " ".join([*_heading(game), f"score {score[0]}-{score[1]} moves", " ".join(moves)])


def _heading(game: GameState) -> list[str]:
    rules, seed, ma, _, _ = game.opening
    lines = [f"truc {_version(game)}", f"rules {rules.id}"]
    if any(game.names):
        lines.append(players_line(game.names))
    return [*lines, f"seed {seed}", f"ma {SEAT_LETTERS[ma]}"]


def _version(game: GameState) -> int:
    """The oldest that can hold this game, so that an older reader asks to upgrade."""
    if any(game.names):
        return NAMED_VERSION
    if game.rules.one_card or game.rules.falta != game.rules.usual.falta:
        return HOUSE_VERSION
    return FAMILY_VERSION if game.rules.needs_naming else FIRST_VERSION


def _deal_line(deal: Deal) -> str:
    return "deal " + " / ".join(" ".join(str(c or UNSHOWN) for c in cards) for cards in deal)
