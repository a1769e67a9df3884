"""The way on from a Binder server that has stopped: the next one has other storage."""

import re
from collections.abc import Callable
from dataclasses import replace

from ...engine import InvalidText
from ...words.catalog import Catalog
from ..links.packing import pack_text, unpack_text
from ..links.route import LONGEST_QUERY, Route
from ..saved.game import read_saved
from ..saved.games import SavedGames
from ..saved.notices import progress_download
from ..scenes.dashboard import Rescue


def rescue(
    route: Route, saved_games: SavedGames, launch: Callable[[str], str] | None, words: Catalog
) -> Rescue:
    """It goes with every scene, since nobody is left to ask once it is needed."""
    games, learners = saved_games.readable(), saved_games.learners
    in_play = (name for name, saved in saved_games.own().items() if saved.begun and saved.in_play)
    name = route.table or next(in_play, "")
    carried = f"{name}.{pack_text(games[name].to_text())}" if name in games else ""
    query = replace(route, shared=True, carry=carried).query
    if len(query) > LONGEST_QUERY:
        query, carried = "", ""
    lines = [words.say("rescue.why")]
    if launch:
        lines.append(words.say("rescue.game" if carried else "rescue.fresh"))
    buttons = []
    if learners.everyone:
        lines.append(words.say("rescue.stars"))
        buttons.append(progress_download(words.say("rescue.download"), learners))
    return {
        "title": words.say("rescue.title"),
        "lines": lines,
        "link": {"label": words.say("rescue.launch"), "href": launch(query)} if launch else None,
        "buttons": buttons,
    }


def take_in(carried: str, saved_games: SavedGames) -> None:
    """Store the game that a link carries, unless this browser has played on from it."""
    name, _, packed = carried.partition(".")
    if not re.fullmatch(r"[0-9a-f]{8}", name):
        raise InvalidText("link_damaged")
    saved = read_saved(unpack_text(packed))
    saved.check_playable()
    if saved.lesson:  # So that it still pays whoever was playing it.
        saved_games.learners.welcome(saved.learner)
    saved_games.adopt(name, saved)
