"""Choosing who is playing, and changing, importing and carrying learners."""

from ...teaching.course.progress import Learner
from ...words.catalog import Catalog
from ...words.files import uploaded_text
from ..links.route import Route
from ..links.stars import pack_stars, stars_in, unpack_stars
from ..saved.learners import Imported
from ..saved.removals import Removals
from ..scenes.intents import Do
from ..scenes.parts import Panel
from ..screen import Screen, on
from .context import InCourse
from .learner_panels import LearnerPanels
from .removal_panels import RemovalPanels
from .who import APART, step


class ManagesLearners(InCourse, Screen):
    """`panel` holds a step's name and the ids that it is about."""

    _imported = Imported([], [], {})

    @on(Do.SWITCH_LEARNER)
    def _switch(self, key: str) -> None:
        self.course.learners.switch(key)
        self.panel = ""

    @on(Do.NEW_LEARNER)
    def _sign_in(self, name: str) -> None:
        before = self.course.learners.current
        self.course.learners.sign_in(name)
        self._ask_about(before)

    def _ask_about(self, before: str) -> None:
        """What was done here under no name may be this learner's, or somebody else's."""
        learners = self.course.learners
        before = learners.find(before)
        nameless = before not in ("", learners.current) and not learners.everyone[before].name
        self.panel = step("yours", before, learners.current) if nameless else ""

    @on(Do.RENAME_LEARNER)
    def _rename(self, name: str) -> None:
        learners = self.course.learners
        about = self.panel.split(APART)[1:]
        if not (key := learners.find(about[0]) if about else learners.enrol()):
            return
        if twin := learners.called(name, besides=key):
            self.panel = step("join", key, twin)
        else:
            learners.rename(key, name)
            self.panel = "learners" if about else ""

    @on(Do.JOIN_LEARNERS)
    def _join(self, pair: str) -> None:
        key, _, into = pair.partition(APART)
        self.course.learners.join(key, into)
        self.panel = "" if self.panel.startswith("yours") else "learners"

    @on(Do.REMOVE_LEARNER)
    def _remove(self, key: str) -> None:
        Removals(self.course.games).remove(key)
        self.panel = step("removed", key)

    @on(Do.UNDO_REMOVAL)
    def _undo_removal(self, key: str) -> None:
        learners, removals = self.course.learners, Removals(self.course.games)
        self.panel = "learners"
        if learners.last_id(key) not in removals.waiting():  # Another tab has settled it.
            return
        [key] = removals.bring_back({key: Learner()})
        if not (name := learners.everyone[key].name):
            self.panel = step("change", key)
        elif twin := learners.called(name, besides=key):
            self.panel = step("join", twin, key)

    @on(Do.ERASE_LEARNER)
    def _erase(self, key: str) -> None:
        Removals(self.course.games).erase(key)
        self.panel = "learners"

    @on(Do.IMPORT_PROGRESS)
    def _import(self, file: str) -> None:
        self._take_in(uploaded_text(file))

    @on(Do.PASTE_PROGRESS)
    def _paste(self, link: str) -> None:
        self.receive_stars(stars_in(link))

    def receive_stars(self, packed: str) -> None:
        self._take_in(unpack_stars(packed))

    def _take_in(self, text: str) -> None:
        self._imported, self.panel = self.course.learners.take_in(text), "imported"

    @on(Do.RESTORE_LEARNERS)
    def _restore(self, _: str) -> None:
        new, known, left_out = self._imported
        back = Removals(self.course.games).bring_back(left_out)
        self._imported = Imported(new + back, known, {})

    @on(Do.CLAIM_LEARNER)
    def _claim(self, key: str) -> None:
        learners = self.course.learners
        if not (key := learners.find(key)):
            return
        before = learners.current
        if twin := learners.called(learners.everyone[key].name, besides=key):
            self.panel = step("join", twin, key)
        learners.switch(key)
        if not twin:
            self._ask_about(before)

    def _stars_link(self) -> Route:
        return Route("learn", stars=pack_stars(self.course.learners.portable))

    def _learner_panel(self, words: Catalog) -> Panel | None:
        name, *about = self.panel.split(APART)
        panels, keys = LearnerPanels(self.course, words), map(self.course.learners.find, about)
        match name, *keys:
            case ["progress"]:
                return panels.progress()
            case ["imported"]:
                return panels.imported(self._imported)
            case ["carry"]:
                return panels.code(self._stars_link().for_sharing().query)
            case ["change"]:
                return panels.choose()
            case ["change", key] if key:
                return panels.change(key)
            case ["remove", key] if key:
                return RemovalPanels(self.course.games, words).remove(key)
            case ["removed"]:
                return RemovalPanels(self.course.games, words).everyone() or panels.who()
            case ["removed" | "erase", _]:
                removal, key = RemovalPanels(self.course.games, words), about[0]
                ask = removal.removed if name == "removed" else removal.erase
                return ask(self.course.learners.last_id(key)) or panels.who()
            case ["join" | "yours", key, into] if key and into and key != into:
                return panels.join(key, into) if name == "join" else panels.yours(key, into)
        # Also where another tab has meanwhile removed the learner in question.
        return panels.who() if about or name == "learners" else None
