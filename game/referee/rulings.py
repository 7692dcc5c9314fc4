"""What a referee does in running a battle: events by hand, narration, markers, notes and the result."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.decisions import Refusal
from game.engine.endings import end_battle, victory_for
from game.engine.events import LogLine, MapMarkersSet, NotesSet, TextSpan
from game.engine.position import Position
from game.engine.script import ScriptedEvent
from game.engine.state import MapMarker, Result, Unit
from game.referee.edits import AnyContext, check_no_step_needs
from game.rulekit import arrivals, scripted_events


def log_privately(context: AnyContext, text: str) -> None:
    """Write a line in the log that no side is told."""
    context.emit(LogLine(words=(TextSpan(text),), seen_by=()))


def _check_under_way(context: AnyContext, needs_a_round: bool) -> None:
    if context.state.result is not None:
        raise Refusal("The battle is over. Undo, or play on from an earlier decision.")
    if not context.state.agenda:
        raise Refusal("Start the battle first.")
    if needs_a_round and not context.round:
        raise Refusal("The sides are still setting up. Wait for the first round.")


def fire_event(context: AnyContext, event: ScriptedEvent) -> None:
    """Do what an event does, whatever its conditions, unless a step needs a unit that it would shift."""
    _check_under_way(context, needs_a_round=True)
    before = Position(context.setup, context.state)
    log_privately(context, f'The referee sets off "{event.id}".')
    scripted_events.carry_out(context, replace(event, when=()))  # which are not why it happens
    for unit in before.units.values() if context.state.result is None else ():
        after = context.units[unit.id]
        if unit.in_play and (after.at, after.fate) != (unit.at, unit.fate):
            check_no_step_needs(before, unit, leaving=True)


def bring_on(context: AnyContext, unit: Unit) -> None:
    """Bring on a unit that is still to come, or whatever it rides with."""
    _check_under_way(context, needs_a_round=True)
    carrier = context.units[unit.aboard or unit.id]
    log_privately(context, f"The referee brings on {carrier.name}.")
    arrivals.bring_on(context, carrier)
    if context.units[carrier.id].at is None:
        raise Refusal(f"There is no free cell for {carrier.name}.")


def declare_result(context: AnyContext, winner: str | None, outcome: str) -> None:
    """End the battle with a win for a side's team, or with None in a draw."""
    _check_under_way(context, needs_a_round=False)
    reason = f"{outcome}, as the referee has ruled" if outcome else "the referee has so ruled"
    drawn = Result(None, reason, outcome=outcome)
    end_battle(context, drawn if winner is None else victory_for(context.setup, winner, reason, outcome))


def narrate(context: AnyContext, text: str, side: str | None) -> None:
    """Tell one side something, or with None all of them."""
    _check_under_way(context, needs_a_round=False)
    if not text:
        raise Refusal("Type what to tell them first.")
    if side is not None:
        log_privately(context, f"The referee tells only {context.setup.name_of(side)}:")
    scripted_events.narrate(context, text, side or "")


def set_markers(context: AnyContext, markers: Sequence[MapMarker], did: str) -> None:
    cells, before = [one.at for one in markers], [one.at for one in context.state.map_markers]
    if any(cells.count(cell) > max(before.count(cell), 1) for cell in cells):
        raise Refusal("There is a marker there already.")
    if not all(marker.label for marker in markers):
        raise Refusal("A marker needs a label.")
    context.emit(MapMarkersSet(markers=tuple(markers)))
    context.log(f"The referee {did}.")


def set_notes(context: AnyContext, notes: Sequence[str]) -> None:
    """Replace the referee's notes. Blank ones drop out."""
    if (kept := tuple(filter(None, notes))) != context.state.notes:
        context.emit(NotesSet(notes=kept, seen_by=()))
