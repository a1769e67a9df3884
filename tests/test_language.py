"""`truc.language`, and things made in a language of their own."""

import pytest

import truc_widget as truc
from tests.visitor import Tab
from truc_widget.widgets.reprs.drawings import draw, write

GAME = truc.Game(deals=[("3o 7c 4b", "2e 12o 5c")], ma=0, seed=1)
VIEW = GAME.view(0)


def refusal():
    with pytest.raises(truc.IllegalAction) as caught:
        GAME.apply("accept")
    return str(caught.value)


@pytest.mark.parametrize(
    "said",
    [
        lambda: truc.explain(GAME.events[0]),
        lambda: truc.advise(VIEW)[0].reasons,
        lambda: draw(VIEW),
        lambda: draw(GAME),
        lambda: draw(VIEW.cards[0]),
        lambda: draw(truc.compete("random", "random", games=2)),
        lambda: repr(truc.show("3o")),
        lambda: repr(truc.chart("T", {"a": 1.5})),
        lambda: repr(truc.play(GAME)),
        refusal,
    ],
)
def test_it_holds_until_it_is_taken_back(said):
    english = said()
    truc.language("ca")
    assert said() != english
    truc.language(None)
    assert said() == english


def test_every_widget_follows_it_unless_it_has_its_own():
    earlier = truc.play()
    truc.language("ca")
    opened = truc.play(), truc.learn("ties"), truc.review(GAME), truc.explore()
    assert {widget.lang for widget in opened} == {"ca"} and earlier.lang == "en"
    table = truc.play(lang="fr")
    assert table.lang == "fr"
    table.lang = None
    assert table.lang == "ca"


@pytest.mark.parametrize(
    "make", [lambda **own: truc.advise(VIEW, **own), lambda **own: truc.leaks("pau", **own)]
)
def test_a_thing_draws_wholly_in_its_own_language(make):
    truc.language("ca")
    thing = make()
    catalan = draw(thing), write(thing)
    truc.language("fr")
    for each in (thing, make(lang="ca")):
        assert (draw(each), write(each)) == catalan


def test_it_reaches_no_visitor_and_nothing_stored():
    game = truc.play(GAME.apply("3o")).game
    text = game.to_text()
    truc.language("ca")
    assert truc.play(GAME.apply("3o")).game.to_text() == text
    assert Tab(languages=["fr"]).scene["lang"] == "fr" and Tab().scene["lang"] == "en"


@pytest.mark.parametrize("lang", ["de", "", "Catalan", 3])
def test_a_bad_code_is_refused_and_changes_nothing(lang):
    truc.language("fr")
    with pytest.raises(truc.InvalidSetup, match="en, ca, es, fr"):
        truc.language(lang)
    assert truc.play().lang == "fr"
