"""`truc site --lab`: JupyterLite, built by its own command, on the site's own Python."""

import io
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from hashlib import sha256
from importlib.metadata import distribution, version
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import quote

import nbformat

from truc_widget.engine.errors import TrucError
from truc_widget.hosting import guided
from truc_widget.hosting.book.references import RULE_SHEET
from truc_widget.hosting.lab import extension
from truc_widget.hosting.lab.originals import known_originals
from truc_widget.hosting.site import contents, downloads, lite_pins
from truc_widget.hosting.site.contents import HERE, PACKAGE, Files
from truc_widget.hosting.start import joined
from truc_widget.words.catalog import languages

FOLDER = "lab/"
SERIES = "0.8."  # Of the `lab` extra's JupyterLite, which the pinned kernel fits.
GUIDED = "notebooks/"  # A teacher's files are at the top, and may have the same names as ours.
# What the site's own Python leaves out, and a notebook may use.
_FOR_NOTEBOOKS = ("widgets", "web", "solver")
# The kernel installs each of these, unless it is told that they are there.
_PRELOADED = ("micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython")
_KERNELS_OWN_WHEEL = re.compile(r"/static/pypi/(ipykernel|piplite|pyodide_kernel)-[^/]+\.whl$")
_KERNELSPEC = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}


def check() -> None:
    if not (find_spec("jupyterlite_core") and version("jupyterlite-core").startswith(SERIES)):
        raise TrucError("lab_needs_extra", command='pip install "truc-widget[lab]"')


def address(name: str, lang: str | None) -> str:
    """From the site's root, for `NAME.ipynb`. With no language, it is a teacher's own."""
    path = f"{name}.ipynb" if lang is None else GUIDED + guided.place_of(name, lang)
    return f"{FOLDER}notebooks/index.html?path={quote(path)}"


def build(own: Mapping[str, bytes], places: Mapping[str, str]) -> Files:
    """JupyterLite's files, by their path from the site's root.

    `own` is a teacher's notebooks and what they need, and `places` the site's `app` and `pyodide`.
    """
    kernel = _kernel()
    # Named after what it holds, as the site's parts are, so that no cache can mix two builds.
    place = f"kernel-{sha256(b''.join(kernel.values())).hexdigest()[:12]}/"
    source = {f"files/{name}": _ready(name, data) for name, data in {**own, **_guided()}.items()}
    source |= _settings(own, places, place)
    built = {name: _kept_apart(name, data) for name, data in _run_jupyterlite(source).items()}
    built |= {place + name: data for name, data in kernel.items()}
    return {FOLDER + name: data for name, data in built.items()} | _licences()


def _kept_apart(name: str, data: bytes) -> bytes:
    """JupyterLite's pages must not take the site's service worker for their own."""
    if not name.endswith("index.html") or name.startswith("files/"):
        return data
    source = joined(HERE / "offline/lab.js")
    script = f'<script data-folder="./{"../" * name.count("/")}">\n{source}\n</script>'
    return data.replace(b"<script", f"{script}<script".encode(), 1)


def _guided() -> Files:
    """In a clone, their folder may hold its owner's files too."""
    found = _read(guided.originals())
    ours = {guided.place_of(name, lang) for name in guided.names() for lang in languages()}
    return {
        GUIDED + name: data
        for name, data in found.items()
        if name in ours or Path(name).stem == RULE_SHEET
    }


def _ready(name: str, data: bytes) -> bytes:
    """A notebook names the browser's kernel, and shows its stored drawings before it is run."""
    if not name.endswith(".ipynb"):
        return data
    notebook = nbformat.reads(data.decode(), as_version=4)
    notebook.metadata.kernelspec = _KERNELSPEC
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.metadata.trusted = True
    return json.dumps(notebook, ensure_ascii=False).encode()  # nbformat would drop the trust.


