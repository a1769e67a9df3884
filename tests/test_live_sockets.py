"""The live routes over real sockets on loopback, in this process so that the referee is at hand."""

import asyncio
import gzip
import json
import logging
import random
import socket
from contextlib import suppress
from http.client import HTTPConnection
from threading import Event, Thread
from types import SimpleNamespace

import pytest
from tornado.httpserver import HTTPServer
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.browser.servers import wait_until
from tests.browser.socket_tab import SocketTab, offered
from tests.games import cards_in, controls
from tests.robot import preview_of
from truc_widget.hosting.network import VISITORS, Lan
from truc_widget.hosting.server import app, sockets, visitors
from truc_widget.screens.desk.identity import ANSWER_KEY
from truc_widget.screens.scenes.intents import Do
from truc_widget.screens.session import Session
from truc_widget.web import bundle


@pytest.fixture
def room(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path)
    listener = socket.create_server(("127.0.0.1", 0))
    listener.setblocking(False)
    port, started, running = listener.getsockname()[1], Event(), SimpleNamespace()
    room = app.Server(port, lan=Lan("127.0.0.1", [], VISITORS))
    room.port, tabs = port, []

    async def serve():
        running.loop, running.stop = asyncio.get_running_loop(), asyncio.Event()
        server = HTTPServer(room.application())
        server.add_socket(listener)
        started.set()
        await running.stop.wait()
        server.stop()

    def enter(path="", *arguments, **options):
        tabs.append(tab := SocketTab(room.url + path, *arguments, **options))
        tab.send("hello", route="")
        if not path:  # The class asks who is there.
            tab.send("say_who", "visiting")
        return tab

    room.enter = enter
    thread = Thread(target=asyncio.run, args=[serve()])
    thread.start()
    started.wait()
    yield room
    for tab in tabs:
        tab.close()
    running.loop.call_soon_threadsafe(running.stop.set)
    thread.join()
    room.close()


@pytest.fixture
def no_hurry(monkeypatch):
    monkeypatch.setattr(sockets, "EACH_SECOND", 1e6)


def ask(room, path, method="GET", **headers):
    connection = HTTPConnection("127.0.0.1", room.port)
    connection.request(method, path, headers={k.replace("_", "-"): v for k, v in headers.items()})
    with connection.getresponse() as reply:
        reply.body = reply.read()
    return reply


def table(room, query=""):
    """A game, and its two seats' tabs."""
    first = room.enter(f"live/new?{query}")
    key = first.screen["invitation"].rpartition("/")[2]
    tabs = first, room.enter(f"live/{key}")
    first.until(lambda screen: "frames" in screen)
    return room.host.referee().find(key), tabs


def closing(tab):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            tab.hear()
    return closed.value.rcvd


def test_no_hidden_card_and_no_seed_crosses_a_socket_before_the_end(room, no_hurry):
    live, tabs = table(room, "rules=catalan_target3")
    luck, early = random.Random(1), []
    while live.game.winner is None:
        early = [(tab.page, list(tab.heard)) for tab in tabs]
        for tab in tabs:
            tab.ping()
            if moves := offered(tab.screen):
                move = luck.choice(moves)
                tab.send(move["do"], move["value"])
    game, ornaments = live.game, cards_in(json.loads(room.enter().heard[0]))
    for seat, (page, heard) in enumerate(early):
        assert not [text for text in (page, *heard) if str(game.seed) in text]
        home, *scenes = [json.loads(text) for text in heard if text != '"pong"']
        assert cards_in(home) == ornaments
        assert any(map(cards_in, scenes))
        for scene in scenes:
            assert all(key.startswith("truc.live.") or key == ANSWER_KEY for key in scene["store"])
            frames, known = scene["screen"].get("frames", ()), set()
            for frame in frames:
                hand = game.view(seat).steps(frame["id"])[-1].hand
                seen = set(map(str, {*game.deals[frame["id"]][seat], *hand.played(1 - seat)}))
                assert cards_in(frame) <= seen
                known |= seen
            assert cards_in(scene) <= known


