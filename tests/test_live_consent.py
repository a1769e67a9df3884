"""Whatever one seat sends, a shared game changes only under its lock, and as all have agreed."""

import pytest

import truc_widget as truc
from tests.test_live import Room
from truc_widget.match import Match
from truc_widget.match.live import LiveGame
from truc_widget.match.live.chairs import LiveChair
from truc_widget.screens.live.occasion import LiveOccasion
from truc_widget.screens.live.seat import LiveSeat
from truc_widget.screens.table.screen import TableScreen

INTENTS = sorted({*TableScreen.handlers, *LiveSeat.handlers, *LiveOccasion.handlers})
VALUES = (
    *("", "yes", "1", "1 2", "pau", "human", "tutor", "hints", "cafe-2", "truc", "concede"),
    *("wink", "hello", "hints yes", "take_backs yes", "rematch yes", "Anna\nNot Biel"),
    *("options", "say", "names", "games"),
)


def table_at(moment, rules, path):
    """With the page of whoever is to act. Nobody has agreed to anything."""
    room = Room(path, truc.rules(rules).changed(target=3))
    live, seats = room.live, range(room.live.game.rules.seats)
    live.keep = lambda _: True  # The disk is slow, and no part of this.
    for seat in seats:
        live.arrive(f"guest {seat}")
    while (game := live.game).winner is None and (moment == "over" or len(game.moves) < len(seats)):
        live.act(game.turn, game.view(game.turn).legal_actions[0], len(game.moves))
    if moment == "in play" and game.rules.signals:
        for seat in seats:
            live.signal(seat, "wink", game.hand_number)
    return room, room.enter(f"guest {game.turn or 0}")


@pytest.fixture
def unlocked(monkeypatch):
    """Given a live game, the list of whatever is set in it from then on without its lock."""

    def spy_on(live):
        def watched(owner, name, value):
            if not live.lock._is_owned():
                found.append(name)
            object.__setattr__(owner, name, value)

        found = []
        for kind in (LiveGame, Match, LiveChair):
            monkeypatch.setattr(kind, "__setattr__", watched)
        return found

    return spy_on


def steps_of_others(game, seat):
    return [(who, step) for who, step in game.history if who != seat]


def others(live, seat):
    chairs = (chair for place, chair in enumerate(live.chairs) if place != seat)
    return [(chair.holder, chair.name, chair.bot, set(chair.wishes)) for chair in chairs]


@pytest.mark.parametrize("rules", ["catalan", "cafe-4"])
@pytest.mark.parametrize("moment", ["in play", "over"])
@pytest.mark.parametrize("do", INTENTS)
def test_no_intent_changes_a_shared_game_without_its_lock_or_consent(
    do, moment, rules, tmp_path, unlocked
):
    room, guest = table_at(moment, rules, tmp_path / "live.sqlite")
    live, table = room.live, guest.session.screen
    seat, found = table.seat.state.seat, unlocked(live)
    for value in (*VALUES, *map(str, live.game.view(seat).legal_actions)):
        before, chairs = live.game, others(live, seat)
        guest.session.show(table)
        guest.send(do, value)
        assert "Something went wrong" not in (guest.scene["problem"] or "")
        after = live.game
        assert (after.opening, after.names) == (before.opening, before.names)
        assert after.moves[: len(before.moves)] == before.moves
        assert do == "act" or after.moves == before.moves
        assert steps_of_others(after, seat) == steps_of_others(before, seat)
        assert others(live, seat) == chairs and not any(live.match.bots)
        assert table.seat.state.help.coach == "off" and not table.seat.state.hint_step
    assert not found


def test_a_change_without_the_lock_would_be_noticed(tmp_path, unlocked):
    room, _ = table_at("in play", "catalan", tmp_path / "live.sqlite")
    found = unlocked(room.live)
    room.live.match.take_back([0])
    assert found
