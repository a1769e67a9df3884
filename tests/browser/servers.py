"""Run the product's servers on free loopback ports, for tests, benchmarks and scripts."""

import os
import re
import secrets
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlencode

import psutil

ROOT = Path(__file__).parents[2]
TRUC = [sys.executable, "-P", "-m", "truc_widget"]  # Like the script, blind to the current folder.
PATIENCE = 90
LAUNCHERS = {"ipykernel_launcher", "truc_widget.hosting.launcher"}


@dataclass
class Server:
    process: subprocess.Popen
    home: Path
    port: int
    token: str = ""
    prefix: str = "/"

    def url(self, path="", **query):
        """An address on this server, with its token if it has one."""
        if self.token:
            query["token"] = self.token
        address = f"http://127.0.0.1:{self.port}{self.prefix}{path}"
        return f"{address}?{urlencode(query)}" if query else address

    @property
    def log(self):
        return (self.home / "server.log").read_text(encoding="utf-8")

    def kernels(self):
        """The kernels that are running now, as a set of `psutil.Process`."""
        found = set()
        for child in psutil.Process(self.process.pid).children():
            with suppress(psutil.Error):
                if LAUNCHERS.intersection(child.cmdline()):
                    found.add(child)
        return found


def wait_until(condition, what, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s for {what}.")
        time.sleep(0.05)
    return result


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def environment(home):
    """A user whose home is `home`, so that nobody's own Jupyter settings are read or changed."""
    own = re.compile("JUPYTER|IPYTHON|XDG_")
    kept = {name: value for name, value in os.environ.items() if not own.match(name)}
    return {**kept, "HOME": str(home), "USERPROFILE": str(home)}


@contextmanager
def serve(command, *, home=None, cwd=None, env=None, token="", prefix="/"):
    """Run a command that takes `--port` until it listens, and stop it afterwards."""
    with tempfile.TemporaryDirectory(prefix="truc-", ignore_cleanup_errors=True) as scratch:
        home, port = Path(home or scratch), free_port()
        with (home / "server.log").open("wb") as log:
            process = subprocess.Popen(
                [*map(str, command), f"--port={port}"],
                cwd=cwd or home,
                env={**environment(home), "JUPYTER_TOKEN": token, **(env or {})},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        server = Server(process, home, port, token, prefix)
        try:
            wait_until(lambda: _listens(server), "the server to listen")
            yield server
        finally:
            process.terminate()
            try:
                process.wait(30)
            except subprocess.TimeoutExpired:
                process.kill()
                raise


def _listens(server):
    if server.process.poll() is not None:
        raise RuntimeError(f"The server stopped:\n{server.log}")
    if f":{server.port}/" not in server.log:  # Each server prints its address when it is ready.
        return False
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", server.port)) == 0


def dashboard_server(*flags, **options):
    """`truc`. The table is at `server.url(mode="play")`."""
    return serve([*TRUC, "--no-browser", *flags], **options)


def lab_server(**options):
    """JupyterLab as `truc lab` sets it up, on the folder `server.home` instead of the notebooks."""
    return serve(
        [sys.executable, Path(__file__).with_name("scratch_lab.py")],
        token=secrets.token_hex(16),
        **options,
    )


def voila_server(notebook, **options):
    """Any notebook behind the dashboard's own server and template, as a baseline needs."""
    code = (
        "import sys, pathlib; from truc_widget.hosting import dashboard;"
        "dashboard.serve(port=int(sys.argv[2].removeprefix('--port=')), browser=False,"
        " notebook=pathlib.Path(sys.argv[1]))"
    )
    return serve([sys.executable, "-c", code, Path(notebook).resolve()], **options)


@contextmanager
def binder_server():
    """The repository as Binder serves it: Voilà's server extension, a prefix and a token."""
    prefix = "/user/visitor/"
    command = [
        *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1"),
        f"--ServerApp.base_url={prefix}",
    ]
    with tempfile.TemporaryDirectory(prefix="truc-", ignore_cleanup_errors=True) as home:
        subprocess.run(["sh", "binder/postBuild"], cwd=ROOT, env=environment(home), check=True)
        token = secrets.token_hex(16)
        with serve(command, home=home, cwd=ROOT, token=token, prefix=prefix) as server:
            yield server
