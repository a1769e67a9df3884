"""The learners who share a browser, and which of them is at this tab."""

import secrets
from copy import deepcopy
from typing import NamedTuple

from ...engine import TrucError
from ...teaching.course.progress import EARLIER, GUEST, Learner, Progress
from ...words.catalog import Catalog
from ...words.names import all_told_apart, same_name, shown, typed_name
from ..browser import Browser
from .site_lessons import as_seen_here, news_in, to_store

PROGRESS_KEY = "truc.progress"
TAB_LEARNER_KEY = "truc.tab.learner"  # The page keeps `truc.tab.` keys apart for each tab.
REMOVED_PREFIX = "truc.removed."  # A removed learner's progress, until that is made final.
OWN_PREFIX = "truc.own."  # See `Belongings`.
# Before a learner's id, for the ids of their classes. It outlasts a class that is deleted.
CLASSES_PREFIX = "truc.classes-1."
# Progress that cannot be read is left alone, and the next of these keys is used.
_KEYS = (PROGRESS_KEY, *(f"{PROGRESS_KEY}.{number}" for number in range(1, 20)))


class Imported(NamedTuple):
    """What an import did."""

    new: list[str]  # Ids.
    known: list[str]
    left_out: dict[str, Learner]  # Those who had been removed here.


class Learners:
    """Without storage, progress lasts as long as the page."""

    def __init__(self, browser: Browser) -> None:
        self.browser = browser
        browser.watched += PROGRESS_KEY, TAB_LEARNER_KEY, REMOVED_PREFIX, OWN_PREFIX, CLASSES_PREFIX
        self.unreadable: list[tuple[str, TrucError]] = []
        self._progress = Progress()
        self._merged: str | None = None  # The stored text that was last taken in.
        self._stored = Progress()  # What that text says, and what has been imported since.
        self._current = ""  # Each tab keeps to its own learner.
        self._told = ""  # Who was at this tab, when storage last said so.
        self.elsewhere: set[str] = set()  # In a class: the learners who belong to another.
        self.places: dict[str, str] = {}  # In a class: the row that each has, or waits for.
        self.just_chosen = False  # Whether someone said who they are with this very click.

    def load(self) -> None:
        self.unreadable = []
        for key in _KEYS:
            if (text := self.browser.stored.get(key)) is None:
                break
            try:
                self._merge_stored(text)
                break
            except TrucError as problem:
                self.unreadable.append((text, problem))
        at_tab = self.browser.stored.get(TAB_LEARNER_KEY, "")
        if self._told and at_tab != self._told:  # Another exercise on this page changed learner.
            self._current = self.find(at_tab) or self._current
        if self.current:
            self.browser.write(TAB_LEARNER_KEY, self.current)
        self._told = self.browser.stored.get(TAB_LEARNER_KEY, "")

    def _merge_stored(self, text: str) -> None:
        if text != self._merged:
            self._stored = stored = Progress.from_storage(text)
            self._progress.merge(as_seen_here(stored))
            self._merged = text
            before_reload = self.find(self.browser.stored.get(TAB_LEARNER_KEY, ""))
            self._current = self._current or before_reload or self.find(stored.current)

    def save(self) -> None:
        self.load()
        self._progress.current = self.current
        if len(self.unreadable) < len(_KEYS):
            text = to_store(self._progress, self._stored).to_text()
            self.browser.write(_KEYS[len(self.unreadable)], text)

    @property
    def everyone(self) -> dict[str, Learner]:
        return self._progress.learners

    @property
    def offered(self) -> dict[str, Learner]:
        """Those whom somebody here may say that they are."""
        return {key: each for key, each in self.everyone.items() if key not in self.elsewhere}

    @property
    def untouched(self) -> bool:
        """Whether this browser has never had a learner."""
        return not (self.everyone or self._progress.gone)

    def find(self, key: str) -> str:
        """The id that a learner goes by now, or nothing if there is no such learner here."""
        key = self._progress.find(key)
        return key if key in self.everyone else ""

    def last_id(self, key: str) -> str:
        """Like `find`, but also for one who has been removed."""
        return self._progress.find(key)

    def former_ids(self, key: str) -> list[str]:
        return [old for old in self._progress.gone if self.last_id(old) == key]

    def removed(self, key: str) -> bool:
        """Whether or not that is final."""
        return self._progress.removed(key)

    def is_another(self, key: str) -> bool:
        """Whether it is a learner of this browser's, now or before, who is not at this tab."""
        return self.removed(key) or self.find(key) not in ("", self.current)

    def erased(self, key: str) -> bool:
        return self._progress.erased(key)

    @property
    def erased_ids(self) -> set[str]:
        return set(filter(self.erased, self._progress.gone))

    @property
    def current(self) -> str:
        return self.find(self._current)

    @property
    def text(self) -> str:
        """The progress file."""
        return self.portable.to_text()

    @property
    def portable(self) -> Progress:
        """What may go to another browser, with this tab's learner as the current one."""
        return Progress(self.offered, self.current, self._progress.gone).portable()

    @property
    def reading(self) -> Learner:
        """The learner at the screen, or a blank one if nobody has done anything yet."""
        return self.everyone.get(self.current) or Learner()

    @property
    def writing(self) -> Learner:
        return self.everyone[self.enrol()]

    def enrol(self) -> str:
        """The current learner's id. Someone who has given no name gets one now."""
        if not self.current:
            self._current = self._add(Learner(), GUEST, EARLIER)
        return self.current

    def _add(self, learner: Learner, *stand_ins: str) -> str:
        """Only a browser's first learner can be the one whom the stand-ins mean."""
        key = secrets.token_hex(6)
        joined = {} if self.everyone else dict.fromkeys(stand_ins, key)
        self._progress.merge(Progress({key: learner}, gone=joined))
        return key

    def welcome(self, key: str) -> None:
        """Make room for the owner of a game that came from another browser."""
        if key not in ("", GUEST, EARLIER) and not (self.find(key) or self.removed(key)):
            Progress.from_text(Progress({key: Learner()}).to_text())  # Refuse an unsound id.
            self._merge_within_limits(Progress({key: Learner()}))
            self._current = self.current or key
            self.save()

    def called(self, name: str, besides: str = "") -> str:
        """The id of the learner with this name, whatever its capitals and accents."""
        others = ((key, each) for key, each in self.offered.items() if key != besides)
        return next((key for key, each in others if same_name(each.name, name)), "")

    def switch(self, key: str) -> None:
        if self.find(key):
            self._current, self.just_chosen = key, True
            self.save()

    def sign_in(self, name: str) -> None:
        """As the learner with this name, who is added if there is none."""
        name = typed_name(name)
        self.switch(self.called(name) or self.add(name))

    def add(self, name: str) -> str:
        """The id of a new learner, even if another has this name."""
        Progress({**self.offered, "": Learner(name)}).check_limits()
        return self._add(Learner(name), GUEST)

    def introduce(self, name: str) -> None:
        """Whoever is at the screen says who they are. Nobody takes over another's stars."""
        known = self.called(typed_name(name))
        respelled, first_name = known and known == self.current, not (known or self.reading.name)
        if respelled or first_name:
            self.rename(self.enrol(), name)
        else:
            self.sign_in(name)

    def rename(self, key: str, name: str) -> None:
        self.everyone[key].rename(typed_name(name))
        self.save()

    def join(self, key: str, into: str) -> None:
        if self._are_classmates(key, into):
            raise TrucError("both_listed")
        if self.find(key) and self.find(into):
            self._progress.join(key, into)
            self.save()

    def _are_classmates(self, *keys: str) -> bool:
        """Two rows are two people, until their teacher removes one."""
        return len({self.places[key] for key in map(self.find, keys) if key in self.places}) > 1

    def copy_of(self, key: str) -> str:
        """One learner's progress as it is stored, so that any site can bring them back."""
        return to_store(Progress({key: self.everyone[key]}), self._stored).to_text()

    def remove(self, key: str) -> None:
        """From the list alone. `Removals` sees to all that is theirs, here and in `erase`."""
        self._progress.remove(key)
        self.save()

    def erase(self, key: str) -> None:
        self._progress.erase(key)
        self.save()

    def take_in(self, text: str) -> Imported:
        """Add a file's learners and stars. Whoever is playing stays so."""
        file = Progress.from_text(text).portable()
        out = {key: each for key, each in file.learners.items() if self.removed(key)}
        kept = {key: each for key, each in file.learners.items() if key not in out}
        # Nor may a learner here be joined to one who was removed, or the other way round.
        joined = {k: to for k, to in file.gone.items() if to in kept and not self.removed(k)}
        joined = {k: to for k, to in joined.items() if not self._are_classmates(k, to)}
        before = list(self.everyone)
        self._merge_within_limits(Progress(kept, gone=joined))
        self.save()
        known, found = set(map(self.find, before)), dict.fromkeys(map(self.find, kept))
        return Imported([k for k in found if k not in known], [k for k in found if k in known], out)

    def bring_back(self, removed: dict[str, Learner]) -> list[str]:
        """Under new ids, since another tab or file may still say that the old ones are gone."""
        keys = {key: secrets.token_hex(6) for key in removed}
        self._merge_within_limits(Progress({keys[k]: removed[k] for k in keys}, gone=keys))
        self.save()
        return list(keys.values())

    def _merge_within_limits(self, another: Progress) -> None:
        self.load()
        merged = deepcopy(self._progress)
        merged.merge(as_seen_here(another))
        merged.check_limits()
        self._stored.merge(news_in(another, self._progress))
        self._progress = merged

    def names(self, words: Catalog) -> dict[str, str]:
        """By id, to be shown. Two pupils of one name are told apart by a number."""
        everyone = self.offered | self.everyone  # The first of two keeps the plain name.
        names = (each.name or words.say("learners.unnamed") for each in everyone.values())
        return dict(zip(everyone, map(shown, all_told_apart(names)), strict=True))

    def label(self, words: Catalog) -> str:
        """Who is playing. Someone who is alone here and has given no name needs no telling."""
        if self.reading.name or self.everyone.keys() - {self.current}:
            return self.names(words).get(self.current) or words.say("learners.unnamed")
        return ""
