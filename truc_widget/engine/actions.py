"""What a player can do: play a card, or say something."""

import re
from collections.abc import Iterable
from enum import StrEnum

from ..words.fields import Mention
from ..words.messages import Catalog
from .cards import Card, Pack


class Say(StrEnum):
    """Every word that is a move. A game's `Customs` say which it has, and what each is for."""

    TRUC = "truc"
    RETRUC = "retruc"
    QUATRE = "quatre"
    JOCFORA = "jocfora"
    NOU = "nou"
    CAMA = "cama"
    TRUCO = "truco"
    RETRUCO = "retruco"
    VALECUATRO = "valecuatro"

    ENVIT = "envit"
    TORNE = "torne"
    FALTA = "falta"
    JOENVIT = "joenvit"
    DOSMES = "dosmes"
    TOTS = "tots"
    ENVIDO = "envido"
    REALENVIDO = "realenvido"
    FALTAENVIDO = "faltaenvido"

    # Nobody says it: it is the open call while a side on the last point chooses.
    LAST_POINT = "lastpoint"

    ACCEPT = "accept"
    FOLD = "fold"
    CONCEDE = "concede"

    def in_words(self, words: Catalog) -> str:
        is_call = self not in (*ANSWERS, Say.LAST_POINT)
        return Mention(words.say(f"call.{self}")) if is_call else self


Action = Card | Say
Move = tuple[int, Action]

ANSWERS = (Say.ACCEPT, Say.FOLD, Say.CONCEDE)

SAY_WORDS = {say.value: say for say in Say if say is not Say.LAST_POINT} | {
    "quatreval": Say.QUATRE,
    "vull": Say.ACCEPT,
    "novull": Say.FOLD,
    "menvaig": Say.CONCEDE,
}


def read_action(text: str, held: Iterable[Card], pack: Pack) -> Action | None:
    """The action that a text names. A bare rank names the first such card in `held`."""
    word = re.sub(r"[\s'’!]", "", text.lower())
    if word in SAY_WORDS:
        return SAY_WORDS[word]
    found = pack.rank_and_suit(text)
    if found is None:
        return None
    rank, suit = found
    if suit:
        return Card(rank, suit)
    return next((card for card in held if card.rank == rank), pack.any_card(rank))
