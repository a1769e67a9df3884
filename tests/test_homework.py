"""Homework from the teacher's link to her CSV, with no server in between."""

import base64
import csv
import io
import json
import quopri
import random
import re
import textwrap
import zipfile
from contextlib import closing
from email.message import EmailMessage
from pathlib import Path
from urllib.parse import parse_qs, quote, urlsplit

import pytest

from tests.games import controls, strings
from tests.test_desk import School
from tests.test_rescue import BINDER
from tests.visitor import Tab
from truc_widget.screens.dashboard import Deployment
from truc_widget.screens.desk.session import desk_session
from truc_widget.screens.links.packing import pack_text, unpack_text
from truc_widget.teaching.course.lesson_file import built_in_stages, parse_lesson, read_lessons
from truc_widget.teaching.course.playing import PlayOut
from truc_widget.teaching.homework.answers import Answer, Answers
from truc_widget.teaching.homework.assignment import Homework
from truc_widget.teaching.homework.hand_in import HandIn
from truc_widget.teaching.homework.marker import Marker
from truc_widget.teaching.homework.marks import Marks
from truc_widget.words.catalog import catalog

SAMPLES = Path(__file__).parent / "samples"
LIMITS = "truc_widget.teaching.homework.limits"
SITE = "https://escola.example/truc/"
LESSON = """title = "Ties"
# The answer is the 3.
[[level]]
task = "pick"
cards = "3o 7c"
find = "strongest"

[[level]]
task = "play"
goal = "hand"
you = "3c 2c 4c"
them = "7o 1o 5o"
show = ["ma"]

[[level]]
task = "predict"
ask = "hand"
you = "as 5 7"
moves = "as sota 5 cavall 7 7"
pocket = ["first_tie"]
"""


def setting(**options):
    return Tab("mode=learn&homework=new", **{"address": SITE} | options)


def field(tab, name="link"):
    sections = (tab.screen.get("panel") or tab.screen)["sections"]
    return next(s["field"]["text"] for s in sections if s.get("field", {}).get("name") == name)


def said(tab):
    return " ".join(strings(tab.screen))


def file_of(tab):
    shown = tab.screen.get("panel") or tab.screen
    return next(c["value"] for c in controls(shown) if c["do"] == "download")


def files(**texts):
    lines = (
        f"{base64.b64encode(data).decode()} {json.dumps(name)}" for name, data in texts.items()
    )
    return "\n".join(lines)


def opened(link, storage=None):
    return Tab(urlsplit(link).query, storage, address=SITE)


def pupil(link, name, storage=None):
    return opened(link, storage).send("new_learner", name).press("Start")


def answer(tab, *steps):
    for step in steps:
        tab.send("answer", step)
    return tab


def handed_in(tab):
    if tab.screen["kind"] == "level":
        tab.send("lesson")
    return field(tab.press("Hand in"))


def collected(link, *names):
    hand_ins = (handed_in(answer(pupil(link, name), "7c")) for name in names)
    return opened(link).press("Collect the answers").send("paste_homework", " ".join(hand_ins))


def first_answers(tab):
    text = unpack_text(parse_qs(urlsplit(handed_in(tab)).query)["handin"][0])
    return HandIn.from_text(text).answers


def marks(tab):
    rows = tab.screen["marks"]["rows"]
    return {row["open"]["label"]: [each["text"] for each in row["answers"]] for row in rows}


def edited(hand_in, old, new):
    return "handin=" + pack_text(unpack_text(hand_in.partition("handin=")[2]).replace(old, new))


