"""The one way to choose a game: which it is, how it is played here, and then against whom."""

from collections.abc import Callable

from ...engine import Rules
from ...engine.rules import RULE_SETS
from ...teaching.explanations.house_rules import house_line
from ...teaching.explanations.rule_book import example_cards, game_name
from ...words.catalog import Catalog
from ..saved.learners import Learners
from ..saved.my_tables import MyTables
from ..scenes.intents import Do
from ..scenes.parts import Button, Panel, Section
from ..screen import Handles
from .controls import button
from .my_table import MyTable
from .panels import panel

GAMES_PANEL = "games"
_GAME, _MY_TABLE = "game", "my_table"  # Each is followed by the id of a named rule set.
_FANNED = 3  # Of a game's strongest cards, with the best on top.

WaysIn = Callable[[Rules, Catalog], Section]


def game_panel(rules: Rules) -> str:
    """The name of the panel at which this game is started."""
    return f"{_GAME} {rules.usual.id}"


def is_choosing(panel: str) -> bool:
    """Whether this names one of the chooser's panels."""
    return panel.partition(" ")[0] in (GAMES_PANEL, _GAME, _MY_TABLE)


def my_table_button(rules: Rules, words: Catalog) -> Button:
    name = f"{_MY_TABLE} {rules.usual.id}"
    return button(words.say("house.title"), Do.SHOW_PANEL, name, icon="sliders")


class GameChooser(Handles):
    """`ways_in` gives the buttons that deal a game by these rules, and `learn` a way to study."""

    def __init__(
        self,
        learners: Learners,
        ways_in: WaysIn,
        learn: Callable[[Rules, Catalog], Button] | None = None,
    ) -> None:
        self._ways_in, self._learn = ways_in, learn
        self._tables = MyTables(learners)
        self._my_table = MyTable(self._tables)
        self.parts = (self._my_table,)

    def panel(self, name: str, words: Catalog) -> Panel | None:
        """None for a name that is not one of the chooser's."""
        if name == GAMES_PANEL:
            return self._games(words)
        kind, _, id = name.partition(" ")
        if kind == _GAME and id in RULE_SETS:
            return self._game(RULE_SETS[id], words)
        if kind == _MY_TABLE and id in RULE_SETS:
            return self._my_table.panel(RULE_SETS[id], game_panel(RULE_SETS[id]), words)
        return None

    def _games(self, words: Catalog) -> Panel:
        games = [rules for rules in RULE_SETS.values() if _is_commonest(rules)]
        games.append(games.pop(0))  # Whoever opens this knows the first already.
        sections: list[Section] = [{"title": "", "buttons": [self._offer(g, words) for g in games]}]
        return panel(words, words.say("games.choose"), sections, look="games")

    def _offer(self, usual: Rules, words: Catalog) -> Button:
        rules = self._tables.rules(usual)
        about = house_line(rules, words) or words.say(f"game.about.{usual.customs.name}")
        fan = [str(card) for card in reversed(example_cards(rules)[:_FANNED])]
        name = game_name(rules, words)
        return button(name, Do.SHOW_PANEL, game_panel(usual), note=about, fan=fan)

    def _game(self, usual: Rules, words: Catalog) -> Panel:
        rules = self._tables.rules(usual)
        sizes = [
            button(words.say(f"games.for.{f.seats}"), Do.SHOW_PANEL, game_panel(f), on=f == usual)
            for f in _forms(usual)
        ]
        learn = [self._learn(usual, words)] if self._learn else []
        table: Section = {
            "title": "",
            "text": self._my_table.summary(rules, words),
            "buttons": [*(sizes if len(sizes) > 1 else ()), my_table_button(usual, words), *learn],
        }
        back = button(words.say("games.choose"), Do.SHOW_PANEL, GAMES_PANEL, icon="back")
        sections: list[Section] = [
            table,
            self._ways_in(rules, words),
            {"title": "", "buttons": [back]},
        ]
        return panel(words, game_name(rules, words), sections, look="game")


def _forms(game: Rules) -> list[Rules]:
    """The same game for each number of players, fewest first."""
    forms = (rules for rules in RULE_SETS.values() if rules.customs == game.customs)
    return sorted(forms, key=lambda rules: rules.seats)


def _is_commonest(rules: Rules) -> bool:
    """Whether its game is most often played by this many."""
    counts = rules.customs.seat_counts
    return rules.seats == (max(counts) if rules.customs.usually_in_pairs else min(counts))
