"""Pictures and drawings in a plain HTML export, with no network, on a phone."""

import subprocess
import sys

import nbformat

from tests.browser.chromium import chromium

SETUP = """import ipywidgets, truc_widget as truc
truc.language("fr")
four = truc.Game(seed=3, rules=truc.rules("cafe-4"))
for _ in range(9):
    four = four.apply(four.view(four.turn).cards[0])
duel = truc.Game(seed=3, ma=0)"""
SCREENS = ["truc.play()", "truc.play(four)", "truc.learn('ties')", "truc.explore()"]
SCREENS.append("ipywidgets.Tab([ipywidgets.VBox([truc.play(duel)]), ipywidgets.Text()])")
DRAWINGS = [
    "four.view(0)",
    "truc.advise(duel.view(0))",
    "truc.leaks('pau')",
    "truc.show('3o 2c 1e 12b 11o 10c 7e')",
    "truc.chart('Un titre', {'a': 0.3})",
]
TOO_WIDE = "all => all.filter(one => one.scrollWidth > one.clientWidth).map(one => one.innerText)"
UNDRAWN = "all => all.filter(one => !one.naturalWidth || !one.width).map(one => one.alt)"


def test_an_export_that_runs_the_notebook_shows_everything_and_says_where_to_play(tmp_path):
    cells = list(map(nbformat.v4.new_code_cell, [SETUP, *SCREENS, *DRAWINGS]))
    nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / "own.ipynb")
    command = [sys.executable, "-m", "nbconvert", "--to=html", "--execute", "own.ipynb"]
    subprocess.run(command, cwd=tmp_path, check=True)
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 360, "height": 640}, offline=True)
        page.goto((tmp_path / "own.html").as_uri())
        outputs = page.locator(".jp-OutputArea-output")
        assert outputs.count() == len(SCREENS) + len(DRAWINGS)
        assert outputs.evaluate_all(TOO_WIDE) == []
        assert outputs.locator("img").evaluate_all(UNDRAWN) == []
        assert page.locator(".truc-still:has(img)", has_text="Pour jouer").count() == len(SCREENS)
