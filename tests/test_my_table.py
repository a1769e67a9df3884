"""A game is chosen with its opponent and its house rules, which go wherever that game goes."""

import json
from itertools import product
from pathlib import Path

import pytest

import truc_widget as truc
from tests.games import controls, obliging, send, strings
from tests.test_learners import change, named
from tests.test_live import Room
from tests.visitor import Tab
from truc_widget.engine.rules import RULE_SETS
from truc_widget.engine.rules.house import HouseChoices
from truc_widget.screens.dashboard import Deployment
from truc_widget.teaching.explanations.house_rules import house_line
from truc_widget.words.catalog import catalog

SAMPLE = (Path(__file__).parent / "samples/my-table-1.json").read_text("utf-8")
OURS = "valencian-2_target24_falta13_ladder1-2-3-4_ranking1e-1b-7e-7o-3-2-7-6-5-4"
TOLD = "House rules: to 24 points, with the 2s, no joc fora."


def at_game(name, storage=None, **options):
    return Tab("", storage, **options).press("Truco, Valencia and more").press(name)


@pytest.mark.parametrize(("name", "part"), [("Put", "put"), ("Argentine Truco", "truco")])
def test_a_game_leads_to_its_own_lessons(name, part):
    assert f"lesson={part}-" in at_game(name).press("Learn it first").query


def said(part):
    return " ".join(strings(part))


def rules_at(tab):
    return tab.session.screen.seat.game.rules


def tables_in(storage):
    return {key: text for key, text in storage.items() if key.startswith("truc.own.table.")}


def valencian(storage=None, **options):
    tab = at_game("Valencian Truc", storage, **options).press("For two").press("My table")
    tab.press("24").press("Yes").send("house_rule", "valencian-2 top_call no")
    return tab.press("Play by these rules")


def falta_pays(rules, lead):
    hand = truc.Game(rules=rules, seed=1, score=(lead, 0)).view(0).hand
    return hand.envit_price(rules.envit_calls[-1])[1]


def short_duel():
    return at_game("Catalan Truc").press("My table").press("6")


def test_an_argentine_plays_a_grown_up_in_three_presses():
    tab = at_game("Argentine Truco").press("Play Joana")
    assert (rules_at(tab).id, tab.screen["portrait"]) == ("truco-2", "joana")
    assert "House rules" not in said(tab.screen) and "truc.progress" not in tab.storage


@pytest.mark.parametrize("id", RULE_SETS)
def test_whoever_is_offered_can_play_that_game(id):
    tab = Tab().send("panel", f"game {id}")
    offered = [c for c in controls(tab.screen["panel"]) if "mode=play" in c["value"]]
    assert ("El Mestre" in said(offered)) == (RULE_SETS[id].seats == 2)
    assert all(control["note"] for control in offered) and offered[0]["portrait"] != "pau"
    for control in offered:
        assert rules_at(tab.send("go_to", control["value"])).id == id


def test_a_link_that_names_no_opponent_seats_a_grown_up_or_says_who():
    assert Tab("rules=truco-2").screen["portrait"] == "joana"
    seeded = Tab("rules=truco-2&seed=7")
    assert "You are playing Pau" in seeded.frame["prompt"][0]
    for tab in (seeded.move(), Tab("rules=truco-2&seed=7&opponent=pau")):
        assert "You are playing Pau" not in said(tab.screen)


def test_my_table_shows_the_order_and_is_remembered_for_that_game_alone():
    tab = valencian()
    assert [*map(json.loads, tables_in(tab.storage).values())] == [json.loads(SAMPLE)]
    panel = at_game("Valencian Truc", tab.storage).press("My table").screen["panel"]
    [cards] = [section["cards"] for section in panel["sections"] if "cards" in section]
    assert [card["card"][:-1] for card in cards] == [*"1177327654"] and "26 cards" in said(panel)
    assert "The usual rules" in said(at_game("Menorcan Truc", tab.storage).screen["panel"])
    tab.press("My table").press("Back to the usual rules").press("Play by these rules")
    assert not tables_in(tab.storage) and rules_at(tab.press("Play Joana")).id == "valencian-2"


