"""Rows as a CSV file that a spreadsheet opens as they were meant."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Mapping

from ..words.catalog import Catalog

Cell = str | int

_SHORTEST_MONTH = 3  # Excel takes so many first letters for the word: in English, MARC2 is a date.
_TRUTH = "T"
_FORMULA = re.compile(r"(?s)\s*[-=+@].|[\t\r]")
_ERROR = re.compile(r"#(n/[ad]|\S+[!?])")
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
    symbols = _symbols(words)
    writer.writerows([_guarded(cell, symbols) for cell in row] for row in rows)
    return "\ufeff" + file.getvalue()


def _symbols(words: Catalog) -> dict[str, str]:
    """The words that a spreadsheet in this language knows, each with its symbol in a shape."""
    months, weekdays, truths = (
        words.say(f"spreadsheet.{kind}").split() for kind in ("months", "weekdays", "truths")
    )
    calendar = {
        word[: max(length, _SHORTEST_MONTH)]: symbol
        for symbol, listed in (("W", weekdays), ("M", months))
        for word in listed
        for length in range(len(word) + 1)
    }
    return calendar | dict.fromkeys(truths, _TRUTH)


def _guarded(cell: Cell, symbols: Mapping[str, str]) -> Cell:
    """An apostrophe keeps text from being taken for anything else."""
    if isinstance(cell, str) and (_FORMULA.match(cell) or _looks_like_a_value(cell, symbols)):
        return f"'{cell}"
    return cell


def _looks_like_a_value(text: str, symbols: Mapping[str, str]) -> bool:
    """Accents count: in Catalan "Març 2" is a date, and "Marc 2" a pupil."""
    plain = unicodedata.normalize("NFKC", text).lower().strip()
    shape = re.sub(r"[^\W\d_]+", lambda word: symbols.get(word[0], word[0]), plain)
    shape = re.sub(r"\d+", "9", shape)
    is_constant = shape == _TRUTH or _ERROR.fullmatch(plain)
    return bool(is_constant or _NUMBER.fullmatch(shape) or _MOMENT.fullmatch(shape))
