"""Take in a heap of hand-ins, and account for every one."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from ...engine import InvalidText, TrucError
from ...teaching.homework.assignment import Homework, id_of
from ...teaching.homework.hand_in import HandIn, name_in
from ...words.catalog import Catalog
from ...words.names import shown
from ..links.packing import unpack_start
from ..scenes.parts import Message
from .codes import HAND_IN, Code, Source, codes_in
from .shelf import Shelf
from .wording import listed, title_of


@dataclass
class Intake:
    new: list[HandIn] = field(default_factory=list)
    again: list[HandIn] = field(default_factory=list)
    refused: list[tuple[Code, TrucError]] = field(default_factory=list)
    empty_files: list[str] = field(default_factory=list)
    links: list[Code] = field(default_factory=list)  # To homework itself, and so with no answers.

    @classmethod
    def of(cls, codes: list[Code], shelf: Shelf) -> "Intake":
        intake = cls(links=[code for code in codes if code.kind != HAND_IN])
        for code in codes:
            if code.kind == HAND_IN:
                intake._take(code, shelf)
        return intake

    @classmethod
    def from_sources(cls, sources: list[Source], shelf: Shelf) -> "Intake":
        if not (codes := codes_in(sources)):
            raise InvalidText("homework_nothing_found")
        intake, useful = cls.of(codes, shelf), {code.file for code in codes}
        intake.empty_files = [source.file for source in sources if source.file not in useful]
        if intake.has_hand_ins:
            intake._keep_awaited_homework(shelf)
        return intake

    def _take(self, code: Code, shelf: Shelf) -> None:
        try:
            hand_in = HandIn.from_text(code.text())
            (self.new if shelf.collect(hand_in) else self.again).append(hand_in)
        except TrucError as problem:
            self.refused.append((code, problem))

    def _keep_awaited_homework(self, shelf: Shelf) -> None:
        """A reply may quote the teacher's link, which is all that another computer lacks."""
        awaited = {hand_in.homework for hand_in in shelf.hand_ins()}
        for code in self.links:
            with suppress(TrucError):  # The report counts each link, and a page asks for any lack.
                if id_of(text := code.text()) in awaited and not shelf.get(id_of(text)):
                    shelf.add(Homework.from_text(text))

    @property
    def has_hand_ins(self) -> bool:
        return bool(self.new or self.again or self.refused)

    @property
    def mostly_for(self) -> str:
        """The id of the homework that most of the hand-ins answer, if there are any."""
        counts = Counter(hand_in.homework for hand_in in (*self.new, *self.again))
        return max(counts, key=counts.__getitem__, default="")

    def report(self, id: str, shelf: Shelf, words: Catalog) -> Message:
        """As it is told on the page of the homework with this id."""
        new, again = ([e for e in group if e.homework == id] for group in (self.new, self.again))
        lines = [words.say("homework.intake.names", names=_names(new))] if new else []
        if again:
            lines.append(words.say("homework.intake.again", count=len(again), names=_names(again)))
        troubles = [*self._strays(id, shelf, words), *self._refusals(words)]
        if files := self.empty_files:
            names = listed(map(_plain, files))
            troubles.append(words.say("homework.intake.empty", count=len(files), names=names))
        if self.links:
            places = listed(_place(code, words) for code in self.links)
            lines.append(words.say("homework.intake.links", count=len(self.links), places=places))
        return {
            "tone": "refusal" if troubles else "good",
            "title": words.say("homework.intake.new", count=len(new)),
            "lines": [*lines, *troubles],
        }

    def _strays(self, id: str, shelf: Shelf, words: Catalog) -> Iterator[str]:
        by_homework: dict[str, list[HandIn]] = {}
        for hand_in in (*self.new, *self.again):
            if hand_in.homework != id:
                by_homework.setdefault(hand_in.homework, []).append(hand_in)
        for other, hand_ins in by_homework.items():
            facts = {"count": len(hand_ins), "names": _names(hand_ins)}
            if kept := shelf.get(other):
                yield words.say("homework.intake.other", title=title_of(kept, words), **facts)
            else:
                yield words.say("homework.intake.unknown", **facts)

    def _refusals(self, words: Catalog) -> Iterator[str]:
        if self.refused:
            yield words.say("homework.intake.refused", count=len(self.refused))
        for code, problem in self.refused:
            who = shown(name_in(unpack_start(code.packed))) or _plain(code.lead)
            place, why = _place(code, words), problem.in_words(words)
            yield words.say("homework.intake.refusal", who=who, place=place, problem=why)


def _names(hand_ins: list[HandIn]) -> str:
    return listed({(each.pupil, each.name): each.name for each in hand_ins}.values())


def _place(code: Code, words: Catalog) -> str:
    if not code.line:
        return words.say("homework.intake.clicked")
    line = words.say("homework.intake.line", number=code.line)
    return f"{_plain(code.file)}, {line}" if code.file else line


def _plain(text: str) -> str:
    """A file's name or the start of a line, as safe in a sentence as a name is."""
    return shown("".join(sign if sign.isprintable() else " " for sign in text[:100]).strip())
