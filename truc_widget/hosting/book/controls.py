"""Other people's widgets as they last stood: labels, values and contents, with nothing to press."""

from collections.abc import Callable
from typing import Any

from markupsafe import Markup
from nbformat import NotebookNode, from_dict

_REFERENCE = "IPY_MODEL_"
_BOX = Markup('<div class="book-controls">{}</div>')
_CONTROL = Markup('<p class="book-control">{} <span>{}</span></p>')
_GAUGE = Markup('<i class="book-gauge" style="--full: {:.0%}"></i> {}')


def still(model: str, notebook: NotebookNode, show: Callable[[NotebookNode], Markup]) -> Markup:
    """`show` draws the outputs that a widget holds. Empty if the notebook has not stored it."""
    stored = notebook.metadata.get("widgets", {}).get("application/vnd.jupyter.widget-state+json")
    state = (stored or {}).get("state", {}).get(model.removeprefix(_REFERENCE), {}).get("state", {})
    kind, label = state.get("_model_name", "").removesuffix("Model"), state.get("description", "")
    if "children" in state:
        return _BOX.format(Markup().join(still(each, notebook, show) for each in state["children"]))
    if kind == "Output":
        return Markup().join(show(from_dict(output)) for output in state.get("outputs", ()))
    if kind in ("HTML", "HTMLMath"):
        return Markup('<div class="book-text">{} {}</div>').format(label, Markup(state["value"]))
    if kind == "Label":
        return Markup("<p>{}</p>").format(state["value"])
    if kind in ("Button", "ToggleButton"):
        return _CONTROL.format("", label) if label else Markup()
    value = _value(kind, state)
    return _CONTROL.format(label, value) if value else Markup()


def _value(kind: str, state: dict[str, Any]) -> str:
    value = state.get("value")
    if "_options_labels" in state:
        index = state["index"]
        chosen = [index] if isinstance(index, int) else index or ()
        return ", ".join(state["_options_labels"][each] for each in chosen)
    if isinstance(value, bool):
        return "☑" if value else "☐"
    if isinstance(value, int | float):
        if kind in ("IntSlider", "FloatSlider", "IntProgress", "FloatProgress"):
            low, high = state["min"], state["max"]
            return _GAUGE.format((value - low) / (high - low or 1), f"{value:g}")
        return f"{value:g}"
    if kind.endswith("RangeSlider"):
        return "{:g} – {:g}".format(*state["value"])
    return value if kind in ("Text", "Textarea", "Combobox") and isinstance(value, str) else ""
