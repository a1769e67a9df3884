"""What each release did, recorded by running it and never regenerated.

Programs, links and stored games rely on it. A release's folder has its pages that hold examples,
its answers in `play.json`, and what it stored or handed out as files while people played.
"""

import doctest
import inspect
import json
import shutil
from functools import cache
from operator import attrgetter
from pathlib import Path

import pytest

import truc_widget as truc
from tests.games import as_upload, cards_in, played
from tests.test_desk import School
from tests.test_live import Room
from tests.visitor import Tab
from truc_widget.cli.command import main
from truc_widget.hosting.lab.originals import ORIGINALS
from truc_widget.teaching.course.lesson_file import built_in_stages

SAMPLES = Path(__file__).parent / "samples"
RELEASES = {path.name: path for path in sorted(SAMPLES.glob("release-*"))}
PLAY, STORAGE = (
    {name: json.loads((folder / file).read_text("utf-8")) for name, folder in RELEASES.items()}
    for file in ("play.json", "storage.json")
)
FILES = json.loads((RELEASES["release-2"] / "files.json").read_text("utf-8"))


def recorded(topic):
    """Runs a test with the `key` and `record` of each entry that a release has on this topic."""
    cases = [
        pytest.param(key, record, id=f"{release}-{key}")
        for release, play in PLAY.items()
        for key, record in play.get(topic, {}).items()
    ]
    return pytest.mark.parametrize(("key", "record"), cases)


def stored(pattern):
    paths = sorted(SAMPLES.glob(f"release-*/{pattern}"))
    return pytest.mark.parametrize("path", paths, ids=lambda p: f"{p.parent.name}-{p.name}")


def written(steps):
    return " ".join(f"{seat}:{step}" for seat, step in steps)


def hand(tab):
    return sorted(cards_in(tab.frame["seats"][0]["cards"]))


@stored("*.md")
def test_its_documented_examples_still_run(path):
    options = {"module_relative": False, "optionflags": doctest.ELLIPSIS, "encoding": "utf-8"}
    failed, tried = doctest.testfile(str(path), **options)
    assert tried and not failed


@stored("*.toml")
def test_its_documented_lessons_still_open(path):
    assert truc.learn(path).stars == {}


@pytest.mark.parametrize("release", RELEASES)
def test_its_names_are_still_public(release):
    assert set(PLAY[release]["names"]) <= set(truc.__all__)


@cache
def examples():
    """One of each kind of thing that the manual and the notebooks take a member from."""
    game, leaks = played("3o"), truc.leaks("montse")
    four = truc.Game(rules=truc.rules("valencian-4"), seed=1).signal("wink", 0).view(0)
    advice = truc.advise(game.view(1))
    with pytest.raises(truc.IllegalAction) as refusal:
        game.apply("retruc")
    with pytest.raises(truc.BotError) as failure:
        truc.compete(lambda view: "retruc", "pau", games=2)
    return {
        "table": truc.play(game),
        "explorer": truc.explore(),
        "course": truc.learn(),
        "review": truc.review(game),
        "game": game,
        "event": game.events[-1],
        "view": four,
        "trick": game.view(0).tricks[0],
        "signal": four.signals[0],
        "card": four.cards[0],
        "rules": four.rules,
        "advice": advice,
        "option": advice[0],
        "result": truc.compete("pau", "pau", games=2, keep=True),
        "analysis": truc.analyse(game),
        "leaks": leaks,
        "leak": leaks[0],
        "refusal": refusal.value,
        "bot_error": failure.value,
    }


@recorded("members")
def test_each_member_that_it_showed_is_still_there(key, record):
    attrgetter(*record.split())(examples()[key])


@recorded("records")
def test_records_keep_their_keys(key, record):
    assert set(record.split()) <= set(examples()[key].records()[0])


