"""Which sight tools are out, what they are aimed at, and their bar under the map."""

from collections.abc import Callable, Hashable
from functools import lru_cache, partial
from typing import Any, NamedTuple

from pygame import FRect

from game.board.grid import Cell
from game.board.sight import SightLine, sight_line
from game.client.map import marks
from game.client.map.camera import Camera
from game.client.overlays import lines
from game.client.overlays.layer import OverlaySnapshot, snapshot_of
from game.client.overlays.overlays import CoverOverlay, KnownEnemy, Overlay, SightOverlay, ThreatOverlay
from game.client.overlays.ruler import Ruler
from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea
from game.client.ui.widgets import button
from game.engine.state import Unit
from game.engine.view import View
from game.plugin.display import RangeBand
from game.plugin.ruleset import rules_of
from game.plugin.sight_text import span, verdict, why

BAR_HEIGHT = 42  # its height
_MOST_LINES = 12  # from the nearest enemies
_OVERLAYS = {
    "Sight": ("v", "What the selected unit sees, and its ranges"),
    "Cover": ("c", "Where a unit would have cover from the known enemy"),
    "Threat": ("x", "What the known enemy can see and fire on"),
}


class Attention(NamedTuple):
    """What the player is attending to."""

    view: View[Any, Any]
    unit: Unit | None
    pointed: Cell | None
    moving: bool  # whether a click would send the unit to the pointed cell

    @property
    def stand(self) -> Cell | None:
        """Where the selected unit is."""
        return self.view.cell_or_none(self.unit) if self.unit else None

    @property
    def cell(self) -> Cell | None:
        """The position to be judged."""
        return self.pointed if self.moving else self.stand or self.pointed

    @property
    def foes(self) -> tuple[KnownEnemy, ...]:
        """Someone who plays neither side takes that of the selected unit."""
        view, sides = self.view, self.view.setup.side_ids
        return _foes(view, view.side if view.side in sides else self.unit.side if self.unit else sides[0])

    @property
    def bands(self) -> list[RangeBand]:
        return (
            list(rules_of(self.view.setup).analysis.ranges(self.view, self.unit))
            if self.unit and self.stand
            else []
        )

    @property
    def at_target(self) -> SightLine | None:
        """The line to an enemy of the selected unit that is pointed at."""
        target = self.view.occupants.get(self.pointed) if self.pointed else None
        if self.unit and self.stand and target and target.side != self.unit.side:
            return sight_line(self.view.land, self.stand, target.cell)
        return None


