"""Loose cards or a face on the marble."""

from collections.abc import Sequence
from math import ceil

from ...screens.parts.controls import face
from ...screens.scenes.bench import Holder
from ...screens.scenes.course import SignFace
from ...screens.scenes.parts import Face
from ...words.catalog import Catalog
from .marble import MIDDLE, WIDTH, Marble, height_of

_MARGIN, _WIDEST, _HELD, _MOST_IN_A_ROW, _FACE = 14, 84, 56, 5, 110


def loose_cards(cards: Sequence[Face]) -> str:
    marble, room = Marble(), WIDTH - 2 * _MARGIN
    in_a_row = ceil(len(cards) / ceil(len(cards) / _MOST_IN_A_ROW))
    width, y = min(_WIDEST, room // in_a_row - 6), _MARGIN
    for start in range(0, len(cards), in_a_row):
        row = [card["card"] for card in cards[start : start + in_a_row]]
        marble.cards(row, MIDDLE, y, width, room)
        y += height_of(width) + _MARGIN
    return marble.picture(y, (card["label"] for card in cards))


def hands(holders: Sequence[Holder], words: Catalog) -> str:
    """Side by side, each under its holder's name."""
    marble, room, top = Marble(), WIDTH / len(holders), _MARGIN + 20
    said = []
    for place, holder in enumerate(holders):
        x, name, cards = room * (place + 0.5), holder["label"], holder["cards"]
        marble.text(x, top - 8, name, room - _MARGIN, bold=True)
        marble.cards([card["card"] for card in cards], x, top, _HELD, room - _MARGIN)
        labels = ", ".join(card["label"] for card in cards)
        said.append(words.say("labelled.value", label=name, value=labels))
    return marble.picture(top + height_of(_HELD) + _MARGIN, said)


def face_down(words: Catalog) -> str:
    return loose_cards([face(None, words)] * 3)


def signer(sign: SignFace) -> str:
    marble = Marble()
    marble.portrait(sign["portrait"], MIDDLE - _FACE / 2, _MARGIN, _FACE)
    marble.text(MIDDLE, _FACE + 2 * _MARGIN + 8, sign["label"], WIDTH - _MARGIN)
    return marble.picture(_FACE + 3 * _MARGIN + 8, [sign["label"]])
