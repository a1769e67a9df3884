"""A number as people type it: 0,3 or 0.3, 30 %, 3/10, or "3 in 10" in any of our languages."""

import re
import unicodedata
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from ...engine import InvalidText
from ...engine.text.tidying import folded
from ...words.catalog import catalog, languages

LONGEST_TYPING = 60
LONGEST_NUMBER = 20  # Once tidied. A hand-in has no room for more.

_SIGNS = str.maketrans(
    dict.fromkeys("\u00b4`\u2018\u2019\u02bc\u2032", "'")
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u2044\u2215\u00f7", "/")
    | {"\u066a": "%", "\u066b": ",", "\u060c": ",", "\u3002": "."}
)
_MARK = "[.,']"  # Spain's schools also write 0'3.
_DECIMAL = re.compile(rf"(\d*)(?:{_MARK} ?(\d+))?")
_IN_THOUSANDS = re.compile(rf"([1-9]\d{{0,2}}([ .,'])\d{{3}}(?:\2\d{{3}})*)(?:(?!\2){_MARK}(\d+))?")
_THOUSANDS_OR_DECIMALS = re.compile(rf"[1-9]\d{{0,2}}{_MARK}\d{{3}}")
_MIXED = re.compile(r"(\d+) (\d{1,2}) ?/ ?([1-9]\d*)")


class TypedNumber(NamedTuple):
    value: Fraction
    text: str  # Tidied, so that it reads the same again: "0.3", "30%" or "3/10".

    @property
    def is_percent(self) -> bool:
        return self.text.endswith("%")

    @property
    def is_share(self) -> bool:
        """Whether it is written as a part of a whole."""
        return self.is_percent or ("/" in self.text and 0 <= self.value <= 1)

    def is_rounding_of(self, exact: Fraction) -> bool:
        """0.33, 8% and 9.3 may stand for longer numbers, but 0.3, 9 and 1/3 mean just that."""
        decimals = self.text.rstrip("%").partition(".")[2]
        if "/" in self.text or not self.value:
            return False
        # Past the second place, a zero may be there only to tell 1.2340 from 1,234.
        places = len(decimals[:2] + decimals[2:].rstrip("0")) + (2 if self.is_percent else 0)
        is_fine_enough = places >= (1 if abs(self.value) > 1 else 2)
        return is_fine_enough and abs(self.value - exact) <= Fraction(1, 2 * 10**places)


def read_number(typed: str) -> TypedNumber:
    if len(typed) > LONGEST_TYPING:
        raise InvalidText("number_too_long")
    if not (text := _tidied(typed)):
        raise InvalidText("number_missing")
    if odds := re.fullmatch(r"(\d+) ?: ?(\d+)", text):
        raise InvalidText("number_or_odds", text=text, part=odds[1], whole=odds[2])
    minus = "-" if text.startswith("-") else ""
    number = _unsigned(text.removeprefix(minus or "+").strip())
    if number is None:
        raise InvalidText("not_a_number", text=" ".join(typed.split()))
    if len(minus + number.text) > LONGEST_NUMBER:
        raise InvalidText("number_too_long")
    return TypedNumber(-number.value, minus + number.text) if minus else number


def _unsigned(text: str) -> TypedNumber | None:
    if text.endswith("%"):
        digits = _decimal(text[:-1].strip(), may_be_thousands=False)
        return TypedNumber(Fraction(digits) / 100, f"{digits}%") if digits else None
    if mixed := _MIXED.fullmatch(text):
        units, part, whole = map(int, mixed.groups())
        return _unsigned(f"{units * whole + part}/{whole}") if part < whole else None
    above, slash, below = text.partition("/")
    top, bottom = _decimal(above.strip()), _decimal(below.strip() if slash else "1")
    if not (top and bottom):
        return None
    if not Fraction(bottom):
        raise InvalidText("number_over_zero")
    return TypedNumber(Fraction(top) / Fraction(bottom), f"{top}/{bottom}" if slash else top)


def _decimal(text: str, *, may_be_thousands: bool = True) -> str:
    """With a point and no other mark, or "" if it is no number."""
    is_doubtful = _THOUSANDS_OR_DECIMALS.fullmatch(text)
    if is_doubtful and may_be_thousands:
        raise InvalidText("number_or_thousands", text=text, whole=re.sub(_MARK, "", text))
    if not is_doubtful and (grouped := _IN_THOUSANDS.fullmatch(text)):
        whole, decimals = grouped[1].replace(grouped[2], ""), grouped[3]
    elif text and (plain := _DECIMAL.fullmatch(text)):
        whole, decimals = plain[1] or "0", plain[2]
    else:
        return ""
    tidy = f"{whole}.{decimals}" if decimals else whole
    # "1, 234" has its doubt too, once the space is gone.
    return _decimal(tidy) if may_be_thousands and _THOUSANDS_OR_DECIMALS.fullmatch(tidy) else tidy


def _tidied(typed: str) -> str:
    text = folded("".join(map(_plain, typed.translate(_SIGNS)))).translate(_SIGNS)
    text = " ".join(text.split())
    if re.search("[a-z]", text):  # Only now, since every language must be loaded.
        for kind, sign in (("percent", "%"), ("filler", " "), ("in", "/")):
            text = " ".join(_words_for(kind).sub(sign, text).split())
    return text.lstrip("=~\u2248 ").rstrip(".!? ")


def _plain(sign: str) -> str:
    """Folding would make 11/2 of 1½, and 102 of 10²."""
    kind = unicodedata.category(sign)
    if kind == "Nd":
        return str(unicodedata.digit(sign))
    if kind == "No":
        return f" {sign}" if "FRACTION" in unicodedata.name(sign, "") else f"^{sign}"
    return "" if kind == "Cf" else sign


@cache
def _words_for(kind: str) -> re.Pattern[str]:
    lists = (catalog(lang).say(f"typed.number.{kind}") for lang in languages())
    phrases = {folded(phrase.strip()) for each in lists for phrase in each.split(",")}
    longest_first = sorted(phrases, key=len, reverse=True)
    return re.compile(rf"(?<![a-z])(?:{'|'.join(map(re.escape, longest_first))})(?![a-z])")
