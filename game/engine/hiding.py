"""What gives a hidden unit away, under rules that have nothing of their own to say about it."""

from game.board.grid import cell_name
from game.engine.events import Attacked, Callout, Moved
from game.engine.log_redaction import Verb
from game.engine.setup import T
from game.engine.state import U
from game.engine.step_context import StepContext

_RULE = "board#hidden-units"


def reveal_given_away(context: StepContext[U, T]) -> None:
    """Reveal each hidden unit that has moved or fought in this step, or that an enemy stands next to."""
    active = {event.unit for event in context.events if isinstance(event, Moved)}
    for attack in (event for event in context.events if isinstance(event, Attacked)):
        active |= {*attack.attackers, attack.target}
    for unit in [unit for unit in context.units.values() if unit.hidden]:
        if (cell := context.cell_or_none(unit)) is None:
            if unit.id in active:  # it fell in the fight
                context.update_unit(unit, hidden=False)
            continue
        party = {unit.id, unit.aboard or unit.id, *(rider.id for rider in context.riders(unit))}
        if party & active or context.enemies_beside(unit.side, cell):
            reveal_unit(context, unit, _RULE)


def reveal_unit(context: StepContext[U, T], unit: U, rule: str | None = None) -> None:
    words = Verb(f" [is] revealed at {cell_name(context.cell_of(unit))}.")
    revealed = context.update_unit(unit, hidden=False)
    context.log(revealed, words, rule=rule, callouts=[Callout(unit.id, "Revealed")])
