"""What each overlay shades. The work comes in small pieces, so that the window can draw between them."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property
from time import perf_counter
from typing import Any, NamedTuple
from weakref import proxy

import numpy as np

from game.board.grid import Cell, Mask, cell_name
from game.board.nearby_sight import BLOCKED, GRAZED
from game.board.sight import SightLine, sight_line
from game.board.terrain_map import TerrainMap
from game.board.viewshed import viewshed, viewshed_in_stages
from game.client.map.marks import Shading
from game.engine.wording import counted
from game.plugin.display import RangeBand
from game.plugin.ruleset import RuleSet
from game.plugin.sight_text import cover_figure

SECONDS_PER_FRAME = 0.002

HIDDEN = Shading((22, 26, 44, 118), "bars", (16, 18, 34, 150))
BRUSHED = Shading((250, 206, 90, 70), "stripes", (150, 98, 0, 190))
COVERED = Shading((40, 160, 100, 84), "crosses", (12, 88, 52, 180))
WATCHED = Shading((255, 204, 50, 84), "bars", (170, 116, 0, 130))
FIRED_ON = Shading((226, 50, 44, 52), "crosses", (160, 20, 24, 140))
SHELLED = Shading((110, 40, 170, 14), "stripes", (92, 36, 150, 255))


class ShadedRegion(NamedTuple):
    name: str
    shading: Shading
    cells: Mask


class KnownEnemy(NamedTuple):
    at: Cell
    bands: tuple[RangeBand, ...]

    def reaches(self, distance: int) -> bool:
        """Return whether it can fire so far along a sight line of its own."""
        return any(band.needs_sight and band.nearest <= distance <= band.farthest for band in self.bands)


class Overlay(ABC):
    unshaded: str  # what a plain cell means

    def __init__(self, land: TerrainMap) -> None:
        self.land = land
        self.done = False
        self.version = 0  # goes up when the regions change

    def advance(self) -> None:
        if not self.done:
            deadline = perf_counter() + SECONDS_PER_FRAME
            self.done = all(perf_counter() < deadline for _ in self._pieces)

    @cached_property
    def _pieces(self) -> Iterator[None]:
        # With no cycle through the generator, an overlay that is dropped half done frees its arrays at once.
        return type(self)._work(proxy(self))

    @abstractmethod
    def _work(self) -> Iterator[None]: ...

    @abstractmethod
    def regions(self) -> list[ShadedRegion]:
        """Return the shaded regions, as far as the work has got."""

    @abstractmethod
    def caption(self, cell: Cell) -> str:
        """Return what the overlay means for a unit that stands in the cell."""


class SightOverlay(Overlay):
    unshaded = "In sight"

    def __init__(self, land: TerrainMap, viewer: Cell, enemies: Sequence[KnownEnemy]) -> None:
        super().__init__(land)
        self.viewer, self.enemies = viewer, enemies
        self._verdicts = np.full(land.board.index.shape, BLOCKED, np.uint8)

    def _work(self) -> Iterator[None]:
        for verdicts in viewshed_in_stages(self.land, self.viewer):
            self._verdicts = verdicts
            self.version += 1
            yield

    def regions(self) -> list[ShadedRegion]:
        return [
            ShadedRegion("Grazed", BRUSHED, self._verdicts == GRAZED),
            ShadedRegion("Out of sight", HIDDEN, self._verdicts == BLOCKED),
        ]

    def caption(self, cell: Cell) -> str:
        seen = self._verdicts != BLOCKED
        enemies = sum(bool(seen[self.land.board.slot(enemy.at)]) for enemy in self.enemies)
        return f"From {cell_name(cell)}: {counted(int(seen.sum()), 'cell')} and {_enemies(enemies)} in sight."


class _EnemyOverlay(Overlay):
    """An overlay that counts, for each cell, the enemies that see it and those that `_count` picks."""

    def __init__(self, land: TerrainMap, rules: RuleSet[Any, Any], enemies: Sequence[KnownEnemy]) -> None:
        super().__init__(land)
        self.rules, self.enemies = rules, enemies
        self._watchers = np.zeros(land.board.index.shape, np.int16)
        self._counted = np.zeros_like(self._watchers)
        self._unconditional = np.zeros(land.board.index.shape, np.bool_)  # true whoever sees the cell

    def _work(self) -> Iterator[None]:
        for enemy in self.enemies:
            yield from (None for _ in viewshed_in_stages(self.land, enemy.at))
            seen = viewshed(self.land, enemy.at) != BLOCKED
            yield from self._count(enemy, seen)
            self._watchers += seen
            self.version += 1

    @abstractmethod
    def _count(self, enemy: KnownEnemy, seen: Mask) -> Iterator[None]: ...

    def _seen(self, cell: Cell) -> str:
        return f"{cell_name(cell)} is seen by {_enemies(self._watchers.item(self.land.board.slot(cell)))}"


class CoverOverlay(_EnemyOverlay):
    unshaded = "Exposed"

    def _work(self) -> Iterator[None]:
        # Where no enemy looks, the cell's own cover is still worth knowing. That depends on its stack alone.
        land, board = self.land, self.land.board
        for entry, cell in board.examples().items():
            if self.rules.analysis.cover.applies(land, sight_line(land, cell, cell)):
                self._unconditional |= board.index == entry
                self.version += 1
            yield
        yield from super()._work()

    def _count(self, enemy: KnownEnemy, seen: Mask) -> Iterator[None]:
        land, board, cover = self.land, self.land.board, self.rules.analysis.cover
        key = "cover", cover.applies, enemy.at
        if not land.knows_map(key):
            places, steps = np.flatnonzero(seen), board.distances_from(enemy.at)
            grazed = viewshed(land, enemy.at) == GRAZED
            kinds = (2 * board.index + grazed).take(places) if cover.is_local else places
            _, samples, kind_of = np.unique(kinds, return_index=True, return_inverse=True)
            answers = []
            for place in places[samples].tolist():
                cell = board.cell_at(place)
                line = SightLine(land, enemy.at, cell, steps.item(place), True, grazed.item(place))
                answers.append(cover.applies(land, line))
                yield
            covered = np.zeros_like(seen)
            covered[seen] = np.array(answers)[kind_of]
        self._counted += land.remember_map(key, lambda: covered)

    def regions(self) -> list[ShadedRegion]:
        unseen, some, every = self._watchers == 0, self._counted > 0, self._counted == self._watchers
        return [
            ShadedRegion("Out of their sight", HIDDEN, unseen & ~self._unconditional & bool(self.enemies)),
            ShadedRegion("Cover", COVERED, np.where(unseen, self._unconditional, every)),
            ShadedRegion("Cover from only some", BRUSHED, some & ~every),
        ]

    def caption(self, cell: Cell) -> str:
        slot = self.land.board.slot(cell)
        watchers, covered = self._watchers[slot], self._counted[slot]
        if not watchers:
            cover = "has cover of its own" if self._unconditional[slot] else "has no cover of its own"
        elif 0 < covered < watchers:
            cover = f"has cover from {covered} of them"
        else:
            cover = "has cover" if covered else "is exposed"
        return f"{self._seen(cell)}, and {cover}{cover_figure(self.rules, self.land, cell)}."


class ThreatOverlay(_EnemyOverlay):
    unshaded = "Unseen"

    def _count(self, enemy: KnownEnemy, seen: Mask) -> Iterator[None]:
        steps, direct = self.land.board.distances_from(enemy.at), np.zeros_like(seen)
        for band in enemy.bands:
            reached = direct if band.needs_sight else self._unconditional
            reached |= (band.nearest <= steps) & (steps <= band.farthest)
        yield
        self._counted += direct & seen

    def regions(self) -> list[ShadedRegion]:
        direct = self._counted > 0
        regions = [
            ShadedRegion("Seen", WATCHED, (self._watchers > 0) & ~direct),
            ShadedRegion("Seen and in range", FIRED_ON, direct),
        ]
        if names := self._indirect():
            regions.append(ShadedRegion(f"In range of {names}", SHELLED, self._unconditional & ~direct))
        return regions

    def _indirect(self) -> str:
        names = {band.name for enemy in self.enemies for band in enemy.bands if not band.needs_sight}
        return " or ".join(sorted(names))

    def caption(self, cell: Cell) -> str:
        slot = self.land.board.slot(cell)
        attackers = self._counted[slot] or "none"
        direct = f"; {attackers} can attack it directly" if self._watchers[slot] else ""
        indirect = f" It is in range of {self._indirect()}." if self._unconditional[slot] else ""
        return f"{self._seen(cell)}{direct}.{indirect}"


def _enemies(count: int) -> str:
    return counted(count, "known enemy", "known enemies") if count else "no known enemy"
