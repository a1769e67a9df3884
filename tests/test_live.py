"""Live games without a server: sessions on one referee, woken as a host would wake them."""

import json
import shutil
import threading
from pathlib import Path

import pytest

import truc_widget as truc
from tests.games import cards_in, controls, strings
from tests.visitor import Tab
from truc_widget.match.live import Referee, referee
from truc_widget.match.live.presence import FAIR_WAIT
from truc_widget.screens.dashboard import Deployment
from truc_widget.screens.live.session import live_session

DEPLOYMENT = Deployment(live="/live/")
SHORT = truc.CATALAN.changed(target=3)


class Room:
    def __init__(self, path, rules=truc.CATALAN):
        self.path, self.now, self.guests = path, 1e9, []
        self.referee = Referee(path, lambda: self.now)
        self.live = self.referee.open(rules)

    def enter(self, visitor, storage=None, **options):
        self.guests.append(guest := Guest(self, visitor, storage, **options))
        self.settle()
        return guest

    def settle(self):
        for guest in self.guests:
            guest.session.refresh()
            guest.show(guest.session.scene)

    def restart(self):
        self.referee.close()
        self.referee, self.guests = Referee(self.path, lambda: self.now), []
        self.live = self.referee.find(self.live.key)

    def play_out(self):
        while self.live.game.winner is None:
            for guest in self.guests:
                offered = [c for c in controls(guest.frame) if c.get("action") and not c.get("off")]
                if [c for c in offered if c["value"] != "concede"]:
                    guest.send(offered[0]["do"], offered[0]["value"])
        for guest in self.guests:
            while guest.screen["winner"] is None:
                guest.send("continue")


class Guest(Tab):
    def __init__(self, room, visitor, storage, **options):
        self.room, self.visitor, self.heard = room, visitor, []
        session = live_session(DEPLOYMENT, visitor, room.live)
        session.send = self.heard.append
        super().__init__("", storage, session=session, **options)

    def send(self, *intent, **report):
        super().send(*intent, **report)
        self.room.settle()
        return self

    def leave(self):
        self.session.close()
        self.room.guests.remove(self)
        self.room.settle()

    def says(self, words):
        return any(words in text for text in strings(self.screen))


@pytest.fixture
def room(tmp_path):
    return Room(tmp_path / "live.sqlite")


def pair(room):
    """Two guests, the one to act first."""
    guests = [room.enter("anna"), room.enter("biel")]
    return guests[room.live.game.turn], guests[1 - room.live.game.turn]


def test_the_dashboard_leads_to_the_servers_route_or_says_that_there_is_none():
    tab = Tab("mode=live&rules=catalan_target3", deployment=DEPLOYMENT)
    assert (tab.screen["leave_for"], tab.query) == ("/live/new?rules=catalan_target3", "")
    assert "other ways" in Tab("mode=live").screen["text"]


def test_the_game_starts_when_the_seats_are_full_and_a_third_gets_none(room):
    anna = room.enter("anna").send("names", "anna")
    assert anna.screen["invitation"] == f"http://192.168.1.20:8866/live/{room.live.key}"
    assert not cards_in(anna.scene)
    biel = room.enter("biel", languages=["ca"])
    assert (anna.scene["lang"], biel.scene["lang"], biel.frame["seats"][1]["name"]) == (
        "en",
        "ca",
        "Anna",
    )
    third = room.enter("carme")
    assert third.says("is taken") and not cards_in(third.scene)


def test_no_hidden_card_and_no_seed_leaves_the_server_before_the_end(tmp_path):
    room = Room(tmp_path / "live.sqlite", SHORT)
    guests = room.enter("anna"), room.enter("biel")
    for guest in guests:
        guest.send("share", can_store=False).send("panel")
    room.play_out()
    game = room.live.game
    assert game.seed.bit_length() > 100
    for seat, guest in enumerate(guests):
        for scene in guest.heard:
            if str(game.seed) in json.dumps(scene):
                assert scene["store"] and '"over": true' in str(scene["store"])
            for frame in scene["screen"].get("frames", ()):
                last = game.view(seat).steps(frame["id"])[-1]
                known = {*game.deals[frame["id"]][seat], *last.hand.played(1 - seat)}
                assert cards_in(frame) <= set(map(str, known))


def test_a_move_from_two_pages_of_one_seat_is_played_once(room):
    first, _ = pair(room)
    twin = room.enter(first.visitor)
    for page in (first, twin):  # Neither hears of the other's.
        Tab.send(page, "act", "concede")
    assert sum(room.live.game.score) == 1


def test_a_click_is_not_lost_to_a_phrase_that_crosses_it(room):
    first, second = pair(room)
    seen = first.scene
    second.send("say", "bluffing")
    assert first.says("You are bluffing")
    first.scene = seen
    assert first.send("act", "truc").room.live.game.moves


