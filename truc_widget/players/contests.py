"""Many games between two players, with the luck of the deal shared evenly."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from math import sqrt
from statistics import NormalDist, fmean, pvariance
from typing import NamedTuple, TypeVar

from ..engine import CATALAN, SIDES, Game, InvalidSetup, Rules, Score, Seat, other, side_of
from ..engine.luck import draw
from ..engine.numbers import whole_number
from ..engine.rules import checked_rules
from .bots import BotError, Player, bot_name, take_turn
from .lineup import seat_name
from .progress import Advance, progress_bar
from .roster import as_player
from .signalling import with_signals

MOST_GAMES = 1_000_000
MOST_KEPT = 10_000
_DEALS_AT_ONCE = 1000
_SEEDS = 10**15
_Z_95 = NormalDist().inv_cdf(0.975)
_T = TypeVar("_T")

OnForfeit = Callable[[int, BotError], object]  # Told which of the two bots failed, and how.


class Played(NamedTuple):
    """A game as far as it went, with the first bot's side and whether it won."""

    seat: Seat
    game: Game
    won: bool


class _Ending(NamedTuple):
    """How one game went for the first player."""

    seed: int
    seat: Seat
    first_ma: bool
    points: int
    other_points: int
    hands: int

    @property
    def won(self) -> bool:
        return self.points > self.other_points


@dataclass(frozen=True, repr=False)
class MatchResult:
    """How the first of `names` fared. `interval` is a 95% interval for its `win_rate`."""

    names: tuple[str, str]
    games: int
    wins: int
    interval: tuple[float, float]
    played: tuple[Game, ...] = field(default=(), compare=False)  # Empty unless they were kept.
    _endings: tuple[_Ending, ...] = field(default=(), compare=False)

    @property
    def win_rate(self) -> float:
        return self.wins / self.games

    def records(self) -> list[dict[str, object]]:
        """A flat dict of plain values for each game, in the order of `played`."""
        player, opponent = self.names
        return [
            {"game": number, "player": player, "other": opponent, "won": end.won, **end._asdict()}
            for number, end in enumerate(self._endings)
        ]

    def __repr__(self) -> str:
        low, high = self.interval
        return (
            f"<MatchResult {self.names[0]} vs {self.names[1]} games={self.games} "
            f"win_rate={self.win_rate:.3f} interval=({low:.3f}, {high:.3f})>"
        )


def compete(
    one: str | Player,
    other: str | Player,
    *,
    games: int = 1000,
    seed: int = 0,
    rules: Rules = CATALAN,
    keep: bool = False,
) -> MatchResult:
    """How often `one` beats `other`. Each is a player's name or a bot.

    The names are "pau", "montse", "quim", "joana", "biel", "master", "pocket" and "random".
    A bot is a function:

        def bold(view):
            return "accept" if view.open_call else max(view.cards, key=truc.CATALAN.strength)

    Every game is dealt twice with the seats swapped, so an odd `games` is rounded up.
    In a game for four, each takes both seats of a side, and makes its signals.
    Games run side by side: a bot should take its memory from `view.events`.
    With `keep=True`, the result's `played` holds the games.
    """
    rules = checked_rules(rules)
    bots = as_player(one, rules), as_player(other, rules)
    deals = deals_for(games)
    if keep not in (True, False):
        raise InvalidSetup("keep_option", text=keep)
    if keep and games > MOST_KEPT:
        raise InvalidSetup("kept_count", text=games, most=MOST_KEPT)
    seeds = seeds_for(deals, seed)
    names = bot_name(bots[0]), bot_name(bots[1])
    endings: list[_Ending] = []
    played: list[Game] = []
    with progress_bar(2 * deals) as advance:
        for seat, game, _ in paired_games(bots, rules, seeds, advance):
            endings.append(_ending(game, seat))
            if keep:
                played.append(game.named(map(seat_name, _seated(bots, seat, rules))))
    wins = [a.won + b.won for a, b in zip(endings[::2], endings[1::2], strict=True)]
    interval = interval_for([won / 2 for won in wins])
    return MatchResult(names, len(endings), sum(wins), interval, tuple(played), tuple(endings))


def deals_for(games: int) -> int:
    """Each deal is played from both sides, so an odd number of games is rounded up."""
    if not 0 < (whole_number(games) or 0) <= MOST_GAMES:
        raise InvalidSetup("game_count", text=games, most=MOST_GAMES)
    return (int(games) + 1) // 2


def seeds_for(deals: int, seed: int) -> list[int]:
    seed = Game(seed=seed).seed
    return [draw(seed, f"match/{number}") % _SEEDS for number in range(deals)]


def paired_games(
    bots: tuple[Player, Player],
    rules: Rules,
    seeds: Sequence[int],
    advance: Advance,
    on_forfeit: OnForfeit | None = None,
) -> Iterator[Played]:
    """Each seed's two games in turn. Without `on_forfeit`, a bot's error ends the match."""
    for start in range(0, len(seeds), _DEALS_AT_ONCE):
        yield from _play(bots, rules, seeds[start : start + _DEALS_AT_ONCE], advance, on_forfeit)


def _seated(pair: tuple[_T, _T], side: Seat, rules: Rules) -> list[_T]:
    """By seat, with the first of the pair on this side."""
    return [pair[side_of(seat) != side] for seat in range(rules.seats)]


def _ending(game: Game, seat: Seat) -> _Ending:
    points = game.score[seat], game.score[other(seat)]
    return _Ending(game.seed, seat, side_of(game.opening.ma) == seat, *points, game.hand_number + 1)


def _play(
    bots: tuple[Player, Player],
    rules: Rules,
    seeds: Sequence[int],
    advance: Advance,
    on_forfeit: OnForfeit | None,
) -> list[Played]:
    """All hands at one score are played together, so the master reads each table only once."""
    finished: dict[tuple[int, Seat], Played] = {}
    waiting: dict[Score, list[tuple[int, Seat, Game]]] = defaultdict(list)
    games = [Game(seed=seed, rules=rules) for seed in seeds]
    waiting[0, 0] = [(number, side, game) for number, game in enumerate(games) for side in SIDES]
    while waiting:
        for number, seat, before in waiting.pop(min(waiting, key=sum)):
            try:
                game = _after_hand(before, _seated(bots, seat, rules))
            except BotError as error:
                if on_forfeit is None:
                    raise
                first_failed = error.view.side == seat
                on_forfeit(0 if first_failed else 1, error)
                finished[number, seat] = Played(seat, before, won=not first_failed)
                advance(1 - _progress(before))
                continue
            advance(_progress(game) - _progress(before))
            if game.winner is None:
                score = game.score[side_of(game.ma)], game.score[other(game.ma)]
                waiting[score].append((number, seat, game))
            else:
                finished[number, seat] = Played(seat, game, won=game.winner == seat)
    return [finished[key] for key in sorted(finished)]


def _after_hand(game: Game, seated: Sequence[Player]) -> Game:
    hand = game.hand_number
    while game.turn is not None and game.hand_number == hand:
        game = take_turn(with_signals(game, seated), seated[game.turn])
    return game


def _progress(game: Game) -> float:
    return min(max(game.score) / game.rules.target, 1)


def interval_for(shares: Sequence[float]) -> tuple[float, float]:
    """Bonett and Price's 95% interval, from the share won of the games played on each deal.

    Its two extra deals, one lost and one won, keep a short match honest.
    """
    shares = [*shares, 0, 1]
    middle, margin = fmean(shares), _Z_95 * sqrt(pvariance(shares) / len(shares))
    return max(middle - margin, 0.0), min(middle + margin, 1.0)
