"""Write a site over the last one, without touching anything else in its folder."""

import re
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from truc_widget.engine.errors import TrucError
from truc_widget.hosting.site.contents import Files
from truc_widget.words.catalog import languages

MARK = ".truc-site"  # Its version, and then the files that builds wrote, a line each.
FORMAT = "2"
_PART = re.compile(r"truc-[a-z0-9]+-[0-9a-f]{12}")
# The owner may have had files here before any build did.
_SHARED = ("book/", "lab/", *(f"{lang}/" for lang in languages()))
_LISTED = (*_SHARED, "licences/")


def check(folder: Path) -> None:
    if not folder.exists() or (folder / MARK).is_file():
        return
    # Hidden entries, such as a clone's .git, do not count.
    if not folder.is_dir() or any(not path.name.startswith(".") for path in folder.iterdir()):
        raise TrucError("site_folder_taken", folder=folder)


def write(folder: Path, site: Files) -> None:
    """Nothing is replaced until all is on the disk, so a build cut short leaves the last site."""
    earlier = _written(folder)
    _refuse_to_overwrite(folder, site, earlier)
    listed = {name for name in site if name.startswith(_LISTED)}
    # Where a disk takes two spellings for one name, the old one is about to be removed.
    new = listed - earlier
    changed = [name for name in site if name in new or _differs(folder, name, site)]
    _mark(folder, earlier | listed)
    try:
        for name in changed:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            _unfinished(folder / name).write_bytes(site[name])
        for name in earlier - listed:
            _remove(folder, name)
        for name in sorted(changed, key=lambda name: name.endswith(".html")):
            _unfinished(folder / name).replace(folder / name)
    finally:
        for name in changed:
            with suppress(OSError):
                _unfinished(folder / name).unlink()
    _mark(folder, listed)
    current = {name.partition("/")[0] for name in site}
    for path in folder.iterdir():
        if _PART.fullmatch(path.name) and path.name not in current:
            shutil.rmtree(path)


def _written(folder: Path) -> set[str]:
    mark = folder / MARK
    names = mark.read_text("utf-8", errors="replace").split("\n") if mark.is_file() else []
    return {name for name in names if name.startswith(_LISTED) and ".." not in Path(name).parts}


def _refuse_to_overwrite(folder: Path, site: Files, earlier: set[str]) -> None:
    ours = {name.casefold() for name in earlier}
    for name in site:
        hers = name.startswith(_SHARED) and name.casefold() not in ours and (folder / name).exists()
        if hers and _differs(folder, name, site):
            raise TrucError("site_file_taken", path=folder / name)


def _differs(folder: Path, name: str, site: Files) -> bool:
    return not (folder / name).is_file() or (folder / name).read_bytes() != site[name]


def _mark(folder: Path, names: Iterable[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    _unfinished(folder / MARK).write_bytes("\n".join([FORMAT, *sorted(names), ""]).encode())
    _unfinished(folder / MARK).replace(folder / MARK)


def _unfinished(path: Path) -> Path:
    return path.with_name(f"{path.name}.unfinished")


def _remove(folder: Path, name: str) -> None:
    (folder / name).unlink(missing_ok=True)
    for parent in Path(name).parents[:-1]:
        with suppress(OSError):  # It still holds something.
            (folder / parent).rmdir()
