"""Charts for anyone's notebook."""

from collections.abc import Mapping
from typing import Any

from ...engine import InvalidSetup
from ...words.language import caller_words
from ..reprs.picture import Picture
from .bars import bar_chart
from .curves import curve_chart
from .figures import Notation, checked_figures, checked_text


def chart(
    title: str,
    values: Mapping[Any, Any],
    *,
    across: str | None = None,
    unit: str | None = None,
    log: bool = False,
    mark: float | None = None,
    ranges: Mapping[Any, tuple[float, float]] | None = None,
    lang: str | None = None,
) -> Picture:
    """Bars of `{label: value}` or, with `across` to name its axis, a curve of `{number: value}`.

    Several curves are `{name: {number: value}}`. Values from 0 to 1 are written as percentages,
    unless all are integers or `unit` says what they count. With `log`, each step of a curve's axes
    is ten times the last. `mark` is a line to compare with, and `ranges` has a (low, high) for any
    of the values.
    """
    words, title, unit = caller_words(lang), checked_text(title), checked_text(unit or "")
    figures = checked_figures(values, mark, ranges, curve=across is not None)
    if log and across is None:
        raise InvalidSetup("chart_log_bars")
    counted = bool(unit or log or figures.are_counts)
    notation = Notation.for_values(figures.values, words, counted=counted)
    if across is None:
        return bar_chart(title, unit, figures, notation)
    return curve_chart(title, unit, figures, notation, checked_text(across), log=bool(log))
