"""Find what people read in a notebook's cell, and put other words in its place."""

import ast
import io
import json
import re
import textwrap
import tokenize
from collections.abc import Callable, Iterator
from typing import NamedTuple

WIDTH = 100
_WORD = r"\b[^\W\d_]+\b"
_FOR_PEOPLE = re.compile(rf"\b[A-Z][a-z]+\b|{_WORD}[,:]? {_WORD}")
_FOR_TOOLS = re.compile(r"# *(noqa|fmt:|type:|NBVAL_)")
_PARAGRAPH = re.compile(r"(?ms)^```.*?^```$|\S.*?(?=\n\n|\n?\Z)")
_CLOSING = '"""'


class Text(NamedTuple):
    """`words` stand from `start` to `end` of a cell, and `write` fits others there."""

    start: int
    end: int
    words: str
    write: Callable[[str], str] = str
    fields: tuple[str, ...] = ()  # An f-string's, which a translation must keep.


def texts(cell) -> list[Text]:
    if cell.cell_type == "markdown":
        found = _PARAGRAPH.finditer(cell.source)
        return [Text(*each.span(), each[0]) for each in found if re.search(_WORD, each[0])]
    found = [*_comments(cell.source), *_strings(cell.source, ast.parse(cell.source))]
    return sorted(found, key=lambda text: text.start)


def reworded(cell, words_for: Callable[[Text], str]) -> str:
    source = cell.source
    for text in reversed(texts(cell)):
        source = source[: text.start] + text.write(words_for(text)) + source[text.end :]
    return source


def _comments(source: str) -> Iterator[Text]:
    """Whole lines of comment that follow each other are one text."""
    tokens = tokenize.generate_tokens(io.StringIO(source).readline)
    blocks: list[list[tokenize.TokenInfo]] = []
    for token in tokens:
        if token.type != tokenize.COMMENT or _FOR_TOOLS.match(token.string):
            continue
        row, column = token.start
        alone = token.line.lstrip().startswith("#")
        if alone and blocks and blocks[-1][-1].start == (row - 1, column):
            blocks[-1].append(token)
        else:
            blocks.append([token])
    for block in blocks:
        words = "\n".join(token.string.removeprefix("#").strip() for token in block)
        if re.search(_WORD, words):
            start, end = _place(source, *block[0].start), _place(source, *block[-1].end)
            yield Text(start, end, words, _comment_writer(block[0].start[1]))


def _comment_writer(column: int) -> Callable[[str], str]:
    between = "\n" + " " * column
    return lambda words: between.join(f"# {line}".rstrip() for line in words.split("\n"))


def _strings(source: str, node: ast.AST) -> Iterator[Text]:
    formatted = isinstance(node, ast.JoinedStr)
    if not (formatted or (isinstance(node, ast.Constant) and isinstance(node.value, str))):
        for child in ast.iter_child_nodes(node):
            yield from _strings(source, child)
        return
    words = _template(node) if formatted else node.value
    if _FOR_PEOPLE.search(re.sub(r"\{[^{}]*\}", "it", words) if formatted else words):
        lines = source.split("\n")
        # The tree counts columns in bytes.
        start, end = (
            _place(source, row, len(lines[row - 1].encode()[:column].decode()))
            for row, column in (
                (node.lineno, node.col_offset),
                (node.end_lineno, node.end_col_offset),
            )
        )
        write = _string_writer("f" if formatted else "", source[start:end], node.col_offset)
        yield Text(start, end, words, write, fields_of(words) if formatted else ())


def _template(node: ast.JoinedStr) -> str:
    parts = []
    for part in node.values:
        if isinstance(part, ast.Constant):
            parts.append(part.value.replace("{", "{{").replace("}", "}}"))
        else:
            conversion = f"!{chr(part.conversion)}" if part.conversion > 0 else ""
            spec = f":{_template(part.format_spec)}" if part.format_spec else ""
            parts.append(f"{{{ast.unparse(part.value)}{conversion}{spec}}}")
    return "".join(parts)


def fields_of(template: str) -> tuple[str, ...]:
    return tuple(sorted(set(re.findall(r"\{[^{}]*\}", re.sub(r"\{\{|\}\}", "", template)))))


def _string_writer(prefix: str, original: str, column: int) -> Callable[[str], str]:
    def write(words: str) -> str:
        if original.endswith(_CLOSING):
            return prefix + _CLOSING + words.replace("\\", "\\\\") + _CLOSING
        # Only a string that was in pieces is sure to stand within brackets.
        pieces = _pieces(words, WIDTH - column - 4) if "\n" in original else [words]
        quoted = (prefix + json.dumps(piece, ensure_ascii=False) for piece in pieces)
        return ("\n" + " " * column).join(quoted)

    return write


def _pieces(words: str, width: int) -> list[str]:
    fields_whole = re.sub(r"\{[^{}]*\}", lambda field: field[0].replace(" ", "\0"), words)
    options = {"drop_whitespace": False, "replace_whitespace": False, "break_on_hyphens": False}
    lines = textwrap.wrap(fields_whole, width, break_long_words=False, **options)
    return [line.replace("\0", " ") for line in lines]


def _place(source: str, row: int, column: int) -> int:
    return sum(len(line) + 1 for line in source.split("\n")[: row - 1]) + column