def zipped(text, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive:
        archive.writestr("_chat.txt", text)
        archive.writestr("__MACOSX/._chat.txt", "")
    return {"chat.zip": data.getvalue()}


def linked(lesson):
    fields = {"kind": "truc-homework", "format": 1, "lesson": lesson}
    return f"{SITE}?v=1&mode=learn&homework={pack_text(json.dumps(fields))}"


@pytest.fixture(scope="module")
def link():
    return field(setting().send("paste_lesson", LESSON))


@pytest.fixture(scope="module")
def hand_ins(link):
    aina = answer(pupil(link, "Aina"), "3o").send("next_level")
    answer(
        answer(aina, "3c", "2c").send("next_level").send("panel", "pocket").send("panel"), "them"
    )
    marc = answer(pupil(link, "Marc"), "7c").send("try_again")
    return handed_in(aina), handed_in(answer(marc, "3o"))


@pytest.fixture
def teacher(link):
    return opened(link).press("Collect the answers")


def test_the_teacher_sees_each_first_answer_and_what_was_missed(teacher, hand_ins):
    teacher.send("paste_homework", "\n".join(reversed(hand_ins)))
    assert marks(teacher.reloaded()) == {
        "Aina": ["✓ 3 of coins", "✓ 3 of cups → 2 of cups", "✗ Joana (after a hint)"],
        "Marc": ["✗ 7 of cups", "No answer", "No answer"],
    }
    missed = [(q["title"][0], q["missed"]) for q in teacher.screen["marks"]["questions"]]
    assert missed == [
        ("1", "Missed by 1 of 2"),
        ("3", "Missed by 1 of 1"),
        ("2", "Missed by 0 of 1"),
    ]
    _, aina, marc = csv.reader(io.StringIO(file_of(teacher)))
    assert aina[:3] + aina[-3:] == ["Aina", "3", "2", "Joana", "0", "1"]
    assert marc == ["Marc", "1", "0", "", "7 of cups", "0", "0", *[""] * 6]
    assert "taken on trust" in said(teacher) and max(map(len, hand_ins)) < 160


def test_a_stacked_hand_is_played_and_seen_but_never_marked():
    link = field(setting().send("set_homework", "put-cotton"))
    aina = answer(pupil(link, "Aina"), "3d", "accept", "2s", "2h").send("next_level")
    answer(aina, "fold").send("lesson")
    assert {"1 •", "2 ✓"} <= {control["label"] for control in controls(aina.screen)}
    marc = answer(pupil(link, "Marc"), "3d", "fold")
    teacher = opened(link).press("Collect the answers")
    book = teacher.send("paste_homework", f"{handed_in(aina)} {handed_in(marc)}").screen["marks"]
    assert [row["score"] for row in book["rows"]] == ["1/3", "0/3"]
    assert book["rows"][1]["answers"][0] == {"text": "• 3 of diamonds → To stock", "tone": ""}
    assert "no right answer" in book["questions"][0]["missed"]
    _, *rows = csv.reader(io.StringIO(file_of(teacher)))
    assert [(row[1], row[2], row[5]) for row in rows] == [("2", "1", ""), ("1", "0", "")]


# Setting.


def test_the_map_leads_to_homework_and_home_does_not():
    assert "omework" not in said(Tab())
    assert "Ties" in said(Tab("mode=learn").press("Homework").press("Set homework"))


def test_a_mistake_is_named_as_it_is_for_a_file():
    tab = setting().send("paste_lesson", LESSON.replace("3c 2c 4c", "4e 4b 4c"))
    with pytest.raises(ValueError) as mistake:
        parse_lesson(LESSON.replace("3c 2c 4c", "4e 4b 4c").encode(), "ties")
    assert tab.scene["problem"] == mistake.value.in_words(catalog()) and not tab.storage


def test_a_lesson_of_the_server_travels_without_its_comments(tmp_path):
    (tmp_path / "ties.toml").write_text(LESSON + '[[level]]\ntask = "game"\nopponent = "pau"')
    tab = setting(deployment=Deployment(read_lessons(tmp_path))).send("set_homework", "my-ties")
    assert "1 whole game was left out" in said(tab)
    assert "The answer is" not in unpack_text(field(tab).partition("homework=")[2])
    assert "There are 3 questions" in said(opened(field(tab)))


@pytest.mark.parametrize(
    "address", ["http://127.0.0.1:8866/", "http://10.0.0.5/", "http://aula.local/"]
)
@pytest.mark.parametrize("given", ["escola.example/truc", f" {SITE}?mode=play&token=secret#top "])
def test_a_link_that_stops_at_the_school_gate_is_given_another_address(address, given):
    tab = setting(address=address).send("set_homework", "deck")
    assert "not at your pupils’ homes" in tab.screen["notices"][0]["text"]
    assert field(tab.send("home_address", given)).startswith(f"{SITE}?v=1&mode=learn&homework=")
    assert not tab.screen["notices"] and field(tab.reloaded()) == field(tab)


@pytest.mark.parametrize(
    "given", ["javascript:alert(1)", "my site", "file:///truc", "https://", "a@b.cat"]
)
def test_what_is_no_address_is_refused(given):
    tab = setting().send("set_homework", "deck").send("home_address", given)
    assert "is not the address of a web page" in tab.scene["problem"]


def test_a_link_goes_through_binder():
    on_binder = setting(deployment=BINDER).send("set_homework", "deck")
    launch = "https://mybinder.org/v2/gh/a/b/HEAD?urlpath=voila%2Frender%2Fa.ipynb%3Fmode%3Dplay"
    for tab in (on_binder, setting().send("set_homework", "deck").send("home_address", launch)):
        (inner,) = parse_qs(urlsplit(field(tab)).query)["urlpath"]
        assert "What is your name?" in said(opened(inner))
        pasted = Tab("mode=learn&homework=all").send("paste_homework", field(tab))
        assert "What is your name?" in said(pasted)


def wordy_lesson(levels, letters):
    """With a text before and after each question, made of words in an order that packs badly."""
    luck, words = (
        random.Random(1),
        re.findall(r"[a-z]+", (SAMPLES / "release-2/api.md").read_text("utf-8")),
    )
    level = '[[level]]\ntask = "pick"\ncards = "3o 7c"\nfind = "strongest"\n'
    texts = (
        "".join(
            f'{name} = "{" ".join(luck.sample(words, 150))[:letters]}"\n'
            for name in ("text", "after", "miss")
        )
        for _ in range(levels)
    )
    return 'title = "Long"\n' + "".join(level + text for text in texts)


def test_twenty_wordy_questions_fit_in_a_link_and_survive_a_reload():
    link = field(setting().send("paste_lesson", wordy_lesson(20, 180)))
    assert 4000 < len(link) < 7500
    assert answer(pupil(link, "Aina").reloaded(), "3o").screen["judged"]


def test_a_lesson_too_long_for_a_link_goes_as_a_file():
    tab = setting().send("paste_lesson", wordy_lesson(40, 400))
    assert "too long for a link, which can carry 7500" in said(tab) and "Copy the link" not in said(
        tab
    )
    home = Tab("mode=learn&homework=all").send("upload_homework", files(a=file_of(tab).encode()))
    assert "There are 40 questions" in said(home.reloaded())


def test_proving_a_pasted_lesson_stops_when_patience_ends(monkeypatch):
    monkeypatch.setattr(f"{LIMITS}.PATIENCE", 0)
    tab = setting().send("paste_lesson", LESSON.replace("3c 2c 4c", "4e 4b 4c"))
    assert "no time to check the last 3 questions" in said(tab)


# Doing.


def test_a_first_answer_outlasts_a_retry_a_reload_a_second_tab_and_the_link(link):
    tab = pupil(link, "Aina")
    second = tab.reloaded()
    answer(answer(tab, "7c").send("try_again"), "3o")
    answer(second, "3o")
    answer(tab.reloaded(), "3o")
    next_day = opened(link, tab.storage).press("Aina").press("1 ✗")
    assert first_answers(answer(next_day, "3o"))[0] == Answer(("7c",), False)


def test_a_hand_that_is_going_badly_cannot_be_begun_again(link):
    tab = opened(link).send("new_learner", "Aina").press("2")
    second = tab.reloaded()
    answer(tab, "4c")
    assert tab.reloaded().frame == answer(second, "3c").frame
    assert first_answers(answer(second, "3c", "2c"))[1].given == ("4c", "3c", "2c")


def test_a_hint_counts_before_the_answer_even_across_a_reload_and_not_after(link):
    before, after = (opened(link).send("new_learner", "Aina").press("3") for _ in range(2))
    before = answer(before.send("panel", "pocket").reloaded(), "you")
    answer(after, "you").send("panel", "pocket").send("panel")
    assert [first_answers(tab)[2].hinted for tab in (before, after)] == [True, False]


def test_each_pupil_at_one_computer_is_asked_and_has_their_own_answers(link):
    tab = answer(pupil(link, "Aina"), "7c")
    assert "Press your name" in said(Tab(tab.query, tab.storage))
    assert "Press your name" in said(tab.send("go_to", urlsplit(link).query))
    answer(tab.send("new_learner", "Marc").press("Start"), "3o")
    assert first_answers(tab)[0].right
    again = Tab("mode=learn&homework=all", tab.storage).press("Ties").press("Aina")
    assert not first_answers(again)[0].right


def test_two_learners_who_are_joined_keep_the_earlier_answers():
    wrong, right = Answer(("7c",), False), Answer(("3o",), True)
    joined = Answers.joined([Answers("b", 2, {0: right, 1: right}), Answers("a", 1, {0: wrong})])
    assert joined == Answers("a", 1, {0: wrong, 1: right})


def test_answers_go_with_their_learner(link):
    tab = answer(pupil(link, "Aina"), "7c").send("lesson")
    key = json.loads(tab.storage["truc.progress"])["current"]
    assert "homework" in " ".join(strings(tab.send("panel", f"remove\t{key}").screen["panel"]))
    tab.send("remove_learner", key)
    assert "0 of 3 answered" in said(opened(link, tab.storage).send("new_learner", "Aina"))


def stars(tab):
    return [each["stars"] for each in json.loads(tab.storage["truc.progress"])["learners"].values()]


def test_a_stage_of_the_course_earns_its_stars_and_a_linked_lesson_earns_none():
    ours = answer(pupil(field(setting().send("set_homework", "deck")), "Aina"), "5o")
    assert stars(ours) == [{"deck/coins": 3}]
    level = {"id": "coins", "task": "pick", "cards": "3o 7c", "find": "o", "theme": "ranking"}
    assert stars(answer(pupil(linked({"title": "deck", "level": [level]}), "Aina"), "3o")) == [{}]


def test_every_kind_of_question_can_be_handed_in_and_worded():
    names = ("truc", "cafe-aloud", "cafe-faces", "story-journey", "valencian-envit", "leading")
    for name in (*names, "odds-deal", "odds-count", "odds-bluff"):
        homework = Homework.of(next(stage for stage in built_in_stages() if stage.id == name))
        tries = [level.task.tries(right=True) for level in homework.levels]
        hand_in = HandIn(homework.id, "Aina", "a", tuple(Answer(each, True) for each in tries))
        codes = f"homework={pack_text(homework.text)} handin={pack_text(hand_in.to_text())}"
        tab = Tab("mode=learn&homework=all&lang=ca").send("paste_homework", codes)
        assert all(re.match(r"✓ \S", text) for text in marks(tab)["Aina"]), name


# A stranger's text.


def test_a_strangers_words_stay_as_they_are_and_are_not_called_ours(link):
    text = "=1+1 <b>{count}</b> {0.__class__} home.title"
    level = {"task": "timeline", "text": text, "events": {"1": text, "2": "home.pitch"}}
    theirs = linked({"title": text, "level": [level]})
    assert "not part of Truc" in said(opened(f"{theirs}&at=1"))
    assert "not part of Truc" not in said(opened(field(setting().send("set_homework", "deck"))))
    tab = pupil(theirs, "=Aina")
    assert tab.screen["text"] == text and tab.screen["head"]["title"] == f"Homework: {text}"
    _, row = csv.reader(io.StringIO(file_of(opened(handed_in(answer(tab, "1", "2")), tab.storage))))
    assert (row[0], row[4]) == ("'=Aina", f"'{text} → home.pitch")


def test_no_hand_is_searched_to_open_a_link(link, monkeypatch):
    monkeypatch.setattr(PlayOut, "played", None)
    assert "0 pupils have handed in" in said(opened(link).press("Collect the answers"))


def test_marking_stops_when_patience_ends_and_goes_on_at_a_press(teacher, hand_ins, monkeypatch):
    monkeypatch.setattr(f"{LIMITS}.PATIENCE", 1e-9)
    assert "still to go: 2" in said(teacher.send("paste_homework", " ".join(hand_ins)))
    teacher.press("Go on").press("Go on")
    assert [*marks(teacher)] == ["Aina"] and "CSV" not in said(teacher)
    assert [*marks(teacher.press("Go on"))] == ["Aina", "Marc"] and "Marc" in file_of(teacher)


def test_a_hand_with_too_many_ways_to_go_is_not_played(link, teacher, hand_ins, monkeypatch):
    monkeypatch.setattr(f"{LIMITS}.MOST_POSITIONS", 5)
    assert "too many ways" in said(opened(link).send("new_learner", "Aina").press("2"))
    assert "too many ways" in setting().send("paste_lesson", LESSON).scene["problem"]
    assert "not counted: Aina" in said(teacher.send("paste_homework", hand_ins[0]))


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("[" * 50_000, "damaged"),
        (
            '{"kind":"truc-homework","format":1,"lesson":{"title":"%s"}}' % ("a" * 200_000),
            "damaged",
        ),
        ('{"kind":"truc-homework","format":1,"lesson":{"title":"\\ud800"}}', "damaged"),
        ('{"kind":"truc-homework","format":1,"lesson":{"title":"a","level":[1]}}', "40"),
        ('{"kind":"truc-homework","format":1,"stage":"deck","levels":["later"]}', "newer"),
        ('{"kind":"truc-homework","format":2}', "newer"),
    ],
    ids=range(6),
)
def test_a_link_that_cannot_be_read_says_why_and_stores_nothing(text, why):
    tab = Tab(f"mode=learn&homework={pack_text(text)}")
    assert why in tab.screen["notices"][0]["text"] and not tab.storage


