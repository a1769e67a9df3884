"""The static site's Python, with a download that fails."""

import json
import sys
from types import SimpleNamespace

from tests.test_learners import named
from tests.test_progress import win
from tests.visitor import Tab
from truc_widget.hosting.site import visit
from truc_widget.strategy import chances
from truc_widget.words import messages


def test_progress_is_not_taken_for_damaged_when_its_names_library_does_not_come(
    monkeypatch, tmp_path
):
    storage = win(named("👨‍👩‍👧" * 8)).storage
    for name in ("truc_lessons.pickle", "truc_binder.txt"):
        (tmp_path / name).touch()
    monkeypatch.setattr(visit, "HERE", tmp_path)
    monkeypatch.setattr(visit, "_ready_texts", messages.read_texts)
    monkeypatch.setattr(chances, "fetch_table", chances.fetch_table)
    monkeypatch.setattr(sys, "meta_path", [*sys.meta_path])
    for name in ("wcwidth", "wcwidth.grapheme"):
        monkeypatch.delitem(sys.modules, name)

    later = json.dumps({"wcwidth.zip": ["wcwidth.zip", "its checksum"]})
    site = visit.Visit("", later, lambda *_: SimpleNamespace(to_bytes=bytes))
    site.open(0, "")
    site.receive(0, "null")
    before = dict(storage)
    tab = Tab("mode=learn", storage, session=site._sessions[0]).send("new_learner", "Biel")
    assert "could not be downloaded" in tab.scene["problem"] and storage == before
