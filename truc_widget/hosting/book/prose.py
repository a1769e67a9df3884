"""Markdown as Jupyter reads it, with its maths as MathML, which needs no script."""

import re
from html import escape

from latex2mathml.converter import convert
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

_APOSTROPHE = re.compile(r"(?<=\w)'(?=\w)")
_FRENCH_SPACE = re.compile(r"[ \n](?=[?!:;»%])|(?<=«)[ \n]")  # No line may break there.


class _Renderer(IPythonRenderer):
    def text(self, text: str) -> str:
        return super().text(_FRENCH_SPACE.sub("\u00a0", _APOSTROPHE.sub("’", text)))

    def inline_math(self, body: str) -> str:
        if body != body.strip():  # Two prices, as in "$5 or $10".
            return f"${escape(body)}$"
        return _maths(body, "inline")

    def block_math(self, body: str) -> str:
        return _maths(body, "block")

    def latex_environment(self, name: str, body: str) -> str:
        if name.startswith("equation"):
            return _maths(body, "block")
        return _maths(f"\\begin{{{name}}}{body}\\end{{{name}}}", "block")

    def _embed_image_or_attachment(self, src: str) -> str:
        return src  # Found later, along with those that are written in HTML.


def prose(markdown: str) -> str:
    renderer = _Renderer(escape=False, exclude_anchor_links=True)
    return MarkdownWithMath(renderer=renderer).render(markdown)


def _maths(latex: str, display: str) -> str:
    try:
        # The converter would print the ampersands of `aligned`, and knows its twin.
        return convert(latex.replace("{aligned}", "{align*}"), display=display)
    except Exception:  # Its errors have no common base. Jupyter too shows a bad formula as typed.
        return f"<code>{escape(latex)}</code>"