# Collecting.


@pytest.mark.parametrize(
    "sent",
    [
        lambda link: f"[10:02] Mum: here is her homework = {link}. Thanks\nand bye",
        lambda link: f"{link}\nThanks",
        lambda link: f"[{link}]({link})",
        lambda link: "\r\n".join(f">> {line}" for line in textwrap.wrap(link, 23)),
        lambda link: " ".join(textwrap.wrap(link, 17)),
        lambda link: f"https://safe.example/?url={quote(quote(link, safe=''))}&data=05",
        lambda link: f"100% caf%C3%a9 %ff%2 {quote(quote(quote(link)))}",
        lambda link: quopri.encodestring(link.encode()).decode(),
        lambda link: f'<a href="{link.replace("&", "&amp;")}">mine</a>',
        lambda link: "\u200b".join(textwrap.wrap(link, 20)),
        lambda link: f"Handin={link.partition('handin=')[2]}",
    ],
)
def test_hand_ins_are_found_as_chats_and_mail_bring_them(teacher, hand_ins, sent):
    teacher.send("paste_homework", "\n".join(map(sent, hand_ins)))
    assert [*marks(teacher)] == ["Aina", "Marc"] and teacher.screen["report"]["tone"] == "good"


def test_every_hand_in_is_accounted_for(teacher, link, hand_ins):
    aina, marc = hand_ins
    other = handed_in(pupil(field(setting().send("set_homework", "deck")), "Eva"))
    newer = f"handin={pack_text('2 whatever')}"
    heap = (
        aina,
        aina,
        marc[:-12],
        f"Pol: {aina[: aina.index('handin=') + 12]}",
        other,
        newer,
        link,
    )
    report = teacher.send("paste_homework", "\n".join(heap)).screen["report"]
    assert report["title"] == "1 new hand-in"
    expected = (
        *("From Aina", "1 was already here: Aina", "holds no answers (line 7)"),
        *("not in this browser, and waits under All homework: Eva", "3 could not be added"),
        *("“Marc” (line 3). The link is damaged", "“Pol: https://", "newer version"),
    )
    assert all(part in line for part, line in zip(expected, report["lines"], strict=True))
    assert "no homework and no hand-in" in teacher.send("paste_homework", "Hi!").scene["problem"]


