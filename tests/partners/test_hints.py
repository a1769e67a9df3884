"""Estimated hints: true, called estimates, and there at every table that has no coach."""

import pytest

import truc_widget as truc
from tests.games import send, strings
from tests.partners.audit import HOUSES, audit, positions
from tests.partners.test_manners import PARTNER, table
from tests.partners.truth import Position, holds
from truc_widget.engine import FAMILY, Say
from truc_widget.teaching.estimates import hints
from truc_widget.teaching.estimates.remarks import remark
from truc_widget.teaching.explanations.voice import Voice
from truc_widget.words.catalog import Share, catalog, languages

RARE = {
    "promised": ("12o 10c 6b", "wink truc", {"ma": 1}),
    "bebold": ("4o 5c 6b", "bebold truc", {"ma": 1}),
    "becareful": ("2o 12c 6b", "becareful truc", {"ma": 1}),
    "last_point": ("3o 2c 6b", "fold", {"score": (11, 5)}),
    "last_point_all": ("4o 5c 6b", "fold", {"score": (11, 9)}),
    "must_accept": ("4o 5c 6b", "truc", {"ma": 1, "rules": "valencian-4", "score": (0, 17)}),
    "envit_first": ("7o 6o 4b", "truc", {"ma": 1, "rules": "valencian-4"}),
    "envit_alone": ("7o 4o 4b", "envit fold", {"ma": 3, "rules": "valencian-4"}),
    "envit_sure": ("7o 6o 4b", "", {"ma": 2, "rules": "valencian-4"}),
    "no_dearer": (
        "4o 5c 6b",
        "envit joenvit dosmes fold",
        {"ma": 1, "rules": "menorcan-4", "score": (22, 0)},
    ),
    "lost": ("4o 4c 3b", "5o 3o 4o 6o 3c 4c truc fold", {}),
    "forced": ("3o 7c 6b", "3o 3c 4o 5c", {"ma": 2, "rules": "menorcan-4"}),
}


def test_every_sentence_and_figure_is_true():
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
    for each in remarks:
        texts = {each.said(Voice(catalog(lang), PARTNER, rules=view.rules)) for lang in languages()}
        assert len(texts) == len(languages())


def test_the_check_itself_catches_what_is_false():
    at = Position(table("3o 2c 2b", "wink truc", ma=1).view(PARTNER), weigh=True)
    assert not holds(at, Say.ACCEPT, remark("sure"))
    assert not holds(at, Say.FOLD, remark("lost"))
    assert not holds(at, Say.ACCEPT, remark("chance", share=Share(0.5)))
    assert not holds(at, Say.ACCEPT, remark("price", stake=1, asked=3))


def test_signs_never_make_a_hand_sure():
    view = table("3o 3c 5b", "wink wink truc", ma=1).view(PARTNER)
    keys = [each.key for each in hints.remarks_on(view, hints.suggested_move(view))]
    assert "sure" not in keys and "trusts_partner" in keys
    assert [row.chance for row in hints.estimates(view)] == [0.99]


@pytest.mark.parametrize("rules", [FAMILY[1], FAMILY[-2], HOUSES[1]], ids=repr)
def test_the_table_gives_a_move_and_why_and_then_the_numbers(rules):
    widget = truc.play(truc.Game(rules=rules, seed=4, ma=0), opponent="joana", coach=True)
    view = widget.game.view(0)
    title = hints.move_title(view, hints.suggested_move(view), Voice(catalog(), 0, rules=rules))
    send(widget, "hint")
    shown = list(strings(widget.scene))
    assert title in shown and any(text.startswith("Estimated chance") for text in shown)
    send(widget, "hint")
    shown = list(strings(widget.scene))
    assert "Estimate" in shown and any(text.startswith("These are estimates") for text in shown)
    assert widget.game.view(0) == view