@lru_cache(maxsize=2)
def _foes(view: View[Any, Any], side: str) -> tuple[KnownEnemy, ...]:
    enemies = (unit for unit in view.units.values() if unit.side != side and unit.in_play)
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
        self._key: Hashable = None
        self._film: OverlaySnapshot | None = None

    def show(self, name: str) -> None:
        self.showing = "" if name == self.showing else name

    def _choose(self, name: str) -> None:
        self.show(name)
        self._remember(self.showing.lower())

    def toggle_ruler(self, start: Cell | None) -> None:
        self.ruler = None if self.ruler else Ruler(start)

    def update(self, aim: Attention) -> bool:
        """Work on. Says whether there was anything to do."""
        if self.follow(aim):
            return True
        if self.overlay is None or self.overlay.done:
            return False
        self.overlay.advance()
        return True

    def follow(self, aim: Attention) -> bool:
        """Start the overlay afresh if what it depends on has changed, and say so."""
        if self.ruler:
            self.ruler.point(aim.pointed)
        land, rules, cell = aim.view.land, rules_of(aim.view.setup), self._focus(aim)
        key: Hashable = self.showing and (self.showing, land, aim.foes, self.showing == "Sight" and cell)
        if (key := key or self.guest or "") == self._key:
            return False
        self._key, self.overlay = key, None if self.showing else self.guest
        if self.showing == "Sight":
            self.overlay = SightOverlay(land, cell, aim.foes) if cell else None
        elif self.showing:
            near = cell or self.camera.cell_at(self.camera.window.center) or (0, 0)
            foes = sorted(aim.foes, key=lambda foe: land.grid.distance(near, foe.at))
            self.overlay = (CoverOverlay if self.showing == "Cover" else ThreatOverlay)(land, rules, foes)
        if self.overlay:
            self.overlay.advance()
        return True

    def _focus(self, aim: Attention) -> Cell | None:
        return (self.ruler and self.ruler.start) or aim.cell

    def _ranges(self, aim: Attention) -> list[RangeBand]:
        """The selected unit's, unless other marks are up. Only the Sight overlay rings its neighbours."""
        if self._focus(aim) != aim.cell:
            return []
        if self.showing == "Sight":
            return aim.bands
        return (
            []
            if self.showing or self.guest or self.ruler
            else [band for band in aim.bands if band.farthest > 1]
        )

    # On the map

    def layer(self) -> OverlaySnapshot | None:
        self._film = snapshot_of(self.overlay, self._film)
        return self._film

    def draw_under_counters(self, canvas: Canvas, aim: Attention) -> None:
        surface, camera, land, cell = canvas.surface, self.camera, aim.view.land, self._focus(aim)
        if cell and (ranges := self._ranges(aim)):
            lines.draw_bands(surface, camera, land, cell, ranges, canvas.scale)
        elif cell and self.showing in ("Cover", "Threat") and not self.ruler:
            for foe in sorted(aim.foes, key=lambda foe: land.grid.distance(cell, foe.at))[:_MOST_LINES]:
                line = sight_line(land, foe.at, cell)
                if line.visible and (self.showing == "Cover" or foe.reaches(line.distance)):
                    lines.draw_line(surface, camera, line, 2 * canvas.scale)
        if shown := self.ruler.line(aim.view) if self.ruler else aim.at_target:
            lines.mark_blockers(surface, camera, shown, canvas.scale)
            if not self.ruler:
                lines.draw_line(surface, camera, shown, 3 * canvas.scale)

    def draw_over_counters(self, canvas: Canvas, aim: Attention) -> None:
        surface, camera, scale, cell = canvas.surface, self.camera, canvas.scale, self._focus(aim)
        if cell and (ranges := self._ranges(aim)):
            lines.name_bands(surface, camera, aim.view.land, cell, ranges, scale)
        if self.ruler is None or self.ruler.start is None:
            return
        line = self.ruler.line(aim.view)
        if line:
            lines.draw_line(surface, camera, line, 4 * scale)
        for end in (self.ruler.start, *([line.end] if line else [])):
            canvas.disc(camera.centre(end) / scale, 7, style.PAPER)
            canvas.disc(camera.centre(end) / scale, 4, style.INK)
        if line:
            spot = camera.centre(line.end)
            spot.y += (1 if line.end[1] >= line.start[1] else -1) * (camera.cell_size / 2 + 13 * scale)
            words = f"{span(rules_of(aim.view.setup), line)}: {verdict(line)}"
            room = camera.board_rect.clip(camera.window).inflate(0, -24 * scale)
            spot.y = min(max(spot.y, room.top, camera.window.top + 32 * scale), room.bottom)
            marks.label(surface, words, spot, round(13 * scale), style.PAPER, style.INK)

    # The bar

    def draw_bar(self, canvas: Canvas, rect: FRect, aim: Attention) -> None:
        canvas.panel(rect, style.PANEL)
        place = FRect(rect.left + 10, rect.top + 7, 60, rect.height - 14)
        tip = "Range and line of sight between any two cells"
        button(
            canvas,
            place,
            "Ruler",
            partial(self.toggle_ruler, aim.stand),
            "t",
            tip=tip,
            look="chosen" if self.ruler else "plain",
        )
        place.move_ip(8, 0)
        for name, (key, tip) in _OVERLAYS.items():
            place.move_ip(64, 0)
            button(
                canvas,
                place,
                name,
                partial(self._choose, name),
                key,
                tip=tip,
                look="chosen" if name == self.showing else "plain",
            )
        left, caption = place.right + 16, self.caption(aim)
        room = FRect(left, rect.top, rect.right - left - 8, rect.height)
        words = style.TextStyle(14)
        if self.overlay:
            canvas.text(caption, left, rect.top + 12, words, max_width=room.width)
            _draw_legend(canvas, left, rect.top + 30, self.overlay)
        else:
            canvas.text(caption, left, rect.centery, words, max_width=room.width)
        canvas.add(HitArea(room, tip=caption * (canvas.width(caption, words) > room.width)))

    def caption(self, aim: Attention) -> str:
        if self.overlay and not self.overlay.done:
            return "Working outwards; the shading is not complete yet…"
        if self.ruler:
            return self.ruler.hint
        if (line := aim.at_target) and line.distance > 1:
            distance = span(rules_of(aim.view.setup), line)
            return f"{verdict(line).capitalize()} at {distance}. {why(line.land, line)}"
        if self.overlay and (cell := aim.cell if self.showing else aim.pointed):
            return self.overlay.caption(cell)
        return "Select a unit, or point at a cell." * bool(self.showing)


def _draw_legend(canvas: Canvas, left: float, y: float, overlay: Overlay) -> None:
    for name, shading in [(overlay.unshaded, None), *(layer[:2] for layer in overlay.regions())]:
        chip = FRect(left, y - 8, 16, 16)
        canvas.box(chip, (214, 216, 176))
        if shading:
            canvas.picture(marks.square_swatch(canvas.pixels(chip).width, shading), chip.center)
        left += 36 + canvas.text(name, left + 21, y, style.SMALL)
    if isinstance(overlay, CoverOverlay) and overlay.rules.analysis.cover.name:
        canvas.text(f"Figures: {overlay.rules.analysis.cover.name} added", left, y, style.SMALL)
