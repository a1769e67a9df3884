"""`truc lab` on the current folder, so that tests leave nothing among the real notebooks."""

import sys
from pathlib import Path

from truc_widget.hosting import lab

if __name__ == "__main__":
    lab.serve(Path.cwd(), port=int(sys.argv[1].removeprefix("--port=")), browser=False)
