"""Rolling fire, and taking men and characters off the field."""

from collections.abc import Sequence

from game.engine.checks import Check
from game.engine.display import counted
from game.engine.rounds import nearest_free_cell
from game.engine.state import Unit
from game.rules.squads import morale
from game.rules.squads.fire import Shot, at_character, at_squad
from game.rules.squads.units import KNOCKED_OUT, SquadsPlay, Troops, gives_support_fire
from game.rules.squads.wounds import Body

Tests = dict[str, dict[str, Check]]  # for each squad, its casualty tests by their causes


def men_down(count: int) -> str:
    return f"{counted(count, 'man', 'men') if count else 'nobody'} knocked out"


def wounds_in_words(before: Body, after: Body) -> str:
    changes = [
        f"{name} {old} to {new}"
        for name, old, new in zip(Body._fields, before, after, strict=True)
        if old != new
    ]
    return ", ".join(changes) or "no wound"


def fire_together(
    play: SquadsPlay, shots: Sequence[Shot], verb: str = " fires at ", hand_to_hand: bool = False
) -> Tests:
    """Roll every shot, and only then land the losses. Returns the tests that are now due."""
    lost: dict[str, int] = {}
    bodies: dict[str, Body] = {}
    for shot in shots:
        target = play.units[shot.target.id]
        play.trace_fire(shot.unit, target, "direct")
        if target.body is None or target.unhurt is None:
            count = at_squad(shot.volley, play.dice)
            lost[target.id], result = lost.get(target.id, 0) + count, men_down(count)
        else:
            before = bodies.get(target.id, target.body)
            bodies[target.id] = at_character(shot.volley, target.unhurt, before, play.dice)
            result = wounds_in_words(before, bodies[target.id])
        words: list[str | Unit] = [shot.unit, verb, target, f": {result}."]
        play.say(*words, working=shot.working())
        if not hand_to_hand:
            _note_fire(play, shot)
    for name, body in bodies.items():
        wound_character(play, play.units[name], body)
    return lose_men(play, lost)


def _note_fire(play: SquadsPlay, shot: Shot) -> None:
    """Fire at a leading character goes past the ears of the squad too."""
    target = play.units[shot.target.aboard or shot.target.id]
    play.change(
        target,
        fired_on_by=tuple(dict.fromkeys((*target.fired_on_by, shot.unit.id))),
        support_fire=target.support_fire or gives_support_fire(play, shot.unit),
    )


def lose_men(play: SquadsPlay, losses: dict[str, int]) -> Tests:
    tests = {}
    for name, count in losses.items():
        unit = play.units[name]
        left = max(unit.men - count, 0)
        tests[name] = morale.casualty_tests(play, unit, left)
        if left:
            play.change(unit, men=left)
        else:
            play.say(unit, " has nobody left standing.")
            leave_the_field(play, unit, KNOCKED_OUT, men=0)
    return tests


def wound_character(play: SquadsPlay, unit: Troops, body: Body) -> None:
    if not body.fate:
        play.change(unit, body=body)
        return
    play.say(unit, f" is {body.fate}.")
    if unit.aboard:
        play.change(
            play.units[unit.aboard], mourns_until=play.round + play.tables.morale.leader_fallen_rounds
        )
    leave_the_field(play, unit, body.fate, body=body, men=0)


def leave_the_field(play: SquadsPlay, unit: Troops, fate: str, **fields: object) -> None:
    """Characters who were with a squad stay behind, in its cell or the nearest free one."""
    unit = play.units[unit.id]
    cell = play.cell_of(unit)
    unlock(play, unit)
    riders = [play.change(rider, aboard="") for rider in play.riders(unit)]
    play.remove(unit, fate, broken=False, **fields)
    for rider in riders:
        if (place := nearest_free_cell(play, rider, cell)) is None:
            play.remove(rider, fate)
        else:
            play.change(rider, at=place)


def unlock(play: SquadsPlay, unit: Troops) -> None:
    for one in (unit, play.units[unit.locked_with]) if unit.locked_with else ():
        play.change(one, locked_with="", defending=False)
