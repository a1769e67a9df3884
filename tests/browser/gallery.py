"""Every screen and panel as a scene, reached by the intents that a person would send."""

import json
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import truc_widget as truc
from tests.games import controls, level_after, send
from tests.test_course_beyond import levels_of, with_stars
from tests.test_desk import School
from tests.test_home import BEATEN, OPENING, WON, after, game
from tests.test_homework import collected, field, opened, wordy_lesson
from tests.test_learners import named
from tests.test_live import Room
from tests.test_offline import HERE, SITE
from tests.test_own_questions import at_level
from tests.test_remembering import PROGRESS, PUZZLES, stored
from tests.test_rescue import BINDER
from tests.visitor import Tab
from truc_widget.match.live.presence import FAIR_WAIT
from truc_widget.match.trouble import Trouble
from truc_widget.teaching.course.playing import FindMove
from truc_widget.teaching.course.syllabus import Syllabus
from truc_widget.words.catalog import catalog

# One of each kind of task, with and without an envit, and the fullest boards.
LEVELS = """deck/coins ranking/all tricks/who truc/fold retruc/who cards/cheap retruc/raise
    cafe-partners/trick cafe-aloud/low cafe-signs/wink cafe-faces/pout cafe-answers/both
    story-journey/catalonia story-journey/years valencian-envit/pair valencian-envit/late
    menorcan-cards/signs truco-envido/first truco-envido/last ladder/quim cafe-eleven/game
    put-cotton/high put-cotton/bold trut-longs/wipe"""
# Who is mà, and what is then said: the longest words, beside the most signs and the swept tricks.
CROWDED = [
    (1, "truco envido realenvido faltaenvido 3:becareful 2:playlow 0:becareful"),
    (2, "truco fold 2:playhigh 1:becareful"),
    (0, "3c 4c 2c 5c 7o 1b 3e 2o truco retruco valecuatro 0:playlow"),
    (1, "envido accept 4c"),
]
A_TRICK_EACH = ("3o 5o 7o", "4c 3c 6c", "4e 5e 6e", "4b 5b 6b")
DEEP_FOLDER = Path("/home/montserrat/.local/share/truc-widget/live")
LONGEST_HINT = 330  # The characters that a hint may count on room for.


def gallery(lang):
    """Scenes by name, all as the dashboard shows them."""
    tours = (
        _around,
        _long_games,
        _four,
        _course,
        _levels,
        _odds,
        _explorer,
        _live,
        _class,
        _homework,
        _amiss,
    )
    return wordy(lang) | {name: scene for tour in tours for name, scene in tour(lang)}


def wordy(lang):
    """Those with the least room to spare, which are worth seeing in every language."""
    tours = (
        _duel,
        _daily,
        _two_people,
        _numbers,
        _crowded,
        _opening,
        _longest_levels,
        _house_rules,
        _counters,
    )
    return {name: scene for tour in tours for name, scene in tour(lang)}


def _tab(query, lang, storage=None):
    return Tab(f"{query}&lang={lang}", storage)


def _panels(name, tab, *panels):
    for panel in panels:
        assert tab.send("panel", panel).screen.get("panel"), panel
        yield f"{name}, {panel}", tab.scene
    tab.send("panel")


def _in_dashboard(widget, lang):
    return {**widget.scene, "dashboard": _tab("mode=play&seed=1", lang).scene["dashboard"]}


def _offline(lang):
    report = {"kept": HERE | {"wanted": True, "trouble": "mismatch"}, "outdated": True}
    tab = Tab(f"lang={lang}", deployment=SITE)
    return tab.send("panel", "offline", offline=report | {"install": "ios"}).scene


def _around(lang):
    tab = _tab("", lang)
    yield "home", tab.scene
    yield from _panels("home", tab, "games", "game truco-2")
    yield "home, offline", _offline(lang)
    yield "home, languages", tab.send("languages").scene
    yield "home, a win", _tab("", lang, after(OPENING, WON)).scene
    yield "home, two losses", _tab("", lang, after(WON, BEATEN, BEATEN)).scene
    yield "home, four", _tab("", lang, after(game("joana", 30, 9, "valencian-4"))).scene
    yield "no games", _tab("mode=review", lang).scene
    kept = stored("abc")
    yield "games", _tab("mode=review", lang, kept).scene
    yield "progress", _tab(PROGRESS, lang, kept).scene
    yield "puzzles", _tab(PUZZLES, lang, kept).scene
    yield (
        "nothing can be kept",
        _tab("mode=play&seed=7", lang).send("report", can_store=False).scene,
    )


