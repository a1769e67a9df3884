"""The teacher's routes under `truc --lan`. Only a browser with the desk's cookie gets in."""

import secrets
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tornado.web import HTTPError

from truc_widget.hosting.ports import LOOPBACK
from truc_widget.hosting.server.handler import COOKIE_SECONDS, Handler
from truc_widget.hosting.server.host import Host, tables_file
from truc_widget.hosting.server.opener import Opener
from truc_widget.hosting.server.pages import SessionPage
from truc_widget.hosting.server.reporter import Reporter, report
from truc_widget.hosting.server.routes import LIVE_PATH, Rule
from truc_widget.hosting.server.sockets import SessionSocket
from truc_widget.match.classroom import Classroom
from truc_widget.match.live import Referee
from truc_widget.screens.dashboard import Deployment
from truc_widget.screens.desk.pupil import pupil_session
from truc_widget.screens.desk.session import desk_session, projector_session
from truc_widget.screens.session import Session
from truc_widget.words.catalog import catalog

DESK_PATH = "/desk"
PROJECTOR = "projector"


class Desk:
    """Pupils join at `address`."""

    def __init__(self, deployment: Deployment, referee: Referee, address: str, port: int) -> None:
        self.deployment, self.address = deployment, address
        tables = tables_file(str(port))
        self.pupils = Classroom(tables.with_suffix(".class.sqlite"), referee)
        class_file, _ = self.pupils.files
        Reporter(class_file)
        opener = tables.with_suffix(".desk.html")
        had_a_class = opener.exists() and opener.stat().st_size > 0
        if had_a_class and not (class_file.found_version or class_file.damaged_copy):
            report(catalog().say("storage.class.missing", path=str(class_file.path)))
        self.pupil_session = partial(pupil_session, deployment, classroom=self.pupils)
        self.cookie = f"truc-desk-{port}"  # Browsers do not keep the cookies of two ports apart.
        self.url = f"http://{LOOPBACK}:{port}{DESK_PATH}?key={self.pupils.secret}"
        # With places and threads of its own, so that a full or busy class cannot shut it out.
        self._host = Host(LIVE_PATH, tables, self.pupil_session, home="/")
        self.opener = Opener(opener, self.url)
        self.spare_opener: Opener | None = None
        if any(part.startswith(".") for part in tables.parts):
            # Ubuntu's Firefox may not read a hidden folder.
            self.spare_opener = Opener(Path.home() / f"truc-desk-{port}.html", self.url)
        class_file.watchers.add(self.opener.write)  # They share a folder, and so its troubles.

    def catch_up(self) -> bool:
        """Whether stopping would lose nothing."""
        self.pupils.flush()
        return all(file.catch_up() for file in self.pupils.files)

    def close(self) -> None:
        self.pupils.close()
        if self.spare_opener:
            self.spare_opener.remove()

    def opens_to(self, key: str) -> bool:
        return secrets.compare_digest(key.encode(errors="replace"), self.pupils.secret.encode())

    def routes(self) -> list[Rule]:
        shared = {"host": self._host, "desk": self}
        return [
            (rf"{DESK_PATH}(?:/|$)({PROJECTOR}|)", _DeskPage, shared),
            (rf"{DESK_PATH}/socket/({PROJECTOR}|)", _DeskSocket, shared),
        ]


class _Private(Handler):
    def initialize(self, host: Host, desk: Desk) -> None:  # type: ignore[override]
        super().initialize(host)
        self.desk = desk

    @property
    def teachers(self) -> bool:
        return self.desk.opens_to(self.get_cookie(self.desk.cookie) or "")


class _DeskPage(_Private, SessionPage):
    async def get(self, key: str = "") -> None:
        if self.desk.opens_to(secret := self.asked("key")):
            self.set_cookie(
                self.desk.cookie,
                secret,
                max_age=COOKIE_SECONDS,
                path=DESK_PATH,
                httponly=True,
                samesite="Lax",
            )
            self.redirect(self.request.path)
        elif self.teachers:
            self.show_session(f"{DESK_PATH}/socket/{key}")
        else:
            self.notice(403, "desk", way_home=True)


class _DeskSocket(_Private, SessionSocket):
    def prepare(self) -> None:
        super().prepare()
        if not self.teachers:
            raise HTTPError(403)

    def make_session(self, key: str, wake: Callable[[], None]) -> Session:
        desk, projector = self.desk, f"{DESK_PATH}/{PROJECTOR}"
        if key == PROJECTOR:
            return projector_session(desk.pupils, desk.address, wake)
        return desk_session(desk.deployment, desk.pupils, desk.address, projector, wake)
