"""The screen for playing a game: what the page may ask, and what it is shown."""

from dataclasses import replace

from ...engine import Game, IllegalAction, Rules, other
from ...engine.actions import read_action
from ...engine.luck import draw
from ...engine.rules import checked_rules
from ...players import DEFAULT_OPPONENT
from ...players.roster import names_for
from ...strategy.chances import is_solved
from ...words.catalog import Catalog
from ..links.offers import puzzle_offer
from ..links.route import Attempt, Route
from ..parts.controls import button
from ..parts.family import GAMES_PANEL, games_panel
from ..parts.opponents import HUMAN, character_id
from ..parts.panels import pocket_panel, rules_panel
from ..parts.signs import SIGNALS_PANEL, signals_panel
from ..replay import review_screen
from ..scenes.intents import Do
from ..scenes.parts import Button, Head, Message, Panel
from ..scenes.table import TableScene
from ..screen import Screen, on
from .coaching import stopped, with_next_hint
from .names import typed_names
from .scene import Extras, names_panel, options_panel, table_scene, voice_at
from .seated import Seated
from .state import COACH_MODES, DETAILS


class TableScreen(Seated):
    @on(Do.SIGNAL)
    def _press_sign(self, sign: str) -> None:
        self.panel = ""
        if not self.state.may_move:
            return self._set(looking_at=None)
        try:
            return self.signal(sign)
        except IllegalAction as refusal:
            return self._set(refusal=refusal)

    @on(Do.UNDO_SIGN)
    def _press_undo_sign(self, _: str) -> None:
        if self.state.may_undo_sign:
            self.undo_sign()

    @on(Do.GO_ON)
    def _go_on(self, _: str) -> None:
        if self.state.awaited and not self.state.hand_over:
            self.match.stop_waiting()

    @on(Do.ACT)
    def _act(self, text: str) -> None:
        state = self.state
        if not state.may_move:
            return self._set(looking_at=None)
        move = read_action(text, state.view.cards)
        if move is not None and move in state.view.legal_actions and (held := stopped(state, move)):
            self.state = held
            return None
        try:
            return self._play(text)
        except IllegalAction as refusal:
            return self._set(refusal=refusal, hint_step=0, questioned=None)

    def _play(self, text: str) -> None:
        self.match.act(self.state.seat, text)

    @on(Do.KEEP_MOVE)
    def _keep_move(self, _: str) -> None:
        if self.state.questioned is not None:
            self._act(str(self.state.questioned))

    @on(Do.THINK_AGAIN)
    def _think_again(self, _: str) -> None:
        self._set(questioned=None)

    @on(Do.HINT)
    def _hint(self, _: str) -> None:
        self.state = with_next_hint(self.state)

    @on(Do.NEXT_HAND, Do.ASK_BOT_AGAIN)
    def deal(self, _: str = "") -> None:
        shown, latest = self.state.hand_number, self.game.hand_number
        if latest <= shown + 1:  # Or else a program has gone on, and a hand is yet to be seen.
            self.match.carry_on()
        if latest != shown:
            self._show_hand(shown + 1)

    @on(Do.UNCOVER)
    def _uncover(self, _: str) -> None:
        self._set(covered=False)

    @on(Do.SET_NAMES)
    def _set_names(self, text: str) -> None:
        if self.state.bot is None:
            self.match.rename(typed_names(text, self.game.names))
        self.panel = ""

    @on(Do.STEP)
    def _step(self, way: str) -> None:
        last, at = len(self.state.steps) - 1, self.state.looking_at
        place = max((last if at is None else at) + (1 if way == "on" else -1), 0)
        self._set(looking_at=place if place < last else None)

    @on(Do.BACK_TO_NOW)
    def _back_to_now(self, _: str) -> None:
        self._set(looking_at=None)

    @on(Do.TAKE_BACK)
    def _take_back(self, _: str) -> None:
        state = self.state
        if state.can_take_back:
            self._set(help=replace(state.help, take_backs=state.help.take_backs + 1))
            self.match.take_back(state.own_seats)

    @on(Do.SET_COACH)
    def _choose_coach(self, mode: str) -> None:
        if mode in COACH_MODES:
            self.set_coach(mode)

    @on(Do.SET_DETAIL)
    def _choose_detail(self, detail: str) -> None:
        if detail in DETAILS:
            self._set(help=replace(self.state.help, detail=detail))

    @on(Do.SET_MEANINGS)
    def _choose_meanings(self, way: str) -> None:
        self._set(help=replace(self.state.help, meanings=way != "known"))

    @on(Do.CHOOSE_GAME)
    def _choose_game(self, id: str) -> None:
        rules, name = checked_rules(id), character_id(self.state.bot)
        self._new_game(DEFAULT_OPPONENT if name and name not in names_for(rules) else "", rules)

    @on(Do.NEW_GAME)
    def _new_game(self, opponent: str, rules: Rules | None = None) -> None:
        # The next seed follows from this one, so a seeded table stays repeatable.
        game = Game(seed=draw(self.game.seed, "next game") % 10**12, rules=rules or self.game.rules)
        opponent_now, state = opponent or self.opponent, self.state
        staying = range(len(state.names)) if state.bot is None else [state.seat]
        if state.bot is not None or opponent_now == HUMAN:
            seats = range(game.rules.seats)
            game = game.named(self.game.names[s] if s in staying else "" for s in seats)
        self.lay_out(game, opponent_now, hurried=False)
        self.panel = ""

    @on(Do.REVIEW)
    def review(self, _: str = "") -> Screen | None:
        if self.game.winner is None:
            return None
        return review_screen(self.game, seat=self.state.seat, opponent=self.state.bot, back=self)

    # What it shows. A level's table and a challenge's add to these.

    def summary(self, words: Catalog) -> str:
        if self.state.bot is None:
            return words.say("summary.table_for_two")
        return voice_at(self.state, words).about(other(self.state.seat), "summary.table")

    def scene(self, words: Catalog) -> TableScene:
        closing = [] if self.state.view.winner is None else self._closing(words)
        around = self._hold_up(words), self._note(words), self._head(words), self._open_panel(words)
        extras = Extras(closing, self._extra_tools(words), *around)
        return table_scene(self.state, extras, words)

    def _closing(self, words: Catalog, tone: str = "main") -> list[Button]:
        """The ways on from a finished game. The first has `tone`."""
        again = words.say("table.play_again"), Do.NEW_GAME
        return [button(words.say("table.review"), Do.REVIEW, tone=tone), button(*again)]

    def _extra_tools(self, words: Catalog) -> list[Button]:
        return []

    def _hold_up(self, words: Catalog) -> Message | None:
        return None

    def _note(self, words: Catalog) -> Message | None:
        return None

    def _head(self, words: Catalog) -> Head | None:
        return None

    def _open_panel(self, words: Catalog) -> Panel | None:
        if self.panel == "rules":
            return rules_panel(words, self.state.view.rules)
        if self.panel == "pocket" and is_solved(self.state.view.rules):
            return pocket_panel(words)
        if self.panel == SIGNALS_PANEL and self.state.view.rules.partners and self.state.may_move:
            state = self.state
            return signals_panel(state.view, voice_at(state, words), state.help.meanings)
        if self.panel == GAMES_PANEL:
            return games_panel(words, lambda label, rules: button(label, Do.CHOOSE_GAME, rules.id))
        if self.panel == "names" and self.state.bot is None:
            return names_panel(self.state, words)
        return options_panel(self.state, words) if self.panel == "options" else None

    def route(self) -> Route:
        return Route("play")

    @property
    def attempt(self) -> Attempt:
        state = self.state
        opponent = character_id(state.bot)
        return Attempt(self.game, state.seat, opponent, state.help.hints, state.help.take_backs)

    def offers(self) -> dict[str, Route]:
        state, attempt = self.state, self.attempt
        if state.view.winner is None:
            return {} if state.covered or state.hand_over else puzzle_offer(state.view)
        offers = {"challenge": Route("play", challenge=attempt)} if attempt.opponent else {}
        review = Route("review", game=self.game, seat=state.seat, opponent=attempt.opponent)
        return offers | {"review": review}