def test_any_target_can_be_reached_and_no_other():
    tab = short_duel().press("+1").press("+1").press("−1")
    before = tables_in(tab.storage)
    for bad in ("target 0", "target 51", "target x", "rank 2 yes", "top_call no", ""):
        assert tab.send("house_rule", f"catalan {bad}").scene["problem"]
    assert tables_in(tab.storage) == before and "Points to win: 7" in said(tab.screen["panel"])


@pytest.mark.parametrize("usual", RULE_SETS.values(), ids=RULE_SETS)
def test_every_choice_makes_a_game_that_can_be_told_and_stakes_what_it_should(usual):
    varies = usual.customs.varies
    decks = {frozenset(), frozenset(rank for rank, _ in varies.doubtful)}
    assert HouseChoices.of(usual).applied_to(usual) == usual
    for target, ranks, top in product((1, 4, 9, 15, 50), decks, {True, not varies.top_call}):
        chosen = HouseChoices(target, ranks, top)
        rules = chosen.applied_to(usual)
        assert truc.rules(rules.id) == rules and HouseChoices.of(rules) == chosen
        assert "stakes" not in house_line(rules, catalog())
        if top and usual.stakes[-1] == usual.target:
            assert rules.stakes[-1] == max(target, usual.stakes[-2] + 1)


@pytest.mark.parametrize(
    ("game", "target", "half"), [("truco-2", 15, 8), ("truco-4", 24, 12), ("valencian-2", 24, 13)]
)
def test_the_falta_stakes_the_whole_game_in_its_first_half(game, target, half):
    usual = truc.rules(game)
    rules = HouseChoices.of(usual).with_target(target).applied_to(usual)
    assert [falta_pays(rules, lead) for lead in (half - 1, half)] == [target, target - half]


def test_rules_that_change_only_the_target_keep_the_falta_of_their_stored_games():
    stored = truc.rules("truco-2_target15")
    assert falta_pays(stored, 14) == 15 and "whole game until" in house_line(stored, catalog())


@pytest.mark.parametrize("id", ["catalan_falta5", "menorcan-2_falta5", "truco-2_falta51"])
def test_a_falta_that_cannot_be_is_refused(id):
    with pytest.raises(truc.InvalidSetup, match="falta"):
        truc.rules(id)


def test_the_rules_go_wherever_the_game_goes():
    chosen = valencian().screen["panel"]["sections"][1]["buttons"][0]["value"]
    tab = Tab(f"{chosen}&seed=3")
    assert rules_at(tab).id == OURS and TOLD in tab.frame["prompt"]
    assert "2" in [place["index"] for place in tab.screen["ranking"]["ranks"]]
    rule_book = said(tab.press("House rules").screen["panel"])
    assert TOLD in rule_book and "Joc fora" not in rule_book
    assert tab.send("panel").send("hint").screen["advice"]["tone"] == "good"
    assert rules_at(tab.move().reloaded()).id == OURS
    while tab.screen["winner"] is None:
        tab.send("act", "concede").send("continue")
    assert rules_at(Tab(tab.shared_query("challenge"))).id == OURS
    assert TOLD in said(Tab(tab.shared_query("review")).screen["panel"])
    assert "House rules" in said(Tab("mode=review", tab.storage).screen["games"])
    assert rules_at(tab.press("Play again")).id == OURS


def test_a_changed_duel_says_what_it_costs_before_the_deal():
    tab = short_duel()
    assert "he cannot play" in said(tab.screen["panel"])
    panel = tab.press("Play by these rules").screen["panel"]
    assert "no grades" in said(panel) and "master" not in said([*controls(panel)])
    assert rules_at(Tab("mode=play", tab.storage)).target == 6


