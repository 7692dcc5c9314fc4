"""Which sight tools are out, what they are aimed at, and their buttons."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple

from pygame import FRect, Rect

from game.board.grid import Cell
from game.board.sight import SightLine, sight_line
from game.client.map import marks
from game.client.map.camera import Camera
from game.client.overlays import lines
from game.client.overlays.layer import OverlaySnapshot, snapshot_of
from game.client.overlays.overlays import CoverOverlay, KnownEnemy, Overlay, SightOverlay, ThreatOverlay
from game.client.overlays.ruler import Ruler
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.widgets import button, chosen_if
from game.engine.state import Unit
from game.engine.view import View
from game.plugin.display import RangeBand
from game.plugin.ruleset import rules_of
from game.plugin.sight_text import distance_in_words, sight_reason, sight_verdict

_MOST_LINES = 12  # from the nearest enemies
_OVERLAYS = {
    "Sight": ("v", "What the selected unit sees, and its ranges"),
    "Cover": ("c", "Where a unit would have cover from the known enemy"),
    "Threat": ("x", "What the known enemy can see and fire on"),
}


class Attention(NamedTuple):
    """What the player has selected and is pointing at."""

    view: View[Any, Any]
    unit: Unit | None
    pointed: Cell | None
    moving: bool  # whether a click would send the unit to the pointed cell

    @property
    def unit_cell(self) -> Cell | None:
        """Where the selected unit is."""
        return self.view.cell_or_none(self.unit) if self.unit else None

    @property
    def cell(self) -> Cell | None:
        """The position to be judged."""
        return self.pointed if self.moving else self.unit_cell or self.pointed

    @property
    def enemies(self) -> tuple[KnownEnemy, ...]:
        """The known enemies of the viewer's side, or for an onlooker of the selected unit's."""
        sides = self.view.setup.side_ids
        fallback = self.unit.side if self.unit else sides[0]
        return _known_enemies(self.view, self.view.side if self.view.side in sides else fallback)

    def nearest_enemies(self, cell: Cell) -> list[KnownEnemy]:
        return sorted(self.enemies, key=lambda enemy: self.view.land.grid.distance(cell, enemy.at))

    @property
    def bands(self) -> list[RangeBand]:
        if self.unit is None or self.unit_cell is None:
            return []
        return list(rules_of(self.view.setup).analysis.ranges(self.view, self.unit))

    @property
    def at_target(self) -> SightLine | None:
        """The line to an enemy of the selected unit that is pointed at."""
        target = self.view.occupants.get(self.pointed) if self.pointed else None
        if self.unit and self.unit_cell and target and self.view.is_enemy(self.unit, target):
            return sight_line(self.view.land, self.unit_cell, target.cell)
        return None


@lru_cache(maxsize=2)
def _known_enemies(view: View[Any, Any], side: str) -> tuple[KnownEnemy, ...]:
    enemies = (
        unit for unit in view.units.values() if unit.in_play and view.setup.are_enemies(unit.side, side)
    )
    return tuple(
        KnownEnemy(cell, tuple(rules_of(view.setup).analysis.ranges(view, unit)))
        for unit in enemies
        if (cell := view.cell_or_none(unit))
    )


class SightTools:
    def __init__(self, camera: Camera, showing: str, remember: Callable[[str], object]) -> None:
        self.camera, self._remember = camera, remember
        self.ruler: Ruler | None = None
        self.showing = showing.capitalize()
        self.overlay: Overlay | None = None
        self.guest: Overlay | None = None  # another tool's, shown when none of these is
        self._key: Hashable = ()  # what the overlay was made from
        self._snapshot: OverlaySnapshot | None = None

    def show(self, name: str) -> None:
        self.showing = "" if name == self.showing else name

    def _choose(self, name: str) -> None:
        self.show(name)
        self._remember(self.showing.lower())

    def toggle_ruler(self, start: Cell | None) -> None:
        self.ruler = None if self.ruler else Ruler(start)

    def update(self, attention: Attention) -> bool:
        """Do a frame's work on the overlay, and return whether there was any."""
        if self.follow(attention):
            return True
        if self.overlay is None or self.overlay.done:
            return False
        self.overlay.advance()
        return True

    def follow(self, attention: Attention) -> bool:
        """Start the overlay afresh if what it depends on has changed, and return whether it has."""
        if self.ruler:
            self.ruler.point(attention.pointed)
        land, rules, cell = attention.view.land, rules_of(attention.view.setup), self._focus(attention)
        key: Hashable = self.guest
        if self.showing:
            key = self.showing, land, cell if self.showing == "Sight" else attention.enemies
        if key == self._key:
            if self.showing and isinstance(self.overlay, SightOverlay):  # only its caption counts them
                self.overlay.enemies = attention.enemies
            return False
        self._key, self.overlay = key, None if self.showing else self.guest
        if self.showing == "Sight":
            self.overlay = SightOverlay(land, cell, attention.enemies) if cell else None
        elif self.showing:
            near = cell or self.camera.cell_at(self.camera.window.center) or (0, 0)
            kind = CoverOverlay if self.showing == "Cover" else ThreatOverlay
            self.overlay = kind(land, rules, attention.nearest_enemies(near))
        if self.overlay:
            self.overlay.advance()
        return True

    def _focus(self, attention: Attention) -> Cell | None:
        return (self.ruler and self.ruler.start) or attention.cell

    def _ranges(self, attention: Attention) -> list[RangeBand]:
        """Return the selected unit's bands, unless other marks are up. Only Sight rings its neighbours."""
        if self._focus(attention) != attention.cell:
            return []
        if self.showing == "Sight":
            return attention.bands
        if self.showing or self.guest or self.ruler:
            return []
        return [band for band in attention.bands if band.farthest > 1]

    # On the map

    def layer(self) -> OverlaySnapshot | None:
        self._snapshot = snapshot_of(self.overlay, self._snapshot)
        return self._snapshot

    def draw_under_counters(self, canvas: Canvas, attention: Attention) -> None:
        surface, camera, land, cell = canvas.surface, self.camera, attention.view.land, self._focus(attention)
        if cell and (ranges := self._ranges(attention)):
            lines.draw_bands(canvas, camera, land, cell, ranges)
        elif cell and self.showing in ("Cover", "Threat") and not self.ruler:
            for enemy in attention.nearest_enemies(cell)[:_MOST_LINES]:
                line = sight_line(land, enemy.at, cell)
                if line.visible and (self.showing == "Cover" or enemy.reaches(line.distance)):
                    lines.draw_line(surface, camera, line, 2 * canvas.scale)
        if shown := self.ruler.line(attention.view) if self.ruler else attention.at_target:
            lines.mark_blockers(surface, camera, shown, canvas.scale)
            if not self.ruler:
                lines.draw_line(surface, camera, shown, 3 * canvas.scale)

    def draw_over_counters(self, canvas: Canvas, attention: Attention, labels: Sequence[Rect]) -> None:
        """Name the range bands, clear of the `labels` that are there already, and draw the ruler."""
        surface, camera, scale, cell = canvas.surface, self.camera, canvas.scale, self._focus(attention)
        if cell and (ranges := self._ranges(attention)):
            lines.name_bands(
                canvas, camera, attention.view.land, cell, ranges, attention.view.occupants, labels
            )
        if self.ruler is None or self.ruler.start is None:
            return
        line = self.ruler.line(attention.view)
        if line:
            lines.draw_line(surface, camera, line, 4 * scale)
        for end in (self.ruler.start, *([line.end] if line else [])):
            canvas.disc(camera.centre(end) / scale, 7, style.PAPER)
            canvas.disc(camera.centre(end) / scale, 4, style.INK)
        if line:
            place = camera.centre(line.end)
            place.y += (1 if line.end[1] >= line.start[1] else -1) * (camera.cell_size / 2 + 13 * scale)
            words = f"{distance_in_words(rules_of(attention.view.setup), line)}: {sight_verdict(line)}"
            pixels = round(13 * scale)
            centre = marks.label_rect(words, place, pixels).clamp(camera.label_room).center
            marks.label(surface, words, centre, pixels, style.PAPER, style.INK)

    # In the bar

    def draw_buttons(self, canvas: Canvas, first: FRect, attention: Attention) -> float:
        """Draw a row of buttons like the `first`, and return its right edge."""
        tip = "Range and line of sight between any two cells"
        toggle = partial(self.toggle_ruler, attention.unit_cell)
        button(canvas, first, "Ruler", toggle, "t", tip=tip, look=chosen_if(self.ruler is not None))
        place = first.copy()
        for name, (key, tip) in _OVERLAYS.items():
            place.move_ip(first.width + 3, 0)
            look = chosen_if(name == self.showing)
            button(canvas, place, name, partial(self._choose, name), key, tip=tip, look=look)
        return place.right

    def caption(self, attention: Attention) -> str | None:
        if self.overlay and not self.overlay.done:
            return "Working outwards; the shading is not complete yet…"
        if self.ruler:
            return self.ruler.hint
        if (line := attention.at_target) and line.distance > 1:
            distance = distance_in_words(rules_of(attention.view.setup), line)
            return f"{sight_verdict(line).capitalize()} at {distance}. {sight_reason(line.land, line)}"
        if self.overlay and (cell := attention.cell if self.showing else attention.pointed):
            return self.overlay.caption(cell)
        return "Select a unit, or point at a cell." if self.showing else None


def draw_legend(canvas: Canvas, left: float, y: float, overlay: Overlay) -> float:
    """Draw the key to an overlay in one line, and return its right edge."""
    for name, shading in [(overlay.unshaded, None), *(layer[:2] for layer in overlay.regions())]:
        chip = FRect(left, y - 7, 14, 14)
        canvas.box(chip, (214, 216, 176))
        if shading:
            canvas.picture(marks.square_swatch(canvas.pixels(chip).width, shading), chip.center)
        left += 28 + canvas.text(name, left + 18, y, style.SMALL)
    if isinstance(overlay, CoverOverlay) and overlay.rules.analysis.cover.name:
        left += canvas.text(f"Figures: {overlay.rules.analysis.cover.name} added", left, y, style.SMALL)
    return left
