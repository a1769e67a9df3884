"""A rule set is frozen data, checked when it is made."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ...words.amounts import Amount, Tally
from ...words.dialect import Dialect
from ..actions import ANSWERS, Say
from ..cards import SPANISH, Card, Pack
from ..errors import InvalidSetup
from ..lazy import lazy
from ..numbers import whole_number
from ..seats import SIDES, Score, Seat
from ..shorthand import Shorthand
from ..signals import ALOUD, Meaning, Sign
from .checks import (
    Rung,
    cards_in,
    checked_cards,
    checked_deck,
    checked_falta,
    checked_ranking,
    checked_stakes,
    checked_target,
)
from .customs import Customs, Variations
from .envit import Count

CARDS_EACH = 3  # In every named game. House rules may deal one, so ask for `Rules.cards`.
DUEL = Customs(
    "catalan", seat_counts=(2,), concede_out_of_turn=True, varies=Variations(targets=(6, 18, 24))
)

RULE_SETS: dict[str, "Rules"] = {}


@dataclass(frozen=True, repr=False)
class Rules:
    """A rule set. Its `id` spells out how it differs from a named one, so it has one meaning."""

    id: str = field(compare=False)
    deck: tuple[Card, ...]
    ranking: tuple[Rung, ...]  # Strongest first.
    stakes: tuple[int, ...]  # The ladder: a plain hand, and then what each call asks for.
    target: int
    seats: int = 2
    customs: Customs = DUEL
    cards: int = CARDS_EACH  # For each seat, and so the most tricks that a hand can have.
    # While the leader has fewer points, the envit's top call is worth the target. 0 is as usual.
    falta: int = 0

    def __post_init__(self) -> None:
        seats = whole_number(self.seats)
        if seats not in self.customs.seat_counts:
            raise InvalidSetup("bad_seat_count", text=self.seats)
        ranking, cards = checked_ranking(self.ranking, self.pack), checked_cards(self.cards)
        if cards == 1 and self.customs.envit:
            raise InvalidSetup("one_card_envit")
        if cards == 1 and seats > len(SIDES):
            raise InvalidSetup("one_card_partners")
        checked = {
            "seats": seats,
            "cards": cards,
            "ranking": ranking,
            "deck": checked_deck(self.deck, ranking, self.pack, cards * seats),
            "stakes": checked_stakes(self.stakes, len(self.customs.calls)),
            "target": checked_target(self.target),
            "falta": checked_falta(self.falta, self.customs.envit),
        }
        for name, value in checked.items():
            object.__setattr__(self, name, value)
        object.__setattr__(self, "id", _id_of(self))

    def changed(
        self,
        *,
        target: int | None = None,
        ladder: Sequence[int] | None = None,
        ranking: Sequence[Rung | str] | str | None = None,
        cards: int | None = None,
        falta: int | None = None,
    ) -> "Rules":
        """House rules. Cards that `ranking` leaves out are taken out of the deck.

        With `cards=1`, each player is dealt one card and the hand is a single trick.
        """
        order = self.ranking if ranking is None else checked_ranking(ranking, self.pack)
        calls = len(self.customs.calls)
        return replace(
            self,
            target=self.target if target is None else target,
            stakes=self.stakes if ladder is None else checked_stakes(ladder, calls),
            cards=self.cards if cards is None else cards,
            falta=self.falta if falta is None else falta,
            ranking=order,
            deck=self.deck if ranking is None else cards_in(order, self.pack),
        )

    @property
    def usual(self) -> "Rules":
        """The named rule set from which these house rules depart, or else this one."""
        return RULE_SETS.get(_name(self), self)

    @lazy
    def by_the_house(self) -> bool:
        return self != self.usual

    @lazy
    def needs_naming(self) -> bool:
        """False for the game that a record or a link gets when it names none, house rules too."""
        return self.customs != DUEL

    @property
    def pack(self) -> Pack:
        return self.customs.pack

    @lazy
    def calls(self) -> tuple[Say, ...]:
        """The calls of the ladder, lowest first."""
        return self.customs.calls[: len(self.stakes) - 1]

    @lazy
    def envit_calls(self) -> tuple[Say, ...]:
        return self.customs.envit.calls if self.customs.envit else ()

    @lazy
    def says(self) -> tuple[Say, ...]:
        """All that a player of this game can ever say."""
        return (*self.calls, *self.envit_calls, *ANSWERS)

    @lazy
    def dialect(self) -> Dialect:
        envit, says = next(iter(self.envit_calls), ""), ", ".join(self.says)
        return Dialect(
            self.customs.name,
            self.partners,
            self.suits_matter,
            envit,
            says,
            self.one_card,
            self.customs.scoring.bundle,
            self.pack.name,
        )

    def amount(self, points: int) -> Amount:
        """A score or a gain, for people to read."""
        return Amount(points, self.customs.scoring.bundle)

    def tally(self, ours: int, theirs: int) -> Tally:
        return Tally(self.amount(ours), self.amount(theirs))

    def stakes_the_game(self, stake: int) -> bool:
        """Whether a hand for so much wins the game from any score."""
        return stake >= self.target

    @property
    def one_card(self) -> bool:
        return self.cards == 1

    @property
    def partners(self) -> bool:
        return self.seats > len(SIDES)

    @lazy
    def signals(self) -> tuple[Meaning, ...]:
        """The gestures, and what each claims. A game for two has none."""
        return self.customs.signals if self.partners else ()

    @lazy
    def signs(self) -> tuple[Sign, ...]:
        """The gestures, and then the calls across the table."""
        return (*(meaning.sign for meaning in self.signals), *ALOUD) if self.partners else ()

    def meaning(self, sign: Sign) -> Meaning | None:
        return next((meaning for meaning in self.signals if meaning.sign is sign), None)

    def true_signs(self, cards: Sequence[Card], envit: Count | None = None) -> tuple[Sign, ...]:
        """The gestures that tell the truth: one for each of these cards that has one.

        Once a card has been played, give the `envit` of the three as dealt.
        """
        by_rung = {meaning.rung: meaning.sign for meaning in self.signals if not meaning.envit}
        rungs = map(self.rung, sorted(cards, key=self.strength, reverse=True))
        signs = [by_rung[rung] for rung in rungs if rung in by_rung]
        if not signs and None in by_rung:
            signs = [by_rung[None]]
        count = (envit or self.customs.envit.count(cards)).value if self.customs.envit else 0
        return (*signs, *(each.sign for each in self.signals if 0 < each.envit <= count))

    def rung(self, card: Card) -> Rung:
        return self.ranking[-1 - self.strength(card)]

    def kind(self, card: Card) -> Rung:
        """The same for cards that always play alike. In an envit, every suit can count."""
        return card if self.customs.envit else self.rung(card)

    @lazy
    def ranks(self) -> tuple[int, ...]:
        """The number on the cards of each strength, strongest first."""
        return tuple(rung.rank if isinstance(rung, Card) else rung for rung in self.ranking)

    @lazy
    def suits_matter(self) -> bool:
        return any(isinstance(rung, Card) for rung in self.ranking)

    def strength(self, card: Card) -> int:
        """0 for the weakest cards, and upwards."""
        strengths = self._strengths
        try:
            return strengths[card if self.suits_matter and card in strengths else card.rank]
        except KeyError:
            raise InvalidSetup("not_in_deck", text=card, card=Shorthand([card])) from None

    def price(self, call: Say) -> tuple[int, int]:
        """What a fold to this call pays, and what the call asks for."""
        place = self.calls.index(call)
        return self.stakes[place], self.stakes[place + 1]

    def envit_worth(self, made: Sequence[Say], score: Score) -> int:
        assert self.customs.envit
        return self.customs.envit.worth(made, score, self.target, self.falta)

    def next_seat(self, seat: Seat) -> Seat:
        return (seat + 1) % self.seats

    def partner(self, seat: Seat) -> Seat | None:
        return (seat + len(SIDES)) % self.seats if self.partners else None

    def side_from(self, seat: Seat) -> tuple[Seat, ...]:
        """The seats of one side in playing order, starting with this one."""
        return tuple((seat + step) % self.seats for step in range(0, self.seats, len(SIDES)))

    # What a hand allows depends on few situations, so `Hand` works each out once.

    @lazy
    def known_actions(self) -> dict[object, tuple[bool, tuple[Say, ...]]]:
        return {}

    @lazy
    def known_words(self) -> dict[object, Any]:
        return {}

    @lazy
    def known_turns(self) -> dict[object, Seat]:
        return {}

    @lazy
    def _strengths(self) -> dict[Rung, int]:
        return {rung: strength for strength, rung in enumerate(reversed(self.ranking))}

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"<Rules {self.id}>"


def rules(id: str) -> Rules:
    """A rule set by its id, house rules too."""
    name, *parts = id.lower().split("_") if isinstance(id, str) else [""]
    if name not in RULE_SETS:
        raise InvalidSetup("unknown_rules", text=id)
    usual = RULE_SETS[name]
    if not parts:
        return usual
    values = f"[0-9{''.join(usual.pack.suits)}-]{{1,200}}"
    change = f"(cards|target|falta|ladder|ranking|deck)({values})"
    found = [re.fullmatch(change, part) for part in parts]
    if not all(found):
        raise InvalidSetup("unknown_rules", text=id)
    changes = {match[1]: match[2].split("-") for match in found if match}
    try:
        (target,) = map(int, changes.get("target", [usual.target]))
        (cards,) = map(int, changes.get("cards", [usual.cards]))
        (falta,) = map(int, changes.get("falta", [usual.falta]))
        ladder = [*map(int, changes.get("ladder", usual.stakes))]
    except ValueError:
        raise InvalidSetup("unknown_rules", text=id) from None
    ranking = changes.get("ranking")
    house = usual.changed(target=target, ladder=ladder, ranking=ranking, cards=cards, falta=falta)
    if "deck" in changes:
        return replace(house, deck=tuple(map(Card.from_text, changes["deck"])))
    return house


def _name(rules: Rules) -> str:
    customs = rules.customs
    return f"{customs.name}-{rules.seats}" if customs.seat_counts[1:] else customs.name


def _id_of(house: Rules) -> str:
    base = house.usual
    parts = {
        "cards": ((house.cards,), (base.cards,)),
        "target": ((house.target,), (base.target,)),
        "falta": ((house.falta,), (base.falta,)),
        "ladder": (house.stakes, base.stakes),
        "ranking": (house.ranking, base.ranking),
        "deck": (house.deck, cards_in(house.ranking, house.pack)),
    }
    changes = (
        name + "-".join(map(str, own)) for name, (own, usual) in parts.items() if own != usual
    )
    return "_".join([_name(house), *changes])


CATALAN = Rules(
    id="catalan",
    deck=SPANISH.cards,
    ranking=(3, 2, 1, 12, 11, 10, 7, 6, 5, 4),
    stakes=(1, 2, 3),
    target=12,
)
RULE_SETS[CATALAN.id] = CATALAN


def checked_rules(given: object) -> Rules:
    """A rule set, or the one that an id names."""
    return given if isinstance(given, Rules) else rules(given)  # type: ignore[arg-type]
