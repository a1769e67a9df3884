"""Tasks that are answered with buttons: an envit's count, signs to make or read, and dates."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import combinations

from ...engine import CATALAN, Card, Rules, Sign
from ...engine.rules.envit import PAIR_BONUS, Count
from ..explanations.envit import envit_of, how_counted
from ..explanations.signals import claim
from ..explanations.voice import Voice
from .tasks import PARTNER, Given, Task, Wording

MOST_OPTIONS = 4


@dataclass(frozen=True)
class Quiz(Task):
    rules: Rules = field(default=CATALAN, kw_only=True)


@dataclass(frozen=True)
class CountEnvit(Quiz):
    cards: tuple[Card, ...]

    @property
    def count(self) -> Count:
        return envit_of(self.rules).count(self.cards)

    def _slips(self) -> dict[int, str]:
        """The counts that the usual mistakes give, the likeliest first, and each one's name."""
        envit, (value, counted) = envit_of(self.rules), self.count
        number = envit.number
        bonus = PAIR_BONUS if counted[1:] else 0
        pairs = {pair: PAIR_BONUS + sum(map(number, pair)) for pair in combinations(self.cards, 2)}
        slips = [
            (bonus + sum(card.rank for card in counted), "face"),
            *((n, "better") for pair, n in pairs.items() if envit.count(pair).cards[1:]),
            *((n, "suits") for n in sorted(pairs.values(), reverse=True)[:1]),
            (bonus + sum(map(number, self.cards)), "three"),
            (max(map(number, self.cards)), "bonus"),
            (value - bonus, "bonus"),
            *((card.rank, "face") for card in self.cards if card.rank != number(card)),
            (PAIR_BONUS + max(map(number, self.cards)), "suits"),
        ]
        found: dict[int, str] = {}
        for wrong, name in slips:
            if wrong != value:
                found.setdefault(wrong, name)
        return found

    def options(self, given: Given) -> tuple[str, ...]:
        return tuple(map(str, sorted([self.count.value, *self._slips()][:MOST_OPTIONS])))

    def judge(self, given: Given) -> bool | None:
        return int(given[0]) == self.count.value if given else None

    def prompt(self, voice: Voice) -> str:
        return voice.say("task.count", call=self.rules.envit_calls[0])

    def feedback(self, given: Given, voice: Voice) -> list[str]:
        slip = self._slips().get(int(given[0]))
        how = how_counted(self.count, self.rules, voice.words)
        # What a court card or a wild one counts is part of how the hand is counted.
        return [how] if slip in (None, "face") else [voice.say(f"confusion.count.{slip}"), how]


@dataclass(frozen=True)
class MakeSigns(Quiz):
    """Every true sign for these cards or, with `lie`, the strongest false one."""

    cards: tuple[Card, ...]
    lie: bool = False

    @property
    def wanted(self) -> Counter[str]:
        rules = self.rules
        true = rules.true_signs(self.cards)
        if not self.lie:
            return Counter(true)
        false = {each.rung: each.sign for each in rules.signals if each.sign not in true}
        return Counter([false[rung] for rung in rules.ranking if rung in false][:1])

    def options(self, given: Given) -> tuple[str, ...]:
        signals = self.rules.signals
        return tuple(each.sign.value for each in signals if each.adds_up or each.sign not in given)

    def judge(self, given: Given) -> bool | None:
        if Counter(given) - self.wanted:
            return False
        return (bool(given) and Counter(given) == self.wanted) or None

    def prompt(self, voice: Voice) -> str:
        return voice.about(PARTNER, "task.signal.lie" if self.lie else "task.signal")

    def feedback(self, given: Given, voice: Voice) -> list[str]:
        if self.judge(given):
            return [meaning_line(Sign(sign), voice) for sign in dict.fromkeys(given)]
        sign = Sign(given[-1])
        if sign in given[:-1]:
            return [meaning_line(sign, voice), voice.say("signals.one_too_many")]
        meaning = self.rules.meaning(sign)
        assert meaning
        slip = "count" if meaning.envit else "card" if meaning.rung else "nothing"
        slip = "lie" if self.lie else slip
        return [meaning_line(sign, voice), voice.say(f"confusion.signal.{slip}")]


@dataclass(frozen=True)
class ReadSign(Quiz):
    """The partner makes a gesture. Each answer is the sign whose meaning it shows."""

    sign: Sign

    def options(self, given: Given) -> tuple[str, ...]:
        signs = [meaning.sign.value for meaning in self.rules.signals]
        start = signs.index(self.sign) // MOST_OPTIONS * MOST_OPTIONS
        return tuple(signs[: start + MOST_OPTIONS][-MOST_OPTIONS:])

    def judge(self, given: Given) -> bool | None:
        return given[0] == self.sign if given else None

    def prompt(self, voice: Voice) -> str:
        return voice.about(PARTNER, "task.read")

    def feedback(self, given: Given, voice: Voice) -> list[str]:
        line = meaning_line(Sign(given[0]), voice)
        return [line] if self.judge(given) else [voice.say("confusion.read"), line]


def meaning_line(sign: Sign, voice: Voice) -> str:
    meaning = claim(voice.rules, sign, voice.words)
    return voice.say("level.sign_means", sign=voice.say(f"sign.name.{sign}"), claim=meaning)


@dataclass(frozen=True)
class Timeline(Quiz):
    """Choose the events from the earliest on."""

    events: tuple[tuple[int, Wording], ...]

    def options(self, given: Given) -> tuple[str, ...]:
        return tuple(str(year) for year, _ in self.events if str(year) not in given)

    def judge(self, given: Given) -> bool | None:
        years = sorted(year for year, _ in self.events)
        if [*map(int, given)] != years[: len(given)]:
            return False
        return len(given) == len(years) or None

    def prompt(self, voice: Voice) -> str:
        return voice.say("task.timeline")

    def feedback(self, given: Given, voice: Voice) -> list[str]:
        return [] if self.judge(given) else [voice.say("confusion.timeline", year=given[-1])]
