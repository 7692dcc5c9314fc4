"""What a team sees from where its units stand. Sight is the same both ways."""

from collections.abc import Set
from typing import NamedTuple

from game.board.grid import Cell
from game.board.sight_to_many import spotters_of
from game.board.terrain_map import TerrainMap


class _Look(NamedTuple):
    posts: frozenset[Cell]
    cells: frozenset[Cell]  # that were looked at
    spotters: dict[Cell, Cell]  # for each of those that is seen, a post that sees it


class TeamSight:
    """One team's sight over one map. Few units move between two looks, so each starts from the last."""

    def __init__(self, land: TerrainMap) -> None:
        self._land, self._last = land, _Look(frozenset(), frozenset(), {})

    def look(self, posts: frozenset[Cell], cells: frozenset[Cell]) -> Set[Cell]:
        """Return those of the cells that some post sees."""
        land, last = self._land, self._last  # read once, as another thread may be looking too
        if posts == last.posts and cells == last.cells:
            return last.spotters.keys()
        spotters = {cell: post for cell, post in last.spotters.items() if post in posts and cell in cells}
        if new_posts := posts - last.posts:
            spotters |= spotters_of(land, new_posts, cells.difference(spotters))
        # No old post sees a cell that was unseen last time.
        if unsettled := cells.difference(spotters, last.cells.difference(last.spotters)):
            spotters |= spotters_of(land, posts - new_posts, unsettled)
        self._last = _Look(posts, cells, spotters)
        return spotters.keys()
