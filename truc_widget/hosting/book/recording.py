"""An extension for the kernel that runs a notebook for the book. No other kernel loads it."""

from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any

from truc_widget.engine import opening
from truc_widget.widgets.boxes import with_pictures
from truc_widget.widgets.reprs.formatters import BOX

if TYPE_CHECKING:
    from truc_widget.widgets.screens import CellWidget

_shown: "list[CellWidget]" = []


def load_ipython_extension(shell: Any) -> None:
    # The same notebook must give the same pages. A reader's table draws its own seed.
    opening.draw_seed = partial(Random(0).randrange, opening.DRAWN_SEEDS)
    formatter = shell.display_formatter.mimebundle_formatter
    formatter.for_type_by_name("truc_widget.widgets.screens", "CellWidget", _with_recipe)
    formatter.for_type_by_name(*BOX, with_pictures)  # The book draws its other controls too.


def _with_recipe(widget: "CellWidget") -> tuple[dict[str, Any], dict[str, Any]]:
    _shown.append(widget)
    data, metadata = widget._repr_mimebundle_()
    ours = {"recipe": widget._written_recipe(), "widget": widget.model_id}
    return data, {**metadata, "truc": ours}


def print_observed() -> None:
    """The ids of the widgets that a program follows, by the end of the notebook."""
    print(*(widget.model_id for widget in _shown if widget._is_observed()))
