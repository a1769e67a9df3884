"""Which Python runs the notebooks."""

from jupyter_client.kernelspec import KernelSpecManager


class OwnKernel(KernelSpecManager):
    """Offers only this interpreter, the one Python known to have the package.

    With no folder to search, Jupyter falls back on ipykernel's description of `sys.executable`,
    so a "python3" kernel that the user once registered cannot get in the way.
    """

    def _kernel_dirs_default(self) -> list[str]:
        return []