@pytest.mark.parametrize(
    "query", ["lesson=ladder/pau", "opponent=master", "seed=7", "rules=catalan"]
)
def test_a_lesson_or_a_link_keeps_its_own_rules(query):
    assert rules_at(Tab(query, short_duel().storage)) == truc.CATALAN


def test_a_level_cannot_be_turned_into_another_game():
    options = Tab("lesson=ladder/pau").press("Options").screen["panel"]
    assert "My table" not in said(options) and "More games" not in said(options)


def test_each_learner_has_their_own_and_they_go_with_them():
    storage = valencian(named("Anna").storage).storage
    tab = named("Biel", storage)
    assert "The usual rules" in said(at_game("Valencian Truc", storage).screen["panel"])
    removal = change(tab, "Anna").press("Remove").screen["panel"]
    assert "the house rules of 1 game" in said(removal)
    assert TOLD in said(at_game("Valencian Truc", named("Anna", storage).storage).screen["panel"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SAMPLE.replace('"format": 1', '"format": 2'), "newer version"),
        (SAMPLE[:40], "its end is missing"),
        (SAMPLE.replace("24", "240"), "“target” cannot be “240”"),
        (SAMPLE.replace("[2]", "[12]"), "“doubtful”"),
        (SAMPLE.replace("false", "null"), "“top_call”"),
    ],
)
def test_what_cannot_be_read_is_explained_and_left_alone(text, cause):
    storage = valencian().storage
    [key] = tables_in(storage)
    storage[key] = text
    tab = at_game("Valencian Truc", storage)
    assert "could not be read" in said(tab.screen["panel"])
    panel = tab.press("My table").screen["panel"]
    assert cause in said(panel) and text in [control["value"] for control in controls(panel)]
    tab.press("12").press("Back to the usual rules").press("30")
    assert "to 30 points" in said(at_game("Valencian Truc", storage).screen["panel"])
    assert storage[key] == text


def test_a_browser_that_cannot_save_says_so_and_still_plays_by_them():
    tab = short_duel().send("report", can_store=False)
    assert "cannot save them" in said(tab.screen["panel"])
    assert rules_at(tab.press("Play by these rules").press("Play Montse")).target == 6


@pytest.mark.parametrize("keep", [None, "mine"])
def test_a_notebooks_table_has_the_same_chooser(keep):
    table = truc.play(opponent="master", keep=keep)
    assert keep or "truc.own." not in table.scene["watch"]
    tab = Tab(storage=valencian().storage, session=table._session)
    assert table.game.rules == truc.CATALAN
    tab.press("Options").press("More games").press("Valencian Truc").press("For two").press("Quim")
    assert (table.game.rules.id, table.opponent) == (OURS, "quim") and not tab.screen.get("panel")


def test_ones_own_bot_may_come_along():
    table = truc.play(opponent=obliging)
    send(table, "panel", "game truco-2")
    [own] = [c for c in controls(table.scene) if c["label"] == "Your own bot"]
    send(table, own["do"], own["value"])
    assert (table.game.rules.id, table.opponent) == ("truco-2", obliging)


def test_a_friend_is_offered_the_same_game_on_any_host():
    live = valencian(deployment=Deployment(live="/live/")).press("Play a friend")
    assert live.screen["leave_for"] == f"/live/new?rules={OURS}"
    ways = controls(valencian().press("Play a friend").reloaded().screen["sections"])
    assert {rules_at(Tab(way["value"])).id for way in ways} == {OURS}


def test_a_guest_reads_the_hosts_rules_before_playing(tmp_path):
    room = Room(tmp_path / "live.sqlite")
    anna = room.enter("anna", valencian().storage).press("More games").press("Valencian Truc")
    assert TOLD in anna.press("For two").press("Invite to this game").screen["text"]
    guest = room.enter("bernat", short_duel().storage)
    assert room.live.game.rules.id == OURS and TOLD in guest.screen["advice"]["lines"]
