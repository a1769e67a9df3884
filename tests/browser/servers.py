"""Run the product's servers on free loopback ports, for tests, benchmarks and scripts."""

import json
import os
import re
import secrets
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from http.cookiejar import CookieJar
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import psutil
from websockets.sync.client import connect

ROOT = Path(__file__).parents[2]
TRUC = [sys.executable, "-P", "-m", "truc_widget"]  # Like the script, blind to the current folder.
PATIENCE = 90
PARTS = ("header", "parent_header", "metadata", "content")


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
                if "ipykernel_launcher" in child.cmdline():
                    found.add(child)
        return found


def wait_until(condition, what, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s for {what}.")
        time.sleep(0.05)
    return result


def ask(server, path, method="GET"):
    """The path goes as it is written."""
    connection = HTTPConnection("127.0.0.1", server.port)
    connection.request(method, path)
    with connection.getresponse() as reply:
        return reply.status, reply.read().decode(errors="replace")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def environment(home):
    """A user whose home is `home`, so that nobody's own Jupyter settings are read or changed."""
    own = re.compile("JUPYTER|IPYTHON|XDG_")
    kept = {name: value for name, value in os.environ.items() if not own.match(name)}
    return {**kept, "HOME": str(home), "USERPROFILE": str(home)}


@contextmanager
def serve(command, *, home=None, cwd=None, env=None, token="", prefix="/", port=None):
    """Run a command that takes `--port` until it listens, and stop it afterwards."""
    with tempfile.TemporaryDirectory(prefix="truc-", ignore_cleanup_errors=True) as scratch:
        home, port = Path(home or scratch), port or free_port()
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


def truc_after(setup):
    """The `truc` command, in a Python that first runs `setup`."""
    code = f"import sys; from truc_widget import cli; {setup}; sys.exit(cli.main())"
    return [sys.executable, "-P", "-c", code]


def class_server(*flags, address="127.0.0.1", setup="pass", **options):
    """`truc --lan`, listening on loopback alone."""
    confined = "from truc_widget.hosting import ports; ports.EVERYWHERE = ports.LOOPBACK"
    flags = ("--no-browser", "--lan", f"--address={address}", *flags)
    return serve([*truc_after(f"{confined}; {setup}"), *flags], **options)


def desk_link(server):
    """From the file that the terminal names."""
    (opener,) = server.home.rglob("*.desk.html")
    wait_until(lambda: opener.name in server.log, "the terminal to name the desk's file")
    return re.search(r'url=(.*?)"', opener.read_text())[1]


def lab_server(**options):
    """JupyterLab as `truc lab` sets it up, on the folder `server.home` instead of the notebooks."""
    return serve(
        [sys.executable, Path(__file__).with_name("scratch_lab.py")],
        token=secrets.token_hex(16),
        **options,
    )


def voila_server(*notebook, setup="pass", **options):
    """`truc voila`, on the dashboard unless it is given a notebook's name or whole path."""
    return serve([*truc_after(setup), "voila", *notebook, "--no-browser"], **options)


@contextmanager
def stock_dashboard_server(**options):
    """A baseline: the dashboard on Voilà's stock front end."""
    notebook = json.loads((ROOT / "truc_widget/hosting/app/dashboard.ipynb").read_bytes())
    del notebook["metadata"]["truc_dashboard"]
    with tempfile.TemporaryDirectory(prefix="truc-") as folder:
        path = Path(folder, "dashboard.ipynb")
        path.write_text(json.dumps(notebook), encoding="utf-8")
        with voila_server(path, **options) as server:
            yield server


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
        env = {
            "BINDER_LAUNCH_HOST": "https://binder.example/",
            "BINDER_REQUEST": "v2/gh/school/truc/HEAD",
        }
        with serve(command, home=home, cwd=ROOT, token=token, prefix=prefix, env=env) as server:
            yield server


def hub_user_server():
    """One user's server, with the settings and variables that it would have on a JupyterHub."""
    prefix = "/school/user/anna/"
    command = [
        *(sys.executable, "-m", "jupyter_server", "--allow-root", "--ip=127.0.0.1"),
        f"--ServerApp.base_url={prefix}",
        "--ServerApp.jpserver_extensions=truc_widget.hosting.hub=True",
        "--ServerApp.jpserver_extensions=truc_widget.hosting.live=True",
        "--ServerApp.allow_unauthenticated_access=False",
    ]
    env = {"JUPYTERHUB_BASE_URL": "/school/", "JUPYTERHUB_SERVICE_PREFIX": prefix}
    return serve(command, token=secrets.token_hex(16), prefix=prefix, env=env)


class LightTab:
    """Voilà's page with no browser: the same requests and kernel messages, but no drawing.

    Tabs that are given the same `cookies` belong to one browser.
    """

    def __init__(self, server, cookies=None, *, path=""):
        self.server = server
        self.cookies = CookieJar() if cookies is None else cookies
        self._fetch = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.cookies)).open
        self._session = uuid.uuid4().hex
        with self._fetch(server.url(path), timeout=PATIENCE) as reply:
            # Voilà keeps the page trickling while it waits for a kernel, so no read times out.
            page, until = "", time.monotonic() + PATIENCE
            for line in reply:
                assert time.monotonic() < until, "Voilà never finished the page."
                page += line.decode()
        self.kernel = re.search(r'"kernelId": "([\w-]+)"', page)[1]
        self.widget = re.search(r'"model_id": "(\w+)"', page)[1]
        url = server.url(f"api/kernels/{self.kernel}/channels", session_id=self._session)
        self.socket = connect(
            url.replace("http", "ws", 1),
            sock=socket.create_connection(("127.0.0.1", server.port)),
            max_size=None,
            max_queue=None,
            open_timeout=PATIENCE,
        ).__enter__()
        self.heard = []  # The type of each message from the kernel.
        self.post("comm_msg", {"comm_id": self.widget, "data": {"method": "request_state"}})
        self.scene = json.loads(self.answer("update")["state"].get("scene", "null"))

    def post(self, kind, content, channel="shell"):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": self._session}
        parts = [header | {"username": "", "version": "5.3"}, {}, {"version": "2.1.0"}, content]
        self.socket.send(json.dumps(dict(zip(PARTS, parts, strict=True), channel=channel)))

    def answer(self, method):
        """The data of the next widget message with this method."""
        while True:
            message = json.loads(self.socket.recv(PATIENCE))
            self.heard.append(message["header"]["msg_type"])
            if (data := message["content"].get("data", {})).get("method") == method:
                return data

    @property
    def screen(self):
        return self.scene["screen"]

    def ping(self):
        self.ask({"ping": True}, "custom")

    def ask(self, content, method="update"):
        data = {"method": "custom", "content": content}
        self.post("comm_msg", {"comm_id": self.widget, "data": data})
        return self.answer(method)

    def send(self, do, value="", **report):
        """An intent. Returns the screen that answers it."""
        browser = {"can_store": True, "address": self.server.url(), "languages": ["en"], **report}
        intent = {"revision": self.scene["revision"], "do": do, "value": value, "browser": browser}
        self.scene = json.loads(self.ask(intent)["state"]["scene"])
        return self.scene["screen"]

    def close(self):
        self.socket.close()
        self.say_farewell()

    def say_farewell(self):
        """As a closing tab does. It returns when the kernel has ended."""
        token = next(cookie.value for cookie in self.cookies if cookie.name == "_xsrf")
        url = self.server.url(f"voila/api/shutdown/{self.kernel}")
        self._fetch(url, urlencode({"_xsrf": token}).encode(), timeout=PATIENCE).close()
