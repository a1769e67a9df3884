"""One seat's table at a live game. It hears of changes only when its session asks."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from ...engine import Game, InvalidText, Rules, Say, Seat
from ...engine.events import Acted
from ...engine.rules import checked_rules
from ...match.live import LiveGame, Wish
from ...match.live.chairs import Concession, Sight
from ...match.live.game import PHRASES
from ...teaching.explanations.voice import Voice
from ...words.catalog import Catalog
from ..links.route import Route
from ..parts.controls import button, choice
from ..parts.family import GAMES_PANEL
from ..parts.opponents import HUMAN
from ..parts.panels import panel
from ..replay import review_screen
from ..scenes.intents import Do
from ..scenes.live import SheetScene
from ..scenes.parts import Button, Message, Panel, Section
from ..scenes.table import TableScene
from ..screen import Screen, on
from ..table.names import typed_names
from ..table.scene import own_options, voice_at
from ..table.screen import TableScreen
from ..table.state import Help, TableState
from .invitation import name_section
from .notes import hold_up, live_note, longest_away

_AGREEMENTS = (Wish.HINTS, Wish.TAKE_BACKS)
_BEFORE_THE_GAME = (GAMES_PANEL, "rules")  # Panels.


class LiveTable(TableScreen):
    """`invite` draws the invitation. With `fleeting`, the game ends when its server does."""

    def __init__(
        self,
        live: LiveGame,
        visitor: str,
        invite: Callable[[Sight, Voice], SheetScene],
        *,
        fleeting: bool,
    ) -> None:
        self.live, self.match, self.opponent = live, live.match, HUMAN
        self._visitor, self._invite, self._fleeting = visitor, invite, fleeting
        with live.lock:
            self._sight = live.sight(self._seat)
            self._start(Help())
            self.catch_up()

    @property
    def game(self) -> Game:
        return self._game.named(self.state.names)

    @property
    def _seat(self) -> Seat:
        """Ask with the lock held: before the game, the host may move people."""
        seat = self.live.seat_of(self._visitor)
        assert seat is not None
        return seat

    @property
    def behind(self) -> bool:
        """Whether anything that this seat may know of has changed."""
        with self.live.lock:
            return not self._same_game() or self.live.sight(self._seat) != self._sight

    def _same_game(self) -> bool:
        return self.live.game.seed == self._game.seed

    def _start(self, help: Help) -> None:
        self._game, view = self.live.game, self._sight.view
        # After a reload, a hand that has just ended is still to be seen.
        signalled = any(signal.seat == view.seat for signal in view.signals)
        begun = signalled or any(isinstance(event, Acted) for event in view.hand.events)
        ended = view.dealt.number > 0 and not begun
        state = TableState(view, None, view.dealt.number - ended, help, apart=True)
        self.state = replace(state, news_from=max(len(state.steps) - view.rules.seats, 0))

    def catch_up(self) -> bool:
        """Take in what has happened. Returns whether a click made before it has lost its sense."""
        with self.live.lock:
            before, was_full, same_game = self.state, self._sight.full, self._same_game()
            self._sight = sight = self.live.sight(self._seat)
            if not same_game or sight.view.seat != before.seat or sight.full != was_full:
                self._start(replace(before.help, hints=0, take_backs=0))
                self._set(news_from=0, animate=True)
                self.panel = self.panel if same_game else ""
                moved = True
            elif sight.view != before.view:
                self._game = self.live.game
                self._hear()
                moved = _on_the_marble(self.state) != _on_the_marble(before)
                if not moved:  # While a page plays frames, a click only skips them.
                    grown = len(self.state.steps) >= len(before.steps)
                    looking_at = before.looking_at if grown else None
                    self._set(animate=False, hint_step=before.hint_step, looking_at=looking_at)
            else:
                moved = False
        coach = "hints" if Wish.HINTS in sight.agreed else "off"
        self._set(
            names=tuple(occupant.name for occupant in sight.occupants),
            help=replace(self.state.help, coach=coach),
            hint_step=self.state.hint_step * (coach != "off"),
            may_take_back=Wish.TAKE_BACKS in sight.agreed and sight.view.winner is None,
            awaited=sight.awaited,
        )
        return moved

    @contextmanager
    def _at_the_table(self) -> Iterator[Seat]:
        """Every change goes through the live game, for the seat that is ours at that moment."""
        with self.live.lock:
            try:
                yield self._seat
            finally:
                self.catch_up()

    # Before the game.

    def _choose_game(self, id: str) -> None:
        self.panel = ""
        with self._at_the_table() as seat:
            self.live.choose_rules(seat, checked_rules(id))

    @on(Do.KEEP_SEAT)
    def _keep_seat(self, value: str) -> None:
        with self._at_the_table() as seat:
            self.live.keep_seat(seat, self._other_seat(value))

    @on(Do.SWAP_SEATS)
    def _swap_seats(self, value: str) -> None:
        one, _, another = value.partition(" ")
        with self._at_the_table() as seat:
            self.live.swap(seat, self._other_seat(one), self._other_seat(another))

    def _other_seat(self, text: str) -> Seat:
        if text == str(self._seat) or text not in map(str, range(len(self.live.chairs))):
            raise InvalidText("unknown_intent", text=text)
        return int(text)

    @on(Do.FILL_SEATS)
    def _fill_seats(self, _: str) -> None:
        with self._at_the_table() as seat:
            self.live.fill_with_bots(seat)

    # In play.

    def _play(self, text: str) -> None:
        partner = self.state.view.partner
        if (
            text == Say.CONCEDE
            and partner is not None
            and self._sight.concession == Concession(partner)
        ):
            return self._settle_concession("yes")
        with self._at_the_table() as seat:
            return self.live.act(seat, text, self._moves_seen)

    @property
    def _moves_seen(self) -> int:
        return sum(isinstance(event, Acted) for event in self.state.view.events)

    @on(Do.SETTLE_CONCESSION)
    def _settle_concession(self, answer: str) -> None:
        with self._at_the_table() as seat:
            if self.state.may_move:
                self.live.settle_concession(seat, self._moves_seen, agreed=answer == "yes")

    def signal(self, sign: str) -> None:
        with self._at_the_table() as seat:
            if self._same_game():
                self.live.signal(seat, sign, self.state.hand_number)

    def undo_sign(self) -> None:
        with self._at_the_table() as seat:
            self.live.undo_sign(seat)

    def _go_on(self, _: str) -> None:
        with self._at_the_table() as seat:
            if not self.state.hand_over:
                self.live.stop_waiting(seat)

    def deal(self, _: str = "") -> None:
        lingering = self.state.lingering
        with self._at_the_table():
            self.live.carry_on()
        if lingering and self.state.lingering:
            self._show_hand(self.state.hand_number + 1)

    def _take_back(self, _: str) -> None:
        with self._at_the_table() as seat:
            self.live.take_back(seat)

    # Between the people.

    def _set_names(self, text: str) -> None:
        self.panel = ""
        with self._at_the_table() as seat:
            if name := typed_names(text.replace("\n", " "), [""])[0]:
                self.live.rename(seat, name)

    def _new_game(self, _: str, rules: Rules | None = None) -> None:
        with self._at_the_table() as seat:
            self.live.wish(seat, Wish.REMATCH, wanted=True)

    def _choose_coach(self, _: str) -> None:
        """The players decide that together."""

    @on(Do.WISH)
    def _wish(self, value: str) -> None:
        name, _, answer = value.partition(" ")
        with self._at_the_table() as seat:
            if name in _AGREEMENTS:
                self.live.wish(seat, Wish(name), wanted=answer == "yes")

    @on(Do.SAY)
    def _say(self, phrase: str) -> None:
        self.panel = ""
        with self._at_the_table() as seat:
            self.live.say(seat, phrase)

    @on(Do.HAND_TO_BOT)
    def _hand_to_bot(self, _: str) -> None:
        seat = longest_away(self._sight)
        with self._at_the_table():
            if seat is not None and self.live.sight(seat).occupants[seat].away:
                self.live.hand_to_bot(seat)

    def review(self, _: str = "") -> Screen | None:
        over = self.state.view.winner is not None
        return review_screen(self.game, seat=self.state.seat, back=self) if over else None

    def route(self) -> Route:
        return Route() if self.live.one_game else Route("live")  # Back must not open a new table.

    def offers(self) -> dict[str, Route]:
        # A puzzle's verdict would be a hint.
        allowed = self._sight.full and Wish.HINTS in self._sight.agreed
        return super().offers() if allowed or self.state.view.winner is not None else {}

    def scene(self, words: Catalog) -> TableScene | SheetScene:  # type: ignore[override]
        if self._sight.full:
            return super().scene(words)
        scene = self._invite(self._sight, voice_at(self.state, words))
        scene["panel"] = self._open_panel(words) if self.panel in _BEFORE_THE_GAME else None
        return scene

    @property
    def _wishes(self) -> frozenset[Wish]:
        return self._sight.occupants[self.state.seat].wishes

    def _closing(self, words: Catalog, tone: str = "main") -> list[Button]:
        review = button(words.say("table.review"), Do.REVIEW)
        if self.live.one_game:
            return [button(words.say("live.done"), Do.GO_TO, tone=tone), review]
        asked = Wish.REMATCH in self._wishes
        return [button(words.say("live.rematch"), Do.NEW_GAME, tone=tone, off=asked), review]

    def _extra_tools(self, words: Catalog) -> list[Button]:
        return [
            button(voice_at(self.state, words).say("live.say"), Do.SHOW_PANEL, "say", icon="person")
        ]

    def _hold_up(self, words: Catalog) -> Message | None:
        return hold_up(self._sight, self.state, voice_at(self.state, words))

    def _note(self, words: Catalog) -> Message | None:
        voice = voice_at(self.state, words)
        return live_note(self._sight, self.state, voice, fleeting=self._fleeting)

    def _open_panel(self, words: Catalog) -> Panel | None:
        naming = name_section(self._sight, words)
        if self.panel == GAMES_PANEL and not self._sight.may_choose_game:
            return None
        if self.panel == "names":
            return panel(words, words.say("live.name.give"), [naming])
        if self.panel == "say":
            phrases = [button(words.say(f"live.phrase.{key}"), Do.SAY, key) for key in PHRASES]
            said: Section = {"title": words.say("live.say.title"), "buttons": phrases}
            return panel(words, voice_at(self.state, words).say("live.say"), [said])
        if self.panel != "options":
            return super()._open_panel(words)
        wishes = () if self.live.one_game else _AGREEMENTS
        sections = [naming, *(self._agreement(wish, words) for wish in wishes)]
        return panel(words, words.say("table.options"), sections + own_options(self.state, words))

    def _agreement(self, wish: Wish, words: Catalog) -> Section:
        answers = {f"{wish} {answer}": words.say(f"live.{answer}") for answer in ("yes", "no")}
        text = words.say("live.agreed" if wish in self._sight.agreed else "live.needs_all")
        chosen = f"{wish} {'yes' if wish in self._wishes else 'no'}"
        return choice(words.say(f"live.wish.{wish}"), Do.WISH, answers, chosen, text)


def _on_the_marble(state: TableState) -> object:
    """What a click is about: the moves of the hand in sight, and no signal."""
    return state.hand_number, state.steps[-1].hand.events
