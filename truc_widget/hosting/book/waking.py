"""The scripts that bring a chapter's pictures alive, and keep the book for reading offline."""

from functools import cache
from pathlib import Path

from markupsafe import Markup

from truc_widget.hosting.page import TEMPLATES
from truc_widget.hosting.start import joined

HERE = Path(__file__).parent


@cache
def script() -> Markup:
    """For the end of a chapter's body."""
    return Markup(
        f"{TEMPLATES.get_template('runs_python.html').render()}\n"
        f"<script>\n{joined(HERE / 'prospects.js')}\n</script>\n"
        f'<script type="module">\n{joined(HERE / "waking.js")}\n</script>'
    )


@cache
def keeping(root: str) -> Markup:
    """For the head of any page, from which `root` leads to the site's."""
    links = TEMPLATES.get_template("offline/head.html").render(root=root)
    return Markup(f'{links}\n<script type="module">\n{joined(HERE / "keeping.js")}\n</script>')
