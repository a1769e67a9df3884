"""A rule set in words, from its values, for the Rules panel and the printed sheet."""

from itertools import accumulate
from typing import NamedTuple

from ...engine import Card, Rules, Say, Sign
from ...engine.rules.checks import Rung
from ...engine.rules.envit import FIRST_REFUSAL, PAIR_BONUS, Envit
from ...engine.signals import ALOUD, CAUGHT_ONE_IN, MOST_SIGNALS
from ...words.catalog import Catalog, catalog
from .envit import how_counted
from .signals import claim
from .voice import Voice, prose

_SIDED = {Sign.RIGHT_WINK, Sign.TONGUE_RIGHT, Sign.MOUTH_RIGHT}


class Topic(NamedTuple):
    title: str
    text: str  # Each item of a list has a line of its own.


class ToldSign(NamedTuple):
    sign: Sign
    name: str
    claim: str


def game_name(rules: Rules, words: Catalog) -> str:
    name = words.say(f"game.name.{rules.customs.name}")
    return words.say("game.with_one_card", game=name) if rules.one_card else name


def example_cards(rules: Rules) -> list[Card]:
    """One card of each strength, strongest first, with the suits taking turns."""
    cards = []
    for place, rung in enumerate(rules.ranking):
        alike = [card for card in rules.deck if rules.rung(card) == rung]
        cards.append(alike[place % len(alike)])
    return cards


