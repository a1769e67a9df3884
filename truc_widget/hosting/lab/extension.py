"""Our JupyterLab extension, which starts the guided notebooks and mends reopened ones."""

import json
from pathlib import Path
from typing import Any

from truc_widget.words.catalog import catalog, languages

EXTENSIONS = Path(__file__).with_name("extensions")
TEXTS = ("start", "asleep", "lost", "waking", "slow", "edited", "clean_copy")


def page_option(originals: dict[str, Any], *, lite: bool = False) -> str:
    """The `Settings` of `plugin.js`. As text, or Jupyter would sort the languages."""
    words = {
        lang: {name: catalog(lang).say(f"notebooks.{name}") for name in TEXTS}
        for lang in languages()
    }
    return json.dumps({"originals": originals, "words": words, "lite": lite})
