"""How the Jupyter servers that we start run their kernels."""

import logging

import zmq
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import KernelManager
from tornado.websocket import WebSocketClosedError
from traitlets.config import Config


class OwnKernel(KernelSpecManager):
    """Offers only this interpreter, the one Python known to have the package.

    With no folder to search, Jupyter falls back on ipykernel's description of `sys.executable`,
    so a "python3" kernel that the user once registered cannot get in the way.
    """

    def _kernel_dirs_default(self) -> list[str]:
        return []


def encrypt_traffic(config: Config) -> None:
    """Where Jupyter can. Without it, each new kernel prints an alarming warning in the terminal."""
    if hasattr(KernelManager, "transport_encryption") and zmq.has("curve"):
        config.KernelManager.transport_encryption = "auto"
        config.MappingKernelManager.transport_encryption = "auto"


def expect_closing_tabs() -> None:
    """Jupyter logs a traceback for each answer that was on its way to a tab that has closed."""

    def is_news(record: logging.LogRecord) -> bool:
        return not (record.exc_info and isinstance(record.exc_info[1], WebSocketClosedError))

    for name in ("asyncio", "tornado.application", "tornado.general"):
        logging.getLogger(name).addFilter(is_news)
