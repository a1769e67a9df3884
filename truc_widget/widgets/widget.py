"""One anywidget that shows any screen."""

import json
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any
from uuid import uuid4

import anywidget
import traitlets

from ..screens.scenes.page import Scene
from ..screens.session import Session
from ..web import bundle
from ..words.language import or_preferred
from .audience import for_audience
from .stills import still
from .traits import ScreenTrait


def _as_text(scene: Scene, _widget: object) -> str:
    """Jupyter would walk a dictionary several times on its way to the page, but not a string."""
    return json.dumps(scene, ensure_ascii=False, separators=(",", ":"))


class ScreenWidget(anywidget.AnyWidget):
    _esm = bundle.script()
    _css = bundle.styles()
    scene = traitlets.Dict().tag(sync=True, to_json=_as_text)
    _comm_name = traitlets.Unicode().tag(sync=True)  # By which jupyter.js finds Jupyter's model.

    def __init__(self, session: Session) -> None:
        self._session = session
        name = uuid4().hex
        super().__init__(scene=session.scene, model_id=name, _comm_name=name)
        # In an HBox it takes what its neighbours leave, down to the width of a phone.
        self.layout.width, self.layout.flex = "100%", "0 1000 auto"
        self.layout.min_width = "min(100%, 300px)"
        traits = self.traits().items()
        self._announced = {n: getattr(self, n) for n, t in traits if isinstance(t, ScreenTrait)}
        session.send = lambda scene: setattr(self, "scene", scene)
        self.on_msg(self._receive)

    @ScreenTrait
    def lang(self) -> str:
        """The language on show. Setting None goes back to `truc.language`, or the browser's."""
        return self._session.words.lang

    @lang.setter
    def _set_lang(self, lang: str | None) -> None:
        self._session.speak(or_preferred(lang))

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        if message == {"ping": True}:
            self.send("pong")
        elif self._session.receive(message):
            try:
                self._announce()
            except (Exception, KeyboardInterrupt, SystemExit) as error:
                self._session.redraw(error)  # An observer's failure would else show nowhere.
        else:
            self.send_state("scene")  # The page is behind, and may have missed this one.

    def _change(self, change: Callable[[], object]) -> None:
        self._session.change(change)
        self._announce()

    def _announce(self) -> None:
        """Tell observers, who find every trait up to date and may themselves make a move."""
        with ExitStack() as each:  # One that fails must not keep the next trait's from hearing.
            for name in reversed(self._announced):
                each.callback(self._announce_trait, name)

    def _announce_trait(self, name: str) -> None:
        old, new = self._announced[name], getattr(self, name)
        if old is not new and old != new:
            self._announced[name] = new
            self.notify_change(
                traitlets.Bunch(name=name, old=old, new=new, owner=self, type="change")
            )

    def __repr__(self) -> str:
        return self._session.summary()

    def _repr_mimebundle_(self, **options: Any) -> Any:
        """The widget, and its picture for readers with no kernel or an untrusted notebook."""
        fallback = {"text/plain": repr(self), "text/html": self._still()}
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return for_audience(data | fallback), metadata

    def _still(self) -> str:
        return still(self._session)
