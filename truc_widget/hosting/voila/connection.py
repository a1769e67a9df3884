"""A page's line to its kernel, which a closing tab may cut in the middle of a message."""

from contextlib import suppress

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from tornado.websocket import WebSocketClosedError
from traitlets.config import Config


def expect_closing_tabs(config: Config) -> None:
    config.Voila.kernel_websocket_connection_class = _Connection
    config.ServerApp.kernel_websocket_connection_class = _Connection


class _Connection(ZMQChannelsWebsocketConnection):
    def write_message(self, message: str | bytes, binary: bool = False) -> None:
        """Jupyter's own prints a traceback if the page has gone, though `on_close` sees to that."""
        with suppress(WebSocketClosedError):
            writing = self.websocket_handler.write_message(message, binary)
            if writing:  # Voilà holds some messages back.
                writing.add_done_callback(lambda done: done.cancelled() or done.exception())
