"""A removal puts all that is a learner's out of reach, until it is undone or made final."""

import json

import pytest

import truc_widget as truc
from tests.test_learners import GAME, SAMPLES, change, export, named, said, stars
from tests.test_progress import KEY, learner_tab, win
from tests.test_remembering import PROGRESS, PUZZLES, stored
from tests.visitor import Tab
from truc_widget.screens.browser import Browser
from truc_widget.screens.links.packing import pack_text
from truc_widget.screens.saved.belongings import Belongings
from truc_widget.screens.saved.learners import Learners

THINGS = "3 stars, 2 games, the grades of 1 game, 1 puzzle, the answers to 1 piece of homework"
WAY_IN = "Undo or erase a removal"


def homework(storage, answer=None):
    browser = Browser()
    browser.hear({"stored": storage})
    (learners := Learners(browser)).load()
    own = Belongings(learners, "homework")
    if answer:
        own.put("ties", answer)
        storage |= {k: text for k, text in browser.take_writes().items() if ".tab." not in k}
    return own


@pytest.fixture(scope="module")
def made():
    storage = named("Biel").send("go_to", "seed=2").move().storage
    biels = set(storage)
    tab = win(named("Anna", storage))
    storage |= stored(learner=json.loads(storage[KEY])["current"], time=1)
    homework(storage, "mine")
    return storage, biels, tab.send("go_to", PROGRESS).send("go_to", "seed=1").move().query


@pytest.fixture
def storage(made):
    """Biel has a game. Anna, who is playing, has one of everything."""
    return dict(made[0])


def remove(storage, name="Anna"):
    return change(learner_tab(storage), name).press("Remove").press("Yes, remove")


def removed(storage, name="Anna"):
    return learner_tab(storage).send("panel", "learners").press(WAY_IN).press(name)


def erase(storage, name="Anna"):
    return removed(storage, name).press("Erase for good").press("Yes, erase")


def test_each_question_says_what_goes(storage):
    tab = change(learner_tab(storage), "Anna").press("Remove")
    assert THINGS in said(tab)
    assert THINGS in said(tab.press("Yes, remove"))
    assert THINGS in said(tab.press("Erase for good"))


def test_no_link_opens_a_removed_learners_game(storage, made):
    carry = f"mode=review&table=0000000a&carry=0000000a.{pack_text(storage['truc.game.a'])}"
    remove(storage)
    before = dict(storage)
    for link in (
        made[2],
        "mode=review&table=a",
        "mode=review&table=a&back=table",
        "mode=explore&table=a&at=1",
        "mode=learn&table=a",
    ):
        for tab in (Tab(link, storage), Tab("", storage).send("retrace", link)):
            assert tab.screen["kind"] == "home" and "has been removed" in tab.screen["arrival"]
    assert Tab(carry, storage).screen["kind"] == "games"
    assert not Tab(PUZZLES, storage).screen["trend"]["bars"] and not homework(storage).each("ties")
    assert storage == before


@pytest.mark.parametrize("final", [False, True])
def test_a_tab_that_was_open_leaves_and_stores_nothing(storage, made, final):
    playing, puzzles = Tab(made[2], storage), Tab(PUZZLES, storage)
    named("Biel", storage)
    looking = Tab("mode=review&table=a", storage)
    remove(storage, "Anna")
    if final:
        erase(storage)
    before = dict(storage)
    for tab in (playing.move(), puzzles.send("report"), looking.send("share", "review")):
        assert tab.screen["kind"] == "home" and not tab.screen["panel"]
        assert "removed in another tab" in tab.scene["problem"]
    assert playing.send("retrace", made[2]).screen["kind"] == "home"
    assert storage == before


def test_a_notebook_leaves_the_game_too(storage):
    Tab(f"lesson={GAME}", storage).move()
    session = truc.learn(GAME)._session

    def send(do):
        report = {"stored": dict(storage), "can_store": True}
        session.receive({"revision": session.scene["revision"], "do": do, "browser": report})
        return session.screen.seat.state.has_moved

    assert send("hello")
    remove(storage)
    assert not send("report")