def test_many_files_open_at_once(teacher, link, hand_ins):
    saved = file_of(opened(link).send("new_learner", "Àlex").press("Hand in"))
    teacher.send(
        "upload_homework",
        files(a=saved.encode("utf-16"), b=hand_ins[1].encode(), photo=b"\xff\xd8"),
    )
    assert [*marks(teacher)] == ["Àlex", "Marc"] and "no hand-in: photo" in said(teacher)


def test_a_zipped_chat_and_a_saved_mail_are_opened(teacher, hand_ins):
    mail = EmailMessage()
    mail.set_content("Aquí ho tens")
    mail.add_attachment(hand_ins[1].encode(), "text", "plain", filename="marc.txt")
    teacher.send("upload_homework", files(**zipped(hand_ins[0]), **{"a.eml": bytes(mail)}))
    assert [*marks(teacher)] == ["Aina", "Marc"] and teacher.screen["report"]["tone"] == "good"


def test_a_zip_needs_no_ending(teacher, hand_ins):
    teacher.send("upload_homework", files(**{"Chat with 5A": zipped(hand_ins[0])["chat.zip"]}))
    assert [*marks(teacher)] == ["Aina"]


def test_a_mail_of_too_many_parts_is_refused(teacher):
    mail = b"Content-Transfer-Encoding:BASE64\n\ngYGB\n\n" * 1001
    assert "at once" in teacher.send("upload_homework", files(mail=mail)).scene["problem"]


