"""What is settled before a battle: who plays each side, and whether fog and each optional rule are on."""

import dataclasses
from collections.abc import Iterable, Mapping
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.ai.players import HUMAN, PLAYERS
from game.client.map.counters import side_mark
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas
from game.client.ui.widgets import button, toggle, toggle_width
from game.files.scenario.reader import AnyScenario
from game.hosting.local_seat import LocalSeat, default_players
from game.plugin.display import OptionalRule
from game.plugin.ruleset import rules_of

_PAD, _ROW, _SWITCH_ROW, _START_WIDTH = 16, 40, 32, 140
_FOG = OptionalRule("fog", "Fog of war", "A side is shown only the enemies that its units can see.")


class BattleOptions:
    def __init__(self, scenario: AnyScenario) -> None:
        self.scenario, setup = scenario, scenario.setup
        self.players = default_players(scenario)
        self.rules_on = {
            rule.key: getattr(setup.tables, rule.key) for rule in rules_of(setup).presentation.optional_rules
        }
        self.rules_on[_FOG.key] = setup.fog
        self._as_written = dict(self.rules_on)
        self._by_fog = {
            setup.fog: scenario,
            not setup.fog: dataclasses.replace(scenario, setup=dataclasses.replace(setup, fog=not setup.fog)),
        }

    @property
    def pictured(self) -> AnyScenario:
        """With the fog as it is switched, so that a preview gives nothing away."""
        return self._by_fog[self.rules_on[_FOG.key]]

    @property
    def switched(self) -> dict[str, bool]:
        return {key: on for key, on in self.rules_on.items() if on != self._as_written[key]}

    def carry_over(self, players: Iterable[str], switched: Mapping[str, bool]) -> None:
        """Keep what was chosen before the scenario was read again. Its sides and rules may have changed."""
        self.players = dict(zip(self.players, players, strict=True))
        self.rules_on |= {key: on for key, on in switched.items() if key in self.rules_on}

    def begin(self) -> LocalSeat:
        setup = self.pictured.setup
        optional = {rule.key: self.rules_on[rule.key] for rule in rules_of(setup).presentation.optional_rules}
        setup = dataclasses.replace(setup, tables=replace(setup.tables, **optional))
        sitting = LocalSeat.begin(dataclasses.replace(self.scenario, setup=setup), self.players)
        sitting.switched = self.switched
        return sitting

    def draw(self, canvas: Canvas, within: FRect, start: Action) -> float:
        """A panel at the foot of `within`. Returns where its top is."""
        switches = self._lay_out_switches(canvas, within.width - 2 * _PAD)
        seats = FRect(within.left + _PAD, 0, within.width - 2 * _PAD, 2 * _ROW)
        seats.bottom = within.bottom - 10
        extra = switches[-1][1].bottom + 16
        panel = FRect(within.left, seats.top - 10 - extra, within.width, seats.height + 20 + extra)
        canvas.box(panel, style.PANEL, 10)
        canvas.box(FRect(seats.left, seats.top - 10, seats.width, 1), style.RULE)
        for switch, place in switches:
            on = self.rules_on[switch.key]
            flip = partial(self.rules_on.__setitem__, switch.key, not on)
            toggle(canvas, place.move(seats.left, panel.top + 8), switch.label, on, flip, switch.hint)
        for number in (0, 1):
            row = FRect(seats.left, seats.top + _ROW * number, seats.width - _START_WIDTH - _PAD, _ROW)
            self._draw_seat(canvas, row.inflate(0, -8), number)
        go = FRect(0, 0, _START_WIDTH, seats.height - 8).move_to(midright=seats.midright)
        button(canvas, go, "Start battle", start, "return", look="main")
        return panel.top

    def _lay_out_switches(self, canvas: Canvas, width: float) -> list[tuple[OptionalRule, FRect]]:
        """In lines, like words."""
        places, left, top = [], 0.0, 0.0
        for switch in (_FOG, *rules_of(self.scenario.setup).presentation.optional_rules):
            needed = min(toggle_width(canvas, switch.label), width)
            if left + needed > width:
                left, top = 0, top + _SWITCH_ROW
            places.append((switch, FRect(left, top, needed, _SWITCH_ROW)))
            left += needed + 28
        return places

    def _draw_seat(self, canvas: Canvas, row: FRect, number: int) -> None:
        side = self.scenario.setup.sides[number]

        def offer(who: str, left: float, width: float, tip: str) -> None:
            choose = partial(self.players.__setitem__, side.id, who)
            chosen = self.players[side.id] == who
            place = FRect(left, row.top, width, row.height)
            button(canvas, place, who.capitalize(), choose, tip=tip, look="chosen" if chosen else "plain")
            canvas.hit_areas[-1].label = f"{side.id}={who}"

        levels = sorted(PLAYERS, key=lambda who: who == "random")
        left = row.right - 72 * len(levels) + 4
        for place, who in enumerate(levels):
            offer(who, left + 72 * place, 68, f"The computer plays {side.name}")
        left -= canvas.text("Computer", left - 8, row.centery, style.SMALL, "right") + 96
        offer(HUMAN, left, 72, f"Someone at this screen plays {side.name}")
        canvas.picture(side_mark(number, round(20 * canvas.scale)), (row.left + 10, row.centery))
        ink = style.TextStyle(17, style.SIDES[number].text, style.BOLD)
        canvas.text(side.name, row.left + 30, row.centery, ink, max_width=left - row.left - 38)
