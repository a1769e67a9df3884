"""Coming back to a live table, freeing a seat, and a player who never moves."""

import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

import truc_widget as truc
from tests.games import cards_in, controls
from tests.test_desk import School
from tests.test_live import DEPLOYMENT, SHORT, Room, pair
from tests.visitor import Tab
from truc_widget.match.live import seating, talk
from truc_widget.match.live.chairs import LiveChair
from truc_widget.match.live.game import digest
from truc_widget.match.live.presence import FAIR_WAIT, LONGEST_THINK
from truc_widget.screens.live.session import live_session

FOUR = ("anna", "biel", "carme", "dani")


def room_for(tmp_path, rules=SHORT):
    room = Room(tmp_path / "live.sqlite", rules)
    room.live.keep = lambda _: True  # The disk is slow.
    return room


@pytest.fixture
def room(tmp_path):
    return room_for(tmp_path)


def wait(room, seconds):
    room.now += seconds
    room.settle()


def offers(guest, label):
    return any(c["label"] == label and not c.get("off") for c in controls(guest.screen))


def move(live):
    """A card if one may be played, which ends no hand early."""
    view = live.game.view(live.game.turn)
    cards = [card for card in view.cards if card in view.legal_actions]
    live.act(view.seat, (cards or view.legal_actions)[0], len(live.game.moves))


def finish(room):
    while room.live.game.winner is None:
        move(room.live)
    room.play_out()


def new_tab(guest, query=""):
    server = replace(DEPLOYMENT, find_table=guest.room.referee.find)
    return Tab(query, dict(guest.storage), session=live_session(server, guest.visitor))


def test_home_does_not_offer_a_seat_that_was_freed(room):
    anna, biel = room.enter("anna"), room.enter("biel")
    biel.leave()
    wait(room, FAIR_WAIT)
    assert offers(new_tab(biel), "Back to your live game")
    anna.press("Free the seat")
    room.enter("biel elsewhere")
    assert not offers(new_tab(biel), "Back to your live game")


def test_home_and_play_lead_back_from_a_new_tab_until_the_game_is_over(room):
    anna, path = room.enter("anna"), f"/live/{room.live.key}"
    assert offers(new_tab(anna), "Back to your invitation")
    assert new_tab(anna, "mode=play").screen["kind"] == "table"
    anna.leave()
    room.enter("biel")
    home = new_tab(anna).press("Back to your live game")
    assert home.screen["leave_for"] == f"{path}?mode=live"
    play = new_tab(anna, "mode=play&lang=ca")
    assert play.screen["leave_for"] == f"{path}?mode=play&lang=ca"
    while room.live.game.winner is None:
        move(room.live)
    assert not offers(new_tab(anna), "Back to your live game")


def test_a_kernels_home_leads_back_only_to_this_learners_table_on_this_server(room):
    anna, _ = pair(room)
    stored = anna.send("names", "Anna").storage

    def offered(storage, deployment=DEPLOYMENT):
        return offers(Tab("", dict(storage), deployment=deployment), "Back to your live game")

    assert offered(stored) and not offered(stored, replace(DEPLOYMENT, live="/next/live/"))
    hub = replace(DEPLOYMENT, live="/user/biel/live/", reach="hub")
    abroad = {key: text.replace("/live/", "//example.org/") for key, text in stored.items()}
    assert offered(stored, hub) and not offered(abroad, hub)
    marc = Tab("", dict(stored))
    marc.session.parts[0].games.learners.sign_in("Marc")
    assert not offered(marc.send("report").storage)
    finish(room)
    assert not offered(stored)


def test_format_1_of_the_way_back_opens_for_a_week(monkeypatch):
    text = (Path(__file__).parent / "samples" / "live-bookmark-1.json").read_text("utf-8")
    for days, offered in ((1, True), (8, False)):
        monkeypatch.setattr(time, "time", lambda days=days: 1798687320 + days * 24 * 3600)
        home = Tab("", {"truc.live.sample": text}, deployment=DEPLOYMENT)
        assert offers(home, "Back to your live game") == offered


def test_home_at_a_tables_address_reloads_as_home(room):
    anna, _ = pair(room)
    query = anna.send("go_to", "").query
    again = Tab(query, anna.storage, session=live_session(DEPLOYMENT, anna.visitor, room.live))
    assert again.screen["kind"] == "home"
    assert again.press("Back to your live game").screen["kind"] == "table"


