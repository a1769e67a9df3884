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
        if host.meddles:
            if path.endswith(".html"):
                return self.redirect(re.sub(r"(index)?\.html", "", self.path, count=1))
            pages = (file / "index.html", file.with_name(f"{file.name}.html"))
            file = next(filter(Path.is_file, pages), file)
        if not file.is_file():
            return self.send_error(404)
        data = host.packed.get(file) or file.read_bytes()
        if host.meddles and file.suffix == ".html":
            data = data.replace(b"</body>", b"<script>window.meddled = true</script></body>")
        host.served.append((name, len(data)))
        mistyped = file.suffix in host.mistyped
        self.send_response(200)
        self.send_header("Content-Type", "text/plain" if mistyped else self.guess_type(file))
        self.send_header("Content-Length", str(len(data)))
        if file in host.packed:
            self.send_header("Content-Encoding", "gzip")
        if host.meddles:
            self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        return self.wfile.write(data)

    def redirect(self, place):
        self.send_response(308)
        self.send_header("Location", place)
        self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def file_host(folder, *, compress=False, meddles=False):
    """Serves `folder` at `.url`, under a sub-path.

    `.served` lists each file sent, with its size. A path that matches `.broken` is not found,
    and a file whose ending is in `.mistyped` is called plain text. A host that `meddles` does as
    real ones do: it drops `.html` from addresses, adds a script to pages, and lets all be cached.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=folder)) as host:
        host.url = f"http://127.0.0.1:{host.server_port}{PREFIX}"
        host.folder, host.served, host.broken, host.mistyped = Path(folder), [], None, ()
        host.meddles = meddles
        kinds = (".html", ".css", ".svg", ".js", ".json", ".wasm") if compress else ()
        texts = [path for path in Path(folder).rglob("*") if path.suffix in kinds]
        host.packed = {path: gzip.compress(path.read_bytes(), 6) for path in texts}
        threading.Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
