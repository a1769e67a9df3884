"""The explorer: set up any position with buttons, and see what the solution says about it."""

from ...engine import CARDS_EACH, Action, Card, Rules, Say, Seat, View, other
from ...engine.cards import Pack
from ...players import PLAYERS
from ...players.roster import with_known_habits
from ...strategy.chances import SOLUTIONS
from ...teaching.adviser.graded.verdict import Verdict, suggested
from ...teaching.adviser.remarks import move_name, opponent_name
from ...teaching.explanations.rule_book import game_name
from ...teaching.explanations.voice import Voice
from ...words.catalog import Catalog
from ..links.offers import position_of, puzzle_offer
from ..links.route import Route
from ..parts.controls import button, face
from ..scenes.explorer import BestMove, CardSetup, ExplorerScene, PlaySetup, SideSetup
from ..scenes.intents import Do
from ..scenes.parts import Button, Face
from ..screen import Screen, on
from . import position
from .chart import chart
from .odds import belief, score_map

TABS = ("chart", "belief", "map")


class ExplorerScreen(Screen):
    def __init__(self, view: View | None = None, back: Screen | None = None) -> None:
        self.back = back
        self._view = position.opened(view)
        self._tab = TABS[0]
        self._place = 0  # Of the card that the next rank replaces.
        self._triangle = ""  # The chart's, if one was asked for.

    @classmethod
    def at(cls, route: Route) -> "ExplorerScreen":
        """As `route` left it, even at the end of a hand."""
        view = route.position.view(0).steps(0)[-1] if route.position else None
        if view is None and route.rules:
            view = position.first_position(route.rules)
        screen = cls(view)
        if view and view.turn is None and None not in view.dealt.cards[0]:
            screen._view = view
        screen._show_tab(route.tab)
        return screen

    @property
    def view(self) -> View:
        """The position now set up."""
        return self._view

    @property
    def only_pack(self) -> Pack:
        return self._view.rules.pack

    def set_up(self, view: View | None) -> None:
        self._view = position.opened(view)

    @on(Do.LEAVE_EXPLORER)
    def _leave(self, _: str) -> Screen | None:
        return self.back

    # A value that no control offers changes nothing.

    @on(Do.SHOW_TAB)
    def _show_tab(self, tab: str) -> None:
        self._tab = tab if tab in TABS else self._tab

    @on(Do.SHOW_TRIANGLE)
    def _show_triangle(self, best: str) -> None:
        self._triangle = best

    def rest(self, coming: Do | None = None) -> None:
        if coming in (Do.SET_RANK, Do.EXPLORE_GAME):  # The chart follows the new hand.
            self._triangle = ""

    @on(Do.EXPLORE_GAME)
    def _explore_game(self, id: str) -> None:
        rules = next((rules for rules in self._games if rules.id == id), self._view.rules)
        if rules != self._view.rules:
            self._view, self._place = position.first_position(rules), 0

    @on(Do.CHOOSE_CARD)
    def _choose_card(self, value: str) -> None:
        self._place = next((n for n in _numbers(value)[:1] if n < CARDS_EACH), self._place)

    @on(Do.SET_RANK)
    def _set_rank(self, value: str) -> None:
        view, card, ranks = self._view, self._chosen, _numbers(value)
        if card and ranks and ranks[0] in position.ranks_left(view, without=card):
            self._view = position.with_card(view, card, ranks[0])
            self._place = (view.dealt.cards[view.seat].index(card) + 1) % CARDS_EACH

    @on(Do.SET_HAND)
    def _set_hand(self, value: str) -> None:
        seat, ranks = self._view.turn, _numbers(value)
        if seat is not None and len(ranks) == self._view.hand.cards_left(seat):
            self._view = position.with_hand(self._view, seat, ranks)

    @on(Do.SET_SCORE)
    def _set_score(self, value: str) -> None:
        if len(points := _numbers(value)) == len(self._view.score):
            self._view = position.with_score(self._view, *points)

    @on(Do.STEP_SCORE)
    def _step_score(self, value: str) -> None:
        mine, theirs = self._score
        scores = {
            "mine less": (mine - 1, theirs),
            "mine more": (mine + 1, theirs),
            "theirs less": (mine, theirs - 1),
            "theirs more": (mine, theirs + 1),
        }
        if value in scores:
            self._view = position.with_score(self._view, *scores[value])

    @on(Do.SET_MA)
    def _set_ma(self, whose: str) -> None:
        seats = {"mine": self._view.seat, "theirs": other(self._view.seat)}
        self._view = position.with_ma(self._view, seats.get(whose, self._view.ma))

    @on(Do.ADD_MOVE)
    def _add_move(self, text: str) -> None:
        view = self._view
        offered = {str(move): move for move in position.next_moves(view)}
        if text in offered and view.turn is not None:
            self._view = view.after(view.turn, offered[text])

    @on(Do.UNDO_MOVE)
    def _undo_move(self, _: str) -> None:
        self._view = self._view.steps()[-2:][0]

    @on(Do.CLEAR_MOVES)
    def _clear_moves(self, _: str) -> None:
        self._view = self._view.steps()[0]

    def route(self) -> Route:
        moved = self._view != position.opened(None)
        tab = "" if self._tab == TABS[0] else self._tab
        return Route("explore", position=position_of(self._view) if moved else None, tab=tab)

    def offers(self) -> dict[str, Route]:
        return {"position": self.route()} | puzzle_offer(self._view, self._opponent)

    def summary(self, words: Catalog) -> str:
        rules = self._view.rules
        mine, theirs = map(rules.amount, self._score)
        key = "explorer.summary.named" if rules.needs_naming else "explorer.summary"
        return words.say(key, game=game_name(rules, words), mine=mine, theirs=theirs)

    def scene(self, words: Catalog) -> ExplorerScene:
        view, blank = self._view, self._blank(words)
        tab = "" if blank else self._tab
        names: dict[int, str] = {other(view.seat): words.say("explorer.opponent")}
        voice = Voice(words, view.seat, names, view.rules)
        leave = button(words.say("explorer.leave"), Do.LEAVE_EXPLORER, icon="back", key="Escape")
        return {
            "kind": "explorer",
            "title": words.say("explorer.title"),
            "back": leave if self.back else None,
            "games": [self._game_button(rules, words) for rules in self._games],
            "sides": [self._side(voice, view.seat), self._side(voice, other(view.seat))],
            "cards": self._cards(words),
            "play": self._play(voice),
            "advice": self._advice(voice),
            "waiting": words.say("explorer.waiting") if view.turn == other(view.seat) else "",
            "tabs": [
                button(words.say(f"explorer.tab.{name}"), Do.SHOW_TAB, name, on=name == self._tab)
                for name in TABS
            ],
            "chart": chart(view, voice, self._triangle) if tab == "chart" else None,
            "belief": belief(view, words) if tab == "belief" else None,
            "map": score_map(view, voice) if tab == "map" else None,
            "blank": blank,
        }

    @property
    def _games(self) -> list[Rules]:
        """Those to choose among. Behind a review there is only its own."""
        return [] if self.back else list(SOLUTIONS)

    def _game_button(self, rules: Rules, words: Catalog) -> Button:
        chosen = rules == self._view.rules
        return button(game_name(rules, words), Do.EXPLORE_GAME, rules.id, on=chosen)

    @property
    def _opponent(self) -> str:
        """Of the game whose review this was opened from, if any."""
        review = self.back.offers().get("review") if self.back else None
        return review.opponent if review else ""

    @property
    def _score(self) -> tuple[int, int]:
        """At the deal, with the seat's own points first."""
        view = self._view
        return view.dealt.score[view.seat], view.dealt.score[other(view.seat)]

    @property
    def _chosen(self) -> Card | None:
        """The card that the next rank replaces. One that has been played stays as it is."""
        dealt = self._view.dealt.cards[self._view.seat]
        in_turn = dealt[self._place :] + dealt[: self._place]
        return next((card for card in in_turn if card in self._view.cards), None)

    def _side(self, voice: Voice, seat: Seat) -> SideSetup:
        view = self._view
        whose, points = "mine" if seat == view.seat else "theirs", view.dealt.score[seat]
        ends = {"less": 0, "more": view.rules.target - 1}
        steps = {
            way: button(
                voice.about(seat, f"explorer.{way}"),
                Do.STEP_SCORE,
                f"{whose} {way}",
                off=points == end,
            )
            for way, end in ends.items()
        }
        ma = button(voice.say("board.ma"), Do.SET_MA, whose, on=seat == view.ma)
        return {
            "name": voice.label(seat),
            "score": _score_lines(points, view.rules, voice.words),
            "ma": {**ma, "note": voice.about(seat, "explorer.ma")},
            "less": steps["less"],
            "more": steps["more"],
        }

    def _cards(self, words: Catalog) -> CardSetup:
        view, chosen = self._view, self._chosen
        left = position.ranks_left(view, without=chosen) if chosen else []
        places: list[Face] = [
            {
                **face(card, words),
                "do": Do.CHOOSE_CARD,
                "value": str(place),
                "on": card == chosen,
                "off": card not in view.cards,
                "note": "" if card in view.cards else words.say("explorer.played"),
            }
            for place, card in enumerate(view.dealt.cards[view.seat])
        ]
        ranks = [
            button(view.rules.pack.index_of(rank, words), Do.SET_RANK, rank, off=rank not in left)
            for rank in view.rules.ranks
        ]
        return {
            "title": words.say("explorer.cards"),
            "prompt": words.say("explorer.cards.prompt"),
            "places": places,
            "ranks": ranks,
        }

    def _play(self, voice: Voice) -> PlaySetup:
        view, made = self._view, self._view.hand.moves

        def short(action: Action) -> str:
            if isinstance(action, Card):
                return view.rules.pack.index_of(action.rank, voice.words)
            return voice.say(f"say.{action}")

        def tone(action: Action) -> str:
            if isinstance(action, Card):
                return "card"
            return "call" if action in view.rules.calls else "say"

        return {
            "title": voice.say("explorer.play"),
            "empty": voice.say("explorer.play.empty"),
            "moves": [
                {"who": voice.label(e.seat), "what": short(e.action), "mine": e.seat == view.seat}
                for e in made
            ],
            "prompt": _prompt(view, voice),
            "next": [
                button(
                    short(move),
                    Do.ADD_MOVE,
                    move,
                    tone=tone(move),
                    note=move_name(move, voice),
                )
                for move in position.next_moves(view)
            ],
            "tools": [
                button(
                    voice.say("explorer.undo"), Do.UNDO_MOVE, icon="undo", key="u", off=not made
                ),
                button(voice.say("explorer.reset"), Do.CLEAR_MOVES, icon="close", off=not made),
            ],
        }

    def _advice(self, voice: Voice) -> BestMove | None:
        if self._view.turn != self._view.seat:
            return None
        best, words = suggested(self._view), voice.words
        heads, rows, footnotes = best.numbers(words)
        title, lines = best.title(words), best.why(words)
        lines += self._in_the_game(best, voice) or footnotes
        return {"title": title, "lines": lines, "figures": {"heads": heads, "rows": rows}}

    def _in_the_game(self, best: Verdict, voice: Voice) -> list[str]:
        """The explorer shows best play, and the review behind it may have named another move."""
        opponent = with_known_habits(PLAYERS.get(self._opponent), self._view.rules)
        there = suggested(self._view, opponent).action
        if best.appraisal.same_move(there, best.action):
            return []
        name = opponent_name(opponent, voice.words)
        return [voice.say("numbers.in_the_game", name=name, move=move_name(there, voice))]

    def _blank(self, words: Catalog) -> str:
        """Why the open tab has nothing to show."""
        view = self._view
        if self._tab != "map" and view.turn is None:
            return words.say("explorer.blank.over")
        if self._tab == "belief" and not view.hand.cards_left(other(view.seat)):
            return words.say("explorer.blank.no_cards")
        return ""


def _score_lines(points: int, rules: Rules, words: Catalog) -> list[str]:
    amount = rules.amount(points)
    return [str(points)] if amount.is_plain else [*amount.heaps(words)]


def _prompt(view: View, voice: Voice) -> str:
    hand = view.hand
    if hand.outcome is None:
        key = "explorer.last_point" if view.open_call is Say.LAST_POINT else "explorer.next"
        return voice.about(view.turn or 0, key, stake=view.stake, asked=hand.next_stake)
    if hand.outcome.winner is None:
        return voice.say("explorer.void")
    return voice.about(hand.outcome.winner, "explorer.over", points=hand.outcome.points)


def _numbers(value: str) -> list[int]:
    return [int(word) for word in value[:20].split() if word.isdecimal()]
