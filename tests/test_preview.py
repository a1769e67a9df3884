"""The links that Share gives, and the address that their previews need."""

import struct
from urllib.parse import urlsplit

import pytest

from tests.games import strings
from tests.test_homework import field
from tests.visitor import Tab
from truc_widget import CATALAN, TrucError
from truc_widget.cli import main
from truc_widget.hosting.preview import INVITATION, PICTURES, TABLE
from truc_widget.hosting.site import site_address, visit
from truc_widget.screens.dashboard import Deployment
from truc_widget.screens.dashboard.friend import friend_button
from truc_widget.screens.dashboard.share import previewed_in
from truc_widget.screens.links.route import LONGEST_QUERY
from truc_widget.words.catalog import catalog, languages

SITE = visit.deployment((), binder="")
HOME = "https://school.example/truc/"


@pytest.mark.parametrize("name", [TABLE, INVITATION])
def test_a_picture_has_the_size_that_its_tags_state_and_that_chats_take(name):
    picture = (PICTURES / name).read_bytes()
    frame = picture.index(b"\xff\xc0")
    assert struct.unpack_from(">HH", picture, frame + 5) == (630, 1200)
    assert len(picture) < 300_000


@pytest.mark.parametrize(
    ("deployment", "address", "lang", "link"),
    [
        (SITE, HOME, "ca", f"{HOME}ca/index.html?v=1"),
        (SITE, f"{HOME}index.html", "es", f"{HOME}es/index.html?v=1"),
        (SITE, HOME, "en", f"{HOME}?v=1"),
        (Deployment(), HOME, "ca", f"{HOME}?from=ca&v=1"),
    ],
)
def test_a_link_names_the_sharers_language_and_the_friend_reads_her_own(
    deployment, address, lang, link
):
    assert Tab(deployment=deployment, address=address, languages=[lang]).link("home") == link
    friend = Tab(urlsplit(link).query, languages=["fr"])
    assert (friend.scene["lang"], friend.query) == ("fr", "")


@pytest.mark.parametrize(
    ("given", "page"),
    [
        (HOME, "es/index.html?v=1"),
        ("https://hub.example/hub/user-redirect/truc/", "?from=es&v=1"),
        ("https://school.example/voila/render/a.ipynb", "?from=es&v=1"),
    ],
)
def test_homework_at_a_typed_address_previews_in_the_teachers_language(given, page):
    tab = Tab("mode=learn&homework=new", languages=["es"]).send("set_homework", "deck")
    link = field(tab.send("home_address", given))
    assert link.startswith(given + page)
    pasted = Tab("mode=learn&homework=all").send("paste_homework", link)
    assert "What is your name?" in strings(pasted.screen)


def test_the_language_never_makes_a_link_too_long():
    full = "x" * LONGEST_QUERY
    assert previewed_in(catalog("ca"), full) == full


@pytest.mark.parametrize("lang", languages())
@pytest.mark.parametrize("address", ["http://127.0.0.1:8000/", "http://10.0.0.2/truc/"])
def test_the_site_advises_no_command(address, lang):
    tab = Tab(deployment=SITE, address=address, languages=[lang]).send("share")
    words = catalog(lang)
    said = " ".join([*strings(tab.screen), SITE.advice("homework.address.text", words)])
    assert "truc site" not in said and "--lan" not in said
    assert "truc site" in Deployment().advice("share.reach.local", words)


def test_playing_a_friend_says_what_it_offers_before_the_press():
    hosts = Deployment(live="/live/"), SITE, visit.deployment((), "https://binder.example")
    live, apart, binder = (friend_button(host, catalog(), CATALAN)["note"] for host in hosts)
    assert "two devices" in live and "two devices" not in apart + binder
    assert "challenge" in apart and "another site" in binder and "another site" not in apart


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("school.example/truc", HOME),
        (" <HTTPS://School.Example/truc/>. ", HOME),
        ("\ufeff«\xa0https://school.example/truc\u200e\xa0»\r\n", HOME),
        (f"{HOME}index.html?mode=play#top", HOME),
        (f"{HOME}book/ca/02-ties-and-ma.html", HOME),
        ("https://school.example/Truc.v2", "https://school.example/Truc.v2/"),
        ("plaça.example/cafè/a%20b", "https://xn--plaa-2oa.example/caf%C3%A8/a%20b/"),
        ("http://nas:8000", "http://nas:8000/"),
        ("", ""),
    ],
)
def test_an_address_is_taken_as_people_type_it(typed, meant):
    assert site_address(typed) == meant


@pytest.mark.parametrize(
    "typed",
    [
        *("my-site", "./my-site", "/var/www/truc", "C:\\site", "file:///site/index.html"),
        *("https://", "https//school.example", "https://https://school.example", "a..b"),
        *("ftp://school.example", "javascript:alert(1)", "anna:secret@school.example"),
        *("two words.example", 'a.example/"><b>', f"{HOME}notes.html", "github.com/anna/truc"),
    ],
)
def test_nonsense_is_refused_with_an_example(typed):
    with pytest.raises(TrucError, match=r"--url .* https://NAME\.github\.io"):
        site_address(typed)


def test_a_bad_address_builds_nothing(tmp_path, capsys):
    assert main(["site", str(tmp_path / "site"), "--url", "my-site"]) == 1
    assert "“my-site” is not a site’s address" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
