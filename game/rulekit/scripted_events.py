"""Running a scenario's exits and events, at the pauses that the rules allow."""

from typing import Any

from game.board.grid import cell_name
from game.board.terrain import Stack
from game.engine.endings import VICTORY_RULE, end_battle, victory_for
from game.engine.events import Happened, Held, Narrated, Scored, TextSpan
from game.engine.log_redaction import Verb
from game.engine.mechanics import mechanics_of
from game.engine.position import Position
from game.engine.script import Action, Place, ScriptedEvent
from game.engine.setup import T
from game.engine.state import EXITED, WITHDRAWN, Result, U, Unit
from game.engine.step_context import StepContext
from game.engine.wording import counted
from game.rulekit.arrivals import bring_on, forget_orders, take_off
from game.rulekit.condition_text import ending_reason
from game.rulekit.conditions import Tallies
from game.rulekit.placement import nearest_free_cell


def run_events(context: StepContext[U, T]) -> None:
    """Take off the units that have reached an exit, then carry out each event that is due."""
    if out := context.state.story.out:
        left_behind = [unit for unit in context.units.values() if unit.side in out and not unit.fate]
        take_off(context, left_behind, WITHDRAWN, Verb(" [withdraws]."))
    if not context.setup.script or not context.round or context.state.result:
        return
    _note_sightings(context)
    _use_exits(context)
    while context.state.result is None and _any_is_due(context):
        tallies = Tallies(context)
        for event in context.setup.script.events:
            if context.state.result is None and _is_due(context, tallies, event):
                carry_out(context, event)
                _note_sightings(context)
                tallies = Tallies(context)


def _is_due(position: Position[Any, Any], tallies: Tallies, event: ScriptedEvent) -> bool:
    is_waiting = bool(event.when) and event.id not in position.state.story.happened
    return is_waiting and all(tallies.of(trigger).is_met for trigger in event.when)


def _any_is_due(position: Position[Any, Any]) -> bool:
    tallies, groups = Tallies(position), position.setup.script.events_by_first_trigger
    likely = (event for first, events in groups.items() if tallies.of(first).is_met for event in events)
    return any(_is_due(position, tallies, event) for event in likely)


def _note_sightings(context: StepContext[U, T]) -> None:
    for unit in list(context.units.values()) if context.setup.script.triggers("seen") else ():
        if unit.in_play and (cell := context.cell_or_none(unit)):
            context.note_sighting(unit, [cell])


def _use_exits(context: StepContext[U, T]) -> None:
    for unit in list(context.occupants.values()):
        for place in context.setup.script.places_at(unit.at):
            if unit.side in place.exit and unit.id in context.state.story.entered.get(place.id, ()):
                take_off(context, [unit], EXITED, Verb(" [leaves] the board by "), f"{place.name}.")


def note_holders(context: StepContext[U, T]) -> None:
    """Record, as a round ends, who has had the only units in each place that an event watches."""
    script = context.setup.script
    for name in dict.fromkeys(trigger.target for trigger in script.triggers("holds")):
        there = [
            unit
            for unit in context.units.values()
            if unit.in_play and script.place(name) in script.places_at(context.cell_or_none(unit))
        ]
        before, teams = context.state.story.held.get(name, ()), {_team(context, unit) for unit in there}
        goes_on = before and teams == {_team(context, context.units[before[0][0]])}
        holders = tuple(unit.id for unit in there)
        run = () if len(teams) != 1 else (*before, holders) if goes_on else (holders,)
        if run != before:
            context.emit(Held(place=name, run=run, seen_by=()))


def _team(position: Position[Any, Any], unit: Unit) -> str:
    return position.setup.team_of(unit.side)


def carry_out(context: StepContext[U, T], event: ScriptedEvent) -> None:
    """Do what an event does, whether or not it is due. It ends the battle, if it does, last."""
    context.revealed = True
    context.emit(Happened(event=event.id, seen_by=()))
    for action in event.do:
        _do(context, action)
    if ending := next((action for action in event.do if action.win or action.draw), None):
        reason = ending_reason(context.setup, event.when, ending.win or None)
        won = victory_for(context.setup, ending.win, reason, ending.outcome)
        end_battle(context, won if ending.win else Result(None, reason, outcome=ending.outcome))


def _do(context: StepContext[U, T], action: Action) -> None:
    if action.say:
        narrate(context, action.say, action.to)
    for unit in _named(context, action.arrive):
        if (carrier := context.units[unit.aboard or unit.id]).is_to_come and not carrier.fate:
            bring_on(context, carrier)
    take_off(context, _named(context, action.withdraw), WITHDRAWN, Verb(" [withdraws]."))
    if action.terrain:
        _change_ground(context, context.setup.script.place(action.place), action.terrain)
    if action.points:
        context.emit(Scored(side=action.side, points=action.points))
        change = Verb(
            f" [{'gains' if action.points > 0 else 'loses'}] {counted(abs(action.points), 'point')}."
        )
        context.log(context.side_name(action.side), change, rule=VICTORY_RULE)


def narrate(context: StepContext[U, T], text: str, side: str = "") -> None:
    """Show a text to one side, or to all, and put it in the log."""
    context.emit(Narrated(words=(TextSpan(text),), seen_by=(side,) if side else None))


def _named(position: Position[U, T], names: tuple[str, ...]) -> list[U]:
    return [unit for unit in position.units.values() if any(map(unit.answers_to, names))] if names else []


def _change_ground(context: StepContext[U, T], place: Place, terrain: tuple[str, ...]) -> None:
    """Replace a place's stacks. A unit that can no longer stand there goes to the nearest free cell."""
    board = context.land.board
    for cell in place.cells:
        if (stack := Stack.of(terrain, board[cell].level)) != board[cell]:
            context.set_ground(cell, stack)
    context.log(f"The ground at {place.name} is now {' and '.join(terrain)}.", rule="board#terrain")
    for unit in [context.occupants[cell] for cell in place.cells if cell in context.occupants]:
        if not context.setup.rules.mechanics.why_blocked(context.land, unit, unit.cell):
            continue
        if refuge := nearest_free_cell(context, unit, unit.cell):
            mechanics_of(context.setup).on_leave(context, unit)
            forget_orders(context, unit)
            words = Verb(f" [scrambles] clear to {cell_name(refuge)}.")
            context.log(context.update_unit(unit, at=refuge), words)
        else:
            take_off(context, [unit], WITHDRAWN, Verb(" [has] nowhere to stand, and [withdraws]."))