def _kernel() -> Files:
    libraries: Files = {}
    for pin in lite_pins.LIBRARIES:
        libraries |= contents.unzipped(downloads.wheel(pin))
    for name, data in contents.unzipped(downloads.wheel(lite_pins.KERNEL)).items():
        if _KERNELS_OWN_WHEEL.search(name):
            libraries |= contents.unzipped(io.BytesIO(data))
    for part in _FOR_NOTEBOOKS:
        found = _read(PACKAGE / part)
        libraries |= {f"truc_widget/{part}/{name}": data for name, data in found.items()}
    # So that a notebook written for Colab, with `%pip install truc-widget`, finds it installed.
    libraries["truc_widget-0.dist-info/METADATA"] = b"Name: truc-widget\nVersion: 0\n"
    needed = {name: data for name, data in libraries.items() if ".data/" not in name}
    # Pyodide would look for a wheel of its own whenever a cell imports numpy.
    lock = json.loads(contents.runtime()["pyodide-lock.json"]) | {"packages": {}}
    return {
        "python.js": (HERE / "lite.js").read_bytes(),
        "kernel.zip": contents.zipped(needed),
        "lock.json": json.dumps(lock).encode(),
    }


def _settings(own: Mapping[str, bytes], places: Mapping[str, str], kernel_place: str) -> Files:
    kernel = {
        "pyodideUrl": f"./{kernel_place}python.js",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {
            "packages": _PRELOADED,
            "siteURL": "../",
            "places": {**places, "kernel": FOLDER + kernel_place},
        },
    }
    page = {
        "appUrl": "./tree",
        "showLoadingIndicator": True,
        "exposeAppInBrowser": True,
        "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel},
        "truc": extension.page_option(_originals(own), lite=True),
    }
    wheels = [str(downloads.wheel(pin)) for pin in lite_pins.EXTENSIONS]
    building = {
        "federated_extensions": [*wheels, str(extension.EXTENSIONS / "truc-notebooks")],
        "ignore_sys_prefix": True,
        "no_sourcemaps": True,
        "output_dir": "built",
    }
    return {
        "jupyter-lite.json": json.dumps({"jupyter-config-data": page}).encode(),
        "jupyter_lite_config.json": json.dumps({"LiteBuildConfig": building}).encode(),
    }


def _originals(own: Mapping[str, bytes]) -> dict[str, Any]:
    """A notebook that does not start by itself has the button, for readers new to Jupyter."""
    known = known_originals()
    names = [name for name in (*own, *known["notebooks"]) if name.endswith(".ipynb")]
    with_button = {Path(name).name: {"live": True, "code": []} for name in names}
    starting = {name: entry for name, entry in known["notebooks"].items() if entry["live"]}
    return known | {"notebooks": with_button | starting}


def _run_jupyterlite(source: Files) -> Files:
    with tempfile.TemporaryDirectory() as scratch:
        for name, data in source.items():
            path = Path(scratch, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
        try:
            downloads.run(Path(scratch), sys.executable, "-m", "jupyterlite_core", "build")
        except subprocess.SubprocessError as problem:
            raise TrucError("lab_not_built", reason=str(problem)) from problem
        return _read(Path(scratch, "built"))


def _licences() -> Files:
    pins = (*lite_pins.EXTENSIONS, *lite_pins.LIBRARIES)
    found = {pin.name: contents.licence_of(pin) for pin in pins}
    builder = distribution("jupyterlite-core").read_text("licenses/LICENSE") or ""
    found |= {"jupyterlite": builder.encode(), "README-lab": (HERE / "lite.txt").read_bytes()}
    return {f"licences/{name}.txt": text for name, text in found.items()}


def _read(folder: Path) -> Files:
    """Its files, but for hidden ones and Python's caches."""
    paths = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*"))}
    return {
        name: path.read_bytes()
        for name, path in paths.items()
        if path.is_file() and not re.search(r"(^|/)(\.|__pycache__)", name)
    }
