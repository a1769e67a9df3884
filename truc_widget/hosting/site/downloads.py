"""What the site needs from others: pinned, checked, and kept in the user's cache."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from http.client import HTTPException
from pathlib import Path
from typing import NamedTuple
from urllib.request import urlopen

from truc_widget.engine.errors import TrucError

# The wheels must fit the Python inside Pyodide, so these change along with its version.
WHEEL_TARGET = ("--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32")
PATIENCE_SECONDS = 600
SILENCE_SECONDS = 60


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
POLIB = Pin("polib", "1.2.0", "1c77ee1b81feb31df9bca258cbc58db1bbb32d10214b173882452c73af06d62d")
SEGNO = Pin("segno", "1.6.6", "28c7d081ed0cf935e0411293a465efd4d500704072cdb039778a2ab8736190c7")


def pyodide() -> Path:
    """Pyodide's core, which its makers publish as an npm package."""
    return _cached(PYODIDE, ".tgz", _from_npm)


def wheel(pin: Pin) -> Path:
    return _cached(pin, ".whl", _from_pip)


def cache_folder() -> Path:
    home = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(home or Path.home() / ".cache").absolute() / "truc_widget"


def _cached(pin: Pin, suffix: str, download: Callable[[Pin, Path], None]) -> Path:
    kept = cache_folder() / f"{pin}{suffix}"
    if kept.is_file() and _matches(kept, pin):
        return kept
    kept.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=kept.parent) as scratch:
        try:
            download(pin, Path(scratch))
        except TrucError:
            raise
        except (OSError, ValueError, HTTPException, subprocess.SubprocessError) as problem:
            raise TrucError("site_no_download", name=str(pin), reason=str(problem)) from problem
        for path in Path(scratch).glob(f"*{suffix}"):
            if _matches(path, pin):
                return path.replace(kept)
    raise TrucError("site_bad_download", name=str(pin))


def _matches(path: Path, pin: Pin) -> bool:
    return sha256(path.read_bytes()).hexdigest() == pin.sha256


def _from_pip(pin: Pin, folder: Path) -> None:
    options = ("--quiet", "--no-deps", "--no-input", "--only-binary=:all:", *WHEEL_TARGET)
    _run(folder, sys.executable, "-m", "pip", "download", *options, f"{pin.name}=={pin.version}")


def _from_npm(pin: Pin, folder: Path) -> None:
    if npm := shutil.which("npm"):  # It knows the user's registry, proxy and login.
        options = ("--ignore-scripts", "--loglevel=error", "--fetch-retries=0")
        _run(folder, npm, "pack", *options, f"{pin.name}@{pin.version}")
        return
    address = f"{_registry().rstrip('/')}/{pin.name}/-/{pin}.tgz"
    with urlopen(address, timeout=SILENCE_SECONDS) as reply:
        (folder / f"{pin}.tgz").write_bytes(reply.read())


def _registry() -> str:
    for name in ("npm_config_registry", "NPM_CONFIG_REGISTRY"):
        if address := os.environ.get(name):
            return address
    with suppress(OSError):
        settings = (Path.home() / ".npmrc").read_text("utf-8")
        if line := re.search(r"""^\s*registry\s*=\s*["']?([^\s"']+)""", settings, re.MULTILINE):
            return line[1]
    raise TrucError("site_needs_npm")


def _run(folder: Path, *command: str) -> None:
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