def test_random_messages_bring_only_our_errors_and_change_no_other_table(room, no_hurry, caplog):
    other, bystanders = table(room)
    _, (tab, _) = table(room)
    before = other.game.to_text(), repr(other.chairs)
    luck = random.Random(12)
    junk = [None, True, -1, 1e308, 10**30, "", "\ud800", "\0", "../..", "<b>", "9" * 5000, [], {}]
    junk += [other.code, "mode=live", "mode=play", "lesson=ties", "truc", {"truc.progress": "{"}]
    for number in range(300):
        control = luck.choice([*controls(tab.scene), {"do": "go_to"}])
        do = luck.choice([control["do"], luck.choice(list(Do))])
        browser = {"can_store": True}
        message = {"revision": tab.scene["revision"], "do": do, "browser": browser}
        message["value"] = luck.choice([control.get("value", ""), luck.choice(junk)])
        if number % 3 == 0:
            message[luck.choice(["revision", "do", "browser", "at"])] = luck.choice(junk)
            browser[luck.choice(["stored", "languages", "zone", "address"])] = luck.choice(junk)
        odd = [luck.randbytes(30), "[" * 100_000, "{", json.dumps(luck.choice(junk))]
        tab.socket.send(luck.choice(odd) if number % 10 == 0 else json.dumps(message))
        tab.hear()
        tab.ping()
    assert [r.exc_info or r.message for r in caplog.records if r.levelno >= logging.ERROR] == []
    assert (other.game.to_text(), repr(other.chairs)) == before
    assert other.key not in "".join(tab.heard)
    mover = bystanders[other.game.turn]
    mover.ping()
    mover.send("act", "truc")
    wait_until(lambda: other.game.moves, "the other table to play on")


def test_one_visitors_slow_answer_holds_up_nobody_else_nor_their_own_ping(room, monkeypatch):
    slow, quick, release, receive = room.enter(), room.enter(), Event(), Session.receive

    def dawdle(session, message):
        if message["do"] == "share":
            release.wait(60)
        return receive(session, message)

    monkeypatch.setattr(Session, "receive", dawdle)
    slow.post("share")
    slow.ping()
    assert quick.send("go_to", "mode=play")["frames"]
    assert not slow.scene["dashboard"]["panel"]
    release.set()
    assert slow.hear()["dashboard"]["panel"]


def test_a_stale_message_gets_the_scene_again(room):
    tab = room.enter()
    scene = tab.scene
    tab.socket.send(json.dumps({"revision": -1, "do": "go_to", "value": "mode=play"}))
    assert tab.hear() == scene


def test_a_hundred_visitors_are_let_in_by_default(room):
    assert {room.enter().screen["kind"] for _ in range(100)} == {"home"}


