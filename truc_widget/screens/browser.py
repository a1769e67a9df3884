"""What the page has told us about its browser, and what we ask it to store.

Each message brings whatever changed in storage since the last, so a screen always reads what
another tab wrote before it writes anything itself.
"""

from datetime import timedelta, timezone, tzinfo


class Browser:
    def __init__(self) -> None:
        self.greeted = False
        self.languages: list[str] = []
        self.can_store = True
        self.forgets = False  # It clears the storage of a site that goes unvisited.
        self._zone, self._minutes_east = "", 0
        self.address = ""  # Of the dashboard's page, without its query.
        self.route: str | None = None  # The query with which it opened.
        self.offline: dict[str, object] = {}  # On the static site: what is kept on the device.
        self.watched: list[str] = []  # Prefixes of the keys that the page reports.
        self.stored: dict[str, str] = {}
        self._writes: dict[str, str | None] = {}

    def hear(self, report: object) -> None:
        if not isinstance(report, dict):
            return
        self.greeted = True
        self.can_store = report.get("can_store") is True
        self.forgets = report.get("forgets") is True
        if isinstance(languages := report.get("languages"), list):
            self.languages = [str(language) for language in languages[:20]]
        if isinstance(zone := report.get("zone"), str):
            self._zone = zone
        if type(minutes := report.get("minutes_east")) is int and abs(minutes) < 24 * 60:
            self._minutes_east = minutes
        if isinstance(address := report.get("address"), str):
            self.address = address
        if isinstance(route := report.get("route"), str):
            self.route = route
        if isinstance(offline := report.get("offline"), dict):
            self.offline = offline
        if isinstance(changes := report.get("stored"), dict):
            for key, text in changes.items():
                self._note(key, text if isinstance(text, str) else None)

    @property
    def zone(self) -> tzinfo:
        """Where Python has no table of zones, as on Windows, today's offset stands for it."""
        from zoneinfo import ZoneInfo  # Only the list of games needs it.

        try:
            return ZoneInfo(self._zone)
        except (LookupError, ValueError, OSError, ImportError):
            return timezone(timedelta(minutes=self._minutes_east))

    def write(self, key: str, text: str | None) -> None:
        # Before the greeting we do not know what a write would destroy.
        if self.greeted and self.stored.get(key) != text:
            self._note(key, text)
            self._writes[key] = text

    def discard(self, key: str) -> None:
        """Delete a key that the page does not report."""
        self._writes[key] = None

    def take_writes(self) -> dict[str, str | None]:
        writes, self._writes = self._writes, {}
        return writes

    def _note(self, key: str, text: str | None) -> None:
        if text is None:
            self.stored.pop(key, None)
        else:
            self.stored[key] = text
