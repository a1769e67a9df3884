"""How the dashboard's kernel ends, under any server."""

import os
from typing import Any

from ipykernel.kernelbase import Kernel


def end_without_tidying() -> None:
    """Make this kernel exit the moment that it is asked to. It holds nothing that needs saving.

    Jupyter interrupts a kernel and then asks it to stop, and one of ipykernel's threads closes
    sockets that another still reads. If a closing tab's last message is in hand, either step
    prints a traceback in the server's terminal.
    """
    kernel: Any = Kernel.instance()
    kernel.pre_handler_hook = lambda: None  # It would let an interrupt into each message.
    kernel.control_handlers["shutdown_request"] = lambda *request: os._exit(0)
