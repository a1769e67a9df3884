"""Cards in a row."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Set
from itertools import islice

from ...art import card_svg
from ...engine import Card, InvalidCard, InvalidSetup, Rules
from ...engine.cards import SPANISH, Pack
from ...engine.numbers import plain, whole_number
from ...engine.rules import RULE_SETS
from ...engine.text.terms import plain_words
from ...words.catalog import Catalog
from ...words.language import caller_words
from .picture import Picture, image

MOST_CARDS, MOST_LETTERS = 120, 5000
NARROWEST, WIDEST = 16, 1000
_BACK, _BREAK = "?", "/"
_Hand = Iterable[str | Card | None]


def show(
    cards: str | Card | _Hand | Iterable[_Hand], *, width: int = 72, lang: str | None = None
) -> Picture:
    """A picture of cards: text such as "3o 12c" or "king of cups", a `Card`, or a list of them.

    "?" or None is a card face down, and "/" parts one hand from the next, as a list of lists does.
    They are Spanish unless the text says otherwise, as "K♥ 3" does. `width` is in pixels.
    """
    words, pixels = caller_words(lang), whole_number(width) or 0
    if not NARROWEST <= pixels <= WIDEST:
        raise InvalidSetup("picture_width", text=width, least=NARROWEST, most=WIDEST)
    typed, rules = _read(list(islice(_texts(cards), MOST_CARDS + 1)))
    if len(typed) > MOST_CARDS:
        raise InvalidSetup("too_many_shown", most=MOST_CARDS)
    hands = _hands(typed, rules)
    # A hand moves to the next line whole, if it can.
    style = f"display:inline-block;margin-right:{pixels // 3 if hands[1:] else 0}px"
    rows = (f'<span style="{style}">{cards_html(hand, words, pixels)}</span>' for hand in hands)
    names = (", ".join(card_name(card, words) for card in hand) for hand in hands)
    return Picture(f"<p>{' '.join(rows)}</p>", " / ".join(names))


def cards_html(cards: Iterable[Card | None], words: Catalog, width: int = 52) -> str:
    return " ".join(
        image(card_svg(card, words.lang), card_name(card, words), width) for card in cards
    )


def card_name(card: Card | None, words: Catalog) -> str:
    return words.say("card.spoken", card=card) if card else words.say("card.back")


def _texts(cards: object, *, in_hand: bool = False) -> Iterator[str]:
    """What was given, as text. A list within the list is a hand."""
    cards = plain(cards)
    if isinstance(cards, str | Card):
        cards = [cards]
    if not isinstance(cards, Iterable) or isinstance(cards, Mapping | bytes):
        raise InvalidCard("not_cards", text=repr(cards))
    for card in sorted(cards, key=str) if isinstance(cards, Set) else cards:
        if isinstance(card, list | tuple) and not in_hand:
            yield from (_BREAK, *islice(_texts(card, in_hand=True), MOST_CARDS + 1), _BREAK)
            continue
        text = _BACK if card is None else str(card)
        if len(text) > MOST_LETTERS:
            raise InvalidSetup("too_many_shown", most=MOST_CARDS)
        if not plain_words(text):
            raise InvalidCard("not_cards", text=repr(card))
        yield text


def _read(texts: list[str]) -> tuple[list[str], Rules | None]:
    """Each card as we write it, and a game with their pack if that is not the Spanish one."""

    def reading(rules: Rules | None) -> list[str]:
        return [word for text in texts for word in plain_words(text, rules)]

    def strangers(typed: list[str], pack: Pack) -> int:
        return sum(word not in (_BACK, _BREAK) and not pack.rank_and_suit(word) for word in typed)

    spanish = reading(None)
    if missed := strangers([word for word in spanish if not _looks_spanish(word)], SPANISH):
        games = {rules.pack: rules for rules in RULE_SETS.values() if rules.pack is not SPANISH}
        for pack, rules in games.items():
            if strangers(typed := reading(rules), pack) < missed:
                return typed, rules
    return spanish, None


def _looks_spanish(word: str) -> bool:
    """As "8c" does, though there is no 8 of cups. It must not turn the "3c" beside it to clubs."""
    return word[:-1].isdecimal() and word[-1].lower() in SPANISH.suits


def _hands(typed: list[str], rules: Rules | None) -> list[list[Card | None]]:
    hands: list[list[Card | None]] = [[]]
    pack, shown = rules.pack if rules else SPANISH, Counter(typed)
    for text in typed:
        if text == _BREAK:
            hands.append([])
        elif text == _BACK:
            hands[-1].append(None)
        elif text in pack.rank_names:
            hands[-1].append(_in_a_spare_suit(pack.rank_names[text], pack, shown))
        else:
            hands[-1].append(_card(text, rules))
    return [hand for hand in hands if hand]


def _card(text: str, rules: Rules | None) -> Card:
    try:
        return Card.from_text(text)
    except InvalidCard:
        if rules is None:
            raise
        raise InvalidCard("unknown_card", text=text, rules=rules) from None


def _in_a_spare_suit(rank: int, pack: Pack, shown: Counter[str]) -> Card:
    """As in a deal, the suit may be left out. Then "3 3" is two different cards."""
    card = min((Card(rank, suit) for suit in pack.suits), key=lambda card: shown[str(card)])
    shown[str(card)] += 1
    return card
