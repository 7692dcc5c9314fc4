"""The army between battles: its roster, one unit's card and record, and what its funds can buy."""

from collections.abc import Callable
from functools import partial
from math import ceil

from pygame import FRect

from game.campaign.summary import deeds_text
from game.client.map.map_view import counter_of
from game.client.panels import cards
from game.client.screens.campaign.paper import sentence
from game.client.screens.campaign.scene import CampScene
from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea
from game.client.ui.form import columns
from game.client.ui.widgets import Scroll
from game.engine.wording import counted
from game.plugin.campaign_support import Veteran
from game.plugin.ruleset import rules_of

DrawColumn = Callable[[FRect, float], float]  # downward from a height, returning its bottom
_PAD, _TILE, _TILE_WIDTH = 14, 64, 215


class ArmyPage:
    def __init__(self) -> None:
        self.selected: str | None = None
        self._roster, self._card, self._options = Scroll(), Scroll(), Scroll()
        self._seeking = False  # the selected unit is to be scrolled into sight

    def unit(self, scene: CampScene) -> Veteran | None:
        """Return the selected unit, or else the first that has a choice, or else the first."""
        wanted = self.selected, *(one.unit for one in scene.view.options if not one.why_not)
        found = (scene.view.army_shown.unit(name) for name in wanted if name)
        unit = next(filter(None, found), next(iter(scene.view.army_shown.units), None))
        self.selected = unit.id if unit else None
        return unit

    def select(self, unit: str) -> None:
        self.selected, self._seeking = unit, True
        self._card.offset = self._options.offset = 0

    def step(self, scene: CampScene, by: int) -> None:
        if unit := self.unit(scene):
            units = scene.view.army_shown.units
            self.select(units[(units.index(unit) + by) % len(units)].id)

    def draw(self, canvas: Canvas, rect: FRect, scene: CampScene, draw_choices: DrawColumn) -> None:
        roster, card, options = columns(rect, 0, rect.width * 0.29, rect.width * 0.3, gap=12)
        unit = self.unit(scene)
        _draw_panel(canvas, roster, self._roster, partial(self._draw_roster, canvas, scene, roster))
        _draw_panel(canvas, card, self._card, partial(_draw_unit, canvas, scene, unit))
        _draw_panel(canvas, options, self._options, draw_choices)

    def _draw_roster(
        self, canvas: Canvas, scene: CampScene, panel: FRect, column: FRect, top: float
    ) -> float:
        units = scene.view.army_shown.units
        if not units:
            words = "Nobody is left." if scene.view.past else "This side has no army yet."
            return canvas.paragraph(words, column.left, top, column.width, style.BODY.coloured(style.DIM))
        needed = ceil(len(units) / max((panel.height - 2 * _PAD + 6) // (_TILE + 6), 1))
        across = min(needed, max(int(column.width // _TILE_WIDTH), 1))
        for first in range(0, len(units), across):
            places = columns(FRect(column.left, top, column.width, _TILE), *[0] * across, gap=6)
            for place, unit in zip(places, units[first : first + across], strict=False):
                if self._seeking and unit.id == self.selected:
                    self._seeking = False
                    self._roster.reveal(canvas, panel, place.top - _PAD, place.bottom + _PAD)
                self._draw_tile(canvas, place, scene, unit)
            top += _TILE + 6
        return top - 6

    def _draw_tile(self, canvas: Canvas, tile: FRect, scene: CampScene, veteran: Veteran) -> None:
        unit, is_chosen = scene.parade.units[veteran.id], veteran.id == self.selected
        area = HitArea(tile.copy(), unit.name, partial(self.select, veteran.id))
        hovered = canvas.add(area)
        if not canvas.shows(tile):
            return
        canvas.box(
            tile, style.RAISED if hovered or is_chosen else style.WELL, 8, style.GOLD if is_chosen else None
        )
        canvas.picture(
            counter_of(scene.parade, unit, round(48 * canvas.scale)), (tile.left + 32, tile.centery)
        )
        left, width = tile.left + 66, tile.width - 72
        canvas.text(unit.name, left, tile.top + 14, style.STRONG, max_width=width)
        subtitle = rules_of(scene.setup).presentation.card(scene.parade, unit).subtitle
        about = note = scene.view.notes.get(unit.id, subtitle)
        if canvas.width(note, style.SMALL) > width:
            about, area.tip = subtitle, note
        canvas.text(about, left, tile.top + 33, style.SMALL, max_width=width)
        open_to_it = [one for one in scene.view.options if one.unit == unit.id and not one.why_not]
        if open_to_it and scene.is_deciding:
            words, ink = counted(len(open_to_it), "choice"), style.LABEL.coloured(style.GOLD)
        else:
            battles = len(scene.view.camp.records.get(unit.id, ()))
            words, ink = counted(battles, "battle") if battles else "New", style.LABEL.coloured(style.FAINT)
        canvas.text(words, left, tile.top + 51, ink)


def _draw_panel(canvas: Canvas, panel: FRect, scroll: Scroll, contents: DrawColumn) -> None:
    canvas.box(panel, style.PANEL, 10)
    column = panel.inflate(-2 * _PAD, 0)
    scroll.draw(canvas, panel.inflate(0, -12), lambda top: contents(column, top + 8) + 8)


def _draw_unit(canvas: Canvas, scene: CampScene, veteran: Veteran | None, column: FRect, top: float) -> float:
    if veteran is None:
        return top
    top = cards.draw_card(canvas, column, top, scene.parade, scene.parade.units[veteran.id], is_placed=False)
    if note := scene.view.notes.get(veteran.id):
        top = canvas.paragraph(note, column.left, top, column.width, style.BODY.coloured(style.GOLD)) + 8
    record = scene.view.camp.records.get(veteran.id, ())
    top = cards.draw_heading(
        canvas, column, top, "Record", counted(len(record), "battle") if record else "not yet in battle"
    )
    for service in reversed(record):
        top = canvas.paragraph(service.battle, column.left, top, column.width, style.TextStyle(14))
        top = canvas.paragraph(sentence(deeds_text(service)), column.left, top, column.width, style.SMALL) + 6
    return top
