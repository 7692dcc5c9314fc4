"""`defilade import`"""

from argparse import Namespace

from game.board.grid import Grid
from game.cli.output import check_output_folder, print_json
from game.cli.streams import print_lines
from game.errors import BadInput
from game.generate.picture.grid import PictureGrid
from game.generate.picture.reader import read_picture
from game.generate.picture.writer import write_picture_battle
from game.generate.starter_folder import MAP, SCENARIO
from game.plugin.registry import DEFAULT_RULES, rule_set


def run(args: Namespace) -> None:
    check_output_folder(args.output)
    rules, photo = rule_set(args.rules or DEFAULT_RULES), read_picture(args.picture)
    grid, size = Grid.ODD_ROWS if args.grid == "hex" else Grid(args.grid), photo.image.size
    fit = PictureGrid.from_corner(grid, args.cell)
    if args.origin:
        fit = PictureGrid(grid, args.origin, fit.cell)
    cells, about = fit.cells_on(size), f"The picture is {size[0]:,} by {size[1]:,} pixels."
    if why := fit.why_no_board(cells):
        raise BadInput(f"{about} {why}", args.picture)
    if not (cells.left <= 0 < cells.right and cells.top <= 0 < cells.bottom):
        raise BadInput(f"{about} Cell 0,0 is off it, or nearly. Give an --origin further in.", args.picture)
    files = write_picture_battle(photo, fit, rules, args.output)
    map_path, scenario = args.output / MAP, args.output / SCENARIO
    if args.json:
        board = {"grid": grid.kind, "width": cells.width, "height": cells.height, "first": cells[:2]}
        paths = {"map": str(map_path), "scenario": str(scenario), "picture": str(next(iter(files)))}
        print_json(board | paths | {"files": list(map(str, files))})
    else:
        print_lines(
            f"Wrote {map_path}, of {cells.width} by {cells.height} {grid.kind} cells, and its scenario."
        )
        print_lines(f'Tag its terrain:  defilade referee "{scenario}"')
