"""The home screen: a newcomer is led to the first lesson, and a returning player to their game."""

from ...players import PLAYERS
from ...teaching.catalog import Catalog
from ..opponents import opponent_button
from ..screen import Scene, button
from ..table import HUMAN
from .links import write_route
from .saved import Saved

NEW_TABLE = "new"
NEXT_LESSON = "next"  # Whichever comes next for this learner.
FAN = ("11e", "1o", "3c", "12b")


def go_to(label: str, route: dict[str, object], **more: object) -> Scene:
    return button(label, "go_to", write_route(route), **more)


def welcome(words: Catalog) -> Scene:
    """The home screen before anything is known about the visitor."""
    return {
        "kind": "home",
        "title": words.say("home.title"),
        "pitch": words.say("home.pitch"),
        "cards": FAN,
        "ways": [],
        "opponents_title": words.say("home.opponents"),
        "opponents": [],
        "notices": [],
    }


def home(words: Catalog, game: tuple[str, Saved] | None, *, started: bool) -> Scene:
    ways = []
    if game:
        name, saved = game
        against = words.say(f"player.{saved.opponent}")
        note = words.say("home.resume.note", mine=saved.mine, theirs=saved.theirs, name=against)
        ways.append(go_to(words.say("home.resume"), saved_route(name, saved), note=note))
    key = "home.learn_on" if started else "home.learn"
    ways.append(
        go_to(
            words.say(key), {"mode": "learn", "lesson": NEXT_LESSON}, note=words.say(f"{key}.note")
        )
    )
    if not game:
        ways.append(
            go_to(words.say("home.play"), {"mode": "play"}, note=words.say("home.play.note"))
        )
    ways[0]["tone"] = "main"
    opponents = [
        opponent_button(words, name, "go_to")
        | {"value": write_route({"mode": "play", "opponent": name, "table": NEW_TABLE})}
        for name in (*PLAYERS, HUMAN)
        if name != "random"
    ]
    return welcome(words) | {"ways": ways, "opponents": opponents}


def saved_route(name: str, saved: Saved) -> dict[str, object]:
    if saved.over:
        return {"mode": "review", "table": name}
    return {"mode": "learn" if saved.lesson else "play", "lesson": saved.lesson, "table": name}
