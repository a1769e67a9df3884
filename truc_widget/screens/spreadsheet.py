"""Rows as a CSV file that a spreadsheet opens as they were meant."""

import csv
import io
import re
from collections.abc import Iterable

from ..engine.text.tidying import folded
from ..words.catalog import Catalog

Cell = str | int

# A spreadsheet reads in its own language, which may be any of ours. These have no accents.
_TRUTHS = re.compile("true|false|cert|fals|verdadero|falso|vrai|faux")
_MONTHS = (
    "january february march april may june july august september october november december "
    "gener febrer marc abril maig juny juliol agost setembre octubre novembre desembre "
    "enero febrero marzo mayo junio julio agosto septiembre noviembre diciembre "
    "janvier fevrier mars avril mai juin juillet aout septembre octobre decembre"
)
# Excel takes any three or more first letters for the month, so "Marc 2" is a date.
_MONTH = "|".join(month[:end] for month in _MONTHS.split() for end in range(3, len(month) + 1))
_VALUE_WORD = re.compile(f"{_MONTH}|ag|de|d|[ap]m?|m|e|t")
_FORMULA = re.compile(r"\s*[-=+@]|[\t\r]")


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
    if not re.search(r"\d", plain):
        return bool(_TRUTHS.fullmatch(plain))
    return all(map(_VALUE_WORD.fullmatch, re.findall(r"[^\W\d_]+", plain)))
