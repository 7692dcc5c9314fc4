"""The cover bonus, and the terrain that gives it."""

from game.board.grid import Cell
from game.board.sight import SightLine, cells_between
from game.board.terrain import Stack
from game.board.terrain_map import TerrainMap


def _open_to_cover(land: TerrainMap, line: SightLine) -> bool:
    """Return whether cover could help: it does not against melee, or against fire from above."""
    return line.visible and line.distance > 1 and land[line.end].elevation >= land[line.start].elevation


def shields(land: TerrainMap, line: SightLine) -> list[Cell]:
    """Return the cells whose cover terrain gives the target the bonus, nearest to it first."""
    if not _open_to_cover(land, line):
        return []
    between = sorted(
        line.crossed, key=lambda c: (land.grid.distance(c.cell, line.end), -c.share, c.cell[::-1])
    )
    return [cell for cell in (line.end, *(crossed.cell for crossed in between)) if land[cell].cover]


def _crosses_cover(land: TerrainMap, start: Cell, end: Cell) -> bool:
    return any(land[cell].cover for cell in cells_between(land.board, start, end))


def why_covered(land: TerrainMap, line: SightLine) -> str | None:
    """Return what gives the target the bonus, spot aside; None if nothing does."""
    if not _open_to_cover(land, line):
        return None
    if land[line.end].elevation > land[line.start].elevation:
        return "higher ground"
    if land[line.end].cover:
        return "cover"
    if land.remembering(_crosses_cover)(line.start, line.end):
        return "cover on the way"
    return "a grazed line" if line.grazed else None


def has_cover(land: TerrainMap, line: SightLine) -> bool:
    return bool(why_covered(land, line))


def shot_away(land: TerrainMap, cell: Cell) -> tuple[Stack, list[str]]:
    """Return what is left of a cell without its cover terrain, and what has gone."""
    stack = land.board[cell]
    gone = [name for name in stack.terrain if land.table[name].cover]
    return Stack.of(set(stack.terrain) - set(gone), stack.level), gone
