"""Mines under artillery fire: counting the attacks, the collapse, and digging out the trapped."""

from collections.abc import Iterator, Mapping

from game.board.grid import Cell, cell_name
from game.board.terrain import Stack
from game.engine.options import Decision, Option
from game.engine.rounds import result_after_round
from game.engine.state import Command
from game.rules.honor.losses import lose_force
from game.rules.honor.tables import all_rows
from game.rules.honor.units import Battalion, Field, HonorPlay, HonorView


def barrage_track(cell: Cell) -> str:
    return f"barrages on {cell_name(cell)}"


def barrages_on(field: Field, cell: Cell) -> int:
    return field.track(barrage_track(cell))


def shell_mine(play: HonorPlay, guns: Battalion, occupier: Battalion) -> None:
    count = barrages_on(play, occupier.cell) + 1
    play.set_track(barrage_track(occupier.cell), count)
    needed = play.tables.artillery.barrages_to_collapse
    play.say(guns, " shells ", occupier, f": no harm in the mine (barrage {count} of {needed}).")


def _calls(view: HonorView) -> Iterator[Option]:
    yield Option("call", "It kills", choice="collapses")
    yield Option("call", "It traps", choice="traps")
    yield Option("call", "It holds", choice="holds")


def _collapse(play: HonorPlay, call: Command) -> None:
    unit = play.units[play.step.unit]
    if call.choice == "holds":
        play.say("The mine over ", unit, " holds.")
        return
    traps, left = call.choice == "traps", unit.force // play.tables.artillery.survivors_one_in
    outcome = "is trapped" if traps else f"keeps {left} of its {unit.force} force"
    play.say("The mine collapses on ", unit, f", which {outcome}.")
    rows = all_rows(play.land, play.land[unit.cell].terrain)
    standing = [name for name, row in rows.items() if not row.underground]
    play.set_ground(unit.cell, Stack.of([*standing, "rubble"], play.land.board[unit.cell].level))
    play.set_track(barrage_track(unit.cell), 0)
    if traps:
        play.change(unit, trapped=True)
    else:
        lose_force(play, unit, unit.force - left)


COLLAPSE = Decision(
    title="Referee's call",
    prompt=lambda view: (
        f"Does the mine collapse on {view.units[view.asked.unit].name}, and does that kill or trap?"
    ),
    for_side={"call": _calls},
    carry_out=_collapse,
)


def is_free(unit: Battalion) -> bool:
    return not unit.trapped


def start_rescues(play: HonorPlay, before: Mapping[str, Battalion]) -> None:
    """Note the friends next to each trapped unit that stand where they did `before` the moves."""
    for unit in [unit for unit in play.occupants.values() if unit.trapped]:
        near = (one for one in play.friends(unit.side) if is_free(one) and play.distance(one, unit) == 1)
        play.change(unit, rescuers=tuple(one.id for one in near if one.at == before[one.id].at))


def complete_rescues(play: HonorPlay) -> None:
    """Free each trapped unit that has had a friend next to it for the whole round."""
    for unit in [unit for unit in play.occupants.values() if unit.rescuers]:
        friends = (play.units[name] for name in unit.rescuers)
        rescuer = next((one for one in friends if one.at is not None and is_free(one)), None)
        play.change(unit, trapped=rescuer is None, rescuers=())
        if rescuer:
            play.say(rescuer, " digs ", unit, " out.")


def give_up_the_trapped(play: HonorPlay) -> None:
    """Count the trapped as lost, if the battle ends with this round."""
    trapped = [unit for unit in play.occupants.values() if unit.trapped]
    if trapped and result_after_round(play, is_free):
        for unit in trapped:
            play.say(unit, " is still trapped, and is lost.")
            play.remove(unit, "lost underground", force=0)
