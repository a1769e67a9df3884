"""A sheet styles only the element that it is named after, and what lies inside that.

`course/level.css` is for `.truc-level`, which it calls `:scope`, and `board/board.seats.css` is for
`.truc-board`. The sheets in `page/` are for the whole table. A screen's sheet outranks a shared
part's, which outranks the page's, so no order of the sheets is needed.

`@scope` is too new for our oldest browsers, and under `@layer` any rule of the host's would win.
"""

import re

SHARED = ("parts", "board")  # The folders of the parts that several screens draw.

# On a phone, the dashboard and the book go by the window: the height matters, and a cell has none.
_PHONES = {
    "phone": "(max-width: 600px), (max-height: 500px)",
    "upright": "(max-width: 600px) and (min-height: 501px), (max-width: 559px)",
    "sideways": "(max-height: 500px) and (min-width: 560px)",
}
# A table of under so many em, or a phone of any width.
_WIDTHS = {"narrow": 56, "compact": 46, "small": 31}
_TABLE = ".truc-table"
_FITTED = f"{_TABLE}:where([data-fitted])"
_OUTRANK = ":not(#_)"  # True of everything, and heavier than any number of classes.

_COMMENT = re.compile(r"/\*.*?\*/", re.S)
_BLOCK = re.compile(r"^(\S[^{]*) \{\n(.*?)\n\}$", re.M | re.S)
_SELECTOR = re.compile(r"^ *(\S.*?)(?=,$| \{$)(?=[^;{}]*\{)", re.M)


def scoped(path: str, css: str) -> str:
    """It expects a selector to a line, and each outermost block to close at a line's start."""
    blocks = _BLOCK.finditer(_COMMENT.sub("", css))
    return "\n".join(_block(path, block[1], block[2]) for block in blocks)


def _block(path: str, head: str, body: str) -> str:
    if head.startswith("@keyframes"):
        return f"{head} {{\n{body}\n}}"
    query = head.removeprefix("@media (--").removesuffix(")")
    if query in _WIDTHS:
        both = (f"@container truc (width < {_WIDTHS[query]}em)", "@media (--phone)")
        return "\n".join(_block(path, one, body) for one in both)
    if query in _PHONES:
        return f"@media {_PHONES[query]} {{\n{_held(body, _scope(path, _FITTED))}\n}}"
    if head.startswith("@"):
        return f"{head} {{\n{_held(body, _scope(path, _TABLE))}\n}}"
    return _held(f"{head} {{\n{body}\n}}", _scope(path, _TABLE))


def _scope(path: str, table: str) -> str:
    folder, name = path.partition(".")[0].split("/")
    if folder == "page":
        return table
    return f"{table} .truc-{name}{_OUTRANK * (1 if folder in SHARED else 2)}"


def _held(rules: str, scope: str) -> str:
    def within(found: re.Match[str]) -> str:
        selector = found[1]
        return selector.replace(":scope", scope) if ":scope" in selector else f"{scope} {selector}"

    return _SELECTOR.sub(within, rules)
