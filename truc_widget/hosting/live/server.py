"""`truc --lan`: one process for a whole class, with no Voilà and no kernel."""

import asyncio
import gc
import os
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import NoReturn

from truc_widget import Game, advise
from truc_widget.hosting import ports
from truc_widget.hosting.live.assets import KINDS, asset
from truc_widget.hosting.live.classroom import Classroom
from truc_widget.hosting.network import Lan
from truc_widget.hosting.serving import serve_until_stopped
from truc_widget.strategy.spot import remember_more
from truc_widget.teaching.course.lesson_file import read_lessons
from truc_widget.words.catalog import catalog, languages

OPEN_FILES = 10_000


def serve(
    *, port: int, browser: bool, ready: Callable[[str], None], lan: Lan, lessons: Path | None = None
) -> NoReturn:
    """Serve until Ctrl-C, then end this process. `ready` is told the address to give out."""
    stages = read_lessons(lessons) if lessons else ()
    _allow_many_sockets()
    with (
        ports.listen(port, ports.EVERYWHERE) as listener,
        closing(Classroom(lan, port, stages)) as room,
    ):
        _warm_up()
        opening = room.desk.url if browser else ""
        serving = serve_until_stopped(
            room.application(), listener, lambda: ready(room.url), opening
        )
        asyncio.new_event_loop().run_until_complete(serving)
    os._exit(0)  # Every table is stored, and nobody wants to wait for a worker's advice.


def _warm_up() -> None:
    """Do before the class arrives what each of them would else wait for."""
    remember_more()
    for name in ("pau", "master"):
        advise(Game(seed=0, ma=0).view(0), opponent=name)
    for name in KINDS:
        asset(name)
    for language in languages():
        catalog(language).say("hosting.page.title")
    gc.freeze()  # Or each full collection would walk it all again, while everyone waits.


def _allow_many_sockets() -> None:
    """Each visitor takes a few, and a Mac's terminal allows 256 unless asked for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
