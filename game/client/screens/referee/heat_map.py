"""The heat map: what a pinned attack's target would expect to lose in each cell."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import numpy as np
import pygame

from game.board.grid import Cell, cell_name
from game.client.map import marks
from game.client.map.camera import Camera
from game.client.map.marks import Shading
from game.client.overlays.overlays import Overlay, ShadedRegion
from game.client.ui import style
from game.engine.position import Position
from game.plugin.ruleset import rules_of
from game.referee.compare_odds import Pin, at_close_quarters, loss_in
from game.rulekit.placement import rings

# From blue through yellow to red, and ever denser in pattern.
_SHADES = (
    Shading((70, 150, 240, 130)),
    Shading((255, 214, 60, 130), "bars", (170, 116, 0, 90)),
    Shading((245, 130, 40, 105), "stripes", (150, 50, 10, 120)),
    Shading((200, 30, 40, 72), "crosses", (130, 12, 30, 110)),
)
_PALE = 32  # opacity, of 255
_SMALLEST_FIGURE = 30  # pixels across a cell


class HeatMap(Overlay):
    unshaded = "no attack"

    def __init__(self, position: Position[Any, Any], pin: Pin) -> None:
        super().__init__(position.land)
        self.position, self.pin = position, pin
        self._followed = at_close_quarters(position, pin)
        self._losses = np.full(position.setup.board.index.shape, np.nan)

    def _work(self) -> Iterator[None]:
        position, board = self.position, self.position.setup.board
        unit = position.units[self.pin.unit]
        ranges = rules_of(position.setup).analysis.ranges(position, unit)
        farthest = max((band.farthest for band in ranges), default=0)
        for distance, ring in enumerate(rings(board, position.cell_of(unit))):
            if not self._followed and not self.pin.instead and distance > 2 * farthest:
                return  # well beyond the reach of anything that fires with it
            for cell in ring:
                if (loss := loss_in(position, self.pin, cell, self._followed)) is not None:
                    self._losses[board.slot(cell)] = loss
                yield
            self.version += 1

    def loss(self, cell: Cell) -> float | None:
        loss = float(self._losses[self.land.board.slot(cell)])
        return None if np.isnan(loss) else loss

    def regions(self) -> list[ShadedRegion]:
        """Return bands from the least loss to the greatest, so that small differences show."""
        most = float(np.nanmax(self._losses, initial=0))
        least = float(np.nanmin(self._losses, initial=most))
        step = (most - least) / len(_SHADES)
        if step < 1e-9:
            return [ShadedRegion(f"{most:.2f}", _SHADES[1], self._losses >= 0)]
        bands = np.clip(np.ceil((self._losses - least) / step - 1e-9), 1, len(_SHADES))
        regions = []
        for number, shading in enumerate(_SHADES, 1):
            cells = bands == number
            # A band that covers most of the board is left pale, so that the ground and the other bands show.
            is_usual = cells.sum() > cells.size / 2
            look = Shading((*shading.tint[:3], _PALE)) if is_usual else shading
            regions.append(ShadedRegion(f"up to {least + step * number:.2f}", look, cells))
        return regions

    def caption(self, cell: Cell) -> str:
        target, loss = self.position.units[self.pin.target].name, self.loss(cell)
        if loss is None:
            return f"{target} could not be attacked like this at {cell_name(cell)}."
        beside = ", with the attack beside it," if self._followed else ""
        return f"At {cell_name(cell)}{beside} {target} would lose {loss:.2f} on average."

    def draw_figures(self, surface: pygame.Surface, camera: Camera) -> None:
        pixels = round(min(camera.cell_size * 0.26, 20))
        cells = camera.cells() if camera.cell_size >= _SMALLEST_FIGURE else ()
        losses = {cell: round(loss, 6) for cell in cells if (loss := self.loss(cell)) is not None}
        counts = Counter(losses.values())
        for cell, loss in losses.items():
            # A figure that most cells share is written only here and there, so that the others stand out.
            sparse = counts[loss] > max(len(losses) / 2, 24) and (cell[0] % 3, cell[1] % 3) != (1, 1)
            if not sparse and cell not in self.position.occupants:
                place = camera.centre(cell) + pygame.Vector2(0, camera.cell_size * 0.24)
                figure = f"{loss:.1f}" if loss < 100 else f"{loss:.0f}"
                marks.label(surface, figure, place, pixels, style.PAPER, style.INK)
