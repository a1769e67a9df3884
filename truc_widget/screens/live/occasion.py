"""What a live game puts around its table: the invitation, table talk, and what all must agree."""

from ...engine import Rules
from ...match.live import Wish
from ...match.live.talk import PHRASES
from ...teaching.explanations.voice import Voice
from ...words.catalog import Catalog
from ..dashboard.deployment import Deployment
from ..links.route import CLASSMATE, Route
from ..parts.controls import button, choice
from ..parts.family import is_choosing
from ..parts.panels import panel
from ..saved.game import SavedGame
from ..saved.games import SavedGames
from ..scenes.intents import Do
from ..scenes.live import SheetScene
from ..scenes.parts import Panel, Section
from ..table.occasion import Occasion
from ..table.panels import own_options
from ..table.scene import Extras, review_button, voice_at
from .invitation import invitation, name_section, ways_in
from .keeping import keep_live_game
from .notes import INVITATION_PANEL, hold_up, live_note
from .seat import AGREEMENTS, LiveSeat


class LiveOccasion(Occasion):
    seat: LiveSeat

    def __init__(self, seat: LiveSeat, deployment: Deployment, games: SavedGames) -> None:
        super().__init__(seat)
        self._offer_other_games(games.learners)
        self._deployment, self._games = deployment, games

    def _ways_in(self, rules: Rules, words: Catalog) -> Section:
        """The opponent is whoever is invited."""
        choose = button(words.say("games.invite"), Do.CHOOSE_GAME, rules.id, tone="main")
        return {"title": "", "buttons": [choose]}

    def before_the_game(self, panel: str, words: Catalog) -> SheetScene | None:
        seat, address = self.seat, self._games.browser.address
        if seat.seen.full:
            return None
        opened = self.panel(panel, words) if panel == "rules" or is_choosing(panel) else None
        voice = voice_at(seat.state, words)
        return invitation(seat.live, self._deployment, address, seat.seen, voice, opened)

    def extras(self, words: Catalog) -> Extras:
        seen, state, voice = self.seat.seen, self.seat.state, voice_at(self.seat.state, words)
        if self.seat.live.one_game:
            way_on = button(words.say("live.done"), Do.GO_TO, tone="main")
        else:
            asked = Wish.REMATCH in seen.own.wishes
            way_on = button(words.say("live.rematch"), Do.NEW_GAME, tone="main", off=asked)
        return Extras(
            [way_on, review_button(words)],
            tools=[button(voice.say("live.say"), Do.SHOW_PANEL, "say", icon="person")],
            hold_up=hold_up(seen, state, voice),
            note=live_note(seen, state, voice, fleeting=self._deployment.fleeting),
        )

    def panel(self, name: str, words: Catalog) -> Panel | None:
        seen, state = self.seat.seen, self.seat.state
        if is_choosing(name) and not seen.may_choose_game:
            return None
        live, voice = self.seat.live, voice_at(state, words)
        naming = [name_section(seen, words)] if self.seat.may_rename else []
        if name == "names":
            return panel(words, words.say("live.name.give"), naming) if naming else None
        if name == INVITATION_PANEL:
            if not any(each.reopened and not each.person for each in seen.occupants):
                return None
            ways = ways_in(live, self._deployment, self._games.browser.address, voice)
            return panel(words, words.say("live.freed"), ways)
        if name == "say":
            phrases = [button(words.say(f"live.phrase.{key}"), Do.SAY, key) for key in PHRASES]
            said: Section = {"title": words.say("live.say.title"), "buttons": phrases}
            return panel(words, voice.say("live.say"), [said])
        if name == "options":
            wishes = () if live.one_game else AGREEMENTS
            shared = [*naming, *(self._agreement(w, words) for w in wishes), *self._seats(voice)]
            return panel(words, words.say("table.options"), shared + own_options(state, words))
        return super().panel(name, words)

    def _seats(self, voice: Voice) -> list[Section]:
        """For whoever may free a seat, about each of the other people."""
        seen = self.seat.seen
        return [
            {
                "title": voice.about(seat, "live.free.title"),
                "text": voice.say("live.free.text"),
                "buttons": [
                    button(voice.say("live.free"), Do.FREE_SEAT, seat, off=not other.missing)
                ],
            }
            for seat, other in enumerate(seen.occupants)
            if seen.may_free_seats and other.person and seat != seen.view.seat
        ]

    def _agreement(self, wish: Wish, words: Catalog) -> Section:
        seen = self.seat.seen
        answers = {f"{wish} {answer}": words.say(f"live.{answer}") for answer in ("yes", "no")}
        text = words.say("live.agreed" if wish in seen.agreed else "live.needs_all")
        chosen = f"{wish} {'yes' if wish in seen.own.wishes else 'no'}"
        return choice(words.say(f"live.wish.{wish}"), Do.WISH, answers, chosen, text)

    def route(self) -> Route:
        """Back must not open a new table."""
        return Route("live", opponent=CLASSMATE if self.seat.live.one_game else "")

    def offers(self) -> dict[str, Route]:
        seen = self.seat.seen
        hints = seen.full and Wish.HINTS in seen.agreed  # A puzzle's verdict would be one.
        return super().offers() if hints or seen.view.winner is not None else {}

    def saved(self) -> SavedGame | None:
        """Until the end, its text would show the other hands."""
        return SavedGame.of(self.seat) if self.seat.state.result else None

    def keep(self) -> None:
        keep_live_game(self.seat, self._games)