def _duel(lang):
    tab = _tab("mode=play&seed=7&opponent=joana", lang)
    yield "duel", tab.scene
    yield from _panels("duel", tab, "rules", "pocket", "options")
    yield "duel called", tab.send("act", "12e").scene
    yield "duel hint", tab.send("hint").scene
    screen = tab.scene["screen"]
    words = f"{' '.join(screen['advice']['lines'])} " * 9
    longest = {**screen["advice"], "lines": [words[:LONGEST_HINT]]}
    yield "duel longest hint", {**tab.scene, "screen": {**screen, "advice": longest}}
    yield "duel numbers", tab.send("hint").scene
    yield "duel looking back", tab.send("step", "back").scene

    tab = _tab("mode=play&seed=9&opponent=quim", lang).send("coach", "tutor")
    yield "duel tutor", tab.send("act", "concede").scene
    yield "duel over", tab.send("think_again").send("coach", "hints").play_out().scene
    yield "review", tab.send("review").scene
    stops = [stop for stop in controls(tab.screen["chart"]) if stop["mistaken"] or stop["bluff"]]
    yield "review, share", tab.send("share").scene
    yield "review moment", tab.send("panel").send(stops[0]["do"], stops[0]["value"]).scene
    yield "review figures", tab.send("figures").scene
    yield "review retry", tab.send("summary").send("retry").scene

    tab = _tab("mode=play&seed=3&rules=truco-2", lang)
    yield "envit", tab.scene
    yield "envit hint", tab.send("hint").scene
    yield "envit numbers", tab.send("hint").scene
    yield "envit over", tab.play_out().scene
    yield "envit review, in part", tab.send("review").scene
    yield "envit review moment", tab.send("step", "on").scene

    won = truc.Game(rules="truco-2", deals=[("1e 7e 6e", "4c 5o 6b")], ma=0, seed=1)
    review = truc.review(won.apply("concede"), lang=lang)
    send(review, "moment", "0")
    yield "envit review, a mistake", _in_dashboard(review, lang)
    send(review, "retry")
    yield "envit review retry", _in_dashboard(review, lang)

    tie = truc.Game(rules="truco-2", deals=[("3o 5o 1e", "3c 4c 6c")], ma=1, seed=1).apply("3c")
    yield "envit, a card ties", _in_dashboard(truc.play(tie, opponent="pau", lang=lang), lang)

    one_card = truc.Game(rules="catalan_cards1_ranking3-2-1", deals=[("2o", "3c")], ma=1, seed=1)
    yield "one card", _in_dashboard(truc.play(one_card.apply("3c"), lang=lang), lang)


def _house_rules(lang):
    tab = _tab("mode=play&seed=7&opponent=joana&rules=valencian-4", lang)
    for change in ("target 24", "rank 2 yes", "top_call no"):
        tab.send("house_rule", f"valencian-4 {change}")
    yield from _panels("house rules", tab, "my_table valencian-4")
    chosen = tab.send("panel", "game valencian-4").screen["panel"]["sections"][1]["buttons"][0]
    yield "house rules, table", tab.send(chosen["do"], chosen["value"]).scene


def _counters(lang):
    """The French cards, and Trut's sticks."""
    put = truc.Game(rules="put", deals=[("13h 12s 10d", "11t 1s 9h")], ma=1, score=(3, 4), seed=1)
    yield "put", _in_dashboard(truc.play(put.apply("11t"), lang=lang), lang)
    hands = ("1t 12d 7h", "11h 13t 8s", "9s 10t 11d", "13d 12t 1d")
    for name, rules, deal in (("trut", "trut-2", hands[:2]), ("trut four", "trut-4", hands)):
        game = truc.Game(rules=rules, deals=[deal], ma=0, score=(14, 17), seed=1)
        table = truc.play(game, opponent="pau", lang=lang)
        yield name, _in_dashboard(table, lang)
        send(table, "act", "concede")
        yield f"{name}, wiped", _in_dashboard(table, lang)
        game = truc.Game(rules=rules, deals=[deal], ma=0, score=(20, 17), seed=1)
        yield f"{name}, fortial", _in_dashboard(truc.play(game, lang=lang), lang)


