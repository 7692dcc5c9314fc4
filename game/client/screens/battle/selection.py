"""What a click on the map would mean, given the unit that is selected and the button that is armed."""

from functools import cached_property
from typing import Any, NamedTuple

from game.board.grid import Cell
from game.engine.commands import decision_of, option_for, options
from game.engine.decisions import Option, Refusal
from game.engine.odds import AttackOdds
from game.engine.state import Command, Unit
from game.engine.view import View
from game.plugin.ruleset import rules_of


class Intent(NamedTuple):
    """A command as the rules would accept it, or why they would not."""

    option: Option | None = None
    command: Command | None = None
    refusal: str | None = None


class Selection:
    """A view, its selected unit and its armed option, with all that follows from them cached."""

    def __init__(self, view: View[Any, Any], selected: str, armed: tuple[str, str] | None) -> None:
        self.view, self.selected, self.armed = view, selected, armed
        self.unit: Unit | None = view.units.get(selected)
        self.last_pointed: Unit | None = None  # its odds stay up, so that the pointer can reach their rules
        self._intents: dict[Cell, Intent] = {}
        self._odds: dict[tuple[str, str], AttackOdds | None] = {}

    @cached_property
    def unit_options(self) -> list[Option]:
        return list(options(self.view, self.selected)) if self.selected else []

    @cached_property
    def side_options(self) -> list[Option]:
        return list(options(self.view))

    @cached_property
    def live(self) -> list[Option]:
        """The options that a click on the map can give."""
        offered = [*self.unit_options, *self.side_options]
        armed = [option for option in offered if (option.verb, option.choice) == self.armed]
        return armed or [option for option in offered if option.offer.direct]

    @cached_property
    def waiting(self) -> list[Unit]:
        waiting = decision_of(self.view).waiting if self.view.step else None
        return list(filter(self.view.may_order, waiting(self.view))) if waiting else []

    @cached_property
    def decision_odds(self) -> AttackOdds | None:
        odds_of = decision_of(self.view).forecast if self.view.step else None
        return odds_of(self.view) if odds_of else None

    @cached_property
    def plans(self) -> list[tuple[Option, Command]]:
        """The orders in the draft that belong to this decision, whichever commander gave them."""
        plans, whole_side = [], self.view.for_commander(None)
        for order in self.view.draft:
            try:
                plans.append((option_for(whole_side, order), order))
            except Refusal:
                continue
        return plans

    @cached_property
    def selected_plans(self) -> list[tuple[Option, Command]]:
        """The plans that bind the selected unit: its own, and any in a slot that it shares with others."""
        slots = {option.slot for option in self.unit_options}
        return [plan for plan in self.plans if plan[1].unit == self.selected or plan[1].slot in slots]

    def intent(self, cell: Cell) -> Intent:
        if cell not in self._intents:
            self._intents[cell] = self._work_out_intent(cell)
        return self._intents[cell]

    def _work_out_intent(self, cell: Cell) -> Intent:
        occupant, refusal = self.view.occupants.get(cell), None
        if occupant is not None and not self.armed and self._is_friend(occupant):
            return Intent()
        for option in self.live:
            if option.targets is not None and occupant is not None:
                command = option.command(target=self._meant(option, occupant).id)
            elif option.cells is not None and (occupant is None or option.anywhere or self.armed):
                command = option.command(cell)
            else:
                continue
            try:
                return Intent(option, option.accept(command))
            except Refusal as refused:
                refusal = str(refused)
        return Intent(refusal=refusal)

    def _is_friend(self, unit: Unit) -> bool:
        return not self.view.setup.are_enemies(unit.side, self.view.side)

    def meant(self, pointed: Unit) -> Unit:
        return self._meant(self.live[0], pointed) if self.armed and self.live else pointed

    def _meant(self, option: Option, clicked: Unit) -> Unit:
        """Return the counter that was clicked, or a rider with it if the option is aimed only at that."""
        stack = (clicked, *self.view.riders(clicked))
        return next((unit for unit in stack if unit.id in (option.targets or ())), clicked)

    def odds(self, unit: Unit | None, target: Unit | None) -> AttackOdds | None:
        if (
            unit is None
            or target is None
            or unit.side != self.view.side
            or not self.view.is_enemy(unit, target)
        ):
            return None
        if (unit.id, target.id) not in self._odds:
            self._odds[unit.id, target.id] = self._work_out_odds(unit, target)
        return self._odds[unit.id, target.id]

    def _work_out_odds(self, unit: Unit, target: Unit) -> AttackOdds | None:
        """Return the odds of the armed option, or else of the order given, or else of the ordinary attack."""
        ordered = [option for option, order in self.plans if order.target == target.id]
        for option in (*self.live, *ordered) if self.armed else (*ordered, *self.live):
            meant = self._meant(option, target)
            if option.unit == unit.id and option.targets and not option.targets.get(meant.id, "unlisted"):
                if option.offer.forecast:
                    return option.offer.forecast(meant.id)
                return rules_of(self.view.setup).analysis.preview(self.view, unit, meant)
        return rules_of(self.view.setup).analysis.preview(self.view, unit, target)

    @property
    def declared_target(self) -> Unit | None:
        """The unit that the selected one has been told to attack."""
        mine = (order for option, order in self.selected_plans if option.offer.style == "attack")
        return next((self.view.units[order.target] for order in mine), None)