class RuleBook:
    def __init__(self, rules: Rules, words: Catalog) -> None:
        self._voice = Voice(words, rules=rules)
        self.rules, self._words, self._customs = rules, self._voice.words, rules.customs

    def title(self) -> str:
        game = game_name(self.rules, self._words)
        title = self._say("heading", game=game)
        return f"{title} · {self._say('house')}" if self.rules.by_the_house else title

    def ranking(self) -> Topic:
        order = "\xa0› ".join(self._rung(rung).replace(" ", "\xa0") for rung in self.rules.ranking)
        listed = self._say(
            "ranking", order=order[0].upper() + order[1:], count=len(self.rules.deck)
        )
        return self._topic("ranking", self._voice.order_in_words or listed, self._own("named"))

    def play(self) -> list[Topic]:
        """From the aim of the game to giving up a hand."""
        rules, customs = self.rules, self._customs
        topics = [self._aim(), self._deal(), self._tricks(), self._ties(), *self._calls()]
        if rules.partners:
            topics.append(self._topic("pairs", self._say("pairs")))
        if customs.last_point:
            text = self._say("last_point", stake=rules.stakes[0], asked=rules.stakes[-1])
            topics.append(self._topic("last_point", text, self._of_pairs("last_point.pair")))
        if envit := customs.envit:
            topics += [self._count(envit), self._envit_calls(envit)]
            topics += [self._declaring(envit), self._payment(envit)]
        return [*topics, self._concede()]

    def signals(self, *, on_screen: bool) -> Topic:
        return self._topic(
            "signals",
            self._say("signals"),
            self._say("signals.sides") if _SIDED & set(self.rules.signs) else "",
            self._say("signals.here", odds=CAUGHT_ONE_IN, limit=MOST_SIGNALS) if on_screen else "",
        )

    def gestures(self) -> list[ToldSign]:
        return [self._told(meaning.sign) for meaning in self.rules.signals]

    def asides(self) -> list[Topic]:
        """Calls aloud, local words, and how other tables play where sources leave doubts."""
        topics = [self._aloud()] if self.rules.partners else []
        if glossary := self._own("words"):
            topics.append(self._topic("words", glossary))
        if doubts := self._doubts():
            text = prose(self._heard(), self._say("differ"))
            topics += [self._left_out(), self._list("differ", text, doubts)]
        return topics

    def keys(self) -> Topic:
        envit = self._say("keys.envit") if self._customs.envit else ""
        signals = self._say("keys.signals") if self.rules.signals else ""
        return self._topic("keys", self._say("keys"), envit, signals, self._say("keys.leave"))

    def _rung(self, rung: Rung) -> str:
        if isinstance(rung, Card):
            return self._say("rung", card=rung)
        name = self._voice.rank_name(rung)
        if self.rules.ranks.count(rung) > 1:
            return self._say("rung.others", card=name)
        index = self.rules.pack.index_of(rung, self._words)
        return name if name == index else f"{name} ({index})"

    def _aim(self) -> Topic:
        target, stake = (
            f"{self.rules.amount(points).in_words(self._words):points}"
            for points in (self.rules.target, self.rules.stakes[0])
        )
        scoring = self._customs.scoring
        bundles = self._say("aim.bundles", bundle=scoring.bundle) if scoring.has_longs else ""
        return self._topic("aim", self._say("aim", target=target, stake=stake), bundles)

    def _deal(self) -> Topic:
        pack = self.rules.pack
        is_short = len(self.rules.deck) < len(pack.ranks) * len(pack.suits)
        return self._topic("deal", self._say("deal.only") if is_short else "", self._say("deal"))

    def _tricks(self) -> Topic:
        laid = "" if self.rules.one_card else self._say("tricks.laid")
        return self._topic("tricks", self._say("tricks"), laid)

    def _ties(self) -> Topic:
        lead, hand = self._customs.ties
        forced = self._say("ties.forced") if self._customs.best_card_after_tie else ""
        leads = "" if self.rules.one_card else self._say(f"ties.{lead}")
        takes = self._say(f"ties.{hand}")
        return self._topic("ties", self._of_pairs("ties.pairs"), leads, takes, forced)

    def _calls(self) -> list[Topic]:
        """The first call and the first raise in full, and any higher ones as a list."""
        calls = self.rules.calls
        texts = [
            self._priced(key, call) for key, call in zip(("call", "raise"), calls, strict=False)
        ]
        if not texts:
            return []
        _, asked = self.rules.price(calls[0])
        game = self._say("call.game", asked=asked) if self.rules.stakes_the_game(asked) else ""
        texts[0] = prose(texts[0], self._say("call.answered"), game)
        if higher := [self._priced("higher.call", call) for call in calls[2:]]:
            texts[-1] = _listed(prose(texts[-1], self._say("higher")), higher)
        else:
            texts[-1] = prose(texts[-1], self._say("cap"))
        titles = (self._words.say(f"call.{call}").capitalize() for call in calls)
        return list(map(Topic, titles, texts))

    def _priced(self, key: str, call: Say) -> str:
        stake, asked = self.rules.price(call)
        return self._say(key, call=call, stake=stake, asked=asked)

    def _count(self, envit: Envit) -> Topic:
        wild = dict(envit.wild)
        courts = any(envit.number(card) == 0 for card in self.rules.deck)
        suit = self.rules.pack.suits[1]
        plain = [card for card in self.rules.deck if card.suit == suit and card not in wild]
        high, *lower = sorted(plain, key=envit.number, reverse=True)
        low = lower[:2][-1]  # Not the next one down, since a pair need not be a run.
        hands = [(card, low) for card in (high, *[*wild][:1])]
        text = prose(
            self._say("count", bonus=PAIR_BONUS),
            self._words.say("count.courts") if courts else "",
            *(self._say("count.wild", card=card, number=number) for card, number in wild.items()),
        )
        examples = [how_counted(envit.count(hand), self.rules, self._words) for hand in hands]
        return self._list("count", text, examples)

    def _envit_calls(self, envit: Envit) -> Topic:
        calls, added = zip(*envit.steps, strict=True)
        worths = [f"+{points}" for points in added] if envit.may_skip else [*accumulate(added)]
        lines = [
            self._say("envit.again" if call in calls[:n] else "envit.step", call=call, worth=worth)
            for n, (call, worth) in enumerate(zip(calls, worths, strict=True))
        ]
        lines.append(self.top_envit(envit))
        order = self._say("envit.may_skip" if envit.may_skip else "envit.in_order")
        return self._topic("envit", f"{_listed(self._say('envit'), lines)}\n{order}")

    def top_envit(self, envit: Envit) -> str:
        below = self.rules.falta
        top = "envit.top.whole" if below else "envit.top"
        if below >= self.rules.target:  # By house rules, the game ends before anyone gets there.
            top = "envit.top.always"
        return self._say(top, call=envit.top, target=self.rules.target, below=below)

    def _declaring(self, envit: Envit) -> Topic:
        said = self._say("declare.now" if envit.paid_at_once else "declare.later")
        winner = self._voice.say("why.best_count")
        return self._topic("declare", said, self._own("gives_way"), winner, self._say("proof"))

    def _payment(self, envit: Envit) -> Topic:
        return self._topic(
            "paid",
            self._say("paid.refused", stake=FIRST_REFUSAL),
            self._say("paid.goes_on"),
            self._say("paid.now" if envit.paid_at_once else "paid.later"),
            self._say("paid.capped") if envit.capped else "",
            self._say("paid.ends"),
        )

    def _concede(self) -> Topic:
        envit = self._customs.envit
        early = envit.early_concession if envit else 0
        return self._topic(
            "concede",
            self._say("concede.any_time" if self._customs.concede_out_of_turn else "concede"),
            self._of_pairs("concede.pair"),
            self._say("concede.envit") if envit else "",
            self._say("concede.early", stake=early) if early > self.rules.stakes[0] else "",
        )

    def _aloud(self) -> Topic:
        calls = map(self._told, ALOUD)
        lines = [self._say("aloud.call", said=call.name, claim=call.claim) for call in calls]
        return self._list("aloud", self._say("aloud"), lines)

    def _heard(self) -> str:
        """English keeps the players' own answers, which some languages translate."""
        own = Voice(catalog(), rules=self.rules).terms
        return "" if own["yes"] == self._voice.terms["yes"] else self._say("heard", **own)

    def _doubts(self) -> list[str]:
        """Each point on which the sources disagree or are silent."""
        customs, envit = self._customs, self._customs.envit
        paid = "now" if envit and envit.paid_at_once else "later"
        doubts = (
            self._own("differ.cards"),
            self._own("differ.tie"),
            self._own("differ.seats") if self.rules.partners else "",
            "" if customs.concede_out_of_turn else self._say("differ.concede"),
            self._say("differ.last_point") if customs.last_point else "",
            self._say(f"differ.envit.{paid}") if envit else "",
            self._of_pairs("differ.waiting") if envit else "",
            self._own("differ.bets"),
            self._say("differ.proof") if envit else "",
            self._of_pairs("differ.signs"),
        )
        return [doubt for doubt in doubts if doubt]

    def _left_out(self) -> Topic:
        return self._topic(
            "left_out",
            self._say("left_out"),
            self._own("left_out.own"),
            self._own("left_out.alone" if self.rules.partners else "ours"),
            self._say("unchecked"),
        )

    def _told(self, sign: Sign) -> ToldSign:
        name = self._voice.say(f"sign.name.{sign}")
        return ToldSign(sign, name, claim(self.rules, sign, self._words))

    def _say(self, key: str, /, **fields: object) -> str:
        known = {"score": self.rules.target - 1, "first": self._customs.calls[0]}
        return self._voice.say(f"book.{key}", **known | fields)

    def _own(self, key: str) -> str:
        """A remark that only some games have."""
        return self._say(key) if self._words.has(f"book.{key}.{self._customs.name}") else ""

    def _of_pairs(self, key: str) -> str:
        return self._say(key) if self.rules.partners else ""

    def _topic(self, name: str, *sentences: str) -> Topic:
        return Topic(self._say(f"{name}.title"), prose(*sentences))

    def _list(self, name: str, text: str, items: list[str]) -> Topic:
        return self._topic(name, _listed(text, items))


def _listed(text: str, items: list[str]) -> str:
    return "\n•\xa0".join([text, *items])
