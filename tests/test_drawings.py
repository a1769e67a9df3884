"""Cards, views and games draw themselves in IPython."""

import json
import re
import subprocess
import sys

import truc_widget as truc
from truc_widget.widgets.reprs.drawings import draw

SCRIPT = """
import json
from IPython.core.interactiveshell import InteractiveShell
shell = InteractiveShell.instance()
import truc_widget as truc
game = truc.Game(deals=[("3o 7c 4b", "2e 12o 5c")], ma=0, seed=1).apply("3o")
things = [truc.Card.from_text("12o"), game.view(0), game]
print(json.dumps([shell.display_formatter.format(thing)[0]["text/html"] for thing in things]))
"""


def test_drawings_name_their_cards_and_keep_secrets(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    drawings = json.loads(subprocess.check_output([sys.executable, "-c", SCRIPT]))
    card, view, game = (" ".join(re.findall('alt="(.*?)"', html)).lower() for html in drawings)
    assert "rei" in card
    assert "3" in view and "7" in view and "rei" not in view
    assert "3" in game and "7" not in game and "rei" not in game


def test_a_drawn_duel_says_which_call_waits():
    view = truc.Game(ma=1, seed=1).apply("truc").view(0)
    assert "The hand is worth 1, and you must answer a truc." in draw(view)
