"""`truc.play(keep=…)`: the game is there the next day, for its own learner."""

from pathlib import Path

import pytest

import truc_widget as truc
from tests.games import controls, obliging, played, strings
from tests.test_learners import named
from tests.visitor import Tab
from truc_widget.screens.saved.game import read_saved

SAMPLE = (Path(__file__).parent / "samples" / "saved-kept-game-1.json").read_text("utf-8")


class Cell(Tab):
    """A widget in a page."""

    def __init__(self, widget, storage=None):
        self.widget = widget
        super().__init__(storage=storage, session=self)

    @property
    def scene(self):
        return self.widget.scene

    @scene.setter
    def scene(self, _):
        pass

    def receive(self, message):
        self.widget._handle_custom_msg(message, [])
        return self.scene

    @property
    def game(self):
        return self.widget.game


def table(storage=None, *game, **options):
    return Cell(truc.play(*game, **{"keep": "first", **options}), storage)


def stored(storage):
    return [read_saved(text) for key, text in storage.items() if key.startswith("truc.game.")]


@pytest.mark.parametrize("options", [{}, {"seed": 3}, {"rules": "cafe-4"}, {"opponent": "human"}])
def test_the_game_comes_back(options):
    today = table(**options)
    assert not stored(today.storage)
    today.move().move().move()
    assert table(today.storage, **options).game == today.game


def test_an_observer_hears_of_the_game_that_came_back_and_a_program_plays_on():
    today, heard = table(seed=7).move(), []
    widget = truc.play(seed=7, keep="first")
    widget.observe(lambda change: heard.append(change.new), "game")
    tomorrow = Cell(widget, today.storage)
    assert heard == [today.game]
    widget.apply(widget.game.legal_actions()[0])
    tomorrow.show(widget.scene)
    assert table(today.storage, seed=7).game == widget.game != today.game


def test_her_own_deal_comes_back_though_its_seed_is_new_each_day():
    today = table(None, played(seed=None)).move()
    assert table(today.storage, played(seed=None)).game == today.game


@pytest.mark.parametrize(
    "change", [{"keep": "second"}, {"seed": 3}, {"opponent": "quim"}, {"rules": "truco-2"}]
)
def test_a_cell_that_asks_for_another_game_gets_it_and_the_first_is_not_lost(change):
    today = table().move()
    assert table(today.storage, **change).move().game.seed != today.game.seed
    assert table(today.storage).game == today.game


def test_the_coach_is_the_readers_choice_until_the_cell_changes():
    today = table(coach=True).send("coach", "off").move()
    assert table(today.storage, coach=True).widget.coach is False
    changed = table(today.storage, coach="hints")
    assert (changed.widget.coach, changed.game) == ("hints", today.game)


def test_a_game_that_a_program_lays_out_is_not_replaced():
    today, widget = table().move(), truc.play(keep="first")
    widget.game = played()
    assert Cell(widget, today.storage).game == played()


def test_a_finished_or_abandoned_game_stays_in_the_list_but_not_on_the_table():
    late = played(score=(11, 11))
    storage = table(None, late).play_out().storage
    assert table(storage, late).game == late and [game.over for game in stored(storage)] == [True]
    left = table().move().send("new_game")
    assert not table(left.storage).widget._seat.state.has_moved
    assert table(left.move().storage).game == left.game and len(stored(left.storage)) == 2


def test_each_learner_has_their_own():
    dashboard = named("Anna")
    anna = table(dashboard.storage).move()
    dashboard.send("new_learner", "Biel")
    biel = table(dashboard.storage).move()
    assert biel.game.seed != anna.game.seed
    dashboard.send("new_learner", "Anna")
    assert table(dashboard.storage).game == anna.game


def test_whoever_comes_next_is_told_whose_game_it_is():
    tomorrow = table(table(named("Anna").storage).move().storage)
    assert "Playing: Anna" in strings(tomorrow.screen)
    assert "Playing: Anna" not in strings(tomorrow.move().screen)


def test_whoever_comes_next_takes_over_at_the_table_and_both_games_are_kept():
    anna = table(named("Anna").storage).move()
    shared = table(anna.storage).press("Who is playing?").send("new_learner", "Biel")
    assert "Playing: Biel" in strings(shared.screen) and shared.game.seed != anna.game.seed
    his = shared.move().game
    assert shared.send("new_learner", "Anna").game == anna.game
    assert shared.send("new_learner", "Biel").game == his and not shared.screen["panel"]


def test_whoever_comes_next_takes_over_an_exercise_from_its_start():
    lesson = Cell(truc.learn("deck"), named("Anna").storage).send("lesson", "deck/2")
    head = lesson.press("Who is playing?").send("new_learner", "Biel").screen["head"]
    assert head["learner"] == "Biel" and head["dots"][0]["on"]


def test_a_page_follows_a_change_of_learner_in_another_of_its_exercises():
    storage = named("Anna").storage
    course, lesson, anna = (
        Cell(truc.learn(), storage),
        Cell(truc.learn("deck"), storage),
        table(storage),
    )
    lesson._own = anna._own = course._own  # They are in one tab.
    hers = anna.move().game
    lesson.send("lesson", "deck/2")
    course.send("new_learner", "Biel")
    head = lesson.send("report").screen["head"]
    assert head["learner"] == "Biel" and head["dots"][0]["on"]
    assert anna.send("report").game.seed != hers.seed
    course.send("new_learner", "Anna")
    assert anna.send("report").game == hers


def test_two_tabs_lose_no_move():
    one = table(seed=7).move()
    two = table(one.storage, seed=7)
    one.move()
    two.send("act", "concede")
    assert {game.game for game in stored(one.storage)} == {one.game, two.game}


def test_the_dashboard_plays_on_and_the_table_follows():
    cell = table(seed=7).move()
    dashboard = Tab("mode=play", cell.storage).move()
    [saved] = stored(dashboard.storage)
    assert saved.game != cell.game
    assert saved.game == table(cell.storage, seed=7).game == cell.send("report").game


def test_a_browser_that_cannot_store_offers_the_game_as_a_file():
    cell = table(None, played(), opponent="random")
    cell._report["can_store"] = False
    advice = cell.send("act", "4b").screen["advice"]
    assert "cannot save" in " ".join(strings(advice))
    assert truc.Game.from_text(next(controls(advice))["value"]) == cell.game


@pytest.mark.parametrize("options", [{"keep": True}, {"keep": " "}, {"opponent": obliging}])
def test_what_cannot_be_kept_is_refused(options):
    with pytest.raises(truc.InvalidSetup, match="keep"):
        table(**options)


def test_format_1_is_read():
    assert table({"truc.game.0000000a": SAMPLE}).game == read_saved(SAMPLE).game
