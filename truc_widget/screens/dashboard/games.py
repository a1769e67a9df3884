"""The list of saved games, and the box for pasting a written one."""

import time

from ...engine.notation import LONGEST_TEXT
from ...players import PLAYERS
from ...teaching.catalog import Catalog
from ...teaching.explanations import tell_error
from ..opponents import portrait
from ..screen import Intent, Scene, button
from .home import go_to, saved_route
from .saved import Saved, Shelf

PER_PAGE = 6
EXAMPLE = """truc 1
ma A

deal 3 7 4 / 2 12 5
moves 7 12 truc vull 2 3 4 5

deal 1 10 6 / 11 ? ?
moves 11 truc no vull
"""


class GamesScreen:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._page = 0
        self._doomed = ""  # The game that one more press deletes.

    def handle(self, intent: Intent) -> None:
        doomed, self._doomed = self._doomed, ""
        if intent.do == "page":
            self._page = max(self._page + (1 if intent.value == "on" else -1), 0)
        elif intent == ("forget", doomed):
            self._shelf.forget(doomed)
        elif intent.do == "forget":
            self._doomed = intent.value

    def summary(self, words: Catalog) -> str:
        return words.say("games.title")

    def scene(self, words: Catalog) -> Scene:
        found, unreadable = self._shelf.contents()
        games = [(name, saved) for name, saved in found.items() if saved.begun]
        last = max(len(games) - 1, 0) // PER_PAGE
        self._page = page = min(self._page, last)
        paging = [
            button(words.say("games.newer"), "page", "back", icon="back", off=page == 0),
            button(words.say("games.older"), "page", "on", icon="on", off=page == last),
        ]
        notices = [
            {
                "text": words.say("games.unreadable", problem=tell_error(problem, words)),
                "buttons": [
                    button(
                        words.say("learners.download_kept"), "download", text, file="truc-kept.txt"
                    )
                ],
            }
            for text, problem in unreadable[:1]
        ]
        field = {"name": "record", "label": words.say("games.field"), "rows": 9, "start": EXAMPLE}
        return {
            "kind": "games",
            "title": words.say("games.title"),
            "empty": words.say("games.empty"),
            "games": [self._row(*game, words) for game in games[page * PER_PAGE :][:PER_PAGE]],
            "paging": paging if last else [],
            "notices": notices,
            "paste": {
                "title": words.say("games.paste"),
                "text": words.say("games.paste.text", limit=LONGEST_TEXT),
                "field": field,
                "buttons": [
                    button(words.say("games.read"), "read_game", field="record", tone="main"),
                    button(words.say("games.upload"), "read_game", "file", upload=True),
                ],
            },
        }

    def _row(self, name: str, saved: Saved, words: Catalog) -> Scene:
        result = "unfinished" if not saved.over else "won" if saved.mine > saved.theirs else "lost"
        if saved.over and saved.opponent not in PLAYERS:
            result = "finished"
        label = words.say(f"games.{result}", mine=saved.mine, theirs=saved.theirs)
        day = time.strftime("%Y-%m-%d", time.localtime(saved.time))
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(saved.time))
        note = words.say("games.note", name=words.say(f"player.{saved.opponent}"), day=when)
        tools = [
            button(words.say("games.forget"), "forget", name, icon="bin", on=name == self._doomed)
        ]
        if name == self._doomed:
            note = words.say("games.sure")
        if saved.over:  # An unfinished game's text would show the opponent's cards.
            file = f"truc-{day}-{name}.txt"
            tools.insert(
                0,
                button(words.say("games.download"), "download", saved.text, icon="save", file=file),
            )
        picture = portrait(PLAYERS.get(saved.opponent))
        return {
            "open": go_to(label, saved_route(name, saved), note=note, portrait=picture),
            "tools": tools,
        }
