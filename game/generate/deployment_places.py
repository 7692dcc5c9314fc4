"""The ground on which each side of a random battle may place its army."""

from collections.abc import Iterator

from game.board.board import Board
from game.board.grid import Cell
from game.engine.script import Place
from game.files.scenario.reader import ScenarioFile

_LEEWAY = 2  # cells from where the generator put a unit


def deployment_places(board: Board, written: ScenarioFile) -> Iterator[Place]:
    """Yield a place round each side's units. It comes no nearer to another side, or to a prize."""
    distance = board.grid.distance
    standing: dict[str, list[Cell]] = {side.id: [] for side in written.sides}
    for unit in written.units:
        if not unit.get("reserve"):
            standing[unit["side"]].append((unit["at"][0], unit["at"][1]))
    exits = {cell for place in written.places if place.exit for cell in place.cells}
    taken = exits | {(unit["at"][0], unit["at"][1]) for unit in written.units}
    for side in written.sides:
        own = standing[side.id]
        others = [cell for name, cells in standing.items() if name != side.id for cell in cells]
        goals = [others, *([one.at] for one in written.objectives if one.owner != side.id)]
        nearest = [min(distance(cell, goal) for cell in own for goal in cells) for cells in goals]
        around = set(own)
        for _ in range(_LEEWAY):
            around |= {near for cell in around for near in board.neighbours(cell)}
        behind = {
            cell
            for cell in around - taken
            if all(
                distance(cell, goal) >= least
                for cells, least in zip(goals, nearest, strict=True)
                for goal in cells
            )
        }
        taken |= behind
        yield Place(f"{side.id}-start", "Start line", tuple(sorted({*own, *behind})), deploy=(side.id,))