def _long_games(lang):
    for rules in ("truco-4", "valencian-4", "menorcan-4", "cafe-2_target18"):
        game = truc.Game(rules=rules, ma=0, score=(8, 16), seed=1)
        yield f"score, {rules}", _in_dashboard(truc.play(game, lang=lang), lang)


def _daily(lang):
    tab = _tab("day=2026-03-25&grade=slip", lang)
    yield "daily", tab.scene
    yield "daily over", tab.send("act", "11b").send("act", "concede").scene
    yield "daily result", tab.send("summary").scene


def _two_people(lang):
    tab = _tab("mode=play&seed=7&opponent=human", lang)
    yield from _panels("two people", tab, "names")
    for _ in range(3):
        tab.send("uncover")
        tab.send("act", next(c["value"] for c in controls(tab.frame) if "card" in c))
    yield "two people covered", tab.scene
    yield "two people", tab.send("uncover").scene
    tab.send("names", "Maria del Mar Puigdomènech Riu\nعبد الرحمن بن محمد الهاشمي")
    yield "two long names", tab.send("act", "concede").scene


def _four(lang):
    tab = _tab("mode=play&seed=7&rules=cafe-4", lang)
    yield "four", tab.send("signal", "wink").scene
    yield from _panels("four", tab, "signals", "rules", "options")
    yield "four hint", tab.send("hint").scene
    yield "four over", tab.play_out().scene
    last = truc.Game(rules="cafe-4", deals=[A_TRICK_EACH], ma=0, seed=1)
    for card in ("3o", "4c", "4e", "4b", "5o", "3c", "5e", "5b", "6c", "6e", "6b"):
        last = last.apply(card)
    yield "four last trick", _in_dashboard(truc.play(last, lang=lang), lang)
    yield "four envit", _tab("mode=play&seed=7&rules=truco-4", lang).scene
    yield "four covered", _tab("mode=play&seed=7&rules=cafe-4&opponent=human", lang).scene

    replay = truc.review(truc.Game(rules="cafe-4", seed=638).apply("concede"), lang=lang)
    yield "replay", _in_dashboard(replay, lang)
    send(replay, "moment", "0.0")
    yield "replay moment", _in_dashboard(replay, lang)


def _numbers(lang):
    deal = ("1o 2c 1c", "6c 5e 4b", "3b 7e 3e", "4e 5c 6b")
    game = truc.Game(rules="menorcan-4", deals=[deal], ma=1, seed=1).signal("tongueright", 2)
    table = truc.play(game.apply("6c").apply("3b").apply("4e"), lang=lang)
    send(table, "hint")
    send(table, "hint")
    assert len(table.scene["screen"]["advice"]["figures"]["rows"]) == 4
    yield "four numbers", _in_dashboard(table, lang)


def _crowded(lang):
    """Each position at the table, and in the replay with all cards open."""
    deal = ("1e 7o 3c", "1b 3o 4c", "7e 3e 2c", "2o 3b 5c")
    for number, (ma, steps) in enumerate(CROWDED):
        game = truc.Game(rules="truco-4", deals=[deal], ma=ma, seed=1, score=(12, 14))
        for seat in range(4):
            for sign in game.rules.true_signs(game.view(seat).cards):
                game = game.signal(sign, seat)
        for step in steps.split():
            seat, _, sign = step.rpartition(":")
            game = game.signal(sign, int(seat)) if seat else game.apply(step)
        table = truc.play(game, opponent="human", lang=lang)
        send(table, "uncover")
        yield f"crowded {number}", _in_dashboard(table, lang)
        ended = game
        while ended.hand_number == 0 and ended.turn is not None:
            ended = ended.apply("fold" if "fold" in ended.legal_actions() else "concede")
        replay = truc.review(ended, lang=lang)
        send(replay, "moment", f"0.{len(game.history)}")
        yield f"crowded replay {number}", _in_dashboard(replay, lang)


