"""The explorer, driven by the intents that its buttons send."""

import json
import random

import pytest

import truc_widget as truc
from tests.games import played
from tests.visitor import Tab
from truc_widget.screens.explorer.screen import ExplorerScreen
from truc_widget.screens.session import Session


def game_after(*moves, cards="2o 11c 5e", score=(9, 10)):
    game = truc.Game(deals=[(cards, "3b 7b 4b")], ma=0, score=score, seed=1)
    for move in moves:
        game = game.apply(move)
    return game


class Explorer:
    def __init__(self, view=None):
        self.screen = ExplorerScreen(view)
        self.session = Session(self.screen)

    @property
    def scene(self):
        return self.session.scene["screen"]

    def send(self, do, *values):
        for value in values or [""]:
            revision = self.session.scene["revision"]
            self.session.receive({"revision": revision, "do": do, "value": value})
        return self

    @property
    def cells(self):
        rows = [row for group in self.scene["chart"]["groups"] for row in group["rows"]]
        return {cell["value"]: cell for row in rows for cell in row["cells"]}

    @property
    def offered(self):
        return [move["label"] for move in self.scene["play"]["next"]]


def test_buttons_build_the_view_that_the_engine_would():
    explorer = Explorer().send("score", "9 9").send("step_score", "theirs more")
    explorer.send("rank", "3", "12", "4").send("move", "4e", "truc")
    assert explorer.screen.view == game_after("4e", "truc", cards="3o 12c 4e").view(0)
    assert explorer.offered == ["RETRUC!", "Vull", "No vull"]
    assert explorer.send("undo").screen.view == game_after("4e", cards="3o 12c 4e").view(0)
    assert explorer.send("reset").screen.view == game_after(cards="3o 12c 4e").view(0)
    assert explorer.send("ma", "theirs").screen.view.turn == 1


@pytest.mark.parametrize(
    ("moves", "hands"),
    [((), 220), (("5e", "7b", "4b"), 55), (("5e", "7b", "4b", "11c"), 10)],
)
def test_the_chart_has_every_hand_and_agrees_with_the_coach(moves, hands):
    view = game_after(*moves).view(0)
    cells = Explorer(view).cells
    assert len(cells) == hands
    (mine,) = [cell for cell in cells.values() if cell["on"]]
    advised = sorted(move.frequency for move in truc.advise(view) if move.frequency >= 0.005)
    assert sorted(share for _, share in mine["shares"]) == pytest.approx(advised, abs=0.001)


def test_the_chart_names_the_card_to_play():
    cell = Explorer(game_after("5e", score=(11, 11)).view(1)).send("hand", "3 3 3").cells["3 3 3"]
    assert cell["on"] and {kind for kind, _ in cell["shares"]} <= {"any", "truc"}
    assert cell["label"].startswith("Hand: 3 · 3 · 3.") and cell["letter"]


def test_hands_that_would_have_folded_are_faded():
    cells = Explorer(game_after("truc", "accept", "5e", score=(7, 7)).view(0)).cells
    assert cells["6 5 4"]["rare"] and not cells["3 2 1"]["rare"]


def test_taking_one_of_the_opponents_hands_swaps_seats():
    explorer = Explorer(game_after("5e").view(0))
    assert explorer.scene["advice"] is None
    view = explorer.send("hand", "3 7 4").screen.view
    assert (view.seat, view.score, [card.rank for card in view.cards]) == (1, (9, 10), [3, 7, 4])
    assert [side["score"] for side in explorer.scene["sides"]] == [["10"], ["9"]]
    assert explorer.scene["advice"]["lines"]


def test_only_cards_that_the_deck_has_are_offered():
    explorer = Explorer(game_after("3o", cards="3o 3c 3e").view(0)).send("move", "3b", "3e")
    assert "3" not in explorer.offered and "2" in explorer.offered
    assert not explorer.cells["3 3"]["shares"]


def test_the_opponents_cards_follow_the_deal_until_the_play_tells_more():
    explorer = Explorer(game_after("5e", score=(7, 7)).view(0)).send("tab", "belief")
    three = explorer.scene["belief"]["tables"][0]["rows"][0]
    assert three["now"] == pytest.approx(1 - (33 * 32 * 31) / (37 * 36 * 35), abs=1e-5)
    assert three["chance"] == pytest.approx(three["now"], abs=1e-5)
    rows = explorer.send("move", "truc").scene["belief"]["tables"][0]["rows"]
    assert sum(row["now"] for row in rows) == pytest.approx(1)
    assert rows[0]["now"] > rows[0]["chance"]


