"""All against all, as for a class's bots. One that fails loses that game, and no more."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from math import comb

from ..engine import CATALAN, InvalidSetup, Rules
from ..engine.rules import checked_rules
from ..words.catalog import Catalog
from ..words.language import caller_words
from ..words.names import clean_name
from .bots import BotError, Player
from .contests import MOST_GAMES, deals_for, interval_for, paired_games, seeds_for
from .progress import Advance, progress_bar
from .roster import as_player

MOST_PLAYERS = 100


@dataclass(frozen=True)
class Tally:
    """How a player did against one opponent, or against them all."""

    games: int
    wins: int
    interval: tuple[float, float]
    forfeits: int

    @property
    def win_rate(self) -> float:
        return self.wins / self.games

    def fields(self) -> dict[str, object]:
        low, high = self.interval
        counts = {"games": self.games, "wins": self.wins, "forfeits": self.forfeits}
        return {**counts, "win_rate": self.win_rate, "low": low, "high": high}


@dataclass(frozen=True)
class Standing:
    place: int  # Equal wins share a place.
    player: str
    total: Tally
    against: dict[str, Tally]
    error: BotError | None = field(compare=False)  # Its first.

    def reason(self, words: Catalog) -> str:
        """Why it first forfeited, if it did."""
        return words.say(f"league.{self.error.cause}", **self.error.facts) if self.error else ""


@dataclass(frozen=True, repr=False)
class League:
    """The table, best first. Each pair played `games` games."""

    games: int
    standings: tuple[Standing, ...]

    @property
    def errors(self) -> dict[str, BotError]:
        """The first error of each player who forfeited. Raise one to see its traceback."""
        return {row.player: row.error for row in self.standings if row.error}

    def records(self) -> list[dict[str, object]]:
        """A flat dict of plain values for each player, the best first."""
        words = caller_words()
        return [
            {
                "place": row.place,
                "player": row.player,
                **row.total.fields(),
                "reason": row.reason(words),
            }
            for row in self.standings
        ]

    def matches(self) -> list[dict[str, object]]:
        """A flat dict of plain values for each player against each other."""
        return [
            {"player": row.player, "other": other, **tally.fields()}
            for row in self.standings
            for other, tally in row.against.items()
        ]

    def __repr__(self) -> str:
        rates = " ".join(f"{row.player!r}={row.total.win_rate:.3f}" for row in self.standings)
        return f"<League games={self.games} {rates}>"


class _Entrant:
    """A player while the league is on."""

    def __init__(self, name: str, bot: Player, deals: int) -> None:
        self.name, self.bot = name, bot
        self.wins_by_deal = [0] * deals
        self.against: dict[str, Tally] = {}
        self.error: BotError | None = None

    def record(self, other: str, wins_by_deal: Sequence[int], forfeits: int) -> None:
        self.against[other] = _tally(wins_by_deal, 1, forfeits)
        for deal, wins in enumerate(wins_by_deal):
            self.wins_by_deal[deal] += wins

    def total(self) -> Tally:
        forfeits = sum(tally.forfeits for tally in self.against.values())
        return _tally(self.wins_by_deal, len(self.against), forfeits)


def league(
    players: Mapping[str, str | Player], *, games: int = 200, seed: int = 0, rules: Rules = CATALAN
) -> League:
    """Every player against every other: `truc.league({"Aina": her_bot, "Pau": "pau"})`.

    Each pair plays the `games` that `compete` would deal it, so all get the same cards, from both
    sides. A bot that raises an error or makes an illegal move forfeits that game.
    """
    rules = checked_rules(rules)
    bots, deals = _checked_players(players, rules), deals_for(games)
    matches = comb(len(bots), 2)
    if (all_games := 2 * deals * matches) > MOST_GAMES:
        raise InvalidSetup("league_games", text=games, games=all_games, most=MOST_GAMES)
    seeds = seeds_for(deals, seed)
    entrants = [_Entrant(name, bot, deals) for name, bot in bots.items()]
    with progress_bar(all_games) as advance:
        for pair in combinations(entrants, 2):
            _meet(pair, rules, seeds, advance)
    return League(2 * deals, _standings(entrants))


def _checked_players(players: object, rules: Rules) -> dict[str, Player]:
    if not isinstance(players, Mapping):
        raise InvalidSetup("league_players", text=players)
    if not 2 <= len(players) <= MOST_PLAYERS:
        raise InvalidSetup("league_size", text=len(players), most=MOST_PLAYERS)
    for name, bot in players.items():
        if not isinstance(name, str) or not clean_name(name):
            raise InvalidSetup("league_name", text=name)
        if not isinstance(bot, str) and not callable(bot):
            raise InvalidSetup("league_bot", name=clean_name(name), text=bot)
    return {name: as_player(bot, rules) for name, bot in players.items()}


def _meet(
    pair: tuple[_Entrant, _Entrant], rules: Rules, seeds: Sequence[int], advance: Advance
) -> None:
    one, other = pair
    forfeits = [0, 0]

    def note(which: int, error: BotError) -> None:
        forfeits[which] += 1
        pair[which].error = pair[which].error or error  # One each, since a traceback is large.

    won = [game.won for game in paired_games((one.bot, other.bot), rules, seeds, advance, note)]
    wins_by_deal = [first + second for first, second in zip(won[::2], won[1::2], strict=True)]
    one.record(other.name, wins_by_deal, forfeits[0])
    other.record(one.name, [2 - wins for wins in wins_by_deal], forfeits[1])


def _tally(wins_by_deal: Sequence[int], opponents: int, forfeits: int) -> Tally:
    """Games on one deal share their luck, so the interval counts deals and not games."""
    games_a_deal = 2 * opponents
    interval = interval_for([wins / games_a_deal for wins in wins_by_deal])
    return Tally(games_a_deal * len(wins_by_deal), sum(wins_by_deal), interval, forfeits)


def _standings(entrants: Sequence[_Entrant]) -> tuple[Standing, ...]:
    totals = {entrant: entrant.total() for entrant in entrants}
    ranked = sorted(entrants, key=lambda entrant: -totals[entrant].wins)
    wins = [totals[entrant].wins for entrant in ranked]
    return tuple(
        Standing(wins.index(totals[e].wins) + 1, e.name, totals[e], e.against, e.error)
        for e in ranked
    )
