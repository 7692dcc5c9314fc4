"""A referee's edits. Each is made through a `StepContext`, so it is a fact in the journal like any other."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from game.board.grid import Cell, cell_name
from game.board.terrain import Stack
from game.engine.decisions import Refusal
from game.engine.events import ObjectivesSet, StartStrengthsSet
from game.engine.position import Position
from game.engine.state import REMOVED, Objective, Unit
from game.engine.step_context import StepContext
from game.engine.wording import clause, counted
from game.files.scenario.reader import as_rider
from game.plugin.ruleset import rules_of
from game.rulekit.arrivals import forget_orders

AnyContext = StepContext[Any, Any]


def paint(context: AnyContext, stacks: Mapping[Cell, Stack], did: str) -> None:
    """Put these stacks in their cells. `did` goes into the log, as in "paints forest on"."""
    changes = {cell: stack for cell, stack in stacks.items() if stack != context.land.board[cell]}
    standing = [unit for unit in context.units.values() if (unit.at or unit.entry) in changes]
    context.set_much_ground(changes)
    for unit in standing:
        _check_can_stand(context, unit, unit.at or unit.entry)
    if changes:
        where = ", ".join(map(cell_name, changes)) if len(changes) <= 4 else counted(len(changes), "cell")
        context.log(f"The referee {did} {where}.")


def _check_can_stand(position: Position[Any, Any], unit: Unit, cell: Cell | None) -> None:
    if cell is None:
        return
    if cell not in position.setup.board:
        raise Refusal("That is off the map.")
    if why := position.setup.rules.mechanics.why_blocked(position.land, unit, cell):
        raise Refusal(f"{unit.name} could not stand at {cell_name(cell)}. {why}")


def _check_unit(position: Position[Any, Any], unit: Unit) -> None:
    """Refuse a unit that cannot be as it is, among the others."""
    rules, after = rules_of(position.setup), position.with_units([unit])
    _check_can_stand(position, unit, unit.at or unit.entry)
    if unit.at is not None and (other := position.occupants.get(unit.at)) and other.id != unit.id:
        raise Refusal(f"{clause(other.name, '[is]')} there, and a cell holds one unit.")
    for rider in (one for one in after.units.values() if one.aboard and unit.id in (one.id, one.aboard)):
        carrier = after.units.get(rider.aboard)
        if carrier is None or not (carrier.at or carrier.entry) or carrier.side != rider.side:
            wanted = carrier.name if carrier else rider.aboard
            why_not = "that is no unit of its own side with a cell."
            raise Refusal(f'{rider.name} cannot go with "{wanted}": {why_not}')
        if why := rules.schema.check_rider(after, rider, carrier):
            raise Refusal(why)
    if error := next((problem for problem in rules.schema.validate(after) if problem.unit), None):
        raise Refusal(error.text)


def check_no_step_needs(position: Position[Any, Any], unit: Unit, leaving: bool) -> None:
    """Refuse if the rules are halfway through something that needs the unit where it is."""
    first, later = position.state.agenda[:1], position.state.agenda[1:]
    named = {name for step in later for name in (step.unit, step.target)} | {step.target for step in first}
    named |= {step.unit for step in first if leaving}
    if unit.id in named or (leaving and position.round == 0 and first and unit.at is None):
        raise Refusal(
            f"{clause(unit.name, '[is]')} in the middle of something. Finish that first, or undo it."
        )


def _check_not_busy(context: AnyContext, unit: Unit, leaving: bool) -> None:
    """Refuse if a step of the rules, or another unit, needs the unit where it is."""
    check_no_step_needs(context, unit, leaving)
    tied_to = rules_of(context.setup).editor.tied_to
    for other in context.units.values():
        if other.in_play and (tied_to(other) == unit.id or tied_to(unit) == other.id):
            raise Refusal(f"{clause(unit.name, '[is]')} tied up with {other.name} for now.")


def _adjust_start_strength(context: AnyContext, unit: Unit, sign: int) -> None:
    """Count a unit in or out of its side's starting strength, so that it is no gain or loss."""
    strengths = dict(context.state.start_strength)
    change = sign * context.setup.rules.mechanics.strength(unit)
    strengths[unit.side] = max(strengths.get(unit.side, 0) + change, 0)
    context.emit(StartStrengthsSet(strengths=strengths))


def add_unit(context: AnyContext, unit: Unit) -> None:
    _check_unit(context, unit)
    context.log("The referee adds ", context.add_unit(unit), f" at {cell_name(unit.cell)}.")
    _adjust_start_strength(context, unit, 1)


def move_unit(context: AnyContext, unit: Unit, cell: Cell) -> None:
    _check_not_busy(context, unit, leaving=False)
    moved = replace(unit, entry=cell, aboard="") if unit.is_to_come else replace(unit, at=cell, aboard="")
    deploying = context.round == 0 and context.state.agenda
    if deploying and context.cell_or_none(unit) is None and not unit.is_to_come:
        raise Refusal(f"The player deploys {unit.name}.")
    _check_unit(context, moved)
    forget_orders(context, unit)
    where = f"down to arrive at {cell_name(cell)}" if unit.is_to_come else f"at {cell_name(cell)}"
    context.log("The referee puts ", context.add_unit(moved), f" {where}.")


def change_unit(context: AnyContext, unit: Unit, what: str) -> None:
    """Replace the unit of this id. `what` says how it has changed, for the log."""
    before = context.units[unit.id]
    if replace(unit, name=before.name, commander=before.commander, tags=before.tags) != before:
        leaving = (unit.at, unit.aboard, unit.side) != (before.at, before.aboard, before.side)
        _check_not_busy(context, before, leaving)
        forget_orders(context, before)
    if unit.reserve and unit.entry is None and not unit.aboard:
        raise Refusal(f"A reserve needs a cell to arrive at. Put {unit.name} down first.")
    _check_unit(context, unit)
    context.log("The referee changes ", context.add_unit(unit), f": {what}.")
    for rider in context.riders(unit):
        context.update_unit(rider, arrives=unit.arrives, reserve=unit.reserve)


def put_aboard(context: AnyContext, unit: Unit, carrier: Unit) -> None:
    _check_not_busy(context, unit, leaving=True)
    _check_not_busy(context, carrier, leaving=False)
    rider = as_rider(unit, carrier)
    _check_unit(context, rider)
    forget_orders(context, unit)
    context.log("The referee puts ", context.add_unit(rider), " with ", carrier, ".")


def remove_unit(context: AnyContext, unit: Unit) -> None:
    """Remove a unit, and anything that it carries."""
    for one in (*context.riders(unit), unit):
        _check_not_busy(context, one, leaving=True)
        forget_orders(context, one)
        context.log("The referee removes ", one, ".")
        _adjust_start_strength(context, one, -1)
        context.remove_unit(one, REMOVED, arrives=0, entry=None)


def set_objectives(context: AnyContext, objectives: Sequence[Objective], did: str) -> None:
    cells, before = [one.at for one in objectives], [one.at for one in context.state.objectives]
    if any(cells.count(cell) > max(before.count(cell), 1) for cell in cells):
        raise Refusal("There is an objective there already.")
    context.emit(ObjectivesSet(objectives=tuple(objectives)))
    context.log(f"The referee {did}.")
