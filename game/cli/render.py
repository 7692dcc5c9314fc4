"""`defilade render`"""

from argparse import Namespace
from typing import Any

from game.api.questions import position_of
from game.cli.inputs import board_named, spoiler_free_side
from game.cli.streams import warn
from game.client.export.pdf import kit_bytes
from game.client.export.png import board_image, png_bytes
from game.client.map.art import BoardArt
from game.engine.setup import Setup
from game.engine.state import REFEREE
from game.engine.view import view_of
from game.errors import BadInput, did_you_mean
from game.files.base.disk import write_atomically
from game.files.base.file_kind import kind_of
from game.files.locate import find
from game.files.saves.format import read_save
from game.files.saves.map_art import art_warnings
from game.spelling import folded


def run(args: Namespace) -> None:
    suffix = args.output.suffix.lower()
    if suffix not in (".png", ".pdf"):
        raise BadInput("Only PNG and PDF can be written. End the name with .png or .pdf.", args.output)
    is_pdf = suffix == ".pdf"
    if (args.bare and is_pdf) or (args.paper and not is_pdf):
        advice = "Leave it out, or change the name."
        raise BadInput(f"--bare is for a PNG, and --paper for a PDF. {advice}", args.output)
    path = find(args.file)
    warned: tuple[str, ...] = ()
    if kind_of(path) == "save":
        saved = read_save(path)
        view = saved.battle.view(_side_named(saved.battle.setup, args.side) or spoiler_free_side(saved))
    else:
        position = position_of(board_named(args.file))
        if args.side is not None and not position.units:
            raise BadInput("A map has no sides. Leave out --side, or give a scenario or a save.", path)
        view = view_of(position.setup, position.state, _side_named(position.setup, args.side) or REFEREE)
        warned = art_warnings(view.setup)  # on reading the map
    art = BoardArt(view.setup)
    if art.warning and art.warning not in warned:
        warn([art.warning])
    try:
        data = kit_bytes(view, args.paper or "a4") if is_pdf else png_bytes(board_image(view, args.bare, art))
    except BadInput as error:
        raise error if error.file else BadInput(error.cause, path) from None
    write_atomically(args.output, data)


def _side_named(setup: Setup[Any, Any], typed: str | None) -> str | None:
    """Return the side with this id or name, in any case."""
    if typed is None:
        return None
    names = {folded(side.name): side.id for side in setup.sides}
    names |= {folded(side): side for side in setup.side_ids}
    if (side := names.get(folded(typed))) is None:
        raise BadInput(f'--side: there is no side "{typed}". {did_you_mean(typed, setup.side_ids)}')
    return side
