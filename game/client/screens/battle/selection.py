"""What a click on the map would mean, given the unit that is selected and the button that is armed."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from game.board.grid import Cell
from game.client.screens.battle.work import Steps, Work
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


class TargetLabel(NamedTuple):
    text: str
    is_chosen: bool = False  # an attack on it has been ordered, or is being pointed at


@lru_cache(maxsize=2)  # the views before and after an order
def _waiting(view: View[Any, Any]) -> list[Unit]:
    waiting = decision_of(view).waiting if view.step else None
    return list(filter(view.may_order, waiting(view))) if waiting else []


def plans(view: View[Any, Any], orders: Iterable[Command]) -> Iterator[tuple[Option, Command]]:
    """Yield those of the draft's orders that belong to this decision, whichever commander gave them."""
    whole_side = view.for_commander(None)
    for order in orders:
        with suppress(Refusal):
            option = option_for(whole_side, order)
            is_pathless = order.cell is not None and not order.path  # as a standing order is
            yield option, option.accept(order) if is_pathless else order


class Selection:
    """A view, its selected units and its armed option, with all that follows from them cached."""

    def __init__(
        self, view: View[Any, Any], selected: str, armed: tuple[str, str] | None, group: tuple[str, ...] = ()
    ) -> None:
        self.view, self.selected, self.armed, self.group_ids = view, selected, armed, group
        members = (view.units[name] for name in group if name in view.units)
        self.group = [unit for unit in members if unit.in_play and view.may_order(unit)]
        self.labels: dict[Cell, TargetLabel] = {}  # which `labelling` fills in
        self.labelling = Work(self._label_targets())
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

    @property
    def waiting(self) -> list[Unit]:
        return _waiting(self.view)

    @cached_property
    def can_attack(self) -> bool:
        """Whether a unit that still wants orders has a target for the decision's ordinary attack."""
        verb = decision_of(self.view).attack
        offered = (option for unit in self.waiting for option in options(self.view, unit.id, verb or ""))
        return verb is not None and any(option.available for option in offered)

    @cached_property
    def decision_odds(self) -> AttackOdds | None:
        odds_of = decision_of(self.view).forecast if self.view.step else None
        return odds_of(self.view) if odds_of else None

    @cached_property
    def selected_plans(self) -> list[tuple[Option, Command]]:
        """The plans that bind the selected unit: its own, and any in a slot that it shares with others."""
        slots = {option.slot for option in self.unit_options}
        units = {self.selected, *(unit.id for unit in self.group)}
        return list(
            plans(self.view, (one for one in self.view.draft if one.unit in units or one.slot in slots))
        )

    def intent(self, cell: Cell) -> Intent:
        if cell not in self._intents:
            self._intents[cell] = self._work_out_intent(cell)
        return self._intents[cell]

    def is_destination(self, cell: Cell) -> bool:
        command = self.intent(cell).command if self.unit else None
        return bool(command and command.cell)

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
        orders = (one for one in self.view.draft if one.unit == unit.id and one.target == target.id)
        ordered = [option for option, _ in plans(self.view, orders)]
        for option in (*self.live, *ordered) if self.armed else (*ordered, *self.live):
            meant = self._meant(option, target)
            if option.unit == unit.id and option.targets and not option.targets.get(meant.id, "unlisted"):
                if option.offer.forecast:
                    return option.offer.forecast(meant.id)
                return rules_of(self.view.setup).analysis.preview(self.view, unit, meant)
        return rules_of(self.view.setup).analysis.preview(self.view, unit, target)

    def _label_targets(self) -> Steps[None]:
        """Label every target of the selected unit with its odds, and then those that are under orders."""
        view = self.view
        for option in (option for option in self.live if option.offer.style == "attack"):
            for command in option.commands():
                target = view.units[command.target]
                if (odds := self.odds(self.unit, target)) and odds.in_brief:
                    self.labels.setdefault(view.cell_of(target), TargetLabel(odds.in_brief))
                yield
        # The selected unit's own order comes last, so that its label is the one that stays.
        aimed = sorted((one for one in view.draft if one.target), key=lambda one: one.unit == self.selected)
        for _, order in plans(self.view, aimed):
            if label := self.label_for(order):
                cell = view.cell_of(view.units[order.target])
                if order.unit == self.selected or self.labels.get(cell, label).is_chosen:
                    self.labels[cell] = label
            yield

    def label_for(self, order: Command) -> TargetLabel | None:
        """Return an attack's label: the selected unit's odds, and whatever is special about it."""
        if (odds := self.odds(self.view.units.get(order.unit), self.view.units.get(order.target))) is None:
            return None
        parts = odds.in_brief if order.unit == self.selected else None, odds.headline
        return TargetLabel(" · ".join(filter(None, parts)), is_chosen=True) if any(parts) else None

    @property
    def declared_target(self) -> Unit | None:
        """The unit that the selected one has been told to attack."""
        mine = (order for option, order in self.selected_plans if option.offer.style == "attack")
        return next((self.view.units[order.target] for order in mine), None)
