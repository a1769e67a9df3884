"""The pages: a session's own, and the two ways to a table."""

from tornado.web import HTTPError

from truc_widget.engine import CATALAN, TrucError
from truc_widget.engine.rules import checked_rules
from truc_widget.hosting.preview import INVITATION, TABLE
from truc_widget.hosting.server.assets import KINDS, asset
from truc_widget.hosting.server.handler import Handler
from truc_widget.hosting.start import start_script
from truc_widget.match.live import LiveGame

RETRY_SECONDS = 5
STATUSES = {"unknown_code": 404, "too_many_tries": 429, "too_many_tables": 503}


class SessionPage(Handler):
    """With a key, its session is bound to that table. Nobody sits down until the socket opens."""

    async def get(self, key: str = "") -> None:
        try:
            if key and not await self.host.run(lambda: self.host.referee().find(key)):
                return self.notice(404, "gone", way_home=True)
        except TrucError:  # Its words name a file, which is not a guest's business.
            return self.notice(503, "no_table", way_home=True)
        self.remember_visitor()
        if not self.host.visitors.has_room_for(self.visitor):
            self.set_header("Refresh", RETRY_SECONDS)
            return self.notice(503, "full")
        return self.show_session(f"{self.host.path}socket/{key}", invited=bool(key))

    async def head(self, key: str = "") -> None:
        """Some robots ask this first."""
        await self.get(key)

    def show_session(self, socket: str, *, invited: bool = False) -> None:
        script, styles = (f"{self.host.path}{name}?v={asset(name).version}" for name in KINDS)
        start = {"socket": socket, "script": script, "styles": styles}
        name, picture = ("invitation", INVITATION) if invited else ("", TABLE)
        self.show("seat.html.j2", name, picture, start=start, script=start_script("socket"))


class _WayIn(Handler):
    def prepare(self) -> None:
        """Another site's hidden picture or frame must not use up the limits."""
        super().prepare()
        hidden = self.request.headers.get("Sec-Fetch-Dest", "document") != "document"
        if hidden and self.request.headers.get("Sec-Fetch-Site") != "same-origin":
            raise HTTPError(403)

    @property
    def address(self) -> str:
        return self.request.remote_ip or ""

    def lead_to(self, game: LiveGame) -> None:
        query = f"?lang={self.words.lang}" if self.asked("lang") else ""
        self.redirect(f"{self.host.path}{game.key}{query}")


class NewTable(_WayIn):
    async def get(self) -> None:
        try:
            rules = checked_rules(self.asked("rules") or CATALAN)
            self.lead_to(await self.host.run(lambda: self.host.referee().open(rules, self.address)))
        except TrucError as problem:
            status = STATUSES.get(problem.cause, 400)
            self.notice(status, "no_table", problem.in_words(self.words), way_home=True)


class CodeForm(_WayIn):
    async def get(self) -> None:
        if not (code := self.asked("code")):
            return self.notice(200, "code", form=True, way_home=True)
        try:
            game = await self.host.run(lambda: self.host.referee().by_code(code, self.address))
        except TrucError as problem:
            if problem.cause not in STATUSES:
                return self.notice(503, "no_table", way_home=True)
            text = problem.in_words(self.words)
            return self.notice(STATUSES[problem.cause], "code", text, form=True, way_home=True)
        return self.lead_to(game)
