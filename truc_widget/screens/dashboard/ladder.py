"""How far a learner has come among the regulars at one game, and whom to play next."""

from ...engine import CATALAN, Rules
from ...players import LADDER, PLAYERS
from ...players.roster import names_for, suggested_opponent
from ..links.route import NEW_TABLE, Route
from ..saved.game import SavedGame
from ..saved.games import SavedGames
from ..saved.my_tables import MyTables

_STAGE = "ladder/"  # The course has a level against each of them.
_LOSING_RUN = 2  # So many games in a row call for a gentler opponent.


def against_characters(games: SavedGames) -> list[SavedGame]:
    """Newest first. Anyone may play an unowned game, but it tells of nobody's strength."""
    return [
        saved
        for saved in games.played().values()
        if saved.opponent in PLAYERS
        and not saved.apart
        and games.owner(saved) == games.learners.current
    ]


def won(saved: SavedGame) -> bool:
    return saved.over and saved.mine > saved.theirs


def game_came_for(games: SavedGames) -> Rules:
    """A newcomer's latest deal tells which game they want, even if they made no move in it."""
    latest = next(iter(games.own().values()), None)
    is_new = not games.learners.reading.has_answered
    return latest.rule_set if is_new and latest and not latest.begun else CATALAN


class Ladder:
    """By default at the game that the learner played last, by their own house rules."""

    def __init__(self, games: SavedGames, rules: Rules | None = None) -> None:
        played = against_characters(games)
        latest = played[0].rule_set if played else game_came_for(games)
        self.rules = rules or MyTables(games.learners).rules(latest)
        self.rungs = [name for name in names_for(self.rules) if name in LADDER]
        self._results = [s for s in played if s.over and s.rule_set.customs == self.rules.customs]
        self.beaten = {saved.opponent for saved in self._results if won(saved)}
        if not self.rules.needs_naming:  # A star outlasts its game, and travels without it.
            stars = games.learners.reading.stars
            self.beaten |= {name for name in LADDER if stars.get(_STAGE + name)}

    @property
    def next(self) -> str:
        """The one above the best beaten. After a loss, the same again or else a gentler one."""
        beaten = [name for name in self.rungs if name in self.beaten]
        earned = self._step(beaten[-1], 1) if beaten else suggested_opponent(self.rules)
        last = self._results[0] if self._results else None
        if last is None or won(last) or last.opponent not in self.rungs:
            return earned
        if self._keeps_losing:
            return min(self._step(last.opponent, -1), earned, key=self.rungs.index)
        return last.opponent

    @property
    def _keeps_losing(self) -> bool:
        run = self._results[:_LOSING_RUN]
        losses = [saved for saved in run if saved.opponent == run[0].opponent and not won(saved)]
        return len(losses) == _LOSING_RUN

    def _step(self, name: str, by: int) -> str:
        """It stops at either end."""
        place = self.rungs.index(name) + by
        return self.rungs[place] if 0 <= place < len(self.rungs) else name

    def route_to(self, name: str) -> Route:
        """Whoever is climbing in the course stays there, where a win earns stars."""
        in_course = bool(self._results) and self._results[0].lesson.startswith(_STAGE)
        if in_course and not self.rules.by_the_house:
            return Route("learn", lesson=_STAGE + name)
        return Route("play", opponent=name, rules=self.rules, table=NEW_TABLE)
