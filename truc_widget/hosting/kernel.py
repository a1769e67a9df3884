"""How kernels start."""

import zmq
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import KernelManager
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
