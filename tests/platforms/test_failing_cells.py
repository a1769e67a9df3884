"""The book's runner names a cell that fails, hangs or ends its kernel."""

import pytest

import truc_widget as truc
from tests.test_recipes import run
from truc_widget.hosting.book import running


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("import os; os._exit(1)", "Python stopped"),
        ("import time; time.sleep(60)", "still running"),
    ],
)
def test_a_failing_cell_is_named(source, said, tmp_path, monkeypatch):
    if said == "still running":
        monkeypatch.setattr(running, "LONGEST_CELL_SECONDS", 1)
    with pytest.raises(truc.TrucError, match=r"mine\.ipynb.*cell 2") as failure:
        run(tmp_path, "", source, "print(3)")
    assert said in str(failure.value) and source in str(failure.value)
