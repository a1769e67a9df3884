"""Rows as a CSV file that a spreadsheet opens as they were meant."""

import csv
import io
import re
from collections.abc import Iterable

from ..engine.text.tidying import folded
from ..words.catalog import Catalog

Cell = str | int

# A spreadsheet reads in its own language, which may be any of ours. All this is in folded letters.
_MONTHS = """january february march april may june july august september october november december
    gener febrer marc abril maig juny juliol ag agost setembre octubre novembre desembre
    enero febrero marzo mayo junio julio agosto septiembre noviembre diciembre
    janvier fevrier mars avril mai juin juillet aout septembre octobre decembre"""
_WEEKDAYS = """monday tuesday wednesday thursday friday saturday sunday
    dilluns dimarts dimecres dijous divendres dissabte diumenge dl dt dc dj dv ds dg
    lunes martes miercoles jueves viernes sabado domingo
    lundi mardi mercredi jeudi vendredi samedi dimanche"""
# Excel takes any three or more first letters for the whole word, so "Marc 2" is a date.
_CALENDAR = {
    word[: max(length, 3)]: symbol
    for symbol, words in (("W", _WEEKDAYS), ("M", _MONTHS))
    for word in words.split()
    for length in range(len(word) + 1)
}
_FORMULA = re.compile(r"(?s)\s*[-=+@].|[\t\r]")
_CONSTANT = re.compile(r"true|false|cert|fals|verdadero|falso|vrai|faux|#(n/[ad]|\S+[!?])")
# These two match a text's shape, in which 9 is any run of digits, M a month and W a weekday.
_NUMBER = re.compile(r"[-+($€£ ]*[.,]?9([., /]9)*[.,]?( ?e ?[-+]?9)?[-%$€£) ]*")
_MOMENT = re.compile(
    r"(?=.*9)(W[., ]+(?=[9M].*[9M]))?"
    r"[9M]([-/.,: ]*(de |d['’])?[9M]|t9)*"
    r"[.:]?([- ]?[ap](\.? ?m)?\.?)?"
)


def csv_text(rows: Iterable[Iterable[Cell]], words: Catalog) -> str:
    """Excel needs a byte-order mark for accents, and semicolons where decimals take commas."""
    file = io.StringIO()
    delimiter = ";" if words.say("number.decimal_mark") == "," else ","
    writer = csv.writer(file, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_guarded, row) for row in rows)
    return "\ufeff" + file.getvalue()


def _guarded(cell: Cell) -> Cell:
    """An apostrophe keeps text from being taken for anything else."""
    if isinstance(cell, str) and (_FORMULA.match(cell) or _looks_like_a_value(cell)):
        return f"'{cell}"
    return cell


def _looks_like_a_value(text: str) -> bool:
    plain = folded(text).strip()
    shape = re.sub(r"[a-z]+", lambda word: _CALENDAR.get(word[0], word[0]), plain)
    shape = re.sub(r"\d+", "9", shape)
    return bool(_CONSTANT.fullmatch(plain) or _NUMBER.fullmatch(shape) or _MOMENT.fullmatch(shape))
