"""How a side wins and loses, with its progress. It is made from the view, so it gives nothing away."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from game.engine.mechanics import best_enemy_score, mechanics_of, team_score
from game.engine.position import Position
from game.engine.script import Action, ScriptedEvent, Trigger
from game.engine.setup import Setup
from game.engine.wording import counted
from game.rulekit.condition_text import as_it_happened, progress_text, sides_clause
from game.rulekit.conditions import Tallies

TIE_BREAK = (
    "If points are level, the greater share of starting strength wins. If that is level too, it is a draw."
)


class MissionLine(NamedTuple):
    kind: Literal["win", "lose", "draw", "points", "end"]
    text: str
    progress: str | None = None
    is_done: bool = False
    when: tuple[Trigger, ...] = ()


def mission_of(view: Position[Any, Any], side: str) -> list[MissionLine]:
    """Return a side's mission: the scenario's own terms first, then the usual ones."""
    tallies = Tallies(view)
    lines = [
        _line(view, tallies, side, event, action)._replace(when=event.when)
        for event in view.setup.script.events
        if event.is_in_missions
        for action in event.do
        if action.decides
    ]
    order = ["win", "lose", "draw", "points"]
    return [*sorted(lines, key=lambda line: order.index(line.kind)), *_usual_terms(view, side)]


def objectives_line(view: Position[Any, Any], side: str) -> MissionLine | None:
    """Return how objectives are taken, and how many a side's team holds. None if there are none."""
    setup, objectives = view.setup, view.state.objectives
    if not objectives:
        return None
    text = "To take an objective, have a unit on or next to it while no enemy has."
    if side not in setup.side_ids:
        return MissionLine("points", text)
    held = sum(objective.owner in setup.allies(side) for objective in objectives)
    return MissionLine("points", text, f"{held} of {len(objectives)} held")


def stated_forces(setup: Setup[Any, Any]) -> str | None:
    """Return what the scenario tells everyone of the sides' numbers, if anything."""
    stated = [
        f"{side.name}, {counted(side.stated_units, 'unit')}" for side in setup.sides if side.stated_units
    ]
    return f"Known forces, reserves aside: {'; '.join(stated)}." if stated else None


def _line(
    view: Position[Any, Any], tallies: Tallies, side: str, event: ScriptedEvent, action: Action
) -> MissionLine:
    setup, is_done = view.setup, event.id in view.state.story.happened
    steps = (progress_text(setup, trigger, tallies.of(trigger)) for trigger in event.when)
    progress = "done" if is_done else "; ".join(filter(None, steps)) or None
    due = _round_due(event)
    when = f"as round {due} begins." if due else f"when {as_it_happened(setup, event.when)}."
    if action.draw:
        return MissionLine("draw", f"It is a draw {when}", progress, is_done)
    if action.win in setup.allies(side):
        return MissionLine("win", f"You win {when}", progress, is_done)
    if action.win and side in setup.side_ids:
        return MissionLine("lose", f"You lose {when}", progress, is_done)
    if action.win:
        wins = sides_clause(setup, setup.allies(action.win), "[wins]")
        return MissionLine("lose", f"{wins} {when}", progress, is_done)
    change = f"[{'gains' if action.points > 0 else 'loses'}] {counted(abs(action.points), 'point')}"
    return MissionLine("points", f"{sides_clause(setup, [action.side], change)} {when}", progress, is_done)


def _round_due(event: ScriptedEvent) -> int | None:
    """Return the round in which an event happens, if it waits for nothing else."""
    match event.when:
        case [Trigger(kind="round", number=number)]:
            return number
    return None


def _is_decided_by(setup: Setup[Any, Any], last_round: int) -> bool:
    """Return whether an event in the missions is sure to end the battle by this round."""
    return any(
        (due := _round_due(event)) and due <= last_round and any(one.win or one.draw for one in event.do)
        for event in setup.script.events
        if event.is_in_missions
    )


def _usual_terms(view: Position[Any, Any], side: str) -> Iterator[MissionLine]:
    setup = view.setup
    contestant = "team" if len(setup.teams) < len(setup.sides) else "side"
    yield MissionLine("end", f"The last {contestant} with units in the battle wins.")
    last = mechanics_of(setup).last_round(view)
    if _is_decided_by(setup, last):
        return  # the points are never counted
    score = f"{team_score(view, side)} to {best_enemy_score(view, side)}" if side in setup.side_ids else None
    yield MissionLine("end", f"After round {last}, the {contestant} with the most points wins.", score)
    yield MissionLine("end", TIE_BREAK)
