"""A notebook's title and first sentence, as the book would give them."""

from itertools import islice

from nbformat import NotebookNode

from truc_widget.hosting import guided
from truc_widget.hosting.book.article import Article, article, tidied
from truc_widget.hosting.book.prose import prose

_CELLS = 4  # Of prose. Every visitor waits while they are read.


def opening(notebook: NotebookNode, untitled: str) -> Article:
    written = (cell for cell in notebook.cells if cell.cell_type == "markdown")
    told = islice((cell for cell in written if not guided.only_links(cell)), _CELLS)
    html = "".join(f'<div class="book-prose">{prose(cell.source)}</div>' for cell in told)
    return article(tidied(html), untitled=untitled)
