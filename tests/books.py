"""Notebooks as a teacher might leave them in a folder."""

from base64 import b64encode

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

PNG = bytes.fromhex(
    "89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c489"
    "0000000d49444154789c63f8cfc0f01f00050001ff89993d1d0000000049454e44ae426082"
)
LESSON = 'title = "Les copes"\n[[level]]\ntask = "pick"\ncards = "4c 5o"\nfind = "c"\n'


def code(source, *outputs, tags=()):
    return new_code_cell(source, outputs=list(outputs), metadata={"tags": list(tags)})


def pasted(source, picture=PNG):
    attachments = {"image 1.png": {"image/png": b64encode(picture).decode()}}
    return new_markdown_cell(source, attachments=attachments)


def save(path, *cells, encoding="utf-8", **metadata):
    """A string is a Markdown cell."""
    cells = [new_markdown_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(nbformat.writes(new_notebook(cells=cells, metadata=metadata)), encoding)
    return path
