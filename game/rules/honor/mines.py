"""Mines under artillery fire: counting the attacks, the collapse, and digging out the trapped."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from game.board.grid import Cell
from game.board.terrain import Stack
from game.engine.decisions import Decision, Offer, Option
from game.engine.events import Attacked, Callout, Lost
from game.engine.log_redaction import Verb
from game.engine.state import Command, PublicState
from game.rulekit.victory import result_after_round
from game.rules.honor.losses import lose_force
from game.rules.honor.tables import all_rows
from game.rules.honor.units import Battalion, HonorContext, HonorPosition, HonorView

_RULE = "artillery-against-a-mine"


class ShelledMines(PublicState, Struct, frozen=True):
    barrages: tuple[tuple[Cell, int], ...] = ()  # each mine that has been fired on, and how often


def barrages_on(position: HonorPosition, cell: Cell) -> int:
    return dict(position.public(ShelledMines).barrages).get(cell, 0)


def _set_barrages(context: HonorContext, cell: Cell, count: int) -> None:
    counts = dict(context.public(ShelledMines).barrages) | {cell: count}
    context.set_public(ShelledMines(tuple(pair for pair in counts.items() if pair[1])))


def shell_mine(context: HonorContext, guns: Battalion, occupier: Battalion) -> None:
    count = barrages_on(context, occupier.cell) + 1
    _set_barrages(context, occupier.cell, count)
    needed = context.tables.artillery.barrages_to_collapse
    context.log(
        guns,
        Verb(" [shells] "),
        occupier,
        f": no harm in the mine (barrage {count} of {needed}).",
        event=Attacked((guns.id,), occupier.id, 0),
        rule=_RULE,
    )


def _calls(view: HonorView) -> Iterator[Option]:
    yield Option("call", Offer("It kills"), choice="collapses")
    yield Option("call", Offer("It traps"), choice="traps")
    yield Option("call", Offer("It holds"), choice="holds")


def _collapse(context: HonorContext, call: Command) -> None:
    unit = context.units[context.step.unit]
    if call.choice == "holds":
        context.log("The mine over ", unit, " holds.")
        return
    traps, left = call.choice == "traps", unit.force // context.tables.artillery.survivors_one_in
    outcome = "[is] trapped" if traps else f"[keeps] {left} of [its] {unit.force} force"
    callout = Callout(unit.id, "Trapped", "setback") if traps else Callout.of_loss(unit.id, unit.force - left)
    context.log("The mine collapses on ", unit, Verb(f", which {outcome}."), callouts=[callout])
    rows = all_rows(context.land, context.land[unit.cell].terrain)
    standing = [name for name, row in rows.items() if not row.underground]
    context.set_ground(unit.cell, Stack.of([*standing, "rubble"], context.land.board[unit.cell].level))
    _set_barrages(context, unit.cell, 0)
    if traps:
        context.update_unit(unit, trapped=True)
    else:
        lose_force(context, unit, unit.force - left)


def _attacks_on_the_mine(view: HonorView) -> list[tuple[Battalion, Battalion]]:
    unit = view.units[view.asked.unit]
    orders = (order for side in view.setup.opponents(unit.side) for order in view.orders(side))
    return [(view.units[order.unit], unit) for order in orders if order.target == unit.id]


COLLAPSE = Decision(
    title="Referee's call",
    prompt=lambda view: (
        f"Does the mine collapse on {view.units[view.asked.unit].name}, and does that kill or trap?"
    ),
    for_side={"call": _calls},
    resolve=_collapse,
    about=_attacks_on_the_mine,
)


def is_free(unit: Battalion) -> bool:
    return not unit.trapped


def start_rescues(context: HonorContext, before: Mapping[str, Battalion]) -> None:
    """Note the friends next to each trapped unit that stand where they did `before` the moves."""
    for unit in [unit for unit in context.occupants.values() if unit.trapped]:
        near = (
            one
            for one in context.units_on_board(unit.side)
            if is_free(one) and context.distance(one, unit) == 1
        )
        context.update_unit(unit, rescuers=tuple(one.id for one in near if one.at == before[one.id].at))


def complete_rescues(context: HonorContext) -> None:
    """Free each trapped unit that has had a friend next to it for the whole round."""
    for unit in [unit for unit in context.occupants.values() if unit.rescuers]:
        friends = (context.units[name] for name in unit.rescuers)
        rescuer = next((one for one in friends if one.at is not None and is_free(one)), None)
        context.update_unit(unit, trapped=rescuer is None, rescuers=())
        if rescuer:
            callouts = [Callout(unit.id, "Dug out", "steady")]
            context.log(rescuer, Verb(" [digs] "), unit, " out.", rule=_RULE, callouts=callouts)


def give_up_the_trapped(context: HonorContext) -> None:
    """Count the trapped as lost, if the battle ends with this round."""
    trapped = [unit for unit in context.occupants.values() if unit.trapped]
    if trapped and result_after_round(context, is_free):
        for unit in trapped:
            context.log(unit, Verb(" [is] still trapped, and [is] lost."), event=Lost(unit.id), rule=_RULE)
            context.remove_unit(unit, "lost underground", force=0)
