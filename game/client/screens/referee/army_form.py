"""A referee's form for an army between battles: its funds, and any of its units."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import count
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.campaign.aftermath import OF_ONE_BATTLE
from game.client.screens.campaign.army_page import ArmyPage
from game.client.screens.campaign.scene import CampScene
from game.client.screens.referee.data_form import OPEN_IN_A_UNIT, DataForm
from game.client.screens.referee.picker import picker
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.column import ROW, heading, remark, row_at
from game.client.ui.form import Form, NumberRange, columns
from game.client.ui.widgets import button
from game.files.scenario.writer import entry_of
from game.plugin.campaign_support import Army, Veteran
from game.plugin.ruleset import rules_of

_MOST_FUNDS = 999_999_999


class ArmyForm:
    def __init__(self, app: App, form: Form, page: ArmyPage, set_army: Callable[[Army], object]) -> None:
        self._app, self._form, self._page, self._set_army = app, form, page, set_army
        self._data_form = DataForm(app, form, OPEN_IN_A_UNIT)

    def draw(self, canvas: Canvas, scene: CampScene, column: FRect, top: float) -> float:
        army, funds_name, unit = scene.army, scene.support.funds_name.capitalize(), self._page.unit(scene)
        label, field = columns(row_at(column, top), 0, 170)
        canvas.text(funds_name, label.left + 2, label.centery, style.TextStyle(14))
        allowed = NumberRange(min(army.funds, 0), _MOST_FUNDS)
        self._form.number(
            canvas,
            field,
            funds_name,
            army.funds,
            allowed,
            lambda funds: self._set_army(replace(army, funds=funds)),
        )
        add, remove = columns(row_at(column, top + ROW + 8), 0, 0)
        samples = _samples(scene)
        labels = {name: name for name in samples}
        picker(
            canvas,
            self._app,
            add,
            "Add a unit",
            labels,
            (),
            lambda name: self._add(scene, name, samples[name]),
            "Add a unit",
        )
        if scene.view.first_army:
            words = "The first battle brings these units. Change them at the table."
            return remark(canvas, column, add.bottom + 10, words)
        if unit is None:
            return remark(canvas, column, add.bottom + 10, "This side has no army yet.")
        button(
            canvas,
            remove,
            "Remove",
            partial(self._set_army, army.without(unit.id)),
            "delete",
            tip=f"Take {unit.name} off the roster",
        )

        def change(entry: Mapping[str, Any], what: str) -> None:
            kept = {key: value for key, value in entry.items() if key not in OF_ONE_BATTLE}
            self._set_army(army.with_unit(replace(unit, entry=kept)))

        entry = entry_of(scene.parade, scene.parade.units[unit.id])
        lines = self._data_form.lines(
            rules_of(scene.setup).schema.entry_type, entry, (*OF_ONE_BATTLE, "picture", "carried")
        )
        return self._data_form.draw(
            canvas, column, heading(canvas, column, add.bottom + 4, unit.name), lines, change
        )

    def _add(self, scene: CampScene, label: str, sample: Mapping[str, Any]) -> None:
        army, view = scene.army, scene.view
        names = {one.name for one in army.units} | {one.name for one in view.camp.fallen}
        name = next(name for n in count(1) if (name := f"{label} {n}") not in names)
        # The number of the interlude keeps its id from any that the fallen had.
        unit_id = next(
            one for n in count(1) if not army.unit(one := f"{view.side}-added-{len(view.past)}-{n}")
        )
        self._set_army(army.with_unit(Veteran(unit_id, {"name": name, **sample}, recruit=True)))
        self._page.select(unit_id)


def _samples(scene: CampScene) -> Mapping[str, dict[str, Any]]:
    rules = rules_of(scene.setup)
    lacks_force = rules.schema.force_type is not None and scene.army.force is None
    return {} if lacks_force else rules.editor.samples(scene.parade, scene.view.side)