def _course(lang):
    tab = _tab("mode=learn&lesson=deck/coins", lang).send("answer", "5o").send("lesson")
    yield "map", tab.scene
    yield from _panels("map", tab, "learners", "practice", "progress", "rules", "carry")
    unfold = next(control for control in controls(tab.screen) if control["do"] == "unfold")
    yield "map unfolded", tab.send("unfold", unfold["value"]).scene
    tab.send("new_learner", "Maria del Mar").send("lesson", "cards/cheap")
    yield "level of a learner", tab.scene
    yield from _panels("level", tab, "pocket")
    yield from _panels("map of a learner", tab.send("lesson"), "learners")
    key = json.loads(tab.storage["truc.progress"])["current"]
    yield "removing a learner", tab.send("panel", f"remove\t{key}").scene
    yield "a removed learner", tab.send("remove_learner", key).scene
    yield from _panels("map after a removal", tab, "removed")
    skipping = with_stars(Syllabus().levels[:7], f"mode=learn&lang={lang}")
    yield "map with skipped levels", skipping.scene
    tab = with_stars(levels_of("cafe")[:-1], f"mode=learn&lesson=cafe-strangers&lang={lang}")
    yield "map with laurels", tab.play_out().send("continue").scene


def _opening(lang):
    yield "opening", _tab("mode=learn&lesson=first", lang).scene
    yield "opening, bluffed", _tab("mode=learn&lesson=first/bluff&at=3-0.truc", lang).scene
    yield "opening, no shout", _tab("mode=learn&lesson=first/bluff&at=3-0.4c.5b", lang).scene


def _levels(lang):
    levels = {level.id: level for stage in Syllabus().stages for level in stage.levels}
    for name in LEVELS.split():
        tab = _tab(f"mode=learn&lesson={name}", lang)
        yield f"level {name}", tab.scene
        if tab.screen["kind"] == "level":
            for answer in levels[name].task.tries(right=True):
                tab.send("answer", answer)
            yield f"level {name} judged", tab.scene
    yield "own number", (tab := at_level(1, lang)).scene
    yield "own number judged", tab.send("answer", "10%").scene
    yield "own choices", at_level(2, lang).scene
    yield "own number unread", at_level(3, lang).send("answer", "three").scene


def _odds(lang):
    tab = _tab("mode=learn&lesson=odds-deal/two", lang)
    yield "odds, guess", tab.scene
    tab.send("guess").send("deal", "10").send("deal_afresh").send("deal", "1000")
    yield "odds, dealt", tab.send("answer", "30").scene
    yield "odds, counting", tab.send("lesson", "odds-count/any").send("mark_rank", "3").scene
    yield "odds, counted", tab.send("answer", "1").scene
    tab.send("lesson", "odds-bluff/balance").send("slide", "3")
    yield "odds, bluffs", tab.send("answer", "3").scene
    yield "odds, a reading", tab.send("lesson", "reading/call").send("answer", "likely").scene
    yield from _panels("odds, a reading", tab, "working")


def _longest_levels(lang):
    def letters(state):
        scene = level_after(*state).scene(catalog(lang))
        return len("".join(scene["advice"]["lines"] if state[1] else scene["text"]))

    graded = [
        level for level in Syllabus().levels_of("strategy") if isinstance(level.task, FindMove)
    ]
    tasks = [(level, ()) for level in graded]
    verdicts = [(level, (move,)) for level in graded for move in level.task.options(())]
    for name, states in (("task", tasks), ("verdict", verdicts)):
        level, answers = max(states, key=letters)
        tab = _tab(f"mode=learn&lesson={level.id}", lang)
        for answer in answers:
            tab.send("answer", answer)
        yield f"level with the longest {name}", tab.scene


def _explorer(lang):
    tab = _tab("mode=explore", lang)
    yield "explorer", tab.scene
    for _ in range(2):
        tab.send("move", next(move["value"] for move in controls(tab.screen["play"]["next"])))
    yield "explorer later", tab.scene
    yield "explorer belief", tab.send("tab", "belief").scene
    yield "explorer map", tab.send("tab", "map").scene
    yield "explorer of Trut", tab.send("explore_game", "trut-2").send("score", "20 14").scene
    yield "explorer of Put", tab.send("explore_game", "put").send("tab", "chart").scene
    tab = _tab("mode=play&seed=9&opponent=quim", lang).play_out().send("review")
    stop = next(stop for stop in controls(tab.screen["chart"]) if stop["grade"])
    assert tab.send(stop["do"], stop["value"]).send("explore").screen["back"]
    yield "explorer from a review", tab.scene


