"""A plain file host on loopback, for the static site's tests and benchmark."""

import gzip
import re
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PREFIX = "/class/truc/"


class _Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server, self.path.partition("?")[0]
        if not path.startswith(PREFIX) or (host.broken and re.search(host.broken, path)):
            return self.send_error(404)
        name = path.removeprefix(PREFIX) or "index.html"
        file = Path(self.translate_path(name))
        if not file.is_file():
            return self.send_error(404)
        data = host.packed.get(file) or file.read_bytes()
        host.served.append((name, len(data)))
        mistyped = file.suffix in host.mistyped
        self.send_response(200)
        self.send_header("Content-Type", "text/plain" if mistyped else self.guess_type(file))
        self.send_header("Content-Length", str(len(data)))
        if file in host.packed:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        return self.wfile.write(data)

    def log_message(self, *_):
        pass


@contextmanager
def file_host(folder, *, compress=False):
    """Serves `folder` at `.url`, under a sub-path.

    `.served` lists each file sent, with its size. A path that matches `.broken` is not found,
    and a file whose ending is in `.mistyped` is called plain text.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=folder)) as host:
        host.url = f"http://127.0.0.1:{host.server_port}{PREFIX}"
        host.folder, host.served, host.broken, host.mistyped = Path(folder), [], None, ()
        kinds = (".html", ".css", ".svg", ".js", ".json", ".wasm") if compress else ()
        texts = [path for path in Path(folder).rglob("*") if path.suffix in kinds]
        host.packed = {path: gzip.compress(path.read_bytes(), 6) for path in texts}
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