def test_a_zip_that_is_too_large_or_cannot_be_opened_is_named(teacher):
    def problem(sent):
        return teacher.send("upload_homework", files(**sent)).scene["problem"]

    assert "“chat.zip” holds more than 2 MB" in problem(zipped("a" * 2_000_001))
    assert "cannot be unzipped" in problem(zipped("a", zipfile.ZIP_BZIP2))
    assert "cannot be unzipped" in problem({"cut.zip": zipped("a")["chat.zip"][:-30]})


def test_clicked_links_wait_on_another_computer_for_the_teachers_own(link, hand_ins):
    storage = {}
    *_, tab = [opened(each, storage) for each in hand_ins]
    assert "2 pupils are kept here: Aina, Marc" in said(tab)
    assert [*marks(tab.send("paste_homework", link))] == ["Aina", "Marc"]
    assert "“Marc” (the link that you opened)" in said(opened(hand_ins[1][:-12], storage))


def test_a_pupil_who_opens_their_own_hand_in_is_told_and_keeps_no_sibling_out(link, hand_ins):
    tab = answer(pupil(link, "Aina"), "7c")
    assert "did not send it" in said(opened(handed_in(tab), tab.storage))
    assert "did not send it" not in said(collected(link, "Aina"))
    sibling = Tab("mode=learn&homework=all", tab.storage).send("paste_homework", link)
    assert "Press your name" in said(sibling)


