"""Let cards, views, games and results draw themselves in a notebook, unknown to the engine."""

from importlib import import_module
from typing import Any

from IPython.core.getipython import get_ipython

# By name, so that nothing is imported until one of them is shown.
_ADVICE = ("truc_widget.teaching.adviser.solved.advice", "Advice")
_LEAKS = ("truc_widget.teaching.laboratory.leaks", "Leaks")
_DRAWN = (
    ("truc_widget.engine.cards", "Card"),
    ("truc_widget.engine.view", "View"),
    ("truc_widget.engine.game", "Game"),
    ("truc_widget.players.contests", "MatchResult"),
    _ADVICE,
    _LEAKS,
)


def register() -> None:
    shell = get_ipython()
    if shell is not None and shell.display_formatter is not None:
        formatters = shell.display_formatter.formatters
        for module, name in _DRAWN:
            formatters["text/html"].for_type_by_name(module, name, _draw)
        formatters["text/plain"].for_type_by_name(*_ADVICE, _write_advice)
        formatters["text/plain"].for_type_by_name(*_LEAKS, _write_leaks)


def _draw(thing: object) -> str:
    return str(import_module("truc_widget.widgets.reprs.drawings").draw(thing))


def _write_leaks(leaks: object, printer: Any, cycle: bool) -> None:
    printer.text(import_module("truc_widget.widgets.reprs.drawings").leaks_text(leaks))


def _write_advice(advice: object, printer: Any, cycle: bool) -> None:
    printer.text(import_module("truc_widget.widgets.reprs.drawings").advice_text(advice))
