"""The referee's call, as a battle ends, on what became of the squads that bailed out."""

from collections.abc import Iterator

from game.engine.decisions import Decision, Offer, Option
from game.engine.log_redaction import Verb
from game.engine.state import REFEREE, Result, Step
from game.rules.squads.units import BAILED_OUT, SquadsContext, SquadsPosition, SquadsView

_LABELS = {"rejoined": "Rejoins", "missing": "Missing", "captured": "Captured"}
_IN_THE_LOG = {
    "rejoined": "[rejoins] [its] side",
    "missing": "[is] still missing",
    "captured": "[is] captured",
}


def calls(position: SquadsPosition, result: Result) -> list[Step]:
    """Return a call for each such squad that has had none. Its `number` is 1 if the squad's side has lost."""
    return [
        Step(
            "bailed out",
            REFEREE,
            unit.id,
            number=int(bool(result.winner) and unit.side not in result.winners),
        )
        for unit in position.units.values()
        if unit.fate == BAILED_OUT and unit.afterwards is None
    ]


def settle(context: SquadsContext, result: Result) -> None:
    """Make the usual call for each squad that is still without one."""
    for call in calls(context, result):
        _record(context, call.unit, _usual(call))


def _usual(call: Step) -> str:
    return "missing" if call.number else "rejoined"


def _options(view: SquadsView) -> Iterator[Option]:
    for choice in sorted(_LABELS, key=lambda choice: choice != _usual(view.asked)):
        yield Option("call", Offer(_LABELS[choice]), choice=choice)


def _record(context: SquadsContext, name: str, choice: str) -> None:
    unit = context.update_unit(context.units[name], afterwards=choice)
    context.log(unit, Verb(f", which bailed out, {_IN_THE_LOG[choice]}."), rule="assault")


WHAT_BECAME_OF_THEM = Decision(
    title="Referee's call",
    prompt=lambda view: (
        f"The battle is over. What became of {view.units[view.asked.unit].name} after bailing out?"
    ),
    for_side={"call": _options},
    resolve=lambda context, call: _record(context, context.step.unit, call.choice),
)
