"""The screen that replays a game by unsolved rules, step by step and with nothing hidden."""

from ...engine import Card, Game, Seat, View
from ...players import PLAYERS, Player
from ...teaching.explanations.voice import Voice
from ...teaching.review.replay import OpenHand, held, open_hands
from ...words.catalog import Catalog
from ..parts.board import Showing, board, ranking
from ..parts.controls import button
from ..parts.opponents import cast, character_id, faces_of, names_in, portrait, seated
from ..review.going_over import GoingOver
from ..scenes.intents import Do
from ..scenes.parts import Button, Message
from ..scenes.table import Story, TableScene
from ..screen import Screen, on
from .contents import contents
from .telling import counts, mark_title, proof, told

CONTENTS = "contents"

_Place = tuple[int, int]  # A hand, and a step of it.


class ReplayScreen(GoingOver):
    """`back` is where a button returns to."""

    def __init__(
        self,
        game: Game,
        *,
        seat: Seat = 0,
        opponent: Player | None = None,
        back: Screen | None = None,
    ) -> None:
        super().__init__(game, seat, opponent, back)
        self._played = open_hands(game, self.seat)
        self._hands = self._played or [OpenHand([game.view(self.seat)], {}, {})]
        self._places = [
            (n, at) for n, hand in enumerate(self._hands) for at in range(len(hand.steps))
        ]
        self._at: _Place = (0, 0)
        self.panel = CONTENTS

    @property
    def place(self) -> tuple[str, str]:
        at = "{}.{}".format(*self._at)
        if self.panel != CONTENTS:
            return "", at
        return ("", "") if self._at == (0, 0) else (CONTENTS, at)

    def turn_to(self, tab: str, at: str) -> None:
        self._show_moment(at)
        if tab == CONTENTS:
            self.panel = CONTENTS

    @on(Do.SHOW_MOMENT)
    def _show_moment(self, value: str) -> None:
        for place in self._places:
            if value == "{}.{}".format(*place):
                self._at, self.panel = place, ""

    @on(Do.STEP)
    def _step(self, way: str) -> None:
        self._at, self.panel = self._targets().get(way) or self._at, ""

    @on(Do.NEXT_MISTAKE)
    def _next_mark(self, _: str) -> None:
        self._step("mark")

    def _targets(self) -> dict[str, _Place | None]:
        """Where each way of stepping leads. After the last mark comes the first again."""
        at, (number, step) = self._places.index(self._at), self._at
        marks = [(n, place) for n, hand in enumerate(self._hands) for place in hand.marks]
        ahead = [place for place in marks if place > self._at] or marks
        earlier = number if step else number - 1
        return {
            "back": self._places[at - 1] if at else None,
            "on": self._places[at + 1] if at + 1 < len(self._places) else None,
            "earlier": (earlier, 0) if earlier >= 0 else None,
            "later": (number + 1, 0) if number + 1 < len(self._hands) else None,
            "mark": ahead[0] if ahead and ahead[0] != self._at else None,
        }

    def _cast(self, words: Catalog) -> tuple[Voice, dict[Seat, str]]:
        game, rules = self.game, self.game.rules
        if self._opponent and not character_id(self._opponent):
            return cast(seated(self.seat, self._opponent, rules), self.seat, rules, words)
        # Nothing says which of the people in a written game, or at one screen, is reading it.
        people = [seat for seat, name in enumerate(game.names) if name not in PLAYERS]
        known = people == [self.seat] or (self.back and self.back.seats_one)
        you = self.seat if known or not all(game.names) else None
        return Voice(words, you, names_in(game, words), rules), faces_of(game.names)

    def scene(self, words: Catalog) -> TableScene:
        (voice, faces), (number, step) = self._cast(words), self._at
        hand = self._hands[number]
        view, off = hand.steps[step], {way: not to for way, to in self._targets().items()}
        showing = Showing(
            hand="faces",
            tags=False,
            says=(),
            actions=self._steps(voice, off),
            open_hands=self._others(view) if hand.finished else {},
            faces=faces,
            prompt=counts(view, voice) if hand.finished else [voice.say("replay.open")],
            told=step + 1,
        )
        return {
            "kind": "table",
            "frames": [board(view, voice, showing)],
            "story": self._story(voice, off),
            "portrait": portrait(self._opponent),
            "ranking": ranking(self.game.rules, voice),
            "advice": self._advice(voice),
            "tools": self._tools(voice, off),
            "panel": contents(self.game, self.seat, self._played, voice, self._ways_on(voice))
            if self.panel == CONTENTS
            else None,
        }

    def _others(self, view: View) -> dict[Seat, list[Card | None]]:
        return {seat: held(view, seat) for seat in range(view.rules.seats) if seat != self.seat}

    def _steps(self, voice: Voice, off: dict[str, bool]) -> list[Button]:
        def way(name: str, key: str, tone: str = "") -> Button:
            return button(
                voice.say(f"replay.{name}"), Do.STEP, name, key=key, off=off[name], tone=tone
            )

        start = way("earlier", "p")
        if self._at[1]:
            start["label"] = voice.say("replay.again")
        return [start, way("on", "ArrowRight", "main"), way("later", "n")]

    def _story(self, voice: Voice, off: dict[str, bool]) -> Story:
        number, step = self._at
        back = voice.say("table.step_back"), Do.STEP, "back"
        return {
            "title": voice.say("replay.hand", number=number + 1, hands=len(self._hands)),
            "steps": [
                [{"fact": fact, "why": why} for fact, why in lines]
                for lines in told(self._hands[number], step, voice)
            ],
            "news_from": step,
            "buttons": [
                button(*back, icon="back", key="ArrowLeft", off=off["back"]),
                button(voice.say("table.step_on"), Do.STEP, "on", icon="on", off=off["on"]),
            ],
        }

    def _advice(self, voice: Voice) -> Message | None:
        number, step = self._at
        if (mark := self._hands[number].marks.get(step)) is None:
            return None
        return {"tone": "refusal", "title": mark_title(mark, voice), "lines": [proof(mark, voice)]}

    def _tools(self, voice: Voice, off: dict[str, bool]) -> list[Button]:
        tools = [
            button(voice.say("review.summary"), Do.SHOW_PANEL, CONTENTS, icon="chart", key="s")
        ]
        if any(hand.marks for hand in self._hands):
            label = voice.say("review.next_mistake")
            tools.append(button(label, Do.NEXT_MISTAKE, icon="on", key="m", off=off["mark"]))
        return tools + self._way_back(voice)

    def _ways_on(self, voice: Voice) -> list[Button]:
        start = button(voice.say("review.go_through"), Do.SHOW_MOMENT, "0.0", tone="main")
        return [start] * bool(self._played) + self._way_back(voice)

    def _way_back(self, voice: Voice) -> list[Button]:
        leave = button(voice.say("review.leave"), Do.LEAVE_REVIEW, icon="back")
        return [] if self.back is None else [leave]
