"""The teacher's desk: the roster, and what can be set going."""

from typing import Unpack

from ...engine import CATALAN
from ...match.classroom import Classroom
from ...match.classroom.roll import MOST_PUPILS
from ...teaching.course.syllabus import Syllabus
from ...teaching.explanations.voice import prose
from ...words.catalog import Catalog
from ...words.names import typed_name
from ..links.route import ALL_HOMEWORK, Route
from ..parts.controls import button, choice
from ..parts.panels import language_panel, panel
from ..parts.stages import stage_sections
from ..scenes.desk import DeskScene
from ..scenes.intents import Do
from ..scenes.parts import Button, Look, Panel, Section
from ..screen import Screen, on
from .claims import Claims
from .classes import CLASSES_PANEL, Classes, class_name, csv_button
from .devices import Devices
from .names import name_of
from .question import VOTE_THEMES, position_for, question_of
from .roster import roster
from .round_news import round_news

SHORT_GAME = 6


class DeskScreen(Screen):
    """Pupils join at `address`, and `projector` is the path of the projector's page."""

    def __init__(self, room: Classroom, syllabus: Syllabus, address: str, projector: str) -> None:
        self._room, self._syllabus = room, syllabus
        self._address, self._projector = address, projector
        self._classes, self._claims = Classes(self, room), Claims(self, room)
        self._devices = Devices(self, room)
        self.parts = self._classes, self._claims, self._devices
        if (vote := room.records.vote) and vote.stage == "tally" and not vote.counted:
            self._show_tally()  # Format 1 counted a vote only at its verdict.

    def summary(self, words: Catalog) -> str:
        return words.say("desk.title")

    @on(Do.SEND_TO_LESSON)
    def _send_to_lesson(self, lesson: str) -> None:
        self._syllabus.find(lesson, ())
        self._room.send_to_lesson(lesson)
        self.panel = ""

    @on(Do.START_VOTE)
    def _start_vote(self, wish: str) -> None:
        self._room.votes.start(position_for(wish))
        self.panel = ""

    @on(Do.STEP_VOTE)
    def _step_vote(self, stage: str) -> None:
        if stage == "tally":
            self._show_tally()
        elif stage == "verdict":
            self._room.votes.show_verdict()
        elif stage == "end":
            self._room.votes.end()

    def _show_tally(self) -> None:
        if vote := self._room.records.vote:
            self._room.votes.show_tally(question_of(vote.position).sound())

    @on(Do.START_ROUND)
    def _start_round(self, length: str) -> None:
        self._room.rounds.start(
            CATALAN.changed(target=SHORT_GAME) if length == "short" else CATALAN
        )

    @on(Do.END_ROUND)
    def _end_round(self, _: str) -> None:
        self._room.rounds.end()
        self.panel = ""

    @on(Do.NEW_TOURNAMENT)
    def _new_tournament(self, _: str) -> None:
        self._room.rounds.start_afresh()
        self.panel = ""

    @on(Do.PROJECT)
    def _project(self, what: str) -> None:
        if what in self._projectable():
            self._room.project(what)

    @on(Do.RENAME_PUPIL)
    def _rename(self, name: str) -> None:
        self._room.roll.rename(self._chosen(), typed_name(name))
        self.panel = ""

    @on(Do.REMOVE_PUPIL)
    def _remove(self, _: str) -> None:
        self._room.roll.remove(self._chosen())
        self.panel = ""

    @on(Do.READMIT)
    def _readmit(self, _: str) -> None:
        self._room.roll.readmit()

    def _chosen(self) -> str:
        """The key of the pupil whose panel is open."""
        return self.panel.removeprefix("pupil ")

    def _projectable(self) -> list[str]:
        records = self._room.records
        exists = {"join": True, "vote": records.vote, "standings": records.rounds}
        return [what for what in exists if exists[what]]

    def scene(self, words: Catalog) -> DeskScene:
        with self._room.lock:
            rows = roster(self._room, self._syllabus, words)
            states = [row["state"] for row in rows]
            here, away = len(rows) - states.count("away"), states.count("away")
            stuck = ", ".join(row["name"] for row in rows if row["state"] == "stuck")
            activities = (
                *(self._full, self._lesson, self._vote, self._tournament),
                *(self._projecting, self._homework, self._records),
            )
            return {
                "kind": "desk",
                "title": class_name(self._room.records, words),
                "count": words.say("desk.count", here=here, stuck=states.count("stuck"), away=away),
                "stuck": stuck and words.say("desk.stuck", names=stuck),
                "joining": words.say("desk.joining", address=self._address),
                "classes": button(words.say("classes.title"), Do.SHOW_PANEL, CLASSES_PANEL),
                "csv": csv_button(self._room.records, words),
                "waiting": self._claims.opener(words),
                "projector": {"label": words.say("desk.projector"), "href": self._projector},
                "heads": [
                    words.say(f"desk.column.{head}") for head in ("name", "where", "course", "edit")
                ],
                "pupils": rows,
                "empty": words.say("desk.empty"),
                "activities": [part for make in activities if (part := make(words))],
                "panel": self._open_panel(words),
            }

    def _opener(self, name: str, words: Catalog, **look: Unpack[Look]) -> Button:
        return button(words.say(f"desk.{name}.open"), Do.SHOW_PANEL, name, **look)

    def _lesson(self, words: Catalog) -> Section:
        records = self._room.records
        sent = (s for s in self._syllabus.stages if s.id == records.summons.lesson)
        return {
            "title": words.say("desk.lesson"),
            "text": "".join(words.say("desk.lesson.sent", title=s.title.said(words)) for s in sent),
            "buttons": [self._opener("lesson", words, off=bool(records.playing))],
        }

    def _vote(self, words: Catalog) -> Section:
        records, title = self._room.records, words.say("desk.vote")
        opener = self._opener("vote", words, off=bool(records.playing))
        if not (vote := records.vote):
            return {"title": title, "buttons": [opener]}
        steps = {"open": ("tally", "end"), "tally": ("verdict", "end"), "verdict": ("end",)}
        buttons = [
            button(words.say(f"desk.vote.{step}"), Do.STEP_VOTE, step, tone="" if place else "main")
            for place, step in enumerate(steps[vote.stage])
        ]
        buttons[0]["action"] = "continue"  # So that a double click does not take two steps.
        if vote.stage == "verdict":
            buttons.append(opener)
        count = words.say("vote.count", count=len(vote.answers))
        return {"title": title, "text": count, "buttons": buttons}

    def _tournament(self, words: Catalog) -> Section:
        records, title = self._room.records, words.say("desk.tournament")
        number, news = len(records.rounds), prose(*round_news(self._room, words))
        if playing := records.playing:
            text = prose(words.say("desk.round.playing", number=number, count=len(playing)), news)
            return {"title": title, "text": text, "buttons": [self._opener("end_round", words)]}
        start = words.say("desk.round.next" if number else "desk.round.first", number=number + 1)
        short = words.say("desk.round.short", target=SHORT_GAME)
        buttons = [button(start, Do.START_ROUND), button(short, Do.START_ROUND, "short")]
        if not number:
            return {"title": title, "buttons": buttons}
        text = prose(words.say("desk.round.over", number=number), news)
        return {"title": title, "text": text, "buttons": [*buttons, self._opener("afresh", words)]}

    def _projecting(self, words: Catalog) -> Section | None:
        shown = {what: words.say(f"desk.project.{what}") for what in self._projectable()}
        title = words.say("desk.project")
        if len(shown) == 1:
            return None
        return choice(title, Do.PROJECT, shown, self._room.records.projected)

    def _homework(self, words: Catalog) -> Section:
        query = Route("learn", homework=ALL_HOMEWORK).query
        way = button(words.say("homework.desk"), Do.GO_TO, query)
        return {"title": words.say("homework.title"), "buttons": [way]}

    def _records(self, words: Catalog) -> Section | None:
        if not (removed := self._room.records.removed):
            return None
        readmit = button(words.say("desk.readmit", count=len(removed)), Do.READMIT)
        return {"title": words.say("desk.records"), "buttons": [readmit]}

    def _full(self, words: Catalog) -> Section | None:
        if not self._room.roll.full:
            return None
        title = words.say("classes.pupils", count=MOST_PUPILS)
        return {"title": title, "text": words.say("desk.full", limit=MOST_PUPILS)}

    def _open_panel(self, words: Catalog) -> Panel | None:
        sections: list[Section]
        match self.panel:
            case "language":
                return language_panel(words)
            case "lesson":
                sections = stage_sections(self._syllabus.stages, Do.SEND_TO_LESSON, words)
            case "vote":
                sections = self._positions(words)
            case "end_round" if self._room.records.playing:
                sections = [self._warning("end_round", Do.END_ROUND, words)]
            case "afresh" if self._room.records.rounds and not self._room.records.playing:
                sections = [self._starting_afresh(words)]
            case _:
                of_a_part = self._classes.panel(words) or self._claims.panel(words)
                return of_a_part or self._devices.panel(words) or self._pupil_panel(words)
        return panel(words, words.say(f"desk.{self.panel}.open"), sections)

    def _warning(self, name: str, do: Do, words: Catalog) -> Section:
        return {
            "title": words.say(f"desk.{name}.ask"),
            "text": words.say(f"desk.{name}.text"),
            "buttons": [button(words.say(f"desk.{name}.yes"), do, tone="call")],
        }

    def _starting_afresh(self, words: Catalog) -> Section:
        warning = self._warning("afresh", Do.NEW_TOURNAMENT, words)
        keep = button(words.say("learners.remove.no"), Do.SHOW_PANEL)
        csv = csv_button(self._room.records, words)
        return {**warning, "buttons": [keep, csv, *warning["buttons"]]}

    def _positions(self, words: Catalog) -> list[Section]:
        themes = [button(words.say(f"theme.{each}"), Do.START_VOTE, each) for each in VOTE_THEMES]
        return [
            {"title": words.say("desk.vote.fresh"), "buttons": themes},
            {
                "title": words.say("desk.vote.own"),
                "field": {"name": "puzzle", "label": words.say("desk.vote.link")},
                "buttons": [button(words.say("desk.vote.use"), Do.START_VOTE, field="puzzle")],
            },
        ]

    def _pupil_panel(self, words: Catalog) -> Panel | None:
        if not (pupil := self._room.records.pupils.get(self._chosen())):
            return None
        label = words.say("desk.column.name")
        naming: Section = {
            "title": words.say("desk.rename"),
            "text": words.say("desk.rename.text"),
            "field": {"name": "name", "label": label, "start": pupil.name},
            "buttons": [
                button(words.say("desk.rename"), Do.RENAME_PUPIL, field="name", tone="main")
            ],
        }
        removing = self._warning("remove", Do.REMOVE_PUPIL, words)
        devices = self._devices.sections(self._chosen(), words)
        return panel(words, name_of(pupil, words), [naming, removing, *devices])
