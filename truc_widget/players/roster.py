"""The players that come with the package, by name."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ..engine import InvalidSetup, Rules, Sign, View
from ..strategy.chances import is_solved
from ..strategy.master.games import master_plays
from .bots import Mix, Player
from .pocket.card import POCKET_RULES
from .pocket.play import by_the_card
from .rule_of_thumb import RuleOfThumb, at_random, check_to_act, rules_of_thumb_apply
from .sampling.bets import BettingStyle
from .sampling.sampler import CAREFUL, Sampler
from .sampling.signs import Signaller, SignHabits, any_sign

_TRUTHFUL = SignHabits()


def best_play(view: View) -> Mix:
    check_to_act(view)
    # Only this player needs numpy.
    if master_plays(view.rules):
        from ..strategy.master.appraisal import MasterAppraisal

        return MasterAppraisal(view).master_mix()
    from ..strategy.appraisal import SolvedAppraisal

    return SolvedAppraisal(view).master_mix()


@dataclass(frozen=True, repr=False)
class Character:
    """A built-in player: call it with a view to get `{action: probability}`."""

    id: str
    decide: Callable[[View], Mix]
    sampler: Sampler | None = None  # How it plays where rules of thumb do not apply.
    signaller: Signaller = _TRUTHFUL
    persona: bool = True  # It has a face and a voice.
    silent: bool = False

    def __call__(self, view: View) -> Mix:
        if self.sampler and isinstance(view, View) and not rules_of_thumb_apply(view.rules):
            return self.sampler(view)
        return self.decide(view)

    def estimates(self, rules: Rules) -> bool:
        """Whether it works out each move afresh, which is far slower than going by a rule."""
        if self.decide is best_play:
            return master_plays(rules)
        return self.sampler is not None and not rules_of_thumb_apply(rules)

    def signals(self, view: View) -> list[Sign]:
        """All the signs that it wants to have made in this hand, by now."""
        return self.signaller(view) if view.rules.partners and not self.silent else []

    @property
    def __name__(self) -> str:
        return f"silent {self.id}" if self.silent else self.id

    def __repr__(self) -> str:
        return f"truc.player({self.id!r}{', silent=True' if self.silent else ''})"


_ACCEPTS_EVERYTHING = RuleOfThumb(
    calls_from=0.55, accepts_from=0, bluffs=0.15, careless=0.9, minds_score=False
)
_NEVER_BLUFFS = RuleOfThumb(calls_from=0.85, raises_from=0.95, accepts_from=0.9, bluffs=0)
_BLUFFS_TOO_MUCH = RuleOfThumb(calls_from=0.8, bluffs=0.9, bluffs_below=0.4, raise_bluffs=1)

PLAYERS = {
    character.id: character
    for character in (
        Character(
            "pau",
            _ACCEPTS_EVERYTHING,
            Sampler(BettingStyle(calls_from=0.55, bluffs=0.15, accepts_all=True), careless=0.9),
            SignHabits(forgets=0.4),
        ),
        Character(
            "montse",
            _NEVER_BLUFFS,
            Sampler(BettingStyle(calls_from=0.85, raises_from=0.92, caution=0.55, bluffs=0)),
            SignHabits(speaks=0.15),
        ),
        Character(
            "quim",
            _BLUFFS_TOO_MUCH,
            Sampler(BettingStyle(bluffs=0.8, raise_bluffs=0.4)),
            SignHabits(lies=0.3, speaks=0.5),
        ),
        Character(
            "joana", RuleOfThumb(), Sampler(BettingStyle()), SignHabits(speaks=0.1, discreet=True)
        ),
        Character("master", best_play),
        Character("random", at_random, signaller=any_sign),
        Character("pocket", by_the_card, persona=False),
        Character("biel", RuleOfThumb(calls_from=0.72, bluffs=0), CAREFUL),
    )
}
LADDER = ("pau", "montse", "quim", "joana", "master")  # Weakest first.
DEFAULT_OPPONENT = "pau"
FIRST_OPPONENT = "montse"  # A newcomer's: unlike Pau, she can be bluffed.
PARTNER = "biel"


def player(name: str, *, silent: bool = False) -> Character:
    """A built-in player: a function from a view to `{action: probability}`.

    A `silent` one makes no signal and says nothing across the table. It still watches the others.
    """
    if not isinstance(name, str) or name.lower() not in PLAYERS:
        raise InvalidSetup("unknown_player", text=name, choices=", ".join(PLAYERS))
    character = PLAYERS[name.lower()]
    return replace(character, silent=True) if silent else character


def with_known_habits(opponent: Player | None, rules: Rules) -> Character | None:
    """The opponent, if the coach knows its chance of every move, and so can answer its habits."""
    if not (isinstance(opponent, Character) and is_solved(rules)):
        return None
    if isinstance(opponent.decide, RuleOfThumb):
        known = rules_of_thumb_apply(rules)
    elif opponent.decide is by_the_card:
        known = rules == POCKET_RULES
    else:
        known = opponent.decide is at_random
    return opponent if known else None


def as_player(name_or_bot: str | Player, rules: Rules) -> Player:
    bot = name_or_bot if callable(name_or_bot) else player(name_or_bot)
    if isinstance(bot, Character) and bot.decide is best_play and not _has_master(rules):
        raise InvalidSetup("not_solved", text=rules.id)
    return bot


def names_for(rules: Rules) -> list[str]:
    """The opponents whom a table offers for these rules."""
    return [name for name in (*LADDER, "random") if name != "master" or _has_master(rules)]


def _has_master(rules: Rules) -> bool:
    return is_solved(rules) or master_plays(rules)


def suggested_opponent(rules: Rules) -> str:
    """Whoever asks for a relative by name knows it already, and wants a real game."""
    return "joana" if rules.needs_naming else FIRST_OPPONENT
