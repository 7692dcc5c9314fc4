"""Who goes next: initiative, passing, and squads that an attack has drawn in."""

from game.engine.state import Step
from game.rulekit.rounds import pause_for_events
from game.rulekit.victory import settle_objectives
from game.rules.frames.units import FramesContext, FramesPosition, Squad, side_size


def waiting(position: FramesPosition) -> list[list[Squad]]:
    """Return the squads that have yet to go, lowest first. A player's own tied squads stand together."""
    sides = position.setup.side_ids
    ties = {
        side: (len(position.units_on_board(side)), side_size(position, side), sides.index(side))
        for side in sides
    }
    groups: dict[tuple[int, ...], list[Squad]] = {}
    for unit in position.occupants.values():
        if unit.can_be_drawn_in:
            groups.setdefault((unit.initiative, *ties[unit.side]), []).append(unit)
    return [groups[key] for key in sorted(groups)]


def next_squad(context: FramesContext) -> None:
    """Activate a squad that was drawn in, or else offer the turn to the lowest that has not passed."""
    if drawn := next((unit for unit in context.occupants.values() if unit.turn == "drawn in"), None):
        activate(context, drawn)
        context.push(Step("carry on", unit=drawn.id))
    elif groups := [group for group in waiting(context) if group[0].turn != "passed"]:
        for unit in groups[0]:
            context.update_unit(unit, turn="offered")
        context.push(Step("activation", groups[0][0].side, groups[0][0].id, number=int(len(groups) > 1)))
    else:
        context.push("clock")


def may_pass(step: Step) -> bool:
    """Return whether the squad that is offered the turn may pass, as the last cannot."""
    return bool(step.number)


def pass_the_turn(context: FramesContext) -> list[Squad]:
    return [
        context.update_unit(unit, turn="passed")
        for unit in context.occupants.values()
        if unit.turn == "offered"
    ]


def activate(context: FramesContext, unit: Squad) -> Squad:
    """Make a squad active. Passes are forgotten, since the offer then returns to the lowest."""
    for other in list(context.occupants.values()):
        if other.turn in ("offered", "passed") and other.id != unit.id:
            context.update_unit(other, turn="")
    return context.update_unit(unit, turn="active", went=1 + max(one.went for one in context.units.values()))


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