def test_a_count_is_a_number_in_the_csv_and_a_sign_to_read_is_named():
    count = {"task": "count", "rules": "valencian-2", "cards": "7o 6o 3c"}
    read = {"task": "read", "rules": "cafe-4", "sign": "pout"}
    tab = answer(pupil(linked({"title": "Two", "level": [count, read]}), "Aina"), "33")
    teacher = opened(handed_in(tab), tab.storage)
    assert ",33,1,0," in file_of(teacher)
    sign = teacher.screen["marks"]["questions"][1]
    assert "Biel" in sign["text"] and sign["missed"] == "No answer"


def test_namesakes_stay_apart_and_a_second_hand_in_only_fills_gaps(teacher, link):
    tab = answer(pupil(link, "Núria"), "7c")
    early = handed_in(tab)
    late = handed_in(answer(tab.send("panel").press("3"), "you"))
    namesake = handed_in(answer(pupil(link, "nuria"), "3o"))
    teacher.send("paste_homework", f"{late} {early} {namesake} {edited(early, '-7c', '+3o')}")
    assert marks(teacher) == {
        "Núria": ["✗ 7 of cups", "No answer", "✓ You"],
        "Nuria 2": ["✓ 3 of coins", "No answer", "No answer"],
    }
    assert (
        said(teacher).count("The one that came first counts") == 2
    )  # On the page, and in the CSV.


def test_pupils_are_listed_in_alphabetical_order(link):
    assert [*marks(collected(link, "Zoe", "Àlex", "Biel"))] == ["Àlex", "Biel", "Zoe"]


@pytest.mark.parametrize("given", ["99z", "3c", "3c 3c", "3c 2c 4c", "truc"])
def test_answers_to_other_questions_are_named_and_not_counted(teacher, hand_ins, given):
    teacher.send("paste_homework", edited(hand_ins[0], "+3c 2c", f"+{given}"))
    assert "does not fit these questions, and is not counted: Aina" in said(teacher)


def test_right_and_wrong_are_worked_out_and_not_believed(teacher, hand_ins):
    teacher.send("paste_homework", edited(hand_ins[1], "-7c", "+7c"))
    assert marks(teacher)["Marc"][0] == "✗ 7 of cups"
    _, marc = csv.reader(io.StringIO(file_of(teacher)))
    assert marc[2] == "0" and "claims another mark for: 1." in marc[3]


def test_a_later_hand_in_under_another_name_hides_nobody(teacher, hand_ins):
    teacher.send("paste_homework", f"{hand_ins[1]} {edited(hand_ins[1], 'Marc', 'Eva')}")
    assert [*marks(teacher)] == ["Marc"] and "Also handed in as Eva." in file_of(teacher)


