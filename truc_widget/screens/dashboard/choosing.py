"""The chooser of games, for a screen at which no game is being played."""

from ...engine import Rules
from ...words.catalog import Catalog
from ..links.route import NEW_TABLE, Route
from ..parts.family import GameChooser
from ..parts.opponents import opponent_choice
from ..saved.games import SavedGames
from ..scenes.intents import Do
from ..scenes.parts import Section
from .deployment import Deployment
from .friend import friend_button
from .ways import go_to

_CAFE = "cafe-partners"  # The first stage beyond the duel.


def home_chooser(games: SavedGames, deployment: Deployment) -> GameChooser:
    def ways_in(rules: Rules, words: Catalog) -> Section:
        def table(opponent: str) -> str:
            return Route("play", opponent=opponent, rules=rules, table=NEW_TABLE).query

        section = opponent_choice(words.say("games.opponent"), rules, Do.GO_TO, table, words)
        section["buttons"].append(friend_button(deployment, words, rules))
        return section

    return GameChooser(games.learners, ways_in, _learn)


def _learn(words: Catalog) -> Section:
    return {
        "title": words.say("games.learn.title"),
        "text": words.say("games.learn.text"),
        "buttons": [go_to(words.say("games.learn"), Route("learn", lesson=_CAFE))],
    }