@pytest.mark.parametrize("way", [("review", ""), ("go_to", "mode=review")])
def test_a_player_in_the_review_can_answer_a_rematch(room, way):
    first, second = pair(room)
    finish(room)
    seed = room.live.game.seed
    first.send(*way)
    second.send("new_game")
    assert first.says("wants a rematch")
    assert first.send("rematch", "no").query != "mode=live" and second.says("No rematch")
    second.send("new_game")
    assert first.send("rematch", "yes").query == "mode=live" and room.live.game.seed != seed


def test_a_wish_for_a_rematch_lapses_when_its_asker_leaves(room):
    first, second = pair(room)
    finish(room)
    first.send("new_game").leave()
    assert not second.says("wants a rematch")
    assert second.send("new_game").room.live.game.winner is not None


def test_a_seat_that_is_freed_before_any_move_gets_new_cards(room):
    anna, chat = room.enter("anna"), room.enter("biel in a chat")
    biel, seed = room.enter("biel"), room.live.game.seed
    assert biel.says("Free the seat")
    assert "stays theirs" in anna.send("free_seat", "1").scene["problem"]
    chat.leave()
    assert anna.send("free_seat", "1").scene["problem"]  # It may be only a reload.
    wait(room, FAIR_WAIT)
    assert anna.press("Free the seat").screen["invitation"]
    assert biel.press("Sit down").screen["kind"] == "table" and room.live.game.seed != seed


def test_options_do_not_cover_the_game_after_a_seat_is_freed_from_them(room):
    anna, chat = room.enter("anna"), room.enter("biel in a chat")
    chat.leave()
    wait(room, FAIR_WAIT)
    assert anna.press("Options").screen["panel"]
    anna.send("free_seat", "1")
    room.enter("biel")
    assert anna.screen["kind"] == "table" and not anna.screen["panel"]


@pytest.mark.parametrize("rules", ["catalan", "cafe-4"])
def test_whoever_takes_a_freed_seat_sees_no_card_of_a_hand_in_play(tmp_path, rules):
    room = Room(tmp_path / "live.sqlite", truc.rules(rules))
    names = FOUR[: room.live.game.rules.seats]
    anna, biel, *others = map(room.enter, names)
    move(room.live)
    biel.leave()
    wait(room, FAIR_WAIT)
    for other in others:
        assert other.send("free_seat", "1").scene["problem"]
    anna.press("Free the seat")
    room.restart()
    live = room.live
    live.keep = lambda _: True
    assert room.referee.by_code(live.code, "here") is live
    for name in set(names) - {"biel"}:
        live.arrive(name)
    spy = room.enter("anna in a private window")
    for do in ("hint", "share", "resume_seat", "continue", "review"):
        assert spy.send(do).says("next hand") and not cards_in(spy.scene)
    while live.game.hand_number == 0:
        move(live)
    room.settle()
    assert spy.frame["id"] > 0 and not any(live.match.bots)
    for seat in range(len(names)):
        talk.wish(live, seat, "take_backs", wanted=True)
    with pytest.raises(truc.TrucError, match="changed hands"):
        for _ in range(9):
            live.take_back(0)


def test_a_hand_that_was_seen_and_taken_back_is_not_dealt_to_a_newcomer(tmp_path):
    room = Room(tmp_path / "live.sqlite")
    live = room.live
    for name in FOUR[:2]:
        talk.wish(live, live.arrive(name), "take_backs", wanted=True)
    while live.game.hand_number == 0:
        move(live)
    live.take_back(1)
    room.restart()
    live = room.live
    live.arrive("anna")
    room.now += FAIR_WAIT
    seating.free_seat(live, 0, 1)
    newcomer = room.enter("carme")
    while live.game.hand_number < 2:
        assert newcomer.says("next hand")
        move(live) if live.game.turn == 0 else live.carry_on()
        room.settle()
    assert newcomer.frame["id"] == 2


def test_before_a_game_for_four_the_opener_frees_the_seat_of_someone_who_left(tmp_path):
    room = room_for(tmp_path, truc.rules("cafe-4"))
    anna, biel = room.enter("anna"), room.enter("biel")
    assert not offers(anna, "Free the seat")
    biel.leave()
    assert anna.press("Free the seat").room.live.seat_of("biel") is None


def test_a_page_whose_seat_is_freed_is_shown_the_door(room):
    anna, biel = room.enter("anna"), room.enter("biel")
    if room.live.game.turn == 0:
        move(room.live)
    wait(room, LONGEST_THINK)
    anna.press("Free the seat")
    assert biel.says("free seat") and not cards_in(biel.scene)