def _live(lang):
    with TemporaryDirectory() as folder:
        for rules in ("catalan", "cafe-4"):
            room = Room(Path(folder, f"{rules}.sqlite"), truc.rules(rules))
            with closing(room.referee):
                anna = room.enter("anna").send("language", lang)
                yield f"invitation {rules}", anna.scene
                bernat = room.enter("bernat").send("names", "Bernat")
                yield f"live {rules}", anna.scene
                if room.live.full:
                    yield "no seat", room.enter("carme").send("language", lang).scene
                    marc = room.enter("anna", named("Marc", named("Anna").storage).storage)
                    yield "another's seat", marc.send("language", lang).scene
                bernat.leave()
                room.now += FAIR_WAIT
                room.settle()
                yield f"friend away {rules}", anna.scene


def _class(lang):
    with TemporaryDirectory() as folder, closing(School(Path(folder))) as school:
        desk = school.desk.send("language", lang)
        yield "empty desk", desk.scene
        anna, *_ = pupils = school.seat(5)
        yield "pupil's home", anna.send("language", lang).scene
        yield "desk", desk.scene
        door = school.load("Anna").send("language", lang)
        yield "class door", door.scene
        yield "class door, known here", door.send("new_learner", "Anna").scene
        door = school.load("tablet").send("language", lang).send("new_learner", "Anna")
        yield "class door, namesake", door.scene
        yield "pupil who waits", door.send("say_who", "me").scene
        yield "desk with a claim", desk.scene
        own = school.room.records.id
        panels = "lesson", "vote", "claims", "classes", f"class {own}", f"delete {own}"
        yield from _panels("desk", desk, *panels)
        code, key = school.room.roll.claims()[0].code, school.key("Anna")
        desk.send("confirm_claims", f"{code}:{key}")
        browser = school.room.records.pupils[key].confirmed[0].browser
        yield "pupil's devices", desk.send("panel", f"pupil {key}").scene
        yield "shutting out a device", desk.send("panel", f"device {key} {browser}").scene
        desk.send("shut_out", f"{key} {browser}")
        yield "projector", school.projector.scene
        desk.send("start_vote", "cards")
        yield "pupil's question", anna.scene
        for pupil in pupils:
            pupil.move()
        desk.send("step_vote", "tally").send("step_vote", "verdict")
        yield "pupil's verdict", anna.scene
        yield "projector vote", school.projector.scene
        yield "desk round", desk.send("step_vote", "end").send("start_round", "short").scene
        yield "projector standings", school.projector.scene
        yield "pupil kept at the table", anna.send("go_to", "mode=learn").scene
        for pupil in pupils[1:]:
            pupil.leave()
        school.now += FAIR_WAIT
        desk.send("end_round")
        yield "projector forfeits", school.projector.scene
        yield from _panels("desk", desk, "afresh")
        for file in school.room.files:
            file.trouble = Trouble("read_only", DEEP_FOLDER / file.path.name, "")
            file.damaged_copy = DEEP_FOLDER / "8866.class.damaged-1.sqlite"
            file.path.with_suffix(".damaged-1.sqlite").touch()
        yield "desk that cannot save", desk.send("panel").scene
        yield "desk with damaged files", desk.send("panel", "classes").scene


def _homework(lang):
    teacher = _tab("mode=learn&homework=new", lang)
    yield "homework, setting", teacher.scene
    link = field(teacher.send("paste_lesson", wordy_lesson(20, 60)))
    yield "homework, link", teacher.scene
    tab = opened(f"{link}&lang={lang}")
    yield "homework, who", tab.scene
    tab.send("new_learner", "Maria del Mar").press("12").send("answer", "7c")
    yield "homework, question", tab.scene
    yield "homework of a pupil", tab.send("lesson").scene
    yield from _panels("homework", tab, "hand_in")
    yield (
        "homework, marks",
        collected(link, "Maria del Mar Puigdomènech", "Marc", "Marc").send("language", lang).scene,
    )
    yield "homework, list", teacher.send("go_to", "mode=learn&homework=all").scene


def _amiss(lang):
    tab = Tab(f"mode=learn&lang={lang}", deployment=BINDER).send("new_learner", "Aina")
    yield "rescue", tab.scene | {"trouble": "down"}
    for trouble in ("gone", "picture", "lost"):
        yield f"dead, {trouble}", _tab("mode=play&seed=7", lang).scene | {"trouble": trouble}
