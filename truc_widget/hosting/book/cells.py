"""A chapter's cells as HTML, by nbconvert and our template."""

import re
from base64 import b64encode
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal
from urllib.parse import unquote

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from nbconvert import TemplateExporter
from nbconvert.filters import strip_ansi
from nbformat import NotebookNode
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer
from traitlets.config import Config

from truc_widget.hosting import guided
from truc_widget.hosting.book import controls
from truc_widget.hosting.book.chapters import Chapter
from truc_widget.hosting.book.prose import prose
from truc_widget.hosting.book.running import NEEDS_KERNEL, is_screen, recipe_of
from truc_widget.hosting.lab.exports import STILL
from truc_widget.hosting.lab.notebooks import WIDGET_VIEW
from truc_widget.words.catalog import Catalog

TEMPLATES = Path(__file__).with_name("templates")
PAGES = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    auto_reload=False,
    undefined=StrictUndefined,
    trim_blocks=True,
)
REMOVE_TAG = "remove-cell"
SHORT_CODE = 5  # Lines. So few only set out a picture, and show no working.
_PICTURES = ("image/svg+xml", "image/png", "image/jpeg", "image/gif", "image/webp")
_WIDGET_REPR = re.compile(r"\w+\((children|value|description|layout|index|options)=|Output\(\)")
_OBJECT_REPR = re.compile(r"\[?<.* at 0x[0-9a-fA-F]+>\]?|<function .*>", re.DOTALL)
_ATTACHMENT = re.compile(r"""(?<=src=["'])attachment:([^"']+)""")
_UNCOLOURED = re.compile(r'<span class="[nopw]">([^<]*)</span>')  # Most of them, and of the weight.
_COLUMNS = re.compile(r"\S(  |\t)|^\s+\S", re.MULTILINE)


@dataclass(frozen=True)
class Cells:
    """What the template asks about each cell. `where` says where Python can be run."""

    chapter: Chapter
    words: Catalog
    where: Markup

    def html(self) -> str:
        html: str = _exporter().from_notebook_node(self.chapter.notebook, {"book": self})[0]
        return html

    def prose(self, cell: NotebookNode) -> str:
        """Attachments go by cell: each pasted picture is called image.png."""
        attached = {
            name: f"data:{kind};base64,{data}"
            for name, bundle in cell.get("attachments", {}).items()
            for kind, data in bundle.items()
        }
        html = "" if guided.only_links(cell) else prose(cell.source)
        return _ATTACHMENT.sub(lambda found: attached.get(unquote(found[1]), found[0]), html)

    def code_is(self, cell: NotebookNode) -> Literal["shown", "folded", "left out"]:
        """A teacher's code may hold her answers, so it shows only if she asks."""
        if not cell.source.strip():
            return "left out"
        if self.chapter.about_code:
            return "folded" if cell.metadata.get("jupyter", {}).get("source_hidden") else "shown"
        lines = [line for line in cell.source.splitlines() if line.strip()]
        shows_working = len(lines) > SHORT_CODE and cell.outputs and not self._has_screen(cell)
        return "folded" if shows_working and not self.chapter.own else "left out"

    def code(self, cell: NotebookNode) -> str:
        return _UNCOLOURED.sub(r"\1", highlight(cell.source, PythonLexer(), HtmlFormatter()))

    def summary(self, cell: NotebookNode) -> str:
        """Where code is the subject, a comment on its first line says what a folded cell is."""
        first = cell.source.strip().partition("\n")[0]
        titled = self.chapter.about_code and first.startswith("# ")
        return first.removeprefix("# ") if titled else self.words.say("book.show_code")

    def needs_kernel(self, cell: NotebookNode) -> bool:
        tagged = NEEDS_KERNEL in cell.metadata.get("tags", ())
        return tagged or any(map(_needs_kernel, cell.outputs))

    def output(self, output: NotebookNode) -> Markup:
        if output.output_type == "stream":
            # Warnings are for the author, and name the folders of her computer.
            return _printed(output.text) if output.name == "stdout" else Markup()
        if output.output_type == "error":
            return _printed(f"{output.ename}: {output.evalue}")
        if is_screen(output):
            return self._screen(output)
        if view := output.data.get(WIDGET_VIEW):
            held = controls.still(view["model_id"], self.chapter.notebook, self.output)
            pictures = output.data.get("text/html", "")  # A box passes on those of our screens.
            return held + _shown(pictures) if STILL in pictures else held
        return self._richest(output.data)

    def _has_screen(self, cell: NotebookNode) -> bool:
        return any(map(is_screen, cell.outputs))

    def _screen(self, output: NotebookNode) -> Markup:
        recipe = recipe_of(output)
        if recipe is None:
            return self._richest(output.data)
        template = PAGES.get_template("table.html.j2")
        still = Markup(output.data["text/html"])
        return Markup(template.render(recipe=recipe, still=still, say=self.words.say))

    def _richest(self, data: NotebookNode) -> Markup:
        if "text/html" in data:
            return _shown(data["text/html"])
        if kind := next((kind for kind in _PICTURES if kind in data), None):
            encoded = b64encode(data[kind].encode()).decode() if "svg" in kind else data[kind]
            image = Markup('<img src="data:{};base64,{}" alt="{}">')
            return _shown(image.format(kind, encoded, self.words.say("book.picture")))
        if text := data.get("text/markdown") or data.get("text/latex"):
            return _shown(prose(text))
        text = data.get("text/plain", "")
        says_nothing = _stands_for_a_program(data) or _OBJECT_REPR.fullmatch(text)
        return Markup() if says_nothing else _printed(text)


def _needs_kernel(output: NotebookNode) -> bool:
    if is_screen(output):
        return recipe_of(output) is None
    return _stands_for_a_program(output.get("data", {}))


def _stands_for_a_program(data: NotebookNode) -> bool:
    """A widget or a script. Stored without its state, a widget leaves only its repr."""
    is_widget = WIDGET_VIEW in data or _WIDGET_REPR.match(data.get("text/plain", "")) is not None
    return is_widget or "application/javascript" in data or "<script" in data.get("text/html", "")


def _shown(html: str) -> Markup:
    return Markup('<section class="book-output book-text">{}</section>').format(Markup(html))


def _printed(text: str) -> Markup:
    """Columns keep their places. Sentences wrap to the reader's screen."""
    text = strip_ansi(text).strip("\n")
    if not text.strip():
        return Markup()
    if _COLUMNS.search(text):
        return _shown(Markup('<pre class="book-printed">{}</pre>').format(text))
    return _shown(Markup('<p class="book-printed">{}</p>').format(text))


@cache
def _exporter() -> TemplateExporter:
    config = Config()
    config.Exporter.optimistic_validation = True
    config.CoalesceStreamsPreprocessor.enabled = True
    config.TagRemovePreprocessor.update(
        remove_cell_tags={REMOVE_TAG},
        remove_input_tags={"remove-input"},
        remove_all_outputs_tags={"remove-output"},
    )
    return TemplateExporter(
        config, template_file="cells.html.j2", extra_template_paths=[str(TEMPLATES)]
    )
