"""The `truc` command. Servers are imported late, so that help and errors come at once."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from truc_widget.engine.errors import TrucError
from truc_widget.hosting import ports, solving
from truc_widget.hosting.terminal import say

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(argv)
    try:
        options.run(options)
    except TrucError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:  # Before the server took charge of Ctrl-C.
        return INTERRUPTED
    return 0


def _dashboard(options: argparse.Namespace) -> None:
    port = ports.available(options.port or ports.DASHBOARD)
    from truc_widget.hosting import dashboard

    dashboard.serve(port=port, browser=not options.no_browser)


def _lab(options: argparse.Namespace) -> None:
    port = ports.available(options.port or ports.LAB)
    from truc_widget.hosting import lab, notebooks

    folder = notebooks.prepare()
    lab.serve(folder, port=port, browser=not options.no_browser, first=notebooks.first(folder))


def _solve(options: argparse.Namespace) -> None:
    solving.solve(solving.solution_in(options.folder))


def _exploit(options: argparse.Namespace) -> None:
    solving.exploit(solving.solution_in(options.folder))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="truc", description=say("hosting.help.truc"), allow_abbrev=False
    )
    parser.set_defaults(run=_dashboard, port=None, no_browser=False)
    _add_server_flags(parser, ports.DASHBOARD)
    commands = parser.add_subparsers(title=say("hosting.help.commands"))

    about = say("hosting.help.lab")
    lab = commands.add_parser("lab", help=about, description=about, allow_abbrev=False)
    lab.set_defaults(run=_lab)
    _add_server_flags(lab, ports.LAB)

    for name, run, default in (("solve", _solve, solving.FOLDER), ("exploit", _exploit, None)):
        about = say(f"solver.help.{name}")
        command = commands.add_parser(name, help=about, description=about, allow_abbrev=False)
        command.set_defaults(run=run)
        folder = say(f"solver.help.{name}.folder", path=str(solving.FOLDER))
        command.add_argument(
            "folder", metavar="DIR", nargs="?", type=Path, default=default, help=folder
        )
    return parser


def _add_server_flags(parser: argparse.ArgumentParser, port: int) -> None:
    # With no default of its own, a subcommand keeps a flag that was given before its name.
    unset = argparse.SUPPRESS
    parser.add_argument(
        "--port", type=_port, default=unset, help=say("hosting.help.port", port=port)
    )
    parser.add_argument(
        "--no-browser", action="store_true", default=unset, help=say("hosting.help.no_browser")
    )


def _port(text: str) -> int:
    try:
        return ports.parse(text)
    except TrucError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
