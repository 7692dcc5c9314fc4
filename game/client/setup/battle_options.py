"""What is settled before a battle: who plays each side, and whether fog and each optional rule are on."""

import dataclasses
from collections.abc import Iterable, Mapping
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.ai.players import HUMAN, default_player, player_names, why_cannot_play
from game.client.setup.player_choice import draw_player_choice, in_order_offered, lines_for
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas
from game.client.ui.widgets import button, toggle, toggle_width
from game.files.scenario.reader import AnyScenario
from game.hosting.host import Host, default_players
from game.plugin.display import OptionalRule
from game.plugin.ruleset import rules_of

_PAD, _ROW, _SWITCH_ROW, _START_WIDTH = 16, 40, 32, 140
_CLOSE_ROW = 30  # for more than three sides
_FOG = OptionalRule("fog", "Fog of war", "A side is shown only the enemies that its units can see.")


class BattleOptions:
    def __init__(self, scenario: AnyScenario) -> None:
        self.scenario, setup = scenario, scenario.setup
        rules = rules_of(setup)
        self.players = default_players(scenario)
        self._optional = rules.presentation.optional_rules
        self.rules_on = {rule.key: getattr(setup.tables, rule.key) for rule in self._optional}
        self.rules_on[_FOG.key] = setup.fog
        self._as_written = dict(self.rules_on)
        self._by_fog = {
            setup.fog: scenario,
            not setup.fog: dataclasses.replace(scenario, setup=dataclasses.replace(setup, fog=not setup.fog)),
        }

    @property
    def pictured(self) -> AnyScenario:
        """The scenario with the fog as it is switched, so that a preview gives nothing away."""
        return self._by_fog[self.rules_on[_FOG.key]]

    @property
    def switched(self) -> dict[str, bool]:
        return {key: on for key, on in self.rules_on.items() if on != self._as_written[key]}

    def carry_over(self, players: Iterable[str], switched: Mapping[str, bool]) -> None:
        """Keep what was chosen before the scenario was read again. Its sides and rules may have changed."""
        rules = rules_of(self.scenario.setup)
        for side, who in zip(self.players, list(players), strict=False):
            lacking = who != HUMAN and why_cannot_play(who, rules)
            self.players[side] = default_player(rules) if lacking else who
        self.rules_on |= {key: on for key, on in switched.items() if key in self.rules_on}

    @property
    def as_switched(self) -> AnyScenario:
        setup = self.pictured.setup
        optional = {rule.key: self.rules_on[rule.key] for rule in self._optional}
        setup = dataclasses.replace(setup, tables=replace(setup.tables, **optional))
        return dataclasses.replace(self.scenario, setup=setup)

    def begin(self) -> Host:
        host = Host.begin(self.as_switched, self.players)
        host.switched = self.switched
        return host

    def draw(self, canvas: Canvas, within: FRect, start: Action) -> float:
        """Draw the panel at the foot of `within`, and return its top."""
        rules = rules_of(self.scenario.setup)
        computers = in_order_offered(player_names(rules))
        switches = self._lay_out_switches(canvas, within.width - 2 * _PAD)
        pitch = _ROW if len(self.players) <= 3 else _CLOSE_ROW
        side_height = pitch * lines_for(computers)
        players = FRect(within.left + _PAD, 0, within.width - 2 * _PAD, len(self.players) * side_height)
        players.bottom = within.bottom - 10
        extra = switches[-1][1].bottom + 16
        panel = FRect(within.left, players.top - 10 - extra, within.width, players.height + 20 + extra)
        canvas.box(panel, style.PANEL, 10)
        canvas.box(FRect(players.left, players.top - 10, players.width, 1), style.RULE)
        for switch, place in switches:
            on = self.rules_on[switch.key]
            flip = partial(self.rules_on.__setitem__, switch.key, not on)
            toggle(canvas, place.move(players.left, panel.top + 8), switch.label, on, flip, switch.hint)
        for number, (side, player) in enumerate(self.players.items()):
            top = players.top + side_height * number + 4
            row = FRect(players.left, top, players.width - _START_WIDTH - _PAD, min(pitch - 4, _ROW - 8))
            choose = partial(self.players.__setitem__, side)
            draw_player_choice(canvas, row, self.scenario.setup, side, computers, player, choose)
        go = FRect(0, 0, _START_WIDTH, 2 * _ROW - 8).move_to(midright=players.midright)
        button(canvas, go, "Start battle", start, "return", look="main")
        return panel.top

    def _lay_out_switches(self, canvas: Canvas, width: float) -> list[tuple[OptionalRule, FRect]]:
        """Return each switch with its place, wrapped into lines like words."""
        places, left, top = [], 0.0, 0.0
        for switch in (_FOG, *self._optional):
            needed = min(toggle_width(canvas, switch.label), width)
            if left + needed > width:
                left, top = 0, top + _SWITCH_ROW
            places.append((switch, FRect(left, top, needed, _SWITCH_ROW)))
            left += needed + 28
        return places
