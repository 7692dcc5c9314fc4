"""The command line: one small module for each command, imported only when it runs."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game.cli.arguments import parser
from game.errors import BadInput


def main(arguments: Sequence[str] | None = None) -> int:
    """Run `defilade` with these arguments, and return its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):  # a name in another script must not stop an old console
            stream.reconfigure(errors="backslashreplace")
    try:
        args = parser().parse_args(arguments)
    except SystemExit as stop:
        return int(stop.code or 0)
    try:
        import_module(f"{__name__}.{args.command or 'menu'}").run(args)
        sys.stdout.flush()
    except BadInput as error:
        print(f"defilade: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
