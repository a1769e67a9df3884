"""Read a lesson's TOML, and tell a teacher what to change where it is not."""

import re
import tomllib
from typing import Any, NamedTuple

from ...engine import InvalidText
from ...engine.text.tidying import folded

_INVISIBLE = "\xad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff"
_BLANK = rf"(?:[^\S\n]|[{_INVISIBLE}])"
# All of a line but its value: the start, up to any "=", and the end.
_FRAME = re.compile(
    rf"(?m)^(?:[\w\u0300-\u036f]|{_BLANK})*={_BLANK}*|^{_BLANK}+|(?<!{_BLANK}){_BLANK}+$"
)
_LONG_TEXT = re.compile(r"(?s)(?<==)[ \t]*(\"{3}|'{3}).*?\1")
_LONG_QUOTES = ('"""', "'''")
_STARTS_ANEW = re.compile(r"(?:\w+|wrong\..*|events\.\w+) *=|[\[#]")
_LEFT_OPEN = re.compile(r"""\w+ *= *(\[[^]]*$|"{3}|'{3})""")
_CURLY = "“”„«»\u2018\u2019"
_LISTS = ("score", "show", "hide", "pocket", "tell", "refuses", "choices")
_WRONG = re.compile(rf'(?mi)^{_BLANK}*wrong{_BLANK}*\.{_BLANK}*("[^"\n]*"){_BLANK}*={_BLANK}*')


class LessonText(NamedTuple):
    table: dict[str, Any]
    # The line of each field: the lesson's own, then each level's, with its `[[level]]` as "".
    lines: list[dict[str, int]]


def lesson_text(text: str) -> LessonText:
    if text.startswith(("{\\rtf", "PK\x03\x04")):
        raise InvalidText("not_plain_text")
    text = re.sub(r"\r\n?", "\n", text)
    try:
        return _parsed(text)
    except (ValueError, RecursionError):
        text = _tidied(text)  # Only now, so that a sound file's texts stay exactly as typed.
    try:
        return _parsed(text)
    except (ValueError, RecursionError) as problem:
        raise _mistake(text.rstrip("\n").split("\n"), str(problem)) from None


def _parsed(text: str) -> LessonText:
    """Decimals stay as typed: 0.1 has no exact float, and 1.000 may be meant as a thousand."""
    return LessonText(tomllib.loads(text, parse_float=str), _lines_of_fields(text))


def _lines_of_fields(text: str) -> list[dict[str, int]]:
    """The parser keeps no places."""
    text = _LONG_TEXT.sub(lambda found: "\n" * found[0].count("\n"), text)
    tables: list[dict[str, int]] = [{}]
    for number, line in enumerate(text.split("\n"), start=1):
        if re.match(r"(?i)\s*\[\[\s*level\s*\]\]", line):
            tables.append({"": number})
        elif found := re.match(r"\s*\[+\s*([\w-]+)\s*\]", line):  # Any heading is the lesson's.
            tables[0].setdefault(folded(found[1]), number)
        elif found := re.match(r"""\s*["']?([\w-]+)["']?\s*[=.]""", line):
            tables[-1].setdefault(folded(found[1]), number)
    return tables


def _tidied(text: str) -> str:
    """Accents in a field's name will do, and so will what pasting leaves around a value."""
    text = re.sub("[\x0b\x0c\x85\u2028\u2029]", "\n", text.rstrip("\x1a\0"))
    text = re.sub(r"(?m)^```\w*$", "", text)  # Copied from a page with its fence.
    text = _without_its_cell(text)
    text = _WRONG.sub(r"wrong.\1 = ", text)
    return _FRAME.sub(lambda part: folded(re.sub(f"[{_INVISIBLE}]", "", part[0])), text)


def _without_its_cell(text: str) -> str:
    """A notebook's cell may be copied whole. The lesson's lines keep their numbers."""
    code, call, rest = text.partition('learn("""')
    if not call or "learn(" in rest:
        return text
    return "\n" * code.count("\n") + rest.rsplit('"""', 1)[0]


def _mistake(lines: list[str], problem: str) -> InvalidText:
    place = re.search(r"at line (\d+)", problem)
    at = min(int(place[1]) if place else len(lines), len(lines)) - 1
    if not place or "array" in problem:  # The parser notices an open end only further on.
        opened = (n for n in range(at, -1, -1) if _LEFT_OPEN.match(lines[n]))
        at = next(opened, at)
    for number, line in enumerate(lines[: at + 1], start=1):
        if re.match(r"(?i)\[ *level *\]", line):
            return InvalidText("level_brackets", text=line).on_line(number)
    following = next((line for line in lines[at + 1 :] if line), "")
    error = _in_line(lines[at], following, problem)
    return (
        error or InvalidText("lesson_syntax", text=lines[at]).worded("unreadable_line")
    ).on_line(at + 1)


def _in_line(line: str, following: str, problem: str) -> InvalidText | None:
    name, equals, value = (part.strip() for part in line.partition("="))
    if line.startswith("[") or re.fullmatch(r"(?i)\W*level\W*\d*\W*", line):
        return InvalidText("level_brackets", text=line)
    if wrong := re.fullmatch(r'(wrong\.(?:"[^"]*"|[\w-]+)) *=(.*)', line, re.ASCII):
        name, value = wrong[1], wrong[2].strip()
    elif re.match(r"(?i)wrong\b", line):
        return InvalidText("wrong_shape")
    elif not equals or not re.fullmatch(r"[\w-]+|events\.\w+", name):
        return InvalidText("not_a_field", text=line)
    if "overwrite" in problem:
        return InvalidText("field_twice", text=name)
    if not value:
        return InvalidText("missing_value", text=f"{name} =")
    if name in _LISTS:
        return InvalidText("list_shape", text=name)
    if name in ("must_win", "lie"):
        return InvalidText("field_bool", text=name)
    if name == "events":
        return InvalidText("field_dict", text=name)
    if name in ("points", "format"):
        return InvalidText("field_int", text=name)
    return _in_text(name, value, following)


def _in_text(name: str, value: str, following: str) -> InvalidText | None:
    mark = "'" if value[0] == "'" else '"'
    marks = value.replace('\\"', "").count(mark)
    if value.startswith(_LONG_QUOTES):
        return InvalidText("two_lines", text=name)
    if value[0] == mark and marks == 1 and following and not _STARTS_ANEW.match(following):
        return InvalidText("two_lines", text=name)
    if value[0] in _CURLY or (value[-1] in _CURLY and marks == 1):
        return InvalidText("curly_quotes", text=name)
    if value[0] != mark or marks == 1:
        bare = value.strip(mark)
        short = bare if len(bare) < 40 else f"{bare[:20]}…{bare[-15:]}"
        return InvalidText("missing_quotes", text=f'{name} = "{short}"')
    if marks > 2 and mark == "'":  # An apostrophe has ended the text.
        return InvalidText("missing_quotes", text=f'{name} = "…"')
    if marks > 2:
        return InvalidText("inner_quotes", text=name)
    if "\\" in value:
        return InvalidText("backslash", text=name)
    return InvalidText("after_quotes", text=name) if value[-1] != mark else None
