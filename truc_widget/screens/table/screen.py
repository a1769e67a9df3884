"""The screen for playing a game. It changes the game only through the seat that it holds."""

from dataclasses import replace
from typing import final

from ...engine import IllegalAction, TrucError
from ...engine.actions import read_action
from ...engine.cards import Pack
from ...engine.opening import DrawnSeed
from ...engine.rules import checked_rules
from ...words.catalog import Catalog
from ..links.route import Route
from ..review.screen import ReviewScreen
from ..scenes.intents import Do
from ..scenes.live import SheetScene
from ..scenes.table import TableScene
from ..screen import Screen, on
from .coaching import stopped, with_next_hint
from .occasion import Occasion
from .scene import table_scene
from .seat import TableSeat
from .state import COACH_MODES, DETAILS

_LEAVING = (Do.GO_TO, Do.RETRACE)
# A hint, or the tutor's question, stays in sight through these.
_BESIDE_ADVICE = (
    *(Do.ACT, Do.HINT, Do.KEEP_MOVE, Do.SHOW_PANEL, Do.SET_LANGUAGE),
    *(Do.SHARE, Do.SHOW_LANGUAGES, *_LEAVING),
)
_CLOSING_THE_PANEL = (
    *(Do.SIGNAL, Do.SAY, Do.SET_NAMES, Do.NEW_GAME, Do.CHOOSE_GAME, Do.FREE_SEAT),
    *(Do.SWITCH_LEARNER, Do.NEW_LEARNER),
)


@final
class TableScreen(Screen):
    def __init__(self, seat: TableSeat, occasion: Occasion | None = None) -> None:
        self.seat, self.occasion = seat, occasion or Occasion(seat)
        self.parts = self.seat, self.occasion

    @property
    def seats_one(self) -> bool:
        return not self.seat.state.shared

    @property
    def left_to_chance(self) -> bool:
        game = self.seat.game
        is_written = game.hand_number < len(game.opening.deals)
        return isinstance(game.seed, DrawnSeed) and not is_written

    @property
    def only_pack(self) -> Pack | None:
        """A panel may offer other games, with their cards."""
        return None if self.panel else self.seat.state.view.rules.pack

    def rest(self, coming: Do | None = None) -> None:
        seat = self.seat
        self.occasion.rest(coming)
        seat.show(refusal=None, animate=False)
        if coming is not None and coming not in _BESIDE_ADVICE:
            seat.show(hint_step=0, questioned=None)
        if coming in _LEAVING:
            seat.step_away()
        if coming in _CLOSING_THE_PANEL:
            self.panel = ""

    # What changes the game.

    @on(Do.ACT)
    def _act(self, text: str) -> None:
        seat, state = self.seat, self.seat.state
        move = read_action(text, state.view.cards, state.view.rules.pack)
        if not state.may_move:
            seat.show(looking_at=None)
        elif (
            move is not None and move in state.view.legal_actions and (held := stopped(state, move))
        ):
            seat.state = held
        else:
            try:
                seat.act(text)
            except IllegalAction as refusal:
                seat.show(refusal=refusal, hint_step=0, questioned=None)

    @on(Do.KEEP_MOVE)
    def _keep_move(self, _: str) -> None:
        if (move := self.seat.state.questioned) is not None:
            self._act(str(move))

    @on(Do.SIGNAL)
    def _signal(self, sign: str) -> None:
        if not self.seat.state.may_move:
            return self.seat.show(looking_at=None)
        try:
            return self.seat.signal(sign)
        except IllegalAction as refusal:
            return self.seat.show(refusal=refusal)

    @on(Do.UNDO_SIGN)
    def _undo_sign(self, _: str) -> None:
        if self.seat.state.may_undo_sign:
            self.seat.undo_sign()

    @on(Do.GO_ON)
    def _go_on(self, _: str) -> None:
        if self.seat.state.awaited and not self.seat.state.hand_over:
            self.seat.stop_waiting()

    @on(Do.NEXT_HAND, Do.ASK_BOT_AGAIN)
    def _deal(self, _: str) -> None:
        self.seat.deal()

    @on(Do.TAKE_BACK)
    def _take_back(self, _: str) -> None:
        self.seat.take_back()

    @on(Do.SET_NAMES)
    def _rename(self, typed: str) -> None:
        self.seat.rename(typed)

    @on(Do.SET_COACH)
    def _set_coach(self, mode: str) -> None:
        if mode in COACH_MODES:
            self.seat.set_coach(mode)

    @on(Do.NEW_GAME)
    def _play_again(self, opponent: str) -> None:
        self.seat.play_again(opponent)

    @on(Do.CHOOSE_GAME)
    def _choose_game(self, chosen: str) -> None:
        id, _, opponent = chosen.partition(" ")
        self.seat.choose_game(checked_rules(id), opponent)

    # What changes only the sight of it.

    @on(Do.HINT)
    def _hint(self, _: str) -> None:
        self.seat.state = with_next_hint(self.seat.state)

    @on(Do.THINK_AGAIN)
    def _think_again(self, _: str) -> None:
        self.seat.show(questioned=None)

    @on(Do.UNCOVER)
    def _uncover(self, _: str) -> None:
        self.seat.show(covered=False)

    @on(Do.STEP)
    def _step(self, way: str) -> None:
        last, at = len(self.seat.state.steps) - 1, self.seat.state.looking_at
        place = max((last if at is None else at) + (1 if way == "on" else -1), 0)
        self.seat.show(looking_at=place if place < last else None)

    @on(Do.BACK_TO_NOW)
    def _back_to_now(self, _: str) -> None:
        self.seat.show(looking_at=None)

    @on(Do.SET_DETAIL)
    def _set_detail(self, detail: str) -> None:
        if detail in DETAILS:
            self.seat.show(help=replace(self.seat.state.help, detail=detail))

    @on(Do.SET_MEANINGS)
    def _set_meanings(self, way: str) -> None:
        self.seat.show(help=replace(self.seat.state.help, meanings=way != "known"))

    @on(Do.REVIEW)
    def review(self, _: str = "") -> Screen | None:
        state = self.seat.state
        if not self.occasion.is_over:
            return None
        return ReviewScreen(
            self.seat.game,
            seat=state.seat,
            opponent=state.bot,
            back=self,
            result=state.result,
            one_hand=self.occasion.one_hand,
        )

    def tells_of(self, trouble: TrucError) -> bool:
        state = self.seat.state
        stopped_the_bot = state.failure is not None and state.failure.__cause__ is trouble
        return stopped_the_bot and not state.hand_over

    def scene(self, words: Catalog) -> TableScene | SheetScene:
        words = self.seat.state.view.rules.dialect.local(words)
        if sheet := self.occasion.before_the_game(self.panel, words):
            return sheet
        panel = self.occasion.panel(self.panel, words)
        extras = self.occasion.extras(words)._replace(knows_tricks=self.occasion.knows_tricks)
        return table_scene(self.seat.state, extras, panel, words)

    def summary(self, words: Catalog) -> str:
        return self.occasion.summary(words)

    def route(self) -> Route:
        return self.occasion.route()

    def offers(self) -> dict[str, Route]:
        return self.occasion.offers()

    def keep(self) -> None:
        self.occasion.keep()
