"""How `expert` deploys a unit, where the sides take turns to place theirs."""

from msgspec.structs import replace

from game.ai.expert.turn import Turn
from game.aikit.fight_model import Stance
from game.engine.commands import options
from game.engine.decisions import Option
from game.engine.state import Command
from game.engine.view import AnyView


def placing(view: AnyView) -> Option | None:
    """Return the option to deploy the unit in hand, if there is an enemy on the board to deploy against."""
    if not view.asked.unit or not view.enemies(view.side):
        return None
    return next((one for one in options(view, view.asked.unit) if one.offer.style == "place"), None)


def best_place(turn: Turn, option: Option) -> Command:
    """Return the best cell, taking it that each side's units still to come will join the last one placed."""
    sample, side, cells = turn.sample, turn.view.side, list(option.cells or ())
    leads = {unit.side: unit.cell for unit in sample.occupants.values()} | {side: cells[0]}
    waiting = [
        replace(unit, at=leads[unit.side])
        for unit in sample.units.values()
        if unit.side in leads and not (unit.at or unit.fate or unit.is_to_come)
    ]
    search = turn._replace(sample=sample.with_units(waiting)).search(side, ())
    rows = search.lineup.rows
    search.lineup.riders += [(rows[one.id], rows[option.unit]) for one in waiting if one.side == side]
    chances = search.chances({}, option.unit, [Stance(cell, True) for cell in cells])
    return option.command(cells[int(chances.argmax())])
