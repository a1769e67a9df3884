"""Let cards, views, games and results draw themselves in a notebook, unknown to the engine."""

from importlib import import_module

from IPython.core.getipython import get_ipython

# By name, so that nothing is imported until one of them is shown.
_DRAWN = (
    ("truc_widget.engine.cards", "Card"),
    ("truc_widget.engine.view", "View"),
    ("truc_widget.engine.game", "Game"),
    ("truc_widget.players.matches", "MatchResult"),
    ("truc_widget.teaching.coach", "Advice"),
)


def register() -> None:
    shell = get_ipython()
    if shell is not None and shell.display_formatter is not None:
        for module, name in _DRAWN:
            shell.display_formatter.formatters["text/html"].for_type_by_name(module, name, _draw)


def _draw(thing: object) -> str:
    return str(import_module("truc_widget.screens.drawings").draw(thing))
