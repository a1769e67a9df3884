"""Where the servers listen."""

import errno
import socket

from truc_widget.engine.errors import TrucError

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
DASHBOARD = 8866
LAB = 8867  # Not Jupyter's own 8888, where the user may have a server already.
VOILA = 8868
HIGHEST = 65535
ANSWER_SECONDS = 0.2  # Windows takes two seconds to refuse a connection.


def local_url(port: int) -> str:
    return f"http://{LOOPBACK}:{port}/"


def listen(port: int, host: str = LOOPBACK) -> socket.socket:
    """A listening socket. We never slip to another port: browser storage belongs to one address."""
    taken = TrucError(
        "port_taken", port=port, other=port + 10 if port + 10 <= HIGHEST else DASHBOARD
    )
    if _answers(port):
        raise taken
    try:
        return socket.create_server((host, port), backlog=socket.SOMAXCONN)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise taken from None
        raise TrucError("port_refused", port=port, reason=error.strerror) from None


def available(port: int) -> int:
    """The port, once we know that a server could listen on it."""
    listen(port).close()
    return port


def _answers(port: int) -> bool:
    """macOS and Windows let one server take a port on loopback, and another on every address."""
    with socket.socket() as probe:
        probe.settimeout(ANSWER_SECONDS)
        return probe.connect_ex((LOOPBACK, port)) == 0
