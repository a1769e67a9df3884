"""The screen for playing a game."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ...engine import Action, Game, IllegalAction, InvalidSetup, Rule, Rules, Seat, other
from ...engine.actions import read_action
from ...engine.luck import draw
from ...engine.opening import checked_seat
from ...engine.rules import checked_rules
from ...match import Match
from ...players import DEFAULT_OPPONENT, BotError, Player, as_player
from ...players.bots import chosen_move
from ...players.roster import names_for
from ...strategy.chances import is_solved
from ...words.catalog import Catalog
from ..links.offers import puzzle_offer
from ..links.route import Attempt, Route
from ..parts.controls import button
from ..parts.family import GAMES_PANEL, games_panel
from ..parts.opponents import HUMAN, character_id, seated
from ..parts.panels import pocket_panel, rules_panel
from ..parts.seats import last_move
from ..parts.signs import SIGNALS_PANEL, signals_panel
from ..replay import review_screen
from ..scenes.intents import Do
from ..scenes.parts import Button, Head, Message, Panel
from ..scenes.table import TableScene
from ..screen import Screen, on
from .coaching import stopped, with_next_hint
from .names import typed_names
from .scene import Extras, names_panel, options_panel, table_scene, voice_at
from .state import COACH_MODES, DETAILS, Help, TableState, coach_mode

# A hint, or the tutor's question, stays in sight through these.
_BESIDE_ADVICE = (
    *(Do.ACT, Do.HINT, Do.KEEP_MOVE, Do.SHOW_PANEL, Do.SET_LANGUAGE),
    *(Do.SHARE, Do.SHOW_LANGUAGES, Do.GO_TO, Do.RETRACE),
)


class TableScreen(Screen):
    """With `lingering`, the hand that has just ended is still on the table.

    A partner waits for a signal before its first move of a hand, but not at once if `hurried`.
    """

    def __init__(
        self,
        game: Game,
        *,
        seat: Seat,
        opponent: str | Player,
        help: Help | None = None,
        lingering: bool = False,
        hurried: bool = False,
    ) -> None:
        seat, bots = _seating(game, seat, opponent)
        self.opponent = opponent
        self.match = Match(game, bots, paused=lingering, waits=not hurried)
        self.match.waits = True
        self.match.watch(self._hear)
        self._sit(game, seat, help or Help(), lingering)

    @property
    def game(self) -> Game:
        return self.match.game

    def _sit(self, game: Game, seat: Seat, help: Help, lingering: bool) -> None:
        """`game` is as it was handed over, before a bot moved in it."""
        bot = self.match.bots[game.rules.next_seat(seat)]
        number = max(game.hand_number - lingering, 0)
        state = TableState(self.match.view(seat), bot, number, help, failure=self.match.failure)
        begun = bool(game.history)
        news_from = max(len(state.steps) - game.rules.seats, 0) if begun else 0
        self.state = replace(state, news_from=news_from, animate=not begun, names=self.game.names)
        self._set(awaited=self.match.waiting == seat)
        self._pass_screen(cover=True)

    def _hear(self) -> None:
        """The match has changed, by a click here or from elsewhere."""
        before = self.state
        view = self.match.view(before.seat)
        number = min(before.hand_number, view.dealt.number)
        now = TableState(view, before.bot, number, before.help, before.covered, self.match.failure)
        now = replace(now, apart=before.apart, awaited=self.match.waiting == before.seat)
        grown = number == before.hand_number and len(now.steps) > len(before.steps)
        if grown:
            now = replace(now, news_from=len(before.steps), animate=not now.shared)
        elif view == before.view or before.lingering == now.lingering is True:
            now = replace(now, news_from=before.news_from)
        else:
            now = replace(now, news_from=len(now.steps) - 1)
        self.state = replace(now, names=self.game.names)
        # Cards stay face up only while their holder plays on. After anything else, both may look.
        playing_on = (grown or view == before.view) and not before.hand_over
        self._pass_screen(cover=before.covered or not playing_on)
        self.changed()

    def _pass_screen(self, *, cover: bool) -> None:
        """Between two people, the screen goes to whoever is to act, under a cover."""
        state, turn = self.state, self.state.view.turn
        if state.shared and turn is not None and not state.hand_over:
            cover = cover or turn != state.seat or not (state.has_moved or state.view.signals)
            self.state = replace(state, view=self.match.view(turn), covered=cover)
            if turn != state.seat and state.view.rules.partners:
                self._set(news_from=_since_own_move(self.state))

    def _set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def rest(self, coming: Do | None = None) -> None:
        self._set(refusal=None, animate=False)
        if coming is not None and coming not in _BESIDE_ADVICE:
            self._set(hint_step=0, questioned=None)
        if coming in (Do.GO_TO, Do.RETRACE) and self.state.shared:
            self._set(hint_step=0, questioned=None)
            self._pass_screen(cover=True)  # Either of the two may be the one who comes back.

    # What a program may do.

    def lay_out(
        self, game: Game, opponent: str | Player, *, lingering: bool = False, hurried: bool = True
    ) -> None:
        """Another game, or another opponent."""
        seats = game.rules.seats if isinstance(game, Game) else 1
        seat, bots = _seating(game, self.state.seat % seats, opponent)
        help = replace(self.state.help, hints=0, take_backs=0)
        with self.match.one_change():
            self.match.reseat(game, bots, paused=lingering)
            if hurried and self.match.waiting is not None:
                self.match.stop_waiting()
            self._set(view=self.match.view(seat))  # The old seat may not exist in this game.
        self.opponent = opponent
        self._sit(game, seat, help, lingering)

    def set_coach(self, setting: object) -> None:
        help = replace(self.state.help, coach=coach_mode(setting))
        self._set(help=help, hint_step=0, questioned=None)

    def apply(self, move: Action | str | Mapping[Any, float]) -> None:
        """A move with no "continue" before or after it. A refusal changes nothing."""
        match, before = self.match, self.state
        with match.one_change():
            match.stop_waiting()
            if match.failure:
                raise match.failure
            number, turn = match.game.hand_number, match.game.turn
            seat = turn if before.bot is None and turn is not None else before.seat
            if isinstance(move, Mapping):
                move = _drawn(match.game, seat, move)
            match.act(seat, move)
            match.stop_waiting()
        if number != before.hand_number:
            self._show_hand(number)

    def signal(self, sign: str) -> None:
        """In the hand that is in play, even if the last one is still on the table."""
        seat, number = self.state.seat, self.game.hand_number
        if self.state.shared and self.game.turn is not None:
            seat = self.game.turn
        self.match.signal(seat, sign)
        if number != self.state.hand_number:
            self._show_hand(number)

    # What the page may ask.

    @on(Do.SIGNAL)
    def _press_sign(self, sign: str) -> None:
        self.panel = ""
        if not self.state.may_move:
            return self._set(looking_at=None)
        try:
            return self.signal(sign)
        except IllegalAction as refusal:
            return self._set(refusal=refusal)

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
        number = self.game.hand_number
        self.match.carry_on()
        if number != self.state.hand_number:
            self._show_hand(number)

    def _show_hand(self, number: int) -> None:
        self._set(hand_number=number, news_from=0, animate=True)
        self._pass_screen(cover=True)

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
        if state.has_moved:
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
        around = self._note(words), self._head(words), self._open_panel(words)
        extras = Extras(closing, self._extra_tools(words), *around)
        return table_scene(self.state, extras, words)

    def _closing(self, words: Catalog, tone: str = "main") -> list[Button]:
        """The ways on from a finished game. The first has `tone`."""
        again = words.say("table.play_again"), Do.NEW_GAME
        return [button(words.say("table.review"), Do.REVIEW, tone=tone), button(*again)]

    def _extra_tools(self, words: Catalog) -> list[Button]:
        return []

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


def _since_own_move(state: TableState) -> int:
    """The first step that this seat has not had the screen for."""
    moves = (last_move(step) for step in state.steps)
    own = [place for place, move in enumerate(moves) if move and move.seat == state.seat]
    return min(own[-1] + 1, len(state.steps) - 1) if own else 0


def _drawn(game: Game, seat: Seat, mix: Mapping[Any, float]) -> Action:
    try:
        return chosen_move(game, seat, lambda _: mix)
    except BotError as failure:
        raise IllegalAction(Rule.UNKNOWN_ACTION, text=failure.facts["text"], seat=seat) from None


def _seating(game: Game, seat: Seat, opponent: str | Player) -> tuple[Seat, list[Player | None]]:
    if not isinstance(game, Game):
        raise InvalidSetup("not_a_game", text=type(game).__name__)
    seat = checked_seat(seat, game.rules.seats)
    two_people = isinstance(opponent, str) and opponent == HUMAN
    bot = None if two_people else as_player(opponent, game.rules)
    return seat, seated(seat, bot, game.rules)
