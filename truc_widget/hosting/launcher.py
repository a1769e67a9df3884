"""Starts a visitor's kernel without the debugger, which costs time and memory."""

import sys

if __name__ == "__main__":
    sys.modules["debugpy"] = None  # type: ignore[assignment]  # Importing it now fails.
    from ipykernel.kernelapp import launch_new_instance

    launch_new_instance()
