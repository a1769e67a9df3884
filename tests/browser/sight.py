"""What a person can see of a table without scrolling. `sight.js` does the measuring."""

from pathlib import Path

LAPTOP, UPRIGHT, SIDEWAYS = (1366, 768), (360, 640), (640, 360)
FAULTS = Path(__file__).with_suffix(".js").read_text("utf-8")


def resize(page, size):
    page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))


def faults(table):
    """What is cut off, overlapping, out of its column, out of sight, or under 11 px."""
    return table.page.evaluate(f"() => ({FAULTS})(document.querySelector('.truc-table'))")
