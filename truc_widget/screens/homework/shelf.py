"""The homework that this browser has met, and the hand-ins that it has collected."""

import json
import time
from dataclasses import dataclass, field
from hashlib import sha256
from typing import NamedTuple

from ...engine import InvalidText, TrucError
from ...teaching.homework.assignment import Homework
from ...teaching.homework.hand_in import HandIn
from ...teaching.stored import read_stored
from ..browser import Browser
from ..links.packing import pack_text, unpack_text
from ..saved.homework_keys import HOMEWORK_KEYS

FORMAT = 1
MOST_HOMEWORK = 100
MOST_HAND_INS = 1000
LARGEST = 800_000  # Characters in all. A shared server hears only so much of a browser's storage.
_LESSON, _HAND_IN = f"{HOMEWORK_KEYS}lesson.", f"{HOMEWORK_KEYS}handin."
_ADDRESS = f"{HOMEWORK_KEYS}address"
_LESSON_KIND, _HAND_IN_KIND = "truc-kept-homework", "truc-kept-hand-in"


@dataclass
class Kept:
    homework: Homework
    own: bool = False  # It was set here, or is being collected here.
    label: str = ""  # The teacher's own, such as the class.
    since: int = field(default_factory=lambda: int(time.time()))


class Received(NamedTuple):
    number: int  # In the order of coming.
    hand_in: HandIn


class Shelf:
    """Each hand-in has a key of its own, so that tabs which open at once overwrite nothing."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._read: dict[str, Kept | Received | TrucError] = {}  # By the stored text.

    def _under(self, prefix: str) -> dict[str, Kept | Received | TrucError]:
        texts = {k: text for k, text in self._browser.stored.items() if k.startswith(prefix)}
        for key, text in texts.items():
            if text not in self._read:
                try:
                    self._read[text] = _kept(text) if key.startswith(_LESSON) else _received(text)
                except TrucError as problem:
                    self._read[text] = problem
        return {key: self._read[text] for key, text in texts.items()}

    def unreadable(self) -> list[tuple[str, TrucError]]:
        found = self._under(_LESSON) | self._under(_HAND_IN)
        stored = self._browser.stored
        return [(stored[key], each) for key, each in found.items() if isinstance(each, TrucError)]

    def all(self) -> list[Kept]:
        """The latest first."""
        found = (each for each in self._under(_LESSON).values() if isinstance(each, Kept))
        return sorted(found, key=lambda kept: kept.since, reverse=True)

    def get(self, id: str) -> Kept | None:
        found = self._under(_LESSON + id).get(_LESSON + id)
        return found if isinstance(found, Kept) else None

    def add(self, homework: Homework) -> Kept:
        if kept := self.get(homework.id):
            return kept
        if len(self._under(_LESSON)) >= MOST_HOMEWORK:
            raise InvalidText("homework_full")
        self.save(kept := Kept(homework))
        return kept

    def save(self, kept: Kept) -> None:
        key = _LESSON + kept.homework.id
        if isinstance(problem := self._under(key).get(key), TrucError):
            raise problem
        fields = {"own": kept.own, "label": kept.label, "since": kept.since}
        self._write(key, _LESSON_KIND, fields | {"code": pack_text(kept.homework.text)})

    def _write(self, key: str, kind: str, fields: dict[str, object]) -> None:
        text = json.dumps({"kind": kind, "format": FORMAT, **fields}, separators=(",", ":"))
        stored = self._browser.stored
        others = (other for other in stored if other.startswith(HOMEWORK_KEYS) and other != key)
        if len(text) + sum(len(other) + len(stored[other]) for other in others) > LARGEST:
            raise InvalidText("homework_full")
        self._browser.write(key, text)

    def hand_ins(self, id: str = "") -> list[HandIn]:
        """Those for one piece of homework or for all, in the order in which they came."""
        found = (e for e in self._under(_HAND_IN + id).values() if isinstance(e, Received))
        return [each.hand_in for each in sorted(found, key=lambda each: each.number)]

    def collect(self, hand_in: HandIn) -> bool:
        """Returns whether it is new."""
        stored, key = self._browser.stored, _key(hand_in)
        if key in stored:
            return False
        if sum(other.startswith(_HAND_IN) for other in stored) >= MOST_HAND_INS:
            raise InvalidText("homework_full")
        earlier = self._under(_HAND_IN + hand_in.homework).values()
        number = 1 + max((each.number for each in earlier if isinstance(each, Received)), default=0)
        self._write(key, _HAND_IN_KIND, {"number": number, "text": hand_in.to_text()})
        return True

    def remove_hand_ins(self, id: str, pupil: str) -> None:
        for key, each in self._under(_HAND_IN + id).items():
            if isinstance(each, Received) and each.hand_in.pupil == pupil:
                self._browser.write(key, None)

    def remove(self, id: str) -> None:
        """With its hand-ins. A learner's own answers go only with that learner."""
        for key in (_LESSON + id, *self._under(f"{_HAND_IN}{id}.")):
            self._browser.write(key, None)

    @property
    def address(self) -> str:
        """Where the teacher has said that her pupils can open Truc from home."""
        return self._browser.stored.get(_ADDRESS, "")

    @address.setter
    def address(self, address: str) -> None:
        self._browser.write(_ADDRESS, address or None)


def _key(hand_in: HandIn) -> str:
    return f"{_HAND_IN}{hand_in.homework}.{sha256(hand_in.to_text().encode()).hexdigest()[:12]}"


def _kept(text: str) -> Kept:
    match read_stored(text, _LESSON_KIND, FORMAT):
        case {"code": str(code), "own": bool(own), "label": str(label), "since": int(since)}:
            if 0 <= since < 2**33:
                return Kept(Homework.from_text(unpack_text(code)), own, label, since)
    raise InvalidText("stored_damaged")


def _received(text: str) -> Received:
    match read_stored(text, _HAND_IN_KIND, FORMAT):
        case {"number": int(number), "text": str(hand_in)}:
            return Received(number, HandIn.from_text(hand_in))
    raise InvalidText("stored_damaged")
