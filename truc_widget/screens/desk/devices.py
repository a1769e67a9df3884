"""The devices that the teacher said yes to, in a pupil's panel, and how she takes a yes back."""

from ...match.classroom import Classroom, Pupil
from ...match.classroom.records import Device
from ...teaching.explanations.voice import prose
from ...words.catalog import Catalog
from ...words.names import shown
from ..parts.controls import button
from ..parts.panels import panel
from ..scenes.intents import Do
from ..scenes.parts import Panel, Section
from ..screen import Handles, Screen, on
from .names import name_of


class Devices(Handles):
    """A part of the `desk`, whose panel it uses. A device is named by its row and its browser."""

    def __init__(self, desk: Screen, room: Classroom) -> None:
        self._desk, self._room = desk, room

    @on(Do.SHUT_OUT)
    def _shut_out(self, device: str) -> None:
        key, _, browser = device.partition(" ")
        self._room.roll.shut_out(key, browser)
        self._desk.panel = ""

    def sections(self, key: str, words: Catalog) -> list[Section]:
        """For a pupil's panel, with the latest yes first."""
        buttons = [
            button(
                words.say("devices.one", code=device.code),
                Do.SHOW_PANEL,
                f"device {key} {device.browser}",
                note=self._age(device, words),
            )
            for device in reversed(self._room.records.pupils[key].confirmed)
        ]
        return [{"title": words.say("devices.title"), "buttons": buttons}] if buttons else []

    def _age(self, device: Device, words: Catalog) -> str:
        minutes = max(1, int(self._room.clock() - device.when) // 60)
        hours = minutes // 60
        if hours < 2:
            return words.say("devices.minutes", minutes=minutes)
        if hours < 48:
            return words.say("devices.hours", hours=hours)
        return words.say("devices.days", days=hours // 24)

    def panel(self, words: Catalog) -> Panel | None:
        match self._desk.panel.split():
            case ["device", key, browser] if pupil := self._room.records.pupils.get(key):
                if device := pupil.device(browser):
                    return panel(words, name_of(pupil, words), [_asking(key, pupil, device, words)])
        return None


def _asking(key: str, pupil: Pupil, device: Device, words: Catalog) -> Section:
    earned = pupil.without(device.browser)
    stars = words.say("course.stars", count=earned.at.stars)
    name = shown(pupil.name_without(device)) or name_of(pupil, words)
    return {
        "title": words.say("devices.ask", code=device.code),
        "text": prose(
            words.say("devices.loses"),
            words.say("devices.row", name=name, stars=stars),
            words.say("devices.stays"),
        ),
        "buttons": [
            button(words.say("learners.remove.no"), Do.SHOW_PANEL, f"pupil {key}"),
            button(words.say("devices.yes"), Do.SHUT_OUT, f"{key} {device.browser}", tone="call"),
        ],
    }
