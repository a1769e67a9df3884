"""The desk's door and pages, on a real server."""

import re
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.browser.pages import PHONE, join_class
from tests.browser.servers import class_server, wait_until


def desk_link(server):
    (opener,) = server.home.rglob("*.desk.html")
    wait_until(lambda: opener.name in server.log, "the terminal to name the desk's file")
    return re.search(r'url=(.*?)"', opener.read_text())[1]


def test_only_the_teacher_has_the_desk_and_it_leads_the_class(new_page, axe):
    desk = new_page(reduced_motion="reduce")
    pupil = new_page(viewport=PHONE, reduced_motion="reduce")
    with class_server() as server:
        link = desk_link(server)
        assert link.partition("key=")[2] not in server.log
        for path in ("desk", "desk?key=wrong", "desk/projector"):
            with pytest.raises(HTTPError, match="403") as refusal:
                build_opener(ProxyHandler({})).open(server.url(path))
            refusal.value.close()
        for path in ("desk/socket/", "desk/socket/projector"):
            with pytest.raises(InvalidStatus, match="403"):
                connect(server.url(path).replace("http", "ws"), proxy=None).__enter__()

        desk.goto(link)
        pupil.goto(server.url())
        join_class(pupil, "<b>=Anna</b>")
        expect(desk.get_by_role("rowheader")).to_have_text("<b>=Anna</b>")
        assert desk.url == server.url("desk") and axe(desk) == []

        projector = desk.get_by_role("link", name="projector").get_attribute("href")
        desk.get_by_role("button", name="Start a tournament").click()
        expect(pupil.locator(".truc-near .truc-card")).to_have_count(3)
        pupil.close()
        desk.goto(server.url(projector.lstrip("/")))
        expect(desk.locator(".truc-standings")).to_contain_text("<b>=Anna</b>")
        expect(desk.locator(".truc-card")).to_have_count(0)
        assert desk.errors == pupil.errors == []
