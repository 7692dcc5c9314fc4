"""The referee's call, as a battle ends, on what became of the squads that bailed out."""

from collections.abc import Iterator

from game.engine.decisions import Decision, Offer, Option
from game.engine.state import REFEREE, Command, Result, Step
from game.rules.squads.units import BAILED_OUT, SquadsContext, SquadsPosition, SquadsView

_LABELS = {"rejoined": "Rejoins", "missing": "Missing", "captured": "Captured"}
_IN_THE_LOG = {"rejoined": "rejoins its side", "missing": "is still missing", "captured": "is captured"}


def calls(position: SquadsPosition, result: Result) -> list[Step]:
    """Return a call for each such squad that has had none. Its `number` is 1 if the squad's side has lost."""
    return [
        Step("bailed out", REFEREE, unit.id, number=int(result.winner not in (None, unit.side)))
        for unit in position.units.values()
        if unit.fate == BAILED_OUT and unit.afterwards is None
    ]


def _options(view: SquadsView) -> Iterator[Option]:
    default = "missing" if view.asked.number else "rejoined"
    for choice in sorted(_LABELS, key=lambda choice: choice != default):
        yield Option("call", Offer(_LABELS[choice]), choice=choice)


def _resolve(context: SquadsContext, call: Command) -> None:
    unit = context.update_unit(context.units[context.step.unit], afterwards=call.choice)
    context.log(unit, f", which bailed out, {_IN_THE_LOG[call.choice]}.")


WHAT_BECAME_OF_THEM = Decision(
    title="Referee's call",
    prompt=lambda view: (
        f"The battle is over. What became of {view.units[view.asked.unit].name}, which bailed out?"
    ),
    for_side={"call": _options},
    resolve=_resolve,
)
