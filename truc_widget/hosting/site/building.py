"""Put the site together, and write it over the last one without touching anything else."""

import json
import re
import shutil
from hashlib import sha256
from pathlib import Path

from truc_widget.engine.errors import TrucError
from truc_widget.hosting import page
from truc_widget.hosting.site import contents
from truc_widget.hosting.site.contents import HERE, Files, library, zipped
from truc_widget.hosting.site.downloads import NUMPY, PYUCA, SOUP, WCWIDTH
from truc_widget.hosting.start import start_script
from truc_widget.strategy.chances import SHIPPED
from truc_widget.teaching.course.lesson_file import read_lessons
from truc_widget.teaching.course.levels import Stage
from truc_widget.web import bundle
from truc_widget.words.catalog import DEFAULT_LANGUAGE, catalog, languages

MARK = ".truc-site"
PAGE_TEXTS = {
    "hosting": ("loading", "old_browser"),
    "site": ("first_visit", "failed", "stopped", "from_disk", "retry"),
}
_PART = re.compile(r"truc-(app|pyodide|numpy|bs4|pyuca|wcwidth|tables)-[0-9a-f]{12}")


def build(folder: Path, *, lessons: Path | None = None) -> None:
    """Write the site to `folder`, which must be new, empty or an earlier site."""
    try:
        _check(folder)
        _write(folder, _site(() if lessons is None else read_lessons(lessons)))
    except OSError as problem:
        raise TrucError("site_not_written", folder=folder, reason=str(problem)) from problem


def _check(folder: Path) -> None:
    if not folder.exists() or (folder / MARK).is_file():
        return
    # Hidden entries, such as a clone's .git, do not count.
    if not folder.is_dir() or any(not path.name.startswith(".") for path in folder.iterdir()):
        raise TrucError("site_folder_taken", folder=folder)


def _site(lessons: tuple[Stage, ...]) -> Files:
    site = {f"licences/{name}": text for name, text in contents.licences().items()}

    def add(part: str, files: Files) -> str:
        """A part's folder is named after what it holds, so no cache can mix two builds."""
        summary = json.dumps(_digests(files), sort_keys=True).encode()
        place = f"truc-{part}-{sha256(summary).hexdigest()[:12]}/"
        site.update({place + name: data for name, data in files.items()})
        return place

    later: dict[str, list[str]] = {}
    on_first_use = {
        "numpy": {"numpy.zip": zipped(library(NUMPY))},
        "bs4": {"bs4.zip": zipped(library(*SOUP))},
        "pyuca": {"pyuca.zip": zipped(library(PYUCA))},
        "wcwidth": {"wcwidth.zip": zipped(library(WCWIDTH))},
        "tables": {path.name: path.read_bytes() for path in SHIPPED.folder.glob("*.xz")},
    }
    for part, files in on_first_use.items():
        place = add(part, files)
        later |= {name: [place + name, digest] for name, digest in _digests(files).items()}
    app = {
        "worker.js": (HERE / "worker.js").read_bytes(),
        "table.js": bundle.script().encode(),
        "python.zip": contents.python(lessons),
        "later.json": json.dumps(later, sort_keys=True).encode(),
    }
    places = {"app": add("app", app), "pyodide": add("pyodide", contents.runtime())}
    return site | {".nojekyll": b"", "index.html": _page(places).encode()}


def _digests(files: Files) -> dict[str, str]:
    return {name: sha256(data).hexdigest() for name, data in files.items()}


def _page(places: dict[str, str]) -> str:
    translations = {
        lang: {
            name: catalog(lang).say(f"{group}.page.{name}")
            for group, names in PAGE_TEXTS.items()
            for name in names
        }
        for lang in languages()
    }
    return page.render(
        "index.html",
        catalog(DEFAULT_LANGUAGE),
        table_styles=bundle.styles(),
        start={**places, "translations": translations},
        script=start_script("pyodide"),
    )


def _write(folder: Path, site: Files) -> None:
    """The page comes last and old parts go after it, so a build cut short leaves a working site."""
    for name, data in {MARK: b"1\n", **site}.items():
        path = folder / name
        if not (path.is_file() and path.read_bytes() == data):
            path.parent.mkdir(parents=True, exist_ok=True)
            unfinished = path.with_name(f"{path.name}.unfinished")
            unfinished.write_bytes(data)
            unfinished.replace(path)
    current = {name.partition("/")[0] for name in site}
    for path in folder.iterdir():
        if _PART.fullmatch(path.name) and path.name not in current:
            shutil.rmtree(path)
