"""The panels about learners. Each asks one thing."""

from ...teaching.course.levels import MAIN_PARTS, Stage
from ...teaching.course.progress import Learner
from ...words.catalog import Catalog
from ...words.names import shown
from ..parts.controls import button
from ..parts.panels import panel
from ..saved.learners import Imported
from ..saved.notices import progress_download
from ..saved.removals import Removals
from ..scenes.intents import Do
from ..scenes.parts import Button, Figures, Panel, Section
from .context import CourseContext
from .who import WhoSections, step


def question(words: Catalog, title: str, text: str, *answers: Button) -> Panel:
    asked: Section = {"title": title, "text": text, "buttons": list(answers)}
    return panel(words, words.say("learners.who"), [asked], look="learners")


class LearnerPanels(WhoSections):
    def __init__(self, course: CourseContext, words: Catalog) -> None:
        super().__init__(course.learners, words)
        self._course, self._offered = course, course.learners.offered

    def _panel(self, title: str, *sections: Section) -> Panel:
        return panel(self._words, self._say(title), list(sections), look="learners")

    def _back(self, label: str = "back") -> Button:
        return button(self._say(label), Do.SHOW_PANEL, "learners")

    def who(self) -> Panel:
        learners = self._learners
        asking = [self.newcomer("new" if learners.reading.name else "ask")]
        if learners.offered and learners.label(self._words):
            asking.insert(0, self.people(learners.offered, learners.current))
        return self._panel("who", *asking, *self._mending())

    def _mending(self) -> list[Section]:
        buttons = []
        if self._offered:
            buttons.append(button(self._say("change"), Do.SHOW_PANEL, "change", icon="pencil"))
        if Removals(self._course.games).waiting():
            buttons.append(button(self._say("removed"), Do.SHOW_PANEL, "removed", icon="bin"))
        return [{"title": self._say("mend"), "buttons": buttons}] if buttons else []

    def yours(self, nameless: str, key: str) -> Panel:
        return self._panel("who", self.nameless_stars(nameless, key, Do.SHOW_PANEL))

    def choose(self) -> Panel:
        people = [self._person(key, Do.SHOW_PANEL, step("change", key)) for key in self._offered]
        return self._panel("change", {"title": self._say("choose"), "buttons": people})

    def change(self, key: str) -> Panel:
        name = self._names[key]
        others = [
            self._person(other, Do.SHOW_PANEL, step("join", key, other))
            for other in self._offered
            if other != key
        ]
        rename = button(self._say("rename"), Do.RENAME_LEARNER, field="name", tone="main")
        remove = button(self._say("remove"), Do.SHOW_PANEL, step("remove", key), icon="bin")
        field = self._name_field(self._learners.everyone[key].name)
        joining: Section = {"title": self._say("same", name=name), "buttons": others}
        return self._panel(
            "change",
            {"title": f"{name} · {self._stars(key)}", "field": field, "buttons": [rename]},
            *([joining] if others else []),
            {"title": self._say("leaving"), "buttons": [remove, self._back()]},
        )

    def join(self, key: str, into: str) -> Panel:
        one, other = (f"{self._names[each]} ({self._stars(each)})" for each in (key, into))
        return question(
            self._words,
            self._say("join"),
            self._say("join.text", one=one, other=other),
            self._back("join.no"),
            button(self._say("join.yes"), Do.JOIN_LEARNERS, step(key, into), tone="main"),
        )

    def carry_button(self) -> Button:
        label = self._say("carry")
        if self._course.in_notebook:
            return button(label, Do.SHOW_PANEL, "carry", icon="share")
        return button(label, Do.SHARE, "stars", icon="share")

    def where_kept(self) -> str:
        """With only the risks that this host and this browser have."""
        lines = [self._say("kept")]
        if risk := self._course.address_risk:
            lines.append(self._say(f"kept.{risk}"))
        if self._course.browser.forgets:
            lines.append(self._say("kept.forgets"))
        return " ".join(lines)

    def code(self, query: str) -> Panel:
        """A notebook has no address to link to, so it gives the part that can be pasted."""
        section: Section = {
            "title": self._say("carry"),
            "text": self._say("code.text"),
            "field": {"name": "link", "label": self._say("code"), "rows": 5, "text": query},
            "buttons": [button(self._say("code.copy"), Do.COPY, field="link", tone="main")],
        }
        return self._panel("title", section)

    def progress(self) -> Panel:
        learners = self._learners
        out = [self.carry_button()] if learners.current else []
        out.append(progress_download(self._say("export"), learners))
        leaving: Section = {"title": self._say("move"), "text": self.where_kept(), "buttons": out}
        arriving: Section = {
            "title": self._say("bring"),
            "text": self._say("bring.text"),
            "field": {"name": "stars", "label": self._say("paste")},
            "buttons": [
                button(self._say("paste.go"), Do.PASTE_PROGRESS, field="stars"),
                button(self._say("import"), Do.IMPORT_PROGRESS, upload=True),
            ],
        }
        sections = [self._card(), leaving, arriving] if self._offered else [arriving]
        return panel(self._words, self._say("title"), sections)

    def _card(self) -> Section:
        """Of the later parts, only the stages that somebody has begun take up a column."""
        begun = {i.partition("/")[0] for e in self._offered.values() for i in e.stars}
        stages = [s for s in self._course.syllabus.stages if s.part in MAIN_PARTS or s.id in begun]
        titles = (stage.title.said(self._words) for stage in stages)
        figures: Figures = {
            "heads": [self._say("learner"), self._say("stars"), *titles],
            "rows": [
                [self._names[key], str(each.total), *(self._done(stage, each) for stage in stages)]
                for key, each in self._offered.items()
            ],
        }
        return {"title": self._say("card"), "figures": figures}

    def _done(self, stage: Stage, learner: Learner) -> str:
        done = self._course.syllabus.count_finished(stage.levels, learner.stars)
        if done == len(stage.levels):
            return "✓"
        return f"{done}/{len(stage.levels)}" if done else "·"

    def imported(self, done: Imported) -> Panel:
        new, known = ([key for key in keys if key in self._names] for keys in done[:2])
        lines = [
            self._say(
                f"imported.{kind}",
                names=", ".join(f"{self._names[k]} ({self._stars(k)})" for k in keys),
            )
            for kind, keys in (("new", new), ("known", known))
            if keys
        ]
        answers = [button(self._say("imported.done"), Do.SHOW_PANEL, "progress", tone="main")]
        title = self._say("imported")
        if done.left_out:
            names = (shown(each.name) or self._say("unnamed") for each in done.left_out.values())
            lines.append(self._say("imported.left_out", names=", ".join(names)))
            answers.append(button(self._say("imported.restore"), Do.RESTORE_LEARNERS))
        elif len(found := new + known) == 1 and found != [self._learners.current]:
            title = self._say("is_you")
            answers = [
                button(self._say("is_you.yes"), Do.CLAIM_LEARNER, found[0], tone="main"),
                button(self._say("is_you.no"), Do.SHOW_PANEL, "progress"),
            ]
        text = " ".join(lines) or self._say("imported.nobody")
        return self._panel("title", {"title": title, "text": text, "buttons": answers})