def test_the_map_is_seen_from_your_side():
    explorer = Explorer(game_after().view(1)).send("tab", "map")
    cell = explorer.scene["map"]["rows"][10][9]
    assert cell["on"] and cell["chance"] == pytest.approx(1 - truc.win_chance(9, 10), abs=0.001)
    assert explorer.send("score", "11 8").screen.view.score == (8, 11)


def test_another_game_is_chosen_and_its_link_leads_back_to_it():
    tab = Tab("mode=explore").press("Put").send("rank", "13")
    assert [rank["label"] for rank in tab.screen["cards"]["ranks"]][:7] == [*"32AKQJ", "10"]
    assert len(tab.screen["chart"]["triangles"]) == 13
    assert Tab(tab.query).screen["cards"]["places"][0]["card"] == "13s"
    assert Tab("mode=explore&rules=trut-2").screen["sides"][0]["score"] == ["0 longs", "0 petits"]
    assert truc.explore(rules="put").view.rules == truc.rules("put")
    with pytest.raises(truc.InvalidSetup):
        truc.explore(rules="truco-2")


def test_truts_map_counts_longs_and_fortial_begins_the_hand_again():
    explorer = Explorer(truc.explore(rules="trut-2").view).send("move", "8s").send("tab", "map")
    rows = explorer.send("score", "17 4").scene["map"]["rows"]
    assert len(rows) == 7 and rows[5][1]["on"] and explorer.scene["play"]["moves"]
    assert "6 longs and 2 petits" in rows[6][0]["label"]
    explorer.send("score", rows[6][0]["value"])
    assert explorer.offered == ["Je vais voir", "Je me couche"] and explorer.scene["advice"]


def test_a_void_hand_ends_with_no_score():
    game = played("13s 5h 9s 9h 4s", ("13s 9s 4s", "5h 9h 3h"), rules="put")
    assert "void" in Explorer(game.view(0)).send("move", "3s").scene["play"]["prompt"]


def test_a_finished_game_opens_at_your_last_decision():
    finished = game_after("5e", "truc", "fold", score=(11, 11))
    assert Explorer(finished.view(0)).screen.view.open_call == "truc"


def test_unshown_cards_are_filled_in():
    assert len(Explorer(game_after(cards="3o ? ?").view(0)).screen.view.cards) == 3


def test_a_chart_of_too_many_triangles_shows_one_and_follows_the_hand():
    def shown(tab):
        [group] = tab.screen["chart"]["groups"]
        return group["best"], sum(len(row["cells"]) for row in group["rows"])

    tab = Tab("mode=explore&rules=put")
    assert shown(tab) == ("2", 78)
    assert shown(tab.send("triangle", "K")) == ("K", 55)
    assert shown(tab.send("rank", "3")) == ("3", 91)


def test_bad_input_is_refused_and_changes_nothing():
    with pytest.raises(truc.InvalidSetup):
        ExplorerScreen(game_after())
    view = game_after().view(0)
    explorer = Explorer(view).send("move", "3b", "fold").send("rank", "9", "x").send("undo")
    explorer.send("hand", "3 3", "9 9 9").send("place", "7").send("score", "12 0")
    assert explorer.session.scene["problem"] and explorer.screen.view == view


@pytest.mark.parametrize(("rules", "score"), [("catalan", "9 10"), ("trut-2", "18 20")])
def test_any_run_of_presses_gives_a_position_that_a_game_can_reach(rules, score):
    chance, explorer = random.Random(3), Explorer().send("explore_game", rules).send("score", score)
    for _ in range(125):
        scene = explorer.scene
        hands = explorer.cells.values() if scene["chart"] else ()
        controls = chance.choice(
            [
                *[scene["play"]["next"] or scene["play"]["tools"]] * 5,
                scene["tabs"],
                scene["cards"]["ranks"] + scene["cards"]["places"],
                [{"do": "hand", **cell} for cell in hands if cell["shares"]] or scene["tabs"],
            ]
        )
        control = chance.choice(controls)
        explorer.send(control["do"], control["value"])
        assert explorer.session.scene["problem"] is None
        json.dumps(explorer.scene, allow_nan=False)
        view = explorer.screen.view
        deal = {view.seat: view.dealt.cards[view.seat]}
        deal[1 - view.seat] = [*view.hand.played(1 - view.seat), None, None, None][:3]
        game = truc.Game(
            deals=[(deal[0], deal[1])], ma=view.ma, score=view.dealt.score, rules=rules
        )
        moves = [(e.seat, e.action) for e in view.hand.events if hasattr(e, "action")]
        assert game.replayed(moves).view(view.seat).steps(0)[-1] == view