@recorded("signatures")
def test_a_call_still_takes_its_arguments(key, record):
    """In a record, `*` marks an argument that goes by keyword, and `=` one that may be left out."""
    signature, arguments = inspect.signature(attrgetter(key)(truc)), record.split()
    instance = ["self"] if "self" in signature.parameters else []
    by_place = instance + [name.strip("=") for name in arguments if "*" not in name]
    by_keyword = {name.strip("*="): name for name in arguments if "*" in name}
    assert list(signature.bind(*by_place, **by_keyword).arguments)[: len(by_place)] == by_place
    signature.bind(*instance, *(name for name in arguments if "=" not in name))


@recorded("flags")
def test_the_command_keeps_its_flags(key, record, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([*key.split()[1:], "--help"])
    usage = capsys.readouterr().out
    assert [flag for flag in record.split() if f"[{flag}" not in usage] == []


def test_the_page_hooks_are_still_documented():
    """The browser tests drive every page by them."""
    page = (SAMPLES.parents[1] / "docs" / "api.md").read_text("utf-8")
    assert [
        hook for play in PLAY.values() for hook in play.get("hooks", ()) if hook not in page
    ] == []


@recorded("levels")
def test_a_level_keeps_its_id_and_its_number(key, record):
    """Stars are stored by the id, and a link may name a level by its number."""
    [stage] = (stage for stage in built_in_stages() if stage.id == key)
    levels = [f"{key}/{level}" for level in record.split()]
    assert [level.id for level in stage.levels[: len(levels)]] == levels


@recorded("links")
def test_a_link_opens_what_it_opened(key, record):
    tab = Tab(record["query"])
    assert not tab.scene["problem"]
    if record["kind"] == "review":
        assert "shared" in tab.screen["arrival"] and "mode=review" in tab.query
    else:
        assert tab.screen["kind"] == record["kind"]
    if record["hand"]:
        assert hand(tab) == record["hand"]


@recorded("deals")
def test_a_seed_keeps_its_deals(key, record):
    seed, _, rules = key.partition(" ")
    game = truc.Game(seed=int(seed), rules=truc.rules(rules or "catalan"))
    assert game.ma == record["ma"]
    for deal in record["deals"]:
        assert [" ".join(map(str, game.view(s).cards)) for s in range(game.rules.seats)] == deal
        game = game.apply("concede")


@pytest.mark.parametrize(
    "record",
    [record for play in PLAY.values() for record in play["games"]],
    ids=lambda record: f"{record['opponent']}-{record['seed']}",
)
def test_a_character_keeps_its_moves(record):
    table = truc.play(seed=record["seed"], opponent=record["opponent"], seat=record["seat"])
    for seat, move in (made.split(":") for made in record["moves"].split()):
        if int(seat) == record["seat"]:
            table.apply(move)
    assert written(table.game.moves) == record["moves"]
    assert list(table.score) == record["score"]


@recorded("wins")
def test_a_seeded_contest_keeps_its_result(key, record):
    assert truc.compete(*key.split(), games=40, seed=3).wins == record


def browser_of(release, learner):
    """A copy of the release's storage, with this learner at the keyboard."""
    storage = dict(STORAGE[release])
    if learner:
        progress = json.loads(storage["truc.progress"]) | {"current": learner}
        storage["truc.progress"] = json.dumps(progress)
    return storage


@pytest.mark.parametrize(
    ("release", "name"),
    [(r, key.rpartition(".")[2]) for r in RELEASES for key in STORAGE[r] if ".game." in key],
)
def test_each_game_in_its_storage_opens_whole(release, name):
    saved = json.loads(STORAGE[release][f"truc.game.{name}"])
    storage = browser_of(release, saved.get("learner"))
    mode = f"learn&lesson={saved['lesson']}" if saved["lesson"] else "play"
    mode, kind = ("review", "review") if saved.get("typed") else (mode, "table")
    tab = Tab(f"mode={mode}&table={name}", storage)
    assert (tab.screen["kind"], tab.scene["lang"]) == (kind, "ca")
    assert f"table={name}" in tab.query
    now = json.loads(storage[f"truc.game.{name}"])
    assert now.items() >= {k: v for k, v in saved.items() if k not in ("format", "time")}.items()
    if moves := PLAY[release].get("stored", {}).get(name):
        assert written(truc.Game.from_text(now["text"]).history) == moves


@pytest.mark.parametrize("release", RELEASES)
def test_the_progress_in_its_storage_opens_whole(release):
    for key, learner in json.loads(STORAGE[release]["truc.progress"])["learners"].items():
        tab = Tab("mode=learn", browser_of(release, key))
        course = tab.screen
        assert learner["name"] in course["learner"]
        deck = [stars for level, stars in learner["stars"].items() if level.startswith("deck/")]
        assert sum(course["parts"][0]["stages"][-1]["stars"]) == sum(deck)
        after = json.loads(tab.storage["truc.progress"])["learners"][key]
        assert after.items() >= learner.items()


def test_its_graded_games_keep_their_puzzles():
    """Grades may be worked out again, but a puzzle that was solved must not start afresh."""
    learners = json.loads(STORAGE["release-2"]["truc.progress"])["learners"]
    storage = browser_of("release-2", next(iter(learners)))

    def solved():
        graded = {key: json.loads(text) for key, text in storage.items() if ".graded." in key}
        return [(key, *row[:3]) for key in graded for row in graded[key]["puzzles"] if row[1]]

    before = solved()
    tab = Tab("mode=review&tab=progress", storage).reloaded()  # Each visit grades at least one.
    assert len(tab.screen["trend"]["bars"]) == 2
    assert before and solved() == before


@pytest.mark.parametrize("name", FILES["games"])
def test_each_game_that_it_downloaded_opens_whole(name):
    saved = json.loads(STORAGE["release-2"][f"truc.game.{name}"])
    tab = Tab("mode=review").send("upload_game", as_upload(FILES["games"][name]))
    [now] = (json.loads(text) for key, text in tab.storage.items() if ".game." in key)
    assert written(truc.Game.from_text(now["text"]).history) == PLAY["release-2"]["stored"][name]
    if not (saved["over"] or saved["typed"]):  # Only a game in play had its table in the file.
        table = ("seat", "opponent", "coach", "hints", "take_backs", "lesson", "names")
        assert [now[field] for field in table] == [saved[field] for field in table]


def test_its_progress_file_brings_every_learner_and_star():
    def stars(text):
        return {one["name"]: one["stars"] for one in json.loads(text)["learners"].values()}

    tab = Tab("mode=learn").send("import_progress", as_upload(FILES["progress"]))
    assert stars(tab.storage["truc.progress"]).items() >= stars(FILES["progress"]).items()


def test_copies_of_its_notebooks_still_start_by_themselves():
    then, now = FILES["notebooks"], json.loads(ORIGINALS.read_bytes())
    for name, notebook in then["notebooks"].items():
        assert set(notebook["code"]) <= set(now["notebooks"][name]["code"])
    for name, fingerprints in then["modules"].items():
        assert set(fingerprints) <= set(now["modules"][name])


@recorded("live")
def test_a_live_table_comes_back_at_the_same_move(key, record, tmp_path):
    room = Room(Path(shutil.copy(RELEASES["release-2"] / "live.sqlite", tmp_path)))
    room.live = room.referee.find(key)
    assert written(room.live.game.history) == record["moves"]
    assert {name: hand(room.enter(name)) for name in record["hands"]} == record["hands"]
    room.referee.close()


def test_a_class_comes_back_with_its_results_and_its_games(tmp_path):
    for path in RELEASES["release-2"].glob("*.sqlite"):
        shutil.copy(path, tmp_path)
    school, record = School(tmp_path), PLAY["release-2"]["class"]
    for name, row in school.results().items():  # Later releases add columns.
        assert row.items() >= record["results"][name].items()
    assert list(school.results()) == list(record["results"])
    rows = dict(zip(record["hands"], record["results"], strict=False))  # Biel is "Biel P.".
    hands = {on: hand(school.load(on, "mode=live").press(name)) for on, name in rows.items()}
    assert hands == record["hands"]
    school.close()
