"""Every event in words, for either seat and for an onlooker."""

import random

import pytest

import truc_widget as truc
from tests.games import played, random_game

NAMES = ("Aina", "Biel")


@pytest.fixture(scope="module")
def events():
    games = [list(random_game(random.Random(seed)))[-1] for seed in range(25)]
    games.append(played("3 3 7 7 4 4", ("3o 7o 4o", "3c 7c 4c")))
    return [event for game in games for event in game.events]


@pytest.mark.parametrize("seat", [None, 0, 1])
def test_every_event_is_told_in_whole_sentences(events, seat):
    for event in events:
        text = truc.explain(event, seat=seat, names=NAMES)
        assert text[0].isupper() and text.rstrip("”")[-1] in ".!", text
        assert "{" not in text and "None" not in text
        assert seat is None or NAMES[seat] not in text, text


def test_a_trick_is_told_with_its_cards_and_from_each_side():
    trick = played("3o 12o").events[-1]
    mine, theirs = (truc.explain(trick, seat=seat, names=NAMES) for seat in (0, 1))
    assert all("3" in text and "rei" in text for text in (mine, theirs))
    assert "your 3" in mine.lower()
    assert "your rei" in theirs.lower() and "Aina" in theirs


def test_three_ties_are_put_down_to_ma():
    ending = played("3 3 7 7 4 4", ("3o 7o 4o", "3c 7c 4c")).events[-2]
    assert "mà" in truc.explain(ending)


@pytest.mark.parametrize(("thing", "options"), [("3o", {}), (played().events[0], {"lang": "xx"})])
def test_what_cannot_be_explained_is_refused(thing, options):
    with pytest.raises(truc.InvalidSetup):
        truc.explain(thing, **options)
