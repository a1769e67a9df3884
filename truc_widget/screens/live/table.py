"""One seat's table at a live game. It hears of changes only when its session asks."""

from collections.abc import Callable
from dataclasses import replace

from ...engine import Game, IllegalAction, Rules, Seat
from ...engine.events import Acted
from ...match.live import LiveGame, Wish
from ...match.live.game import FAIR_WAIT, PHRASES
from ...strategy.chances import is_solved
from ...teaching.explanations.voice import Voice
from ...words.catalog import Catalog
from ..links.offers import puzzle_offer
from ..links.route import Route
from ..parts.controls import button, choice
from ..parts.opponents import HUMAN, worded_names
from ..parts.panels import panel
from ..scenes.intents import Do
from ..scenes.live import SheetScene
from ..scenes.parts import Button, Message, Panel, Section
from ..scenes.table import TableScene
from ..screen import Screen, on
from ..table.names import typed_names
from ..table.scene import own_options
from ..table.screen import TableScreen
from ..table.state import Help, TableState
from .invitation import name_section

_AGREEMENTS = (Wish.HINTS, Wish.TAKE_BACKS)


class LiveTable(TableScreen):
    """`invite` draws the invitation. With `fleeting`, the game ends when its server does."""

    def __init__(
        self, live: LiveGame, seat: Seat, invite: Callable[[Catalog], SheetScene], *, fleeting: bool
    ) -> None:
        self.live, self.match, self.opponent = live, live.match, HUMAN
        self._invite, self._fleeting = invite, fleeting
        with live.lock:
            self._start(seat, Help())
            self.catch_up()

    @property
    def game(self) -> Game:
        return self._game.named(self.state.names)

    def _start(self, seat: Seat, help: Help) -> None:
        self._game, view = self.live.game, self.match.view(seat)
        # After a reload, a hand that has just ended is still to be seen.
        ended = view.dealt.number > 0 and not view.hand.events
        state = TableState(view, None, view.dealt.number - ended, help, apart=True)
        self.state = replace(state, news_from=max(len(state.steps) - 2, 0))

    def catch_up(self) -> bool:
        """Take in what has happened. Returns whether the game itself has moved."""
        live, seat = self.live, self.state.seat
        with live.lock:
            moved = live.game.seed != self._game.seed or self.match.view(seat) != self.state.view
            if live.game.seed != self._game.seed:
                self._start(seat, Help(detail=self.state.help.detail))
            elif moved:
                self._game = live.game
                self._hear()
            coach = "hints" if live.agreed(Wish.HINTS) else "off"
            self._set(
                names=tuple(
                    chair.name or ("" if chair.holder else chair.bot) for chair in live.chairs
                ),
                help=replace(self.state.help, coach=coach),
                hint_step=self.state.hint_step * (coach != "off"),
                may_take_back=live.agreed(Wish.TAKE_BACKS) and live.game.winner is None,
            )
        return moved

    def _play(self, text: str) -> None:
        seen = sum(isinstance(event, Acted) for event in self.state.view.events)
        try:
            self.live.act(self.state.seat, text, seen)
        except IllegalAction:
            self.catch_up()
            raise
        self.catch_up()

    def deal(self, _: str = "") -> None:
        self.live.carry_on()
        self.catch_up()
        if self.state.lingering:
            self._show_hand(self.state.hand_number + 1)

    def _take_back(self, _: str) -> None:
        self.live.take_back(self.state.seat)
        self.catch_up()

    def _set_names(self, text: str) -> None:
        seat, names = self.state.seat, self.state.names
        name = typed_names(text.replace("\n", " "), ("", ""))[0]
        taken = (other.casefold() for place, other in enumerate(names) if place != seat)
        if name:
            self.live.rename(seat, f"{name} 2" if name.casefold() in taken else name)
        self.panel = ""
        self.catch_up()

    def _new_game(self, _: str, rules: Rules | None = None) -> None:
        self.live.wish(self.state.seat, Wish.REMATCH, wanted=True)
        self.catch_up()

    def _choose_coach(self, _: str) -> None:
        """The players decide that together."""

    @on(Do.WISH)
    def _wish(self, value: str) -> None:
        name, _, answer = value.partition(" ")
        if name in _AGREEMENTS:
            self.live.wish(self.state.seat, Wish(name), wanted=answer == "yes")
        self.catch_up()

    @on(Do.SAY)
    def _say(self, phrase: str) -> None:
        self.live.say(self.state.seat, phrase)
        self.panel = ""

    @on(Do.HAND_TO_BOT)
    def _hand_to_bot(self, _: str) -> None:
        for seat in self._away():
            self.live.hand_to_bot(seat)
        self.catch_up()

    def review(self, _: str = "") -> Screen | None:
        from ..review.screen import ReviewScreen  # It needs numpy, and a plain game does not.

        over = self.state.view.winner is not None
        return ReviewScreen(self.game, seat=self.state.seat, back=self) if over else None

    def route(self) -> Route:
        return Route() if self.live.one_game else Route("live")  # Back must not open a new table.

    def offers(self) -> dict[str, Route]:
        state = self.state
        if state.view.winner is not None:
            return super().offers()
        # A puzzle's verdict would be a hint.
        allowed = self.live.full and self.live.agreed(Wish.HINTS)
        return puzzle_offer(state.view) if allowed and not state.hand_over else {}

    def scene(self, words: Catalog) -> TableScene | SheetScene:  # type: ignore[override]
        return super().scene(words) if self.live.full else self._invite(words)

    def _others(self) -> list[Seat]:
        return [seat for seat in range(len(self.live.chairs)) if seat != self.state.seat]

    def _away(self) -> list[Seat]:
        return [seat for seat in self._others() if self.live.away_for(seat) is not None]

    def _voice(self, words: Catalog) -> Voice:
        return Voice(words, self.state.seat, worded_names(self.state.names, words))

    def _closing(self, words: Catalog, tone: str = "main") -> list[Button]:
        buttons = []
        if is_solved(self.state.view.rules):
            buttons.append(button(words.say("table.review"), Do.REVIEW))
        if self.live.one_game:
            return [button(words.say("live.done"), Do.GO_TO, tone=tone), *buttons]
        asked = Wish.REMATCH in self.live.chairs[self.state.seat].wishes
        return [button(words.say("live.rematch"), Do.NEW_GAME, tone=tone, off=asked), *buttons]

    def _extra_tools(self, words: Catalog) -> list[Button]:
        return [button(words.say("live.say"), Do.SHOW_PANEL, "say", icon="person")]

    def _note(self, words: Catalog) -> Message | None:
        """The most pressing thing about the others."""
        live, voice, over = self.live, self._voice(words), self.state.view.winner is not None
        own = live.chairs[self.state.seat].wishes

        def note(title: str, *lines: str, buttons: list[Button] | None = None) -> Message:
            return {"tone": "note", "title": title, "lines": [*lines], "buttons": buttons or []}

        for seat in self._away():
            if over or (live.away_for(seat) or 0) < FAIR_WAIT:
                wait = [] if over else [words.say("live.away.wait", seconds=FAIR_WAIT)]
                return note(voice.about(seat, "live.away"), *wait)
            hand_over = button(words.say("live.away.bot"), Do.HAND_TO_BOT, tone="main")
            return note(voice.about(seat, "live.away"), buttons=[hand_over])
        if (phrase := live.phrase) and phrase.moves == len(live.game.moves):
            return note(voice.label(phrase.seat), words.say(f"live.phrase.{phrase.key}"))
        for seat in self._others():
            chair = live.chairs[seat]
            if Wish.REMATCH in chair.wishes:
                return note(voice.about(seat, "live.wants.rematch"))
            if self.state.has_moved and self.state.deciding:
                continue  # The prompt matters more.
            if chair.bot and chair.holder:
                return note(voice.about(seat, "live.stand_in"))
            for wish in sorted(chair.wishes - own):
                agree = button(words.say("live.agree"), Do.WISH, f"{wish} yes")
                return note(voice.about(seat, f"live.wants.{wish}"), buttons=[agree])
        if Wish.REMATCH in own:
            return note(words.say("live.rematch.asked"))
        if self.state.has_moved or over:
            return None
        lines = [words.say("live.fleeting")] if self._fleeting else []
        if live.chairs[self.state.seat].name:
            return note(words.say("live.begun"), *lines) if lines else None
        naming = button(words.say("live.name.give"), Do.SHOW_PANEL, "names")
        return note(words.say("live.begun"), *lines, buttons=[naming])

    def _open_panel(self, words: Catalog) -> Panel | None:
        naming = name_section(self.live, self.state.seat, words)
        if self.panel == "names":
            return panel(words, words.say("live.name.give"), [naming])
        if self.panel == "say":
            phrases = [button(words.say(f"live.phrase.{key}"), Do.SAY, key) for key in PHRASES]
            said: Section = {"title": words.say("live.say.title"), "buttons": phrases}
            return panel(words, words.say("live.say"), [said])
        if self.panel != "options":
            return super()._open_panel(words)
        wishes = () if self.live.one_game else _AGREEMENTS[not is_solved(self.state.view.rules) :]
        sections = [naming, *(self._agreement(wish, words) for wish in wishes)]
        return panel(words, words.say("table.options"), sections + own_options(self.state, words))

    def _agreement(self, wish: Wish, words: Catalog) -> Section:
        answers = {f"{wish} {answer}": words.say(f"live.{answer}") for answer in ("yes", "no")}
        wanted = wish in self.live.chairs[self.state.seat].wishes
        text = words.say("live.agreed" if self.live.agreed(wish) else "live.needs_all")
        chosen = f"{wish} {'yes' if wanted else 'no'}"
        return choice(words.say(f"live.wish.{wish}"), Do.WISH, answers, chosen, text)