def test_an_undo_on_another_day_brings_back_everything_and_can_be_repeated(storage, made):
    def seen():
        pages = ("mode=learn", "mode=review", PROGRESS, made[2])
        screens = [Tab(page, storage).scene["screen"] for page in pages]
        del screens[1]["drafts"]  # These and a download hold the learner's id, which is new.
        for row in screens[1]["games"]:
            del row["tools"]
        return screens, homework(storage).each("ties")

    before, asleep = seen(), learner_tab(storage)
    for _ in range(2):
        remove(storage)
        removed(storage).press("Bring it all back").press("Anna")
        assert seen() == before
    assert stars(win(asleep, "deck/clubs")) == {"Biel": 0, "Anna": 6}
    assert not any(".removed." in key for key in storage)


def test_erasing_leaves_nothing_and_no_other_tab_brings_it_back(storage, made):
    asleep, late = learner_tab(storage), storage["truc.game.a"]
    remove(storage)
    undoing = removed(storage)
    assert WAY_IN not in said(erase(storage))
    undoing.press("Bring it all back")
    storage["truc.game.a"] = late  # As a tab does that found storage full, and tries again.
    win(asleep.send("go_to", "mode=learn"))
    assert set(storage) == made[1] and "Anna" not in json.dumps(storage)
    assert stars(asleep) == {"Biel": 0, "No name yet": 3}


def test_typing_is_its_learners_alone_through_an_undo_and_goes_when_they_are_erased(storage):
    def drafts(name):
        return named(name, storage).send("go_to", "mode=review").screen["drafts"]

    [typed], asleep = drafts("Anna"), learner_tab(storage)
    assert typed not in drafts("Biel")
    remove(storage)
    removed(storage).press("Bring it all back")
    assert typed in drafts("Anna")
    remove(storage)
    for tab in (erase(storage), asleep.send("report")):
        assert tab.scene["store"][typed] is None


def test_a_file_brings_back_what_it_holds_and_whatever_is_still_kept(storage):
    file = export(learner_tab(storage))
    tab = remove(storage).send("import_progress", file).press("Bring back")
    assert stars(tab)["Anna"] == 3 and WAY_IN not in said(tab.send("panel", "learners"))
    remove(storage)
    tab = erase(storage).send("import_progress", file)
    assert "Anna" not in stars(tab) and stars(tab.press("Bring back"))["Anna"] == 3
    assert not named("Anna", storage).send("go_to", "mode=review").screen["games"]


def test_joined_learners_things_go_together(storage):
    homework(named("Biel", storage).storage, "his")
    change(learner_tab(storage), "Anna").press("Biel").press("Yes, join them")
    assert sorted(homework(storage).each("ties")) == ["his", "mine"]
    remove(storage, "Biel")
    assert set(erase(storage, "Biel").storage) == {KEY}


def test_an_undo_asks_about_a_namesake_who_came_since(storage):
    remove(storage).send("new_learner", "Anna")
    assert "same person" in said(removed(storage).press("Bring it all back"))


def test_games_that_a_release_orphaned_wait_for_the_same_choice():
    storage = json.loads((SAMPLES / "release-2/storage.json").read_text("utf-8"))
    del storage["truc.language"]
    progress = json.loads(storage[KEY])
    aina = progress["gone"]["guest"]
    del progress["learners"][aina]
    progress["gone"][aina] = ""
    storage[KEY], keys = json.dumps(progress), set(storage)
    remove(named("Carla", storage).storage, "Carla")
    assert set(erase(storage, "Carla").storage) == keys
    erased = erase(dict(storage), "Someone with no name").storage
    assert erased.keys() < keys and not any(aina in erased[key] for key in erased if key != KEY)
    tab = removed(storage, "Someone with no name").press("Bring it all back")
    tab.send("rename_learner", "Aina").press("Aina")
    assert tab.send("go_to", "mode=review").screen["games"] and set(storage) == keys


def test_the_sample_is_undone_and_its_erasure_holds():
    storage = json.loads((SAMPLES / "removals-1.json").read_text("utf-8"))
    assert THINGS in said(tab := removed(storage))
    assert stars(tab.press("Bring it all back")) == {"Biel": 0, "Anna": 3}
    assert WAY_IN not in said(tab)
