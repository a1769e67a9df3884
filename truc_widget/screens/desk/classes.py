"""The desk's panels for a teacher's classes: opening, starting, naming and deleting one."""

from ...match.classroom import Classroom
from ...match.classroom.records import ClassRecords
from ...teaching.explanations.voice import prose
from ...words.catalog import Catalog
from ...words.names import shown, sort_key, typed_name
from ..parts.controls import button
from ..parts.panels import panel
from ..scenes.intents import Do
from ..scenes.parts import Button, Field, Panel, Section
from ..screen import Handles, Screen, on
from .results import results_csv

CLASSES_PANEL = "classes"


def class_name(records: ClassRecords, words: Catalog) -> str:
    return shown(records.name) or words.say("classes.unnamed")


def csv_button(records: ClassRecords, words: Catalog) -> Button:
    """The browser mends any sign of the name that a file may not have."""
    name = (records.name or words.say("classes.unnamed")).replace(" ", "-")
    text = results_csv(records, words)
    return button(words.say("desk.csv"), Do.DOWNLOAD, text, file=f"truc-{name}.csv", icon="save")


def _name_field(name: str, words: Catalog) -> Field:
    return {"name": "name", "label": words.say("classes.name"), "start": name}


class Classes(Handles):
    """A part of the `desk`, whose panel it uses."""

    def __init__(self, desk: Screen, room: Classroom) -> None:
        self._desk, self._room = desk, room

    @on(Do.NEW_CLASS)
    def _start(self, name: str) -> None:
        self._room.start_class(typed_name(name))
        self._desk.panel = ""

    @on(Do.OPEN_CLASS)
    def _open(self, class_id: str) -> None:
        self._room.open_class(class_id)
        self._desk.panel = ""

    @on(Do.RENAME_CLASS)
    def _rename(self, name: str) -> None:
        self._room.rename_class(self._desk.panel.removeprefix("class "), typed_name(name))
        self._desk.panel = CLASSES_PANEL

    @on(Do.DELETE_CLASS)
    def _delete(self, class_id: str) -> None:
        self._room.delete_class(class_id)
        self._desk.panel = CLASSES_PANEL

    @on(Do.ERASE_COPIES)
    def _erase_copies(self, _: str) -> None:
        self._room.scrub()

    def panel(self, words: Catalog) -> Panel | None:
        step, _, class_id = self._desk.panel.partition(" ")
        records = self._room.class_with(class_id)
        if step == "class" and records:
            return panel(words, class_name(records, words), self._changing(records, words))
        if step == "delete" and records:
            return panel(words, class_name(records, words), [self._deleting(records, words)])
        if step == CLASSES_PANEL:
            return panel(words, words.say("classes.title"), self._choosing(words))
        return None

    def _choosing(self, words: Catalog) -> list[Section]:
        room = self._room
        classes = sorted(room.classes, key=lambda records: sort_key(records.name))
        openers = [
            button(
                class_name(each, words),
                Do.OPEN_CLASS,
                each.id,
                note=words.say("classes.pupils", count=len(each.pupils)),
                on=each is room.records,
            )
            for each in classes
        ]
        changers = [
            button(class_name(each, words), Do.SHOW_PANEL, f"class {each.id}", icon="pencil")
            for each in classes
        ]
        about = "classes.open.round" if room.records.playing else "classes.open.text"
        start = button(words.say("classes.start"), Do.NEW_CLASS, field="name", tone="main")
        return [
            {"title": words.say("classes.open"), "text": words.say(about), "buttons": openers},
            {
                "title": words.say("classes.new"),
                "text": words.say("classes.new.text"),
                "field": _name_field("", words),
                "buttons": [start],
            },
            {"title": words.say("classes.change"), "buttons": changers},
            *self._damaged(words),
        ]

    def _copies(self) -> str:
        return ", ".join(str(path) for file in self._room.files for path in file.damaged_copies())

    def _damaged(self, words: Catalog) -> list[Section]:
        if not (paths := self._copies()):
            return []
        erase = button(words.say("storage.copies.erase"), Do.ERASE_COPIES, tone="call")
        text = words.say("storage.copies.text", paths=paths)
        return [{"title": words.say("storage.copies"), "text": text, "buttons": [erase]}]

    def _changing(self, records: ClassRecords, words: Catalog) -> list[Section]:
        rename = words.say("desk.rename")
        delete = button(words.say("classes.delete"), Do.SHOW_PANEL, f"delete {records.id}")
        return [
            {
                "title": rename,
                "field": _name_field(records.name, words),
                "buttons": [button(rename, Do.RENAME_CLASS, field="name", tone="main")],
            },
            {"title": words.say("desk.records"), "buttons": [csv_button(records, words), delete]},
        ]

    def _deleting(self, records: ClassRecords, words: Catalog) -> Section:
        paths = self._copies()
        copies_too = paths and words.say("storage.copies.too", paths=paths)
        return {
            "title": words.say("classes.delete.ask", name=class_name(records, words)),
            "text": prose(words.say("classes.delete.text"), copies_too),
            "buttons": [
                button(words.say("learners.remove.no"), Do.SHOW_PANEL, CLASSES_PANEL),
                csv_button(records, words),
                button(words.say("classes.delete.yes"), Do.DELETE_CLASS, records.id, tone="call"),
            ],
        }
