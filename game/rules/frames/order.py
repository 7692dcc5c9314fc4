"""Who goes next: initiative, passing, and squads that an attack has drawn in."""

from game.engine.state import Step
from game.rules.frames.units import Field, FramesPlay, Squad, side_size


def waiting(field: Field) -> list[list[Squad]]:
    """The squads that have yet to go, lowest first. A player's own tied squads stand together."""
    sides = field.setup.side_ids
    ties = {side: (len(field.friends(side)), side_size(field, side), sides.index(side)) for side in sides}
    groups: dict[tuple[int, ...], list[Squad]] = {}
    for unit in field.occupants.values():
        if unit.can_be_drawn_in:
            groups.setdefault((unit.initiative, *ties[unit.side]), []).append(unit)
    return [groups[key] for key in sorted(groups)]


def next_squad(play: FramesPlay) -> None:
    """A squad that was drawn in goes first. Otherwise the offer goes to the lowest that has not passed."""
    if drawn := next((unit for unit in play.occupants.values() if unit.turn == "drawn in"), None):
        activate(play, drawn)
        play.then(Step("carry on", unit=drawn.id))
    elif groups := [group for group in waiting(play) if group[0].turn != "passed"]:
        for unit in groups[0]:
            play.change(unit, turn="offered")
        play.then(Step("activation", groups[0][0].side, groups[0][0].id, number=int(len(groups) > 1)))
    else:
        play.then("clock")


def may_pass(step: Step) -> bool:
    """The last squad cannot."""
    return bool(step.number)


def pass_the_turn(play: FramesPlay) -> list[Squad]:
    return [play.change(unit, turn="passed") for unit in play.occupants.values() if unit.turn == "offered"]


def activate(play: FramesPlay, unit: Squad) -> Squad:
    """After each activation the offer returns to the lowest, so passes are forgotten."""
    for other in list(play.occupants.values()):
        if other.turn in ("offered", "passed") and other.id != unit.id:
            play.change(other, turn="")
    return play.change(unit, turn="active", went=1 + max(one.went for one in play.units.values()))


def carry_on(play: FramesPlay) -> None:
    unit = play.units[play.step.unit]
    if len(unit.actions) < play.tables.squad.actions:
        play.then(Step("activation", unit.side, unit.id))
    else:
        finish(play, unit)


def finish(play: FramesPlay, unit: Squad) -> None:
    play.change(unit, turn="gone")
    play.then("next squad")
