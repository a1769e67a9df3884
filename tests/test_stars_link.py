"""Stars travel in a link that is short enough for a QR code, and arrive whole."""

from dataclasses import replace
from urllib.parse import quote

import pytest

import truc_widget as truc
from tests.test_learners import SAMPLES, said
from tests.test_progress import KEY, learner_tab
from tests.test_rescue import BINDER
from tests.visitor import Tab
from truc_widget.screens.links.built_in_ids import LEVELS, THEMES
from truc_widget.screens.links.packing import pack_bytes
from truc_widget.screens.links.stars import pack_stars, stars_in, unpack_stars
from truc_widget.teaching.course.progress import Learner, Progress

FINISHED = Learner(
    "Maria del Mar",
    {level: len(level) % 3 + 1 for level in LEVELS},
    {theme: 20 * len(theme) for theme in THEMES},
    {theme: len(theme) for theme in THEMES},
    named=1_798_204_710,
)
ODD = Learner(
    "Núria", {"club/1": 2, "truco-cards/order": 3, "ties/tie": 0, "deck/coins": 1}, {"ties": 0}
)


def progress_of(learner):
    return Progress({"8c8269874f30": learner}, "8c8269874f30", {"52ccf322f6b3": "8c8269874f30"})


def panel_of(learner, deployment=None):
    tab = Tab("mode=learn", {KEY: progress_of(learner).to_text()}, deployment=deployment)
    return tab.send("share", "stars")


@pytest.mark.parametrize("learner", [FINISHED, ODD, Learner()])
def test_everything_arrives_and_the_course_goes_on_from_the_same_level(learner):
    arrived = Progress.from_text(unpack_stars(pack_stars(progress_of(learner))))
    assert arrived == progress_of(learner)
    assert [*arrived.learners[arrived.current].stars][-1:] == [*learner.stars][-1:]


@pytest.mark.parametrize("version", [1, 2])
def test_a_link_of_each_version_opens_whole(version):
    storage = {}
    Tab((SAMPLES / f"stars-link-{version}.txt").read_text().strip(), storage)
    expected = Progress.from_text((SAMPLES / "stars-link.json").read_text("utf-8"))
    assert Progress.from_text(storage[KEY]).learners == expected.learners


def test_a_link_that_is_cut_anywhere_is_refused():
    packed = pack_stars(progress_of(FINISHED))
    unsound = ["2" + pack_bytes(data) for data in (b"", b"\xff" * 99, b"\xff\xff\xff\x7f")]
    for text in [*(packed[:length] for length in range(len(packed))), *unsound]:
        with pytest.raises(truc.InvalidText, match="damaged"):
            unpack_stars(text)
    assert "newer" in learner_tab().send("paste_progress", f"stars=3{packed[1:]}").scene["problem"]


@pytest.mark.parametrize(
    "as_pasted",
    [
        lambda link: f"Són aquí: <{link}>.",
        lambda link: f"{link}\r\nGràcies",
        lambda link: f"{link} a",
        lambda link: f"> {link[:-60]}\n> {link[-60:-9]}\u200b{link[-9:]}",
        lambda link: f"https://mail.example/?url={quote(link, safe='')}&data=1",
    ],
)
def test_a_link_is_found_in_what_is_pasted(as_pasted):
    link = BINDER.link(f"mode=learn&stars={pack_stars(progress_of(ODD))}")
    assert unpack_stars(stars_in(as_pasted(link))) == unpack_stars(stars_in(link))


@pytest.mark.parametrize("deployment", [None, BINDER])
def test_a_finished_course_has_a_coarse_code(deployment):
    code = panel_of(FINISHED, deployment).screen["panel"]["sections"][-1]["code"]
    assert code["size"] <= 73 + 8  # Version 14, and its margin.


@pytest.mark.parametrize(("levels", "text"), [(150, "No QR code"), (900, "too many stars")])
def test_a_link_that_is_too_long_says_so(levels, text):
    stars = {f"club/{number**9 % 10**11}": 1 for number in range(levels)}
    assert text in said(panel_of(replace(FINISHED, stars=stars)))
