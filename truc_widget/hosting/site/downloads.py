"""What the site needs from others: pinned, checked, and kept in the user's cache."""

import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from truc_widget.engine.errors import TrucError

# The wheels must fit the Python inside Pyodide, so these change along with its version.
WHEEL_TARGET = ("--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32")
PATIENCE_SECONDS = 600


class Pin(NamedTuple):
    name: str
    version: str
    sha256: str

    def __str__(self) -> str:
        return f"{self.name}-{self.version}"


PYODIDE = Pin(
    "pyodide", "314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
)
NUMPY = Pin("numpy", "2.6.0rc1", "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8")
SEGNO = Pin("segno", "1.6.6", "28c7d081ed0cf935e0411293a465efd4d500704072cdb039778a2ab8736190c7")
PYUCA = Pin("pyuca", "1.2", "abaa12e1bd2c7c68ca8396ff8383bc0654a739cef3ae68fd7af58bf29af0a91e")
WCWIDTH = Pin(
    "wcwidth", "0.9.6", "a1e564ff7fc57c735e8d798048c2be7ccad6f6e8caa5e2e44979ec56b98aa85c"
)
TYPING_EXTENSIONS = Pin(
    "typing_extensions",
    "4.16.0",
    "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8",
)
# Beautiful Soup reads an uploaded file's bytes as text, and imports the other two.
SOUP = (
    Pin(
        "beautifulsoup4",
        "4.15.0",
        "d6f88de62e1d4e38ecb1077eb9724cd0eff29d2a08ca16a401e9b9e93f117cf9",
    ),
    Pin("soupsieve", "4.1.6", "85558f511c7d71e6695637939f3ff5997d54100abeca44df0d02903fe9368808"),
    TYPING_EXTENSIONS,
)


def pyodide() -> Path:
    """Pyodide's core, which its makers publish as an npm package."""
    return _cached(PYODIDE, ".tgz", _from_npm)


def precompiled_library(runtime: dict[str, bytes]) -> bytes:
    """The standard library among Pyodide's files, made quicker to start if Node can run them."""
    script = Path(__file__).with_name("precompile.mjs").read_bytes()
    kept = _cache() / f"{PYODIDE}-library-{sha256(script).hexdigest()[:12]}.zip"
    if not zipfile.is_zipfile(kept):
        with tempfile.TemporaryDirectory(dir=kept.parent) as scratch:
            for name, data in (runtime | {"precompile.mjs": script}).items():
                Path(scratch, name).write_bytes(data)
            try:
                run(Path(scratch), "node", "precompile.mjs")
            except (OSError, subprocess.SubprocessError):
                return runtime["python_stdlib.zip"]  # An old Node still has an npm that serves.
            Path(scratch, "ready.zip").replace(kept)
    return kept.read_bytes()


def _cache() -> Path:
    return user_cache_path("truc_widget", appauthor=False, opinion=False)


def wheel(pin: Pin) -> Path:
    return _cached(pin, ".whl", _from_pip)


def _cached(pin: Pin, suffix: str, download: Callable[[Pin, Path], None]) -> Path:
    kept = _cache() / f"{pin}{suffix}"
    if kept.is_file() and _matches(kept, pin):
        return kept
    kept.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=kept.parent) as scratch:
        try:
            download(pin, Path(scratch))
        except (OSError, subprocess.SubprocessError) as problem:
            raise TrucError("site_no_download", name=str(pin), reason=str(problem)) from problem
        for path in Path(scratch).glob(f"*{suffix}"):
            if _matches(path, pin):
                return path.replace(kept)
    raise TrucError("site_bad_download", name=str(pin))


def _matches(path: Path, pin: Pin) -> bool:
    return sha256(path.read_bytes()).hexdigest() == pin.sha256


def _from_pip(pin: Pin, folder: Path) -> None:
    options = ("--quiet", "--no-deps", "--no-input", "--only-binary=:all:", *WHEEL_TARGET)
    run(folder, sys.executable, "-m", "pip", "download", *options, f"{pin.name}=={pin.version}")


def _from_npm(pin: Pin, folder: Path) -> None:
    if not (npm := shutil.which("npm")):  # It knows the user's registry, proxy and login.
        raise TrucError("site_needs_npm")
    options = ("--ignore-scripts", "--loglevel=error", "--fetch-retries=0")
    run(folder, npm, "pack", *options, f"{pin.name}@{pin.version}")


def run(folder: Path, *command: str) -> None:
    done = subprocess.run(
        command,
        cwd=folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
        timeout=PATIENCE_SECONDS,
    )
    if done.returncode:
        raise subprocess.SubprocessError("\n" + done.stderr.strip()[-1500:])
