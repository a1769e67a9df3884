"""A relative of the duel in words, from its data, for the Rules panel and the printed sheet."""

from itertools import accumulate
from typing import NamedTuple

from ...engine import CATALAN, Card, Rules, Sign
from ...engine.rules.checks import Rung
from ...engine.rules.customs import Lead
from ...engine.rules.envit import FIRST_REFUSAL, PAIR_BONUS, Envit
from ...engine.rules.rule_set import RULE_SETS
from ...engine.signals import ALOUD, CAUGHT_ONE_IN, MOST_SIGNALS
from ...words.catalog import Catalog, catalog
from .envit import how_counted
from .rule_book import Topic
from .signals import claim
from .voice import Voice

_SIDED = {Sign.RIGHT_WINK, Sign.TONGUE_RIGHT, Sign.MOUTH_RIGHT}
_EXAMPLE = (Card(7, "c"), Card(5, "c"), Card(3, "e"))


class ToldSign(NamedTuple):
    sign: Sign
    name: str
    claim: str


class FamilyBook:
    """In a topic's text, each item of a list has a line of its own."""

    def __init__(self, rules: Rules, words: Catalog) -> None:
        self.rules, self._words = rules, words
        self._voice = Voice(words, rules=rules)
        self._customs = rules.customs

    def title(self) -> str:
        title = self._say("title", game=self._words.say(f"game.name.{self._customs.name}"))
        usual = self.rules.id in RULE_SETS
        return title if usual else f"{title} · {self._words.say('rules.title.house')}"

    def ranking(self) -> Topic:
        rules, text = self.rules, self._words.say("rules.ranking")
        if rules.ranking != CATALAN.ranking:
            order = "\xa0› ".join(self._rung(rung).replace(" ", "\xa0") for rung in rules.ranking)
            text = self._say("ranking", order=order[0].upper() + order[1:], count=len(rules.deck))
        return Topic(self._words.say("rules.ranking.title"), _prose(text, self._own("named")))

    def play(self) -> list[Topic]:
        """From the aim of the game to giving up a hand."""
        rules, customs = self.rules, self._customs
        target, stake = (
            self._words.say("points", count=n) for n in (rules.target, rules.stakes[0])
        )
        topics = [
            self._as_in_duel("aim", self._voice.say("rules.aim", target=target, stake=stake)),
            self._as_in_duel("tricks", self._say("tricks")),
            self._as_in_duel("ties", self._ties()),
        ]
        if rules.calls:
            topics.append(self._topic("ladder", self._ladder()))
        if rules.partners:
            topics.append(self._topic("pairs", self._say("pairs")))
        if customs.last_point:
            text = self._say("last_point", stake=rules.stakes[0], asked=rules.stakes[-1])
            topics.append(
                self._topic("last_point", _prose(text, self._of_pairs("last_point.pair")))
            )
        if envit := customs.envit:
            topics += [
                self._topic("count", self._count(envit)),
                self._topic("envit", self._bets(envit)),
                self._topic("paid", self._payment(envit)),
            ]
        return [*topics, self._as_in_duel("concede", self._concede())]

    def signals(self, *, on_screen: bool) -> Topic:
        here = self._say("signals.here", odds=CAUGHT_ONE_IN, limit=MOST_SIGNALS)
        sides = self._say("signals.sides") if _SIDED & set(self.rules.signs) else ""
        return self._topic("signals", _prose(self._say("signals"), sides, here * on_screen))

    def gestures(self) -> list[ToldSign]:
        return [self._gesture(meaning.sign) for meaning in self.rules.signals]

    def asides(self) -> list[Topic]:
        """The calls aloud, and then how other tables play."""
        calls = (self._gesture(sign) for sign in ALOUD)
        lines = [self._say("aloud.call", said=call.name, claim=call.claim) for call in calls]
        aloud = [self._topic("aloud", _listed(self._say("aloud"), lines))]
        left_out = _prose(
            self._say("left_out"),
            self._own("left_out.own"),
            self._own("left_out.alone") if self.rules.partners else "",
            "" if self.rules.partners else self._own("ours"),
            self._say("unchecked"),
        )
        return [
            *(aloud if self.rules.partners else []),
            self._topic("differ", _listed(self._say("differ"), self._doubts())),
            self._topic("left_out", left_out),
        ]

    def keys(self) -> Topic:
        envit = self._say("keys.envit") if self._customs.envit else ""
        text = self._voice.say("rules.keys", more=_prose(envit, self._of_pairs("keys.signals")))
        return self._as_in_duel("keys", text.replace("  ", " "))

    def _rung(self, rung: Rung) -> str:
        if isinstance(rung, Card):
            return self._say("rung", card=rung)
        name = self._voice.say(f"card.name.{rung}")
        if self.rules.ranks.count(rung) > 1:
            return self._say("rung.others", card=name)
        return name if name == str(rung) else f"{name} ({rung})"

    def _ties(self) -> str:
        customs = self._customs
        # Of two, the first to tie is the leader.
        first = customs.ties.lead is Lead.FIRST_TO_TIE and self.rules.partners
        return _prose(
            self._say("ties"),
            self._say("ties.first" if first else "ties.same"),
            self._say("ties.hand"),
            self._say("ties.forced") if customs.best_card_after_tie else "",
        )

    def _ladder(self) -> str:
        rungs = []
        for call in self.rules.calls:
            stake, asked = self.rules.price(call)
            rungs.append(self._say("ladder.rung", call=call, stake=stake, asked=asked))
        # English keeps the players' own answers, which some languages translate.
        own = Voice(catalog(), rules=self.rules).terms
        heard = self._say("heard", **own) if own["yes"] != self._voice.terms["yes"] else ""
        return _listed(_prose(self._say("ladder"), heard), rungs)

    def _count(self, envit: Envit) -> str:
        wild = dict(envit.wild)
        courts = any(envit.number(card) == 0 for card in self.rules.deck)
        hands = [_EXAMPLE, *([card, *_EXAMPLE[1:]] for card in [*wild][:1])]
        text = _prose(
            self._say("count", bonus=PAIR_BONUS),
            self._words.say("count.courts") if courts else "",
            *(self._say("count.wild", card=card, number=number) for card, number in wild.items()),
        )
        return _listed(text, [how_counted(envit.count(h), self.rules, self._words) for h in hands])

    def _bets(self, envit: Envit) -> str:
        calls, added = zip(*envit.steps, strict=True)
        worths = [f"+{points}" for points in added] if envit.may_skip else [*accumulate(added)]
        lines = [
            self._say("envit.again" if call in calls[:n] else "envit.step", call=call, worth=worth)
            for n, (call, worth) in enumerate(zip(calls, worths, strict=True))
        ]
        below = envit.whole_game_below
        top = "envit.top.whole" if below else "envit.top"
        lines.append(self._say(top, call=envit.top, target=self.rules.target, below=below))
        order = self._say("envit.may_skip" if envit.may_skip else "envit.in_order")
        return f"{_listed(self._say('envit'), lines)}\n{order}"

    def _payment(self, envit: Envit) -> str:
        return _prose(
            self._say("paid.refused", stake=FIRST_REFUSAL),
            self._say("paid.now" if envit.paid_at_once else "paid.later"),
            self._voice.say("why.best_count"),
            self._say("paid.capped") if envit.capped else "",
            self._say("paid.ends"),
        )

    def _concede(self) -> str:
        envit = self._customs.envit
        early = envit.early_concession if envit else 0
        return _prose(
            self._say("concede"),
            self._of_pairs("concede.pair"),
            self._say("concede.envit") if envit else "",
            self._say("concede.early", stake=early) if early > self.rules.stakes[0] else "",
        )

    def _doubts(self) -> list[str]:
        """Each point that docs/family.md marks with a dagger."""
        customs = self._customs
        paid = "now" if customs.envit and customs.envit.paid_at_once else "later"
        return [
            self._own("differ.cards"),
            self._own("differ.tie"),
            self._own("differ.seats") if self.rules.partners else "",
            self._say("differ.concede"),
            self._say("differ.last_point") if customs.last_point else "",
            self._say(f"differ.envit.{paid}") if customs.envit else "",
            self._of_pairs("differ.waiting") if customs.envit else "",
            self._own("differ.bets"),
            self._of_pairs("differ.signs"),
        ]

    def _gesture(self, sign: Sign) -> ToldSign:
        name = self._words.say(f"sign.name.{sign}")
        return ToldSign(sign, name, claim(self.rules, sign, self._words))

    def _say(self, key: str, /, **fields: object) -> str:
        known = {"score": self.rules.target - 1, "first": self._customs.calls[0]}
        return self._voice.say(f"book.{key}", **known | fields)

    def _own(self, key: str) -> str:
        """A remark that only some games have."""
        return self._say(key) if self._words.has(f"book.{key}.{self._customs.name}") else ""

    def _of_pairs(self, key: str) -> str:
        return self._say(key) if self.rules.partners else ""

    def _topic(self, name: str, text: str) -> Topic:
        return Topic(self._say(f"{name}.title"), text)

    def _as_in_duel(self, name: str, text: str) -> Topic:
        return Topic(self._words.say(f"rules.{name}.title"), text)


def _prose(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _listed(text: str, items: list[str]) -> str:
    return "\n•\xa0".join([text, *filter(None, items)])
