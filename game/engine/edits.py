"""A referee's edits. Each is made through a `Play`, so it is a fact in the journal like any other."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from game.board.grid import Cell, cell_name
from game.board.terrain import Stack
from game.engine.display import counted
from game.engine.events import Mustered, ObjectivesSet
from game.engine.options import Refusal
from game.engine.play import Play
from game.engine.position import Position
from game.engine.state import Objective, Unit

AnyPlay = Play[Any, Any]
REMOVED = "removed by the referee"


def paint(play: AnyPlay, stacks: Mapping[Cell, Stack], did: str) -> None:
    """`did` goes into the log, as in "paints forest on"."""
    changes = {cell: stack for cell, stack in stacks.items() if stack != play.land.board[cell]}
    standing = [unit for unit in play.units.values() if (unit.at or unit.entry) in changes]
    for cell, stack in changes.items():
        play.set_ground(cell, stack)
    for unit in standing:
        _check_footing(play, unit, unit.at or unit.entry)
    if changes:
        where = ", ".join(map(cell_name, changes)) if len(changes) <= 4 else counted(len(changes), "cell")
        play.say(f"The referee {did} {where}.")


def _check_footing(position: Position[Any, Any], unit: Unit, cell: Cell | None) -> None:
    if cell is None:
        return
    if cell not in position.setup.board:
        raise Refusal("That is off the map.")
    if why := position.setup.rules.closed_to(position.land, unit, cell):
        raise Refusal(f"{unit.name} could not stand at {cell_name(cell)}. {why}")


def _check_unit(position: Position[Any, Any], unit: Unit) -> None:
    """That it can be as it is, among the others."""
    rules, after = position.setup.rules, position.supposing([unit])
    _check_footing(position, unit, unit.at or unit.entry)
    if unit.at is not None and (other := position.occupants.get(unit.at)) and other.id != unit.id:
        raise Refusal(f"{other.name} is there, and a cell holds one unit.")
    for rider in (one for one in after.units.values() if one.aboard and unit.id in (one.id, one.aboard)):
        carrier = after.units.get(rider.aboard)
        if carrier is None or not (carrier.at or carrier.entry) or carrier.side != rider.side:
            wanted = carrier.name if carrier else rider.aboard
            raise Refusal(
                f'{rider.name} cannot go with "{wanted}": that is no unit of its own side with a cell.'
            )
        if why := rules.check_rider(after, rider, carrier):
            raise Refusal(why)
    if misfit := rules.misfit(after):
        raise Refusal(misfit[1])


def _check_free(play: AnyPlay, unit: Unit, leaving: bool) -> None:
    """The rules may be halfway through something that needs the unit where it is."""
    first, later = play.state.agenda[:1], play.state.agenda[1:]
    named = {name for step in later for name in (step.unit, step.target)} | {step.target for step in first}
    named |= {step.unit for step in first if leaving}
    if unit.id in named or (leaving and play.round == 0 and first and unit.at is None):
        raise Refusal(f"{unit.name} is in the middle of something. Finish that first, or undo it.")
    tied_to = play.setup.rules.refereeing.tied_to
    if other := next(
        (
            one
            for one in play.units.values()
            if one.in_play and (tied_to(one) == unit.id or tied_to(unit) == one.id)
        ),
        None,
    ):
        raise Refusal(f"{unit.name} is tied up with {other.name} for now.")


def _forget_orders(play: AnyPlay, unit: Unit) -> None:
    for side in play.state.orders:
        play.set_orders(
            side, (order for order in play.orders(side) if unit.id not in (order.unit, order.target))
        )


def _recount(play: AnyPlay, unit: Unit, sign: int) -> None:
    """A unit that the referee brings on or takes off is neither a gain nor a loss."""
    strengths = dict(play.state.mustered)
    strengths[unit.side] = max(strengths.get(unit.side, 0) + sign * play.setup.rules.strength(unit), 0)
    play.emit(Mustered(strengths=strengths))


def add_unit(play: AnyPlay, unit: Unit) -> None:
    _check_unit(play, unit)
    play.say("The referee adds ", play.add(unit), f" at {cell_name(unit.cell)}.")
    _recount(play, unit, 1)


def move_unit(play: AnyPlay, unit: Unit, cell: Cell) -> None:
    _check_free(play, unit, leaving=False)
    moved = replace(unit, entry=cell, aboard="") if unit.arrives else replace(unit, at=cell, aboard="")
    if play.round == 0 and play.state.agenda and play.whereabouts(unit) is None and not unit.arrives:
        raise Refusal(f"{unit.name} is for its player to deploy.")
    _check_unit(play, moved)
    _forget_orders(play, unit)
    play.say(
        "The referee puts ",
        play.add(moved),
        f" {'down to arrive ' * bool(unit.arrives)}at {cell_name(cell)}.",
    )


def change_unit(play: AnyPlay, unit: Unit, what: str) -> None:
    """`unit` is as it is to be, and `what` says how, for the log."""
    before = play.units[unit.id]
    if replace(unit, name=before.name) != before:
        _check_free(
            play, before, leaving=(unit.at, unit.aboard, unit.side) != (before.at, before.aboard, before.side)
        )
        _forget_orders(play, before)
    _check_unit(play, unit)
    play.say("The referee changes ", play.add(unit), f": {what}.")
    for rider in play.riders(unit):
        play.change(rider, arrives=unit.arrives)


def put_aboard(play: AnyPlay, unit: Unit, carrier: Unit) -> None:
    _check_free(play, unit, leaving=True)
    _check_free(play, carrier, leaving=False)
    rider = replace(unit, at=None, entry=None, aboard=carrier.id, arrives=carrier.arrives)
    _check_unit(play, rider)
    _forget_orders(play, unit)
    play.say("The referee puts ", play.add(rider), " with ", carrier, ".")


def remove_unit(play: AnyPlay, unit: Unit) -> None:
    """With anything that it carries."""
    for one in (*play.riders(unit), unit):
        _check_free(play, one, leaving=True)
        _forget_orders(play, one)
        play.say("The referee removes ", one, ".")
        _recount(play, one, -1)
        play.remove(one, REMOVED, arrives=0, entry=None)


def set_objectives(play: AnyPlay, objectives: Sequence[Objective], did: str) -> None:
    cells, before = [one.at for one in objectives], [one.at for one in play.state.objectives]
    if any(cells.count(cell) > max(before.count(cell), 1) for cell in cells):
        raise Refusal("There is an objective there already.")
    play.emit(ObjectivesSet(objectives=tuple(objectives)))
    play.say(f"The referee {did}.")
