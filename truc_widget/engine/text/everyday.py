"""What people may type in a game: the words on our buttons and cards, in every language."""

import re
from collections.abc import Iterable, Mapping
from functools import cache

from ...words.catalog import catalog, languages
from ..actions import ANSWERS, SAYS, Say
from ..cards import PACKS, SPANISH, Card, Pack
from ..rules import RULE_SETS
from ..rules.family import GAMES
from ..signals import Sign
from .tidying import Word
from .vocabulary import COUNTERS, HEADINGS, LETTERS, WRITTEN, PackWords, Vocabulary, phrase

_OWN_WORDS = "|".join([*SAYS, *Sign, *COUNTERS, *(name for name in HEADINGS if name != "players")])
_SUITS = "".join(suit for pack in PACKS.values() for suit in pack.suits)
_OWN = re.compile(rf"[0-9]+[{_SUITS}]?|[ab/?]|{_OWN_WORDS}")
_NICKNAMED = ("11b", "10o", "1e", "1b", "1e-1b-1o-1c", "1o-1c", "7e-7o", "7c-7b")


def vocabulary_for(words: Iterable[Word]) -> Vocabulary:
    """What we wrote ourselves is read without loading a catalog."""
    last, heading, four = "", "", False
    for word in words:
        gives_target = heading == "rules" and word.key == "a"  # No seat, but "truco a 15".
        if last == "rules" and word.key.partition("_")[0] in RULE_SETS:
            four = word.key.partition("_")[0].endswith("-4")
        elif gives_target or not (_OWN.fullmatch(word.key) or (four and word.key in LETTERS)):
            return everyday_vocabulary()
        last = word.key
        if last in HEADINGS:
            heading = last
    return WRITTEN


@cache
def everyday_vocabulary() -> Vocabulary:
    spoken = [say for say in SAYS.values() if say is not Say.LAST_POINT]
    says = {text: say for say in spoken for text in _phrases(*_keys_of(say)) | _listed(say)}
    packs = {pack: _pack_words(pack) for pack in PACKS.values()}
    articles = [f"card.{form}.{rank}" for form in ("the", "a") for rank in SPANISH.ranks]
    articles += [f"{key}.{pack}" for key in articles for pack in PACKS]
    fillers = {_words(text)[0] for text in _texts(*articles, "move.card")}
    return Vocabulary(
        says=says | dict(WRITTEN.says),
        ranks=packs[SPANISH].ranks,
        suits=packs[SPANISH].suits,
        packs=packs,
        headings={text: heading for heading in HEADINGS for text in _listed(heading)}
        | dict.fromkeys(_listed("eldest"), "ma"),
        prices=frozenset(_phrases(*(f"price.{say}" for say in SAYS)) | _listed("price")),
        whole_prices=frozenset(_phrases("price.call.game", "price.accept.game")),
        counters=COUNTERS | {text: name for name in COUNTERS for text in _listed(name)},
        numbers=_numbers(packs[SPANISH].ranks),
        malas=frozenset(_listed("malas")),
        buenas=frozenset(_listed("buenas")),
        level=frozenset(_listed("level")),
        plus=frozenset(_listed("plus")),
        between=frozenset(_listed("between")),
        player=frozenset(_phrases("seat.name")),
        fillers=frozenset(fillers | _listed("filler")),
        versus=frozenset(_listed("versus")),
        signs={text: sign for sign in Sign for text in _phrases(f"sign.name.{sign}")}
        | {text: sign for sign in Sign for text in _listed(f"sign.{sign}")}
        | dict(WRITTEN.signs),
        nicknames={
            text: tuple(map(Card.from_text, cards.split("-")))
            for cards in _NICKNAMED
            for text in _listed(f"card.{cards}")
        },
        games={text: name for name in GAMES for text in _listed(f"game.{name}")},
        seat_counts={text: seats for seats in (2, 4) for text in _listed(f"seats.{seats}")}
        | dict(WRITTEN.seat_counts),
        verbs=frozenset(_listed("verbs")),
        game_fillers=frozenset(_listed("game_filler")),
        accents={text: name for name in GAMES for text in _listed(f"accent.{name}")},
        final=frozenset(_listed("final")),
        eldest=frozenset(_listed("eldest")),
        flor=frozenset(_listed("flor")),
        without=frozenset(_listed("without")),
        hand_words=frozenset(_listed("hand")),
        trick_words=frozenset(_listed("trick")),
        ordinals={
            phrase(word): number
            for text in _texts("typed.ordinals")
            for number, words in enumerate(text.split(","), start=1)
            for word in words.split("/")
        },
        counts=_counts(packs[SPANISH].ranks) | dict(WRITTEN.counts),
        before_count=frozenset(_listed("before_count")),
        after_count=frozenset(_listed("after_count")),
        lower_count=frozenset(_listed("lower_count")),
    )


