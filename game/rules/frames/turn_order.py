"""Who goes next: initiative, passing, and squads that an attack has drawn in."""

from collections import defaultdict

from game.engine.state import Step
from game.rulekit.rounds import pause_for_events
from game.rulekit.victory import settle_objectives
from game.rules.frames.units import FramesContext, FramesPosition, Squad, side_size


def waiting(position: FramesPosition) -> list[list[Squad]]:
    """Return the squads that have yet to go, lowest first. A player's own tied squads stand together."""
    sides = position.setup.side_ids
    groups = defaultdict[tuple[int, str], list[Squad]](list)
    for unit in _with_turn(position, "", "offered", "passed"):
        groups[unit.initiative, unit.side].append(unit)
    counts = {side: len(position.occupants_of((side,))) for side in sides}
    are_level = len(set(counts.values())) < len(sides)  # sizes count only then, and are slow to add up
    ties = {
        side: (counts[side], side_size(position, side) if are_level else 0, sides.index(side))
        for side in sides
    }
    return [groups[key] for key in sorted(groups, key=lambda key: (key[0], ties[key[1]]))]


def next_squad(context: FramesContext) -> None:
    """Activate a squad that was drawn in, or else offer the turn to the lowest that has not passed."""
    if drawn := _with_turn(context, "drawn in"):
        activate(context, drawn[0])
        context.push(Step("carry on", unit=drawn[0].id))
    elif groups := [group for group in waiting(context) if group[0].turn != "passed"]:
        context.mark_units(groups[0], turn="offered")
        context.push(Step("activation", groups[0][0].side, groups[0][0].id, number=int(len(groups) > 1)))
    else:
        context.push("hazards", "clock")


def _with_turn(position: FramesPosition, *turns: str) -> list[Squad]:
    return [unit for unit in position.units.values() if unit.turn in turns and unit.at]


def may_pass(step: Step) -> bool:
    """Return whether the squad that is offered the turn may pass, as the last cannot."""
    return bool(step.number)


def pass_the_turn(context: FramesContext) -> list[Squad]:
    return context.mark_units(_with_turn(context, "offered"), turn="passed")


def activate(context: FramesContext, unit: Squad) -> Squad:
    """Make a squad active. Passes are forgotten, since the offer then returns to the lowest."""
    others = (other for other in _with_turn(context, "offered", "passed") if other.id != unit.id)
    context.mark_units(others, turn="")
    return context.update_unit(
        unit, turn="active", went=1 + max([one.went for one in context.units.values()])
    )


def carry_on(context: FramesContext) -> None:
    pause_for_events(context)
    if context.is_over:
        return
    settle_objectives(context)  # an exit or an event may have changed who stands by a station
    unit = context.units[context.step.unit]
    if unit.in_play and len(unit.actions) < context.tables.squad.actions:
        context.push(Step("activation", unit.side, unit.id))
    else:
        finish(context, unit)


def finish(context: FramesContext, unit: Squad) -> None:
    context.update_unit(unit, turn="gone")
    context.push("next squad")
