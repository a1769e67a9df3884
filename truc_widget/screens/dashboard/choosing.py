"""The chooser of games, for a screen at which no game is being played."""

from ...engine import Rules
from ...words.catalog import Catalog
from ..links.route import NEW_TABLE, Route
from ..parts.family import GameChooser
from ..parts.opponents import opponent_choice
from ..saved.games import SavedGames
from ..scenes.intents import Do
from ..scenes.parts import Button, Section
from .deployment import Deployment
from .friend import friend_button
from .ways import go_to


def home_chooser(games: SavedGames, deployment: Deployment) -> GameChooser:
    def ways_in(rules: Rules, words: Catalog) -> Section:
        def table(opponent: str) -> str:
            return Route("play", opponent=opponent, rules=rules, table=NEW_TABLE).query

        section = opponent_choice(words.say("games.opponent"), rules, Do.GO_TO, table, words)
        section["buttons"].append(friend_button(deployment, words, rules))
        return section

    return GameChooser(games.learners, ways_in, _learn)


def _learn(rules: Rules, words: Catalog) -> Button:
    """To the part of the course that has the game's name, or else to its map."""
    from ...teaching.course.syllabus import Syllabus  # Reading the course takes a moment.

    stages = Syllabus().stages_of(rules.customs.name)
    return go_to(words.say("games.learn"), Route("learn", lesson=stages[0].id if stages else ""))