def _pack_words(pack: Pack) -> PackWords:
    def rank_texts(key: str) -> list[str]:
        return _texts(catalog().narrowed(key, pack.name))

    ranks = {
        phrase(word): rank
        for rank in pack.ranks
        for kind in ("card.name", "card.index", "typed.rank")
        for text in rank_texts(f"{kind}.{rank}")
        for word in text.split(",")
    }
    # Languages mix at a table, as in "3 d'oros", so any "of" goes with any suit.
    ofs = {"", *(_words(text)[0] for suit in pack.suits for text in _texts(f"card.full.{suit}"))}
    suits = {
        of + name: suit
        for suit in pack.suits
        for name in _phrases(f"suit.{suit}") | _listed(f"suit.{suit}")
        for of in ofs
    }
    # A phone may part a card from its letter, but a lone "b" is a seat.
    letters = {name: suit for name, suit in pack.suit_names.items() if name not in WRITTEN.letters}
    answers = {text: say for say in ANSWERS for text in _listed(f"{say}.{pack.name}")}
    return PackWords(ranks | pack.rank_names, suits | letters, answers)


def _numbers(ranks: Mapping[str, int]) -> dict[str, int]:
    """The small ones, in words."""
    numbers = {word: n for word, n in ranks.items() if n < 10 and word.isalpha()}
    for number, name in ((0, "none"), (0, "count.0"), (1, "one"), (8, "count.8"), (9, "count.9")):
        numbers |= dict.fromkeys(_listed(name), number)
    return numbers


def _counts(ranks: Mapping[str, int]) -> dict[str, int]:
    """Such as "treinta y dos", "vint-i-set" or "thirty"."""
    units = {"": 0, "un": 1} | {word: n for word, n in ranks.items() if n < 10 and word.isalpha()}
    units |= {word: n for n in (8, 9) for word in _listed(f"count.{n}")}  # No card has these.
    joints = {"", *_listed("between")}
    counts = {
        word + (joint + unit if unit else ""): tens + number
        for tens in (20, 30)
        for word in _listed(f"count.{tens}")
        for joint in joints
        for unit, number in units.items()
    }
    return counts | dict.fromkeys(_listed("count.0"), 0)


def _keys_of(say: Say) -> list[str]:
    """A game may have words of its own, as Truco has "Quiero"."""
    keys = [f"{kind}.{say}" for kind in ("say", "call", "move")]
    return [*keys, *(f"{key}.{form}" for key in keys for form in (*GAMES, "four"))]


def _texts(*keys: str) -> list[str]:
    """These messages in every language, without their fields."""
    catalogs = map(catalog, languages())
    found = [words.template(key) for words in catalogs for key in keys]
    return [re.sub(r"\{.*?\}", "", text) for text in found if text]


def _words(text: str) -> list[str]:
    return [phrase(word) for word in re.findall(r"\w+", text)] or [""]


def _phrases(*keys: str) -> set[str]:
    return set(map(phrase, _texts(*keys)))


def _listed(name: str) -> set[str]:
    return {phrase(item) for text in _texts(f"typed.{name}") for item in text.split(",")} - {""}