def test_a_player_who_never_moves_is_warned_and_replaced_and_can_come_back(room):
    slow, other = pair(room)
    wait(room, FAIR_WAIT)
    assert slow.says("waiting for you") and other.says("taking a while")
    assert other.send("hand_to_bot").scene["problem"]
    slow.send("say", "thinking").leave()
    slow = room.enter(slow.visitor)  # Neither talk nor a reload gains time.
    assert room.live.presence.next_deadline() == LONGEST_THINK - FAIR_WAIT
    wait(room, LONGEST_THINK - FAIR_WAIT)
    other.press("Let a bot play until they return")
    assert room.live.game.moves and not slow.says("waiting for you")
    assert not any(slow.press("Take my seat back").room.live.match.bots)


def test_time_counts_only_while_somebody_is_waiting(room):
    slow, other = pair(room)
    other.leave()
    wait(room, LONGEST_THINK)
    assert not room.enter(other.visitor).says("taking a while")
    assert not slow.says("waiting for you")


def test_a_partner_who_never_answers_is_the_one_who_is_replaced(tmp_path):
    room = room_for(tmp_path, truc.rules("cafe-4"))
    guests, seat = list(map(room.enter, FOUR)), room.live.game.turn
    asker, partner = guests[seat].send("act", "concede"), guests[(seat + 2) % 4]
    wait(room, LONGEST_THINK)
    assert partner.says("waiting for you") and not asker.says("waiting for you")
    assert asker.press("Let a bot play until they return").room.live.game.hand_number == 1


def test_in_a_tournament_never_moving_is_a_forfeit_and_no_seat_is_freed(room):
    live = room.referee.pair(SHORT, [LiveChair(digest(name)) for name in FOUR[:2]])
    for name in FOUR[:2]:
        live.arrive(name)
    slow = live.game.turn
    room.now += LONGEST_THINK
    with pytest.raises(truc.TrucError):
        seating.free_seat(live, 1 - slow, slow)
    assert live.stop().winner == 1 - slow


def test_a_name_given_at_the_table_is_the_learners(room):
    anna, biel = pair(room)
    learners = anna.send("names", "anna").session.parts[0].games.learners
    assert learners.reading.name == "Anna" and biel.says("Anna")
    anna.send("names", "Marc")
    assert learners.reading.name == "Marc" and learners.called("Anna") and biel.says("Marc")


def test_a_guest_on_binder_is_offered_a_server_of_their_own(room):
    launch = "https://binder.example/?{}".format
    binder = replace(DEPLOYMENT, link=launch, reach="binder", owners_tables=True)
    host, guest = (Tab(session=live_session(binder, name, room.live)) for name in FOUR[:2])
    for tab in (host, guest):
        tab.send("go_to", "").press("Play a friend")
    assert host.screen["leave_for"] == "/live/new?rules=catalan"
    own = guest.press("Open a table of your own").screen["leave_for"]
    assert own == launch("mode=live&rules=catalan")


def test_back_from_the_review_of_a_tournaments_game_returns_to_its_table(tmp_path):
    with closing(School(tmp_path)) as school:
        anna, _ = pupils = school.seat(2)
        school.desk.send("start_round", "short")
        school.play_round(pupils)
        table = anna.query
        assert anna.send("review").query != table
        assert anna.reloaded().send("retrace", table).says("Leave the table")


@pytest.mark.parametrize("rules", ["catalan", "cafe-4"])
def test_an_opener_who_lost_their_browser_is_let_back_in_by_a_friend(tmp_path, rules):
    room = room_for(tmp_path, truc.rules(rules))
    anna, biel = room.enter("anna in a chat"), room.enter("biel")
    anna.leave()
    assert biel.send("free_seat", "0").scene["problem"]  # She may only be sending the link.
    wait(room, FAIR_WAIT)
    biel.press("Free the seat")
    assert room.live.chairs[room.live.arrive("anna")].opener


def test_a_player_whom_a_bot_replaced_is_still_asked_about_a_rematch(room):
    slow, other = pair(room)
    wait(room, LONGEST_THINK)
    other.press("Let a bot play until they return")
    while room.live.game.winner is None:
        room.live.carry_on() if room.live.match.bots[room.live.game.turn] else move(room.live)
    room.play_out()
    slow.send("review")
    other.send("new_game")
    assert slow.says("wants a rematch") and room.live.result
    assert slow.send("rematch", "yes").query == "mode=live" and not any(room.live.match.bots)


def test_a_reload_at_the_class_door_keeps_the_invitation(tmp_path):
    with closing(School(tmp_path)) as school:
        school.enter("Anna").leave()
        live = school.referee.open(SHORT)
        at_door = school.load("Anna", game=live)
        assert at_door.asked
        assert school.load("Anna", at_door.query, game=live).sign_in("Anna").screen["invitation"]