def test_a_socket_is_closed_past_each_limit(room):
    long, hasty, hoarder = room.enter(), room.enter(), room.enter()
    long.socket.send("x" * (4_000_000 + 1))
    assert closing(long).code == 1009

    with suppress(ConnectionClosed):
        for _ in range(20 * sockets.BURST):
            hasty.socket.send('{"ping": true}')
    assert closing(hasty).reason == "too_fast"

    half = "x" * (room.host.limits.stored // 2)
    hoarder.send("report", stored={"a": half})
    hoarder.post("report", stored={"b": half})
    assert closing(hoarder).reason == "too_large"

    cookies = room.enter().cookies
    for _ in range(room.host.limits.tabs - 1):
        room.enter("", cookies)
    with pytest.raises(ConnectionClosed, match="tabs"):
        room.enter("", cookies)


def test_another_site_gets_no_socket_and_opens_no_table(room):
    with pytest.raises(InvalidStatus, match="403"):
        room.enter(origin="http://elsewhere.example")
    hidden = {"Sec_Fetch_Dest": "image", "Sec_Fetch_Site": "cross-site"}
    assert ask(room, "/live/new", **hidden).status == 403
    assert ask(room, "/live/?code=AAAAAA", **hidden).status == 403


def test_the_ways_to_a_table_lead_there_or_say_why_not(room):
    path = ask(room, "/live/new?rules=catalan_target3&lang=ca").headers["Location"]
    live = room.host.referee().find(path.removeprefix("/live/").removesuffix("?lang=ca"))
    assert live.game.rules.target == 3
    cookie = ask(room, f"/live/{live.key}.").headers["Set-Cookie"]
    assert "HttpOnly" in cookie and "SameSite=Lax" in cookie and "Max-Age" in cookie
    assert all(chair.free for chair in live.chairs), "A link's preview took a seat."
    assert ask(room, f"/live?code={live.code.lower()}").headers["Location"] == f"/live/{live.key}"

    gone = ask(room, "/live/nothing?lang=ca")
    assert gone.status == 404 and "cap taula" in gone.body.decode()
    odd = ask(room, "/live/new?rules=%3Cb%3E%ff")
    assert odd.status == 400 and b"&lt;b&gt;" in odd.body and b"<b>" not in odd.body
    assert [ask(room, "/live/?code=0").status for _ in range(6)] == [404] * 5 + [429]
    assert ask(room, f"/live/?code={live.code}").status == 429


def test_a_link_that_was_made_for_a_static_site_opens_here_too(room):
    reply = ask(room, "/es/index.html?v=1&mode=learn&lesson=ties/a")
    assert reply.headers["Location"] == "/?from=es&v=1&mode=learn&lesson=ties%2Fa"


def test_an_invitation_previews_as_one_in_its_senders_language_and_tells_nothing(room):
    path = ask(room, "/live/new").headers["Location"]
    host = room.enter(path[1:])
    host.send("names", "Zenobia")
    link = host.send("language", "ca")["invitation"]
    assert link == f"{room.url}{path[1:]}?from=ca"

    page = ask(room, f"{path}?from=ca.", Accept_Language="fr").body.decode()
    tags = preview_of(page)
    assert tags["og:title"] == "Et conviden a una partida en directe" and "Zenobia" not in page
    assert '<html lang="fr">' in page and "<title>On vous invite" in page
    assert ask(room, path, "HEAD").status == 200
    assert room.host.referee().find(path.removeprefix("/live/")).chairs[1].free
    assert tags["og:image"] == f"{room.url}live/invitation.jpg"
    picture = ask(room, "/live/invitation.jpg")
    assert picture.headers["Content-Type"] == "image/jpeg" and picture.body[:2] == b"\xff\xd8"

    others = ("/", "/live/", "/live/nothing", "/desk", "/live/new?rules=spam")
    previews = [preview_of(ask(room, other).body) for other in others]
    assert len({each["og:title"] for each in previews}) == len(others)
    assert "spam" not in str(previews)


def test_the_pictures_address_is_the_visitors_own_way_to_the_server(room):
    def picture(**headers):
        return preview_of(ask(room, "/?token=secret", **headers).body)["og:image"]

    proxied = picture(Host="truc.example", X_Forwarded_Proto="https,http")
    assert proxied == "https://truc.example/live/table.jpg"
    assert picture(Host="a'b&c") == "/live/table.jpg"


def test_the_script_is_compressed_and_kept_only_under_its_version(room):
    script = room.enter().page.partition('"script": "')[2].partition('"')[0]
    reply = ask(room, script, Accept_Encoding="gzip")
    assert gzip.decompress(reply.body).decode() == bundle.script()
    assert "immutable" in reply.headers["Cache-Control"]
    older = ask(room, "/live/table.js?v=older")
    assert (older.body.decode(), older.headers["Cache-Control"]) == (bundle.script(), "no-store")


def test_a_place_outlasts_its_tabs_just_long_enough_for_a_reload():
    clock = SimpleNamespace(now=0)
    door = visitors.Visitors(visitors.Limits(1), lambda: clock.now)
    assert door.enter("Anna") == ""
    clock.now += 3600
    assert door.enter("Biel") == "full"
    door.leave("Anna")
    clock.now += visitors.HELD_SECONDS - 1
    assert door.enter("Biel") == "full"
    clock.now += 2
    assert (door.enter("Biel"), door.enter("Anna")) == ("", "full")
