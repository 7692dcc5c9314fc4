"""The command line: one small module for each command, imported only when it runs."""

from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module

from game.cli.arguments import parser
from game.cli.pygame_check import require_pygame_ce
from game.cli.streams import allow_any_character, print_error
from game.errors import BadInput

_ALWAYS_DRAW = ("menu", "play", "referee", "render")
_MODULES = {"import": "import_picture"}  # where a command's name cannot be a module's


def main(arguments: Sequence[str] | None = None) -> int:
    """Run `defilade` with these arguments, and return its exit status."""
    allow_any_character()
    try:
        args = parser().parse_args(arguments)
        _run(args.command or "menu", args)
    except SystemExit as stop:  # from argparse
        return int(stop.code or 0)
    except BadInput as error:
        print_error(f"defilade: {error}")
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


def _run(command: str, args: Namespace) -> None:
    if command in _ALWAYS_DRAW:
        require_pygame_ce()
    try:
        import_module(f"{__name__}.{_MODULES.get(command, command)}").run(args)
    except (AttributeError, ImportError):
        require_pygame_ce()  # a map with an SVG image needs pygame, so a broken one can stop any command
        raise
