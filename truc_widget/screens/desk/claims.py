"""The desk's answers to pupils who say, on a new device, that a row is theirs."""

from collections import Counter

from ...match.classroom import Claim, Classroom
from ...words.catalog import Catalog
from ...words.names import shown
from ..parts.controls import button
from ..parts.panels import panel
from ..scenes.intents import Do
from ..scenes.parts import Button, Panel, Section
from ..screen import Handles, Screen, on
from .names import name_of

CLAIMS_PANEL = "claims"


class Claims(Handles):
    """A part of the `desk`, whose panel it uses. A button names each claim that it confirms."""

    def __init__(self, desk: Screen, room: Classroom) -> None:
        self._desk, self._room = desk, room

    @on(Do.CONFIRM_CLAIMS)
    def _confirm(self, pairs: str) -> None:
        self._room.roll.confirm(dict(pair.partition(":")[::2] for pair in pairs.split()))
        self._close_if_done()

    @on(Do.REFUSE_CLAIM)
    def _refuse(self, code: str) -> None:
        self._room.roll.refuse(code)
        self._close_if_done()

    def _close_if_done(self) -> None:
        if not self._room.roll.claims():
            self._desk.panel = ""

    def opener(self, words: Catalog) -> Button | None:
        if not (count := len(self._room.roll.claims())):
            return None
        label = words.say("claims.open", count=count)
        return button(label, Do.SHOW_PANEL, CLAIMS_PANEL, tone="call", icon="person")

    def panel(self, words: Catalog) -> Panel | None:
        if self._desk.panel != CLAIMS_PANEL:
            return None
        roll = self._room.roll
        claims = [(each, roll.candidates(each.name, each.login.learner)) for each in roll.claims()]
        wanted = Counter(key for _, keys in claims for key in keys)
        plain = [
            f"{claim.code}:{keys[0]}"
            for claim, keys in claims
            if len(keys) == 1 and wanted[keys[0]] == 1 and not self._room.here(keys[0])
        ]
        about: Section = {
            "title": words.say("claims.about"),
            "text": words.say("claims.about.text" if claims else "claims.none"),
        }
        if len(plain) > 1:
            label, note = words.say("claims.all", number=len(plain)), words.say("claims.all.note")
            about["buttons"] = [button(label, Do.CONFIRM_CLAIMS, " ".join(plain), note=note)]
        sections = [self._section(claim, keys, words) for claim, keys in claims]
        return panel(words, words.say("claims.title"), [about, *sections])

    def _section(self, claim: Claim, keys: list[str], words: Catalog) -> Section:
        room, answers = self._room, []
        for key in keys:
            pupil = room.records.pupils[key]
            label = words.say("claims.yes", name=name_of(pupil, words))
            note = words.say("course.stars", count=pupil.at.stars)
            if room.here(key):
                note = words.say("claims.here", stars=note)
            answers.append(button(label, Do.CONFIRM_CLAIMS, f"{claim.code}:{key}", note=note))
        answers.append(button(words.say("claims.no"), Do.REFUSE_CLAIM, claim.code))
        return {
            "title": words.say("claims.one", name=shown(claim.name), code=claim.code),
            # With an action, a double click does not answer the claim that moves up.
            "buttons": [{**answer, "action": "continue"} for answer in answers],
        }
