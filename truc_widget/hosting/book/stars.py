"""A lesson's stars go by its title, which a teacher who copies a cell may forget to change."""

from collections.abc import Iterable, Iterator
from typing import Any

from truc_widget.engine.errors import TrucError
from truc_widget.hosting.book.chapters import Chapter
from truc_widget.hosting.book.running import recipe_of


def check_stars_apart(chapters: Iterable[Chapter]) -> None:
    """Lessons that are given one `id`, as translations are, share their stars on purpose."""
    seen: dict[str, tuple[Chapter, dict[str, Any]]] = {}
    for chapter in chapters:
        for name, lesson in own_lessons(chapter):
            first, earlier = seen.setdefault(name, (chapter, lesson))
            if lesson != earlier and "id" not in lesson:
                paths = ", ".join(dict.fromkeys([first.path.name, chapter.path.name]))
                raise TrucError("lessons_share_stars", text=lesson.get("title", name), path=paths)


def own_lessons(chapter: Chapter) -> Iterator[tuple[str, dict[str, Any]]]:
    for cell in chapter.notebook.cells:
        for output in cell.get("outputs", ()):
            if own := (recipe_of(output) or {}).get("own"):
                yield own["id"], own["source"]