def test_a_pupil_or_the_whole_collection_can_be_removed(teacher, hand_ins):
    teacher.send("paste_homework", " ".join(hand_ins))
    assert [*marks(teacher.press("Marc").press("Remove"))] == ["Aina"]
    teacher.press("All homework").press("Remove “Ties”").press("Remove")
    assert not teacher.storage


def test_what_is_stored_and_cannot_be_read_is_left_alone(link, hand_ins):
    tab = answer(pupil(link, "Aina"), "7c").send("go_to", urlsplit(hand_ins[0]).query)
    storage = {
        key: text.replace('"format":1', '"format":9') if "homework" in key else text
        for key, text in tab.storage.items()
    }
    before = dict(storage)
    assert "newer version" in said(opened(link, storage))
    assert "cannot be read" in said(Tab("mode=learn&homework=all", storage)) and storage == before


# In a class.


@pytest.fixture
def school(tmp_path):
    with closing(School(tmp_path)) as school:
        yield school


def test_the_desk_sets_and_collects_homework(school):
    desk = school.desk.press("Set or collect homework").press("Set homework").press("Ties")
    assert "only on this network" in said(desk)
    link = field(desk.send("home_address", SITE))
    desk.press("Collect the answers").send("paste_homework", handed_in(pupil(link, "Aina")))
    assert [*marks(desk)] == ["Aina"]
    assert "cannot keep these answers" in said(desk.send("panel", can_store=False))
    assert desk.press("All homework").press("Teacher’s desk").screen["kind"] == "desk"


def test_a_reload_and_back_find_the_desks_homework_page(school):
    page = school.desk.press("Set or collect homework").press("Set homework").press("Ties")
    assert page.screen["route"]["fresh"]
    again = Tab(page.query, page.storage, session=desk_session(Deployment(), school.room, "", ""))
    assert again.screen["title"] == "Ties"
    assert again.send("retrace", "").screen["kind"] == "desk"
    assert again.screen["route"]["query"] == "" and not again.screen["route"]["fresh"]


def test_a_pupil_who_has_just_answered_at_the_door_is_not_asked_again(school, link):
    page = school.enter("Aina", urlsplit(link).query)
    page.press("Start")
    assert [row["place"] for row in school.desk.send("panel").screen["pupils"]] == ["Homework"]
    assert first_answers(answer(page, "7c"))[0].right is False
    assert "Press your name" in said(page.send("go_to", urlsplit(link).query))
    assert "0 of 3 answered" in said(page.send("new_learner", "Marc"))


# Format 1.


def test_the_sample_links_still_open():
    text = (SAMPLES / "homework-1.txt").read_text("utf-8")
    assert marks(Tab("mode=learn&homework=all").send("paste_homework", text)) == {
        "Marc": ["✓ 3 of coins", "✓ 3 of cups → 2 of cups", "No answer"],
        "Núria": ["✗ 7 of cups", "No answer", "✓ You (after a hint)"],
    }
    assert "Homework: The Spanish deck" in said(opened(text.split()[3]))


def test_homework_from_the_course_is_marked_as_it_was():
    """A link names the course's levels by id, so a level must keep its id and its question."""
    for line in (SAMPLES / "homework-course-1.txt").read_text("utf-8").splitlines():
        homework, *answers = (unpack_text(code.partition("=")[2]) for code in line.split())
        marked = Marks(Marker(Homework.from_text(homework)), [*map(HandIn.from_text, answers)])
        assert [each.disputed for each in marked.pupils] == [set(), set()], homework


def test_the_sample_storage_still_opens():
    storage = json.loads((SAMPLES / "homework-storage-1.json").read_text("utf-8"))
    teacher = Tab("mode=learn&homework=all", storage).press("Empats al cafè · 2n B")
    assert marks(teacher) == {"Núria": ["✗ 7 of cups", "No answer", "✓ You (after a hint)"]}
    assert field(teacher.press("The link")).startswith(SITE)
    tab = Tab("mode=learn&homework=all", storage).press("Empats al cafè").press("Núria")
    assert first_answers(answer(tab.press("Go on"), "2c"))[1] == Answer(("3c", "2c"), True)
