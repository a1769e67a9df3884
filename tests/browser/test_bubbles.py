"""What the four players say covers nothing that is read or pressed."""

import truc_widget as truc
from tests.browser.sight import SMALLEST, covered
from tests.browser.stills import draw, draw_first
from tests.games import send
from tests.visitor import Tab
from truc_widget.words.catalog import languages

DEAL = ("1e 7o 3c", "1b 3o 4c", "7e 3e 2c", "2o 3b 5c")
# Seat 0's turn comes last. The longest words, beside the most signs and the swept tricks.
CROWDED = [
    (1, "truco envido realenvido faltaenvido 3:becareful 2:playlow 0:becareful"),
    (2, "truco fold 2:playhigh 1:becareful"),
    (0, "3c 4c 2c 5c 7o 1b 3e 2o truco retruco valecuatro 0:playlow"),
]
WINDOWS = [(1366, 900), *SMALLEST]
NOTEBOOK = (560, 800)  # A wide cell is laid out as the large window is.


def crowded(ma, steps):
    game = truc.Game(rules="truco-4", deals=[DEAL], ma=ma, seed=1)
    for seat in range(4):
        for sign in game.rules.true_signs(game.view(seat).cards):
            game = game.signal(sign, seat)
    for step in steps.split():
        seat, _, sign = step.rpartition(":")
        game = game.signal(sign, int(seat)) if seat else game.apply(step)
    return game


def scenes(lang):
    """Each position at the table, and in the replay with all cards open."""
    for game in (crowded(*position) for position in CROWDED):
        table = truc.play(game, opponent="human", lang=lang)
        send(table, "uncover")
        yield table.scene
        ended = game
        while ended.hand_number == 0 and ended.turn is not None:
            ended = ended.apply("fold" if "fold" in ended.legal_actions() else "concede")
        replay = truc.review(ended, lang=lang)
        send(replay, "moment", f"0.{len(game.history)}")
        yield replay.scene


def test_bubbles_cover_nothing(new_page):
    page, dashboard = new_page(reduced_motion="reduce"), Tab("mode=play&rules=truco-4").scene
    table = draw_first(page, dashboard)
    shown = [scene for lang in languages() for scene in scenes(lang)]
    found = []
    for width, height in (*WINDOWS, NOTEBOOK):
        page.set_viewport_size({"width": width, "height": height})
        around = dashboard["dashboard"] if (width, height) in WINDOWS else None
        for scene in shown:
            frame = scene["screen"]["frames"][-1]
            assert sum(bool(s["says"] or s["refused"]) for s in frame["seats"]) > 2
            draw(page, {**scene, "dashboard": around})
            found += [f"{scene['lang']} {width}x{height} {one}" for one in covered(table)]
    assert not found, "\n".join(found)
