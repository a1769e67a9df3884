"""Two people at one screen: the cover, and their names."""

import random

import pytest

import truc_widget as truc
from tests.games import act, cards_in, controls, obliging, played, send, strings
from tests.visitor import Tab


def frame(table):
    return table.scene["screen"]["frames"][-1]


def on_the_marble(table):
    return {play["card"] for trick in frame(table)["tricks"] for play in trick["plays"]}


@pytest.mark.parametrize("seed", range(4))
def test_a_hand_that_was_out_of_sight_comes_back_only_by_uncovering(seed):
    table, luck = truc.play(seed=seed, opponent="human", coach=False), random.Random(seed)
    holder = None
    for _ in range(150):
        offered = [c for c in controls(table.scene["screen"]) if not c.get("off")]
        control = luck.choice([c for c in offered if c["do"] not in ("panel", "review")])
        send(table, control["do"], control["value"])
        in_sight = cards_in(frame(table)["seats"][0]["cards"])
        owner = frame(table)["seats"][0]["name"] if in_sight else None
        if control["do"] == "take_back":
            assert not in_sight
        elif in_sight and control["do"] not in ("uncover", "step", "back_to_now"):
            assert owner == holder
        if control["do"] == "uncover":
            holder = owner
        elif frame(table)["uncover"] or table.winner is not None:
            holder = None
        assert owner in (None, holder)


def test_a_take_back_at_the_end_of_a_hand_is_covered():
    table = truc.play(played("3o truc"), opponent="human")
    send(table, "continue")
    act(table, "fold")
    for intent, value in [("step", "back"), ("take_back", ""), ("step", "back"), ("step", "on")]:
        send(table, intent, value)
        assert cards_in(table.scene) == on_the_marble(table)
    assert table.game == played("3o truc")


def test_the_covered_table_is_the_same_whatever_the_hands_hold():
    deals = [("3o 7c 4b", "2e 12o 5c"), ("3o 3c 3b", "4e 4o 5b")]
    one, another = (truc.play(played("3o", deal), opponent="human").scene for deal in deals)
    assert one == another


def test_a_reload_or_a_visit_to_another_screen_covers_the_cards():
    tab = Tab("mode=play&seed=1&opponent=human").move().move().move()
    assert cards_in(tab.frame["seats"][0]["cards"])
    assert not cards_in(tab.reloaded().frame["seats"][0]["cards"])
    query = tab.query
    assert not cards_in(
        tab.send("go_to", "mode=explore").send("retrace", query).frame["seats"][0]["cards"]
    )


def test_names_are_shown_and_last_through_take_backs_and_rematches():
    table = truc.play(played(), opponent="human")
    send(table, "names", " anna  maria \npau")
    assert "Show Anna maria’s cards" in strings(table.scene)
    send(table, "continue")
    act(table, "3o")
    for intent in ("take_back", "new_game"):
        send(table, intent)
        assert table.game.names == ("Anna maria", "Pau")


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("", ("Anna", "Biel")),
        ("\nnúria\nmore", ("Anna", "Núria")),
        ("Biel\n", ("Biel", "Biel 2")),
        ("<b>{name}\n" + "x" * 99, ("<b>{name}", "X" + "x" * 29)),
    ],
)
def test_any_text_makes_two_names_that_can_be_told_apart(typed, names):
    table = truc.play(played().named(["Anna", "Biel"]), opponent="human")
    send(table, "names", typed)
    assert table.game.names == names
    assert (frame(table)["seats"][0]["name"], frame(table)["seats"][1]["name"]) == names


@pytest.mark.parametrize("bot", ["quim", obliging])
def test_a_person_does_not_inherit_a_bots_name(bot):
    table = truc.play(played().named(["Anna", "Biel"]), opponent=bot)
    table.opponent = "human"
    assert table.game.names == ("Anna", "")


def test_a_program_can_name_the_players():
    table = truc.play(played(), opponent="human")
    table.game = table.game.named(["Anna", "Biel"])
    assert frame(table)["seats"][1]["name"] == "Biel"


def test_a_number_that_tells_namesakes_apart_is_not_one_that_is_taken():
    table = truc.play(rules="cafe-4", opponent="human")
    send(table, "names", "anna 2\nAnna\nANNA\nBiel")
    assert table.game.names == ("Anna 2", "Anna", "ANNA 3", "Biel")
