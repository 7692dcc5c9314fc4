"""Ground that harms whoever ends a round on it."""

from game.board.terrain import Terrain
from game.dice.pools import Tries
from game.dice.sources import Roll
from game.engine.events import Callout
from game.engine.log_redaction import Verb
from game.engine.mechanics import mechanics_of
from game.engine.setup import T
from game.engine.state import U
from game.engine.step_context import StepContext
from game.engine.wording import counted

RULE = "board#harmful-ground"


def harm_in_words(row: Terrain) -> str:
    """Return a terrain's harm, as in "2 hits" or "3 dice, each a hit on 5+"."""
    if row.harm_on == 1:
        return counted(row.harm, "hit")
    return f"{row.harm} dice, each a hit on {row.harm_on}+" if row.harm > 1 else f"a hit on {row.harm_on}+"


def harm_units(context: StepContext[U, T]) -> None:
    """Roll for every unit that stands on harmful ground, and only then land the hits. Riders are spared."""
    hazards, land = mechanics_of(context.setup).hazards, context.land
    if hazards is None or not land.has_hazards:
        return
    taken = {}
    for unit in [unit for cell, unit in context.occupants.items() if land[cell].harm]:
        rows = {name: row for name in land[unit.cell].terrain if (row := land.table[name]).harm}
        context.rolls_for(unit)
        hits = sum(_roll(context, name, row, unit.side) for name, row in rows.items())
        ground, toll = " and ".join(rows), hazards.toll(context, unit, hits).words if hits else "no harm"
        harms = "; ".join(f"{name.capitalize()}: {harm_in_words(row)}" for name, row in rows.items())
        context.log(
            unit,
            Verb(" [ends] the round in the "),
            f"{ground}: {toll}.",
            working=f"{harms}. A hit {hazards.each_hit}.",
            rule=RULE,
            callouts=[Callout(unit.id, f"{ground.capitalize()}: {toll}", "harm" if hits else "miss")],
        )
        if hits:
            taken[unit.id] = hits
    if taken:
        hazards.suffer(context, taken)


def _roll(context: StepContext[U, T], name: str, row: Terrain, side: str) -> int:
    if row.harm_on == 1:
        return row.harm
    dice = Tries((6,) * row.harm, row.harm_on)
    return context.dice.roll(Roll(f"{name.capitalize()} hits on {row.harm_on}+", dice, side))
