"""The scripts that bring a chapter's pictures alive. They go at the end of its body."""

from functools import cache
from pathlib import Path

from markupsafe import Markup

from truc_widget.hosting.page import TEMPLATES
from truc_widget.hosting.start import joined

HERE = Path(__file__).parent


@cache
def script() -> Markup:
    return Markup(
        f"{TEMPLATES.get_template('runs_python.html').render()}\n"
        f"<script>\n{joined(HERE / 'prospects.js')}\n</script>\n"
        f'<script type="module">\n{joined(HERE / "waking.js")}\n</script>'
    )