def test_only_the_fixed_phrases_are_passed_on(room):
    first, second = pair(room)
    second.send("say", "<b>free chat</b>")
    assert not first.says("free chat")


@pytest.mark.parametrize(("wish", "tool"), [("hints", "hint"), ("take_backs", "take_back")])
def test_help_is_off_until_both_agree(room, wish, tool):
    first, second = pair(room)
    if tool == "take_back":
        first.send("act", "truc")

    def works():
        moves = room.live.game.moves
        return first.send(tool).says("Numbers") or room.live.game.moves != moves

    first.send("wish", f"{wish} yes").send("coach", "hints")
    assert second.says("would like") and not works()
    second.send("wish", f"{wish} yes")
    assert works()


def test_a_restart_brings_back_the_same_move(room):
    first, _ = pair(room)
    before = first.send("names", "Anna").send("act", "truc").frame
    room.restart()
    assert room.enter(first.visitor).frame == before


def test_a_seat_goes_to_a_bot_only_after_a_fair_wait_and_comes_back(room):
    first, second = pair(room)
    second.leave()
    assert first.send("act", "truc").says("is away")
    first.send("hand_to_bot")
    assert len(room.live.game.moves) == 1
    room.now += FAIR_WAIT
    first.send("hand_to_bot")
    assert len(room.live.game.moves) > 1
    room.enter(second.visitor)
    assert room.live.match.bots == (None, None)


def test_each_gets_the_review_and_a_rematch_has_a_fresh_seed(room):
    first, second = pair(room)
    room.play_out()
    old = room.live.game
    assert first.send("review").screen["kind"] == "review"
    first.send("leave").send("new_game").send("review")
    assert second.says("wants a rematch")
    second.send("new_game")
    assert room.live.game.seed != old.seed and first.screen["kind"] == "table"
    for guest in (first, second):
        assert len(Tab("mode=review", guest.storage).screen["games"]) == 1


def test_a_code_cannot_be_found_by_trying(room):
    assert room.referee.by_code(f" {room.live.code.lower()} ", "here") is room.live
    for _ in range(referee.WRONG_CODES[0]):
        with pytest.raises(truc.TrucError, match="No table"):
            room.referee.by_code("000000", "here")
    with pytest.raises(truc.TrucError, match="too many tries"):
        room.referee.by_code(room.live.code, "here")
    pair(room)
    with pytest.raises(truc.TrucError, match="No table"):
        room.referee.by_code(room.live.code, "elsewhere")


def test_old_tables_expire(room):
    room.enter("anna").leave()
    room.now += referee.LIFETIME + 1
    assert room.referee.find(room.live.key) is None
    room.restart()
    assert room.live is None


def test_format_1_opens(tmp_path):
    path = shutil.copy(Path(__file__).parent / "samples" / "live-1.sqlite", tmp_path)
    live = Referee(Path(path), lambda: 1e9).find("sample")
    assert (live.seat_of("biel"), live.chairs[0].name, len(live.game.moves)) == (1, "Anna", 1)


@pytest.mark.parametrize("binder", ["", "https://mybinder.org/v2/gh/a/b/HEAD?urlpath=x"])
def test_with_no_server_a_friend_is_offered_a_challenge_or_binder(binder):
    tab = Tab("mode=live&rules=truco-2", deployment=Deployment(binder=binder))
    said = " ".join(strings(tab.screen))
    assert "challenge" in said.lower()
    assert ("Binder" in said) == bool(binder)
    if binder:
        launch = tab.press("Go to Binder").screen["leave_for"]
        assert launch == f"{binder}%3Fmode%3Dlive%26rules%3Dtruco-2"


@pytest.mark.parametrize(
    ("rules", "tools"),
    [("catalan", ["More games"]), ("cafe-2", ["Start with a bot", "More games", "Rules"])],
)
def test_only_an_invitation_to_another_game_offers_its_bots_and_its_rules(tmp_path, rules, tools):
    anna = Room(tmp_path / "live.sqlite", truc.rules(rules)).enter("anna")
    assert [button["label"] for button in anna.screen["buttons"]] == tools


def test_a_table_that_is_forgotten_in_mid_write_does_not_come_back(room):
    live, write = room.live, room.live.keep
    forgetting = threading.Thread(target=room.referee.forget, args=[live.key])

    def write_late(game):
        forgetting.start()
        forgetting.join(0.2)  # It has to wait for this write, if all is well.
        return write(game)

    live.keep = write_late
    live.rename(0, "Anna")
    forgetting.join()
    room.referee.erase_forgotten()
    room.restart()
    assert room.live is None


def test_a_game_between_people_who_gave_no_names_is_not_listed_as_one_at_this_screen(tmp_path):
    room = Room(tmp_path / "live.sqlite", SHORT)
    anna, _ = pair(room)
    room.play_out()
    (row,) = anna.send("go_to", "mode=review").screen["games"]
    assert "Player A" in row["open"]["note"] and "this screen" not in row["open"]["note"]
