"""Estimated hints: true, called estimates, and there at every table that has no coach."""

import re

import pytest

import truc_widget as truc
from tests.games import send, strings
from tests.partners.audit import HOUSES, LONGEST, audit, positions, unfit, worded
from tests.partners.test_manners import PARTNER, table
from tests.partners.truth import Position, holds, rows_agree
from tests.visitor import Tab
from truc_widget.engine import FAMILY, Say
from truc_widget.teaching.estimates import hints, numbers
from truc_widget.teaching.estimates.remarks import remark
from truc_widget.teaching.explanations.voice import Voice
from truc_widget.words.catalog import Percent, catalog, languages

RARE = {
    "signalled": ("12o 10c 6b", "wink truc", {"ma": 1}),
    "count_signalled": ("1e 7e 4b", "puffedcheeks", {"ma": 2, "rules": "valencian-4"}),
    "partner_wins": ("6b 6c 6e", "5o 3o 4c 6b 4o 5c 6c 7o 7c 1o 5b", {"ma": 3, "score": (11, 11)}),
    "partner_leads": ("6b 6c 6e", "5o 3o 4c 6b 4o 5c 6c 7o 7c 1o 5b", {"ma": 3}),
    "only_ties": ("4o 3c 10b", "4c 7o 4o 5o 3o", {}),
    "bebold": ("4o 5c 6b", "bebold truc", {"ma": 1}),
    "becareful": ("2o 12c 6b", "becareful truc", {"ma": 1}),
    "last_point": ("12o 12c 12b", "fold", {"score": (11, 5)}),
    "last_point_all": ("3o 5c 6b", "fold", {"score": (11, 9)}),
    "must_accept": ("4o 5c 6b", "truc", {"ma": 1, "rules": "valencian-4", "score": (0, 17)}),
    "envit_first": ("7o 6o 4b", "truc", {"ma": 1, "rules": "valencian-4"}),
    "count_alone": ("7o 4o 4b", "envit fold", {"ma": 3, "rules": "valencian-4"}),
    "envit_sure": ("7o 6o 4b", "", {"ma": 2, "rules": "valencian-4"}),
    "no_dearer": (
        "4o 5c 6b",
        "envit joenvit dosmes fold",
        {"ma": 1, "rules": "menorcan-4", "score": (22, 0)},
    ),
    "lost": ("4o 4c 3b", "5o 3o 4o 6o 3c 4c truc fold", {}),
    "forced": ("3o 7c 6b", "3o 3c 4o 5c", {"ma": 2, "rules": "menorcan-4"}),
}


def test_every_sentence_and_figure_is_true_supports_the_move_and_fits_a_phone():
    said, false = audit(positions(130, seed=3), weigh_one_in=13)
    assert false == []
    assert len(said) > 25 and said["weighed"] > 3


@pytest.mark.parametrize("key", RARE)
def test_the_rarer_sentences_are_true_and_worded_in_each_language(key):
    hand, steps, options = RARE[key]
    view = table(hand, steps, **options).view(PARTNER)
    move = hints.suggested_move(view)
    remarks, at = hints.remarks_on(view, move), Position(view, weigh=False)
    assert key in [each.key for each in remarks]
    assert all(holds(at, move, each) for each in remarks)
    assert unfit(view, remarks, LONGEST, 3) == []
    for each in remarks:
        texts = {each.said(Voice(catalog(lang), PARTNER, rules=view.rules)) for lang in languages()}
        assert len(texts) == len(languages())


def test_the_check_itself_catches_what_is_false():
    at = Position(table("3o 2c 2b", "wink truc", ma=1).view(PARTNER), weigh=True)
    assert not holds(at, Say.ACCEPT, remark("sure"))
    assert not holds(at, Say.FOLD, remark("lost"))
    assert not holds(at, Say.ACCEPT, remark("chance", share=Percent(0.6), dealt=0.72))
    assert not holds(at, Say.ACCEPT, remark("price", stake=1, asked=3))


def test_the_check_catches_figures_that_point_against_the_move():
    view = table("3o 2c 2b", "wink truc", ma=1).view(PARTNER)
    at, yes = Position(view, weigh=False), Say.ACCEPT
    figures = next(each for each in hints.remarks_on(view, yes) if each.key == "enough")
    assert holds(at, yes, figures) and not holds(at, Say.FOLD, figures)
    assert not holds(at, Say.FOLD, figures._replace(key="short"))
    shown = numbers.estimates(view, yes), numbers.caveats(view, yes)
    assert rows_agree(at, yes, *shown) and not rows_agree(at, Say.FOLD, *shown)


@pytest.mark.parametrize(
    ("rules", "title"), [("truco-4", "Refuse"), ("truco-2", "Refuse"), ("valencian-2", "Accept")]
)
def test_an_answer_shows_the_two_figures_that_decide_it(rules, title):
    tab = Tab(f"mode=play&rules={rules}&seed=7").move()
    shown = list(strings(tab.send("hint").screen))
    text = next(text for text in shown if "Allowing for their call" in text)
    chance, needed = re.findall(r"(\d+)%", text)
    assert title in shown and (int(chance) >= int(needed)) == (title == "Accept")
    assert {f"{chance}%", f"{needed}%"} <= set(strings(tab.send("hint").screen))


def test_staking_the_whole_game_names_the_sign_and_the_risk():
    steps = "wink truc retruc quatre"
    view = table("1e 7e 4b", steps, ma=3, rules="valencian-4").view(PARTNER)
    text = worded(view, hints.remarks_on(view, hints.suggested_move(view)))
    assert text.startswith("Your partner signalled the ace of clubs") and "whole game" in text


def test_signs_never_make_a_hand_sure():
    view = table("3o 3c 5b", "wink wink truc", ma=1).view(PARTNER)
    move = hints.suggested_move(view)
    keys, caveats = [each.key for each in hints.remarks_on(view, move)], numbers.caveats(view, move)
    assert "sure" not in keys and "These estimates trust the signs" in worded(view, caveats)
    assert hints.estimates(view)[0].chance == 0.99


@pytest.mark.parametrize("rules", [FAMILY[1], FAMILY[-2], HOUSES[1]], ids=repr)
def test_the_table_gives_a_move_and_why_and_then_the_numbers(rules):
    widget = truc.play(truc.Game(rules=rules, seed=4, ma=0), opponent="joana", coach=True)
    view = widget.game.view(0)
    title = hints.move_title(view, hints.suggested_move(view), Voice(catalog(), 0, rules=rules))
    send(widget, "hint")
    shown = list(strings(widget.scene))
    assert title in shown and any("Estimated chance" in text for text in shown)
    send(widget, "hint")
    shown = list(strings(widget.scene))
    assert "Estimate" in shown and any(re.match("These (are )?estimates", text) for text in shown)
    assert widget.game.view(0) == view
