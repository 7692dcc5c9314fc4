"""Step 5: assaults, from the morale test to the fall back."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.display import counted
from game.engine.marches import open_part
from game.engine.options import Decision, Option
from game.engine.state import REFEREE, Command, Step
from game.engine.telling import Aside
from game.rules.squads import morale
from game.rules.squads.casualties import (
    Tests,
    fire_together,
    leave_the_field,
    lose_men,
    men_down,
    unlock,
    wound_character,
    wounds_in_words,
)
from game.rules.squads.fire import defensive_shot, knock_outs, throw_at_character
from game.rules.squads.melee import approach, beyond_assault, cannot_assault, clash, fighting, hits_taken
from game.rules.squads.movement import OnFoot, closed_to
from game.rules.squads.nerve import fall_back_to_cover, rout, take_casualty_tests, tested
from game.rules.squads.units import SURRENDERED, SquadsPlay, SquadsView, Troops, weapon_of
from game.rules.squads.wounds import wound

ASSAULT = "assault"


def _strike_off(play: SquadsPlay, unit: Troops, target: Troops) -> bool:
    """Use up the unit's order to assault the target, and say whether it had one."""
    order = play.order(unit, ASSAULT)
    if order is None or order.target != target.id:
        return False
    play.set_orders(unit.side, [other for other in play.orders(unit.side) if other is not order])
    return True


def _goes_in(play: SquadsPlay, unit: Troops) -> bool:
    if (check := morale.starting_assault(play, unit)) is None:
        play.say(unit, " goes in to the assault.")
        return True
    return tested(play, unit, check, "goes in to the assault", "will not assault, and stays")


def assault(play: SquadsPlay) -> None:
    unit, target = play.units[play.step.unit], play.units[play.step.target]
    if not _strike_off(play, unit, target) or unit.fate:
        return
    if why := cannot_assault(play, unit) or beyond_assault(play, unit, target):
        play.say("The assault by ", unit, " lapses.", Aside(f" {why}", (unit, target)))
        return
    if not _goes_in(play, unit):
        return
    mutual = not cannot_assault(play, target) and _strike_off(play, target, unit) and _goes_in(play, target)
    unit = play.move(unit, approach(play, unit, target) or ())
    if target.broken:
        _surrender(play, target)
        play.then(Step("take the cell", unit=unit.id, cell=target.cell))
        return
    pairs = [(target, unit), *[(unit, target)] * mutual]
    shots = [shot for one, other in pairs if (shot := defensive_shot(play, one, other))]
    tests = fire_together(play, shots, " fires at the oncoming ")
    standing = [one for one in (unit, target) if _stands(play, one, tests)]
    if len(standing) == 2:
        _fight(play, play.units[unit.id], play.units[target.id], defended=not mutual)
    elif mutual and standing:
        _overrun(play, standing[0], unit if standing[0] is target else target)


def _stands(play: SquadsPlay, unit: Troops, tests: Tests) -> bool:
    unit = play.units[unit.id]
    return not unit.fate and take_casualty_tests(play, unit, tests.get(unit.id, {}))


def _overrun(play: SquadsPlay, unit: Troops, target: Troops) -> None:
    """Of two squads that rushed each other, one has been stopped by fire."""
    if play.units[target.id].broken:
        _surrender(play, target)
    play.then(Step("take the cell", unit=unit.id, cell=target.cell))


def fight_on(play: SquadsPlay) -> None:
    """Units that drew last time roll again."""
    unit, target = play.units[play.step.unit], play.units[play.step.target]
    if unit.locked_with == target.id:
        unlock(play, unit)
        _fight(play, play.units[unit.id], play.units[target.id], target.defending)


def _fight(play: SquadsPlay, unit: Troops, target: Troops, defended: bool) -> None:
    ours, theirs = fighting(play, unit, False), fighting(play, target, defended)
    play.trace_fire(unit, target, "clash")
    outcome = clash(
        ours.total - theirs.total, ((unit.name, unit.side), (target.name, target.side)), play.dice
    )
    one, other = (
        throw.value + part.total for throw, part in zip(play.dice.throws[-2:], (ours, theirs), strict=True)
    )
    verb = {"win": " beats ", "draw": " draws with ", "lose": " is beaten by "}[outcome]
    play.say(unit, verb, target, f", {one} to {other}.", working=f"{ours.working()}; {theirs.working()}.")

    loser = {"win": target, "draw": None, "lose": unit}[outcome]
    beaten_characters = (
        [] if loser is None else [one for one in (loser, *play.riders(loser)) if one.is_character]
    )
    tests = _exchange_blows(play, unit, target, loser)
    if loser is None:
        if all([_stands(play, one, tests) for one in (unit, target)]):  # noqa: C419 - both test, whatever the first does
            play.change(unit, locked_with=target.id)
            play.change(target, locked_with=unit.id, defending=defended)
        return
    winner = unit if loser is target else target
    _after_defeat(play, play.units[loser.id])
    play.then(*(Step("escape", unit=one.id) for one in beaten_characters))
    if winner is unit or not defended:
        play.then(Step("take the cell", unit=winner.id, cell=loser.cell))
    play.then(Step("count the cost", unit=winner.id, number=winner.men))


def _exchange_blows(play: SquadsPlay, unit: Troops, target: Troops, loser: Troops | None) -> Tests:
    """Both sides' hits, from the units as they stood at the roll."""
    losses, parties = {}, {one.id: [one, *play.riders(one)] for one in (unit, target)}
    for one, other in ((target, unit), (unit, target)):
        for character in (member for member in parties[one.id] if member.is_character):
            if one is loser:
                _hit_character(
                    play, character, max(weapon_of(play, m).damage for m in parties[other.id]), other.side
                )
            else:
                blow = throw_at_character(play, other, character, loser is None)
                fire_together(play, [blow], " strikes at ", hand_to_hand=True)
        if not one.is_character:
            hits = hits_taken(play, one, one is loser)
            play.rolls_for("Hits on ", one)
            losses[one.id] = knock_outs(hits, play.tables.fire.knocked_out_up_to, other.side, play.dice)
            play.say(one, f" takes {counted(hits, 'hit')}: {men_down(losses[one.id])}.")
    return lose_men(play, losses)


def _hit_character(play: SquadsPlay, unit: Troops, damage: int, side: str) -> None:
    assert unit.body is not None
    assert unit.unhurt is not None
    play.rolls_for("A hit on ", unit)
    body = wound(unit.body, unit.unhurt, 1, damage, side, play.dice)
    play.say(unit, f" is hit: {wounds_in_words(unit.body, body)}.")
    wound_character(play, unit, body)


def _after_defeat(play: SquadsPlay, unit: Troops) -> None:
    """This one test stands for any that its losses would have called for."""
    if unit.fate or unit.is_character:
        return
    if tested(play, unit, morale.morale(play, unit), "keeps together in defeat", "goes to pieces in defeat"):
        fall_back_to_cover(play, unit)
    else:
        play.then(Step("surrender or rout", REFEREE, unit.id))


def _surrender_or_rout(view: SquadsView) -> Iterator[Option]:
    unit, land = view.units[view.asked.unit], view.land
    near = {unit.cell}
    for _ in range(view.tables.assault.surrender_range):
        near |= {cell for one in near for cell in land.board.neighbours(one)}
    refuge = any(
        land[cell].cover and not closed_to(land, unit, cell) for cell in near - view.occupants.keys()
    )
    calls = [Option("call", "It routs", choice="rout"), Option("call", "It surrenders", choice="surrender")]
    yield from calls if refuge else reversed(calls)


def _surrender(play: SquadsPlay, unit: Troops) -> None:
    play.say(unit, " surrenders.")
    leaders = play.riders(unit)
    leave_the_field(play, unit, SURRENDERED)
    if play.step.name == ASSAULT:  # after a fight they are already on the agenda
        play.then(*(Step("escape", unit=leader.id) for leader in leaders))


def _call(play: SquadsPlay, call: Command) -> None:
    (rout if call.choice == "rout" else _surrender)(play, play.units[play.step.unit])


SURRENDER_OR_ROUT = Decision(
    title="Referee's call",
    prompt=lambda view: f"Does {view.units[view.asked.unit].name} surrender or rout?",
    for_side={"call": _surrender_or_rout},
    carry_out=_call,
)


def escape(play: SquadsPlay) -> None:
    """A beaten character who is alone, or now left alone, falls back untested."""
    if (unit := play.units[play.step.unit]).at is not None:
        fall_back_to_cover(play, unit)


def take_the_cell(play: SquadsPlay) -> None:
    unit, cell = play.units[play.step.unit], play.step.cell
    steps = OnFoot.over(play.land).steps(unit.at) if unit.at else ()
    if cell is not None and cell in steps and open_part(play, unit, (cell,)):
        play.say(play.move(unit, (cell,)), " takes the ground.")


def count_the_cost(play: SquadsPlay) -> None:
    """The winner's casualty tests. `number` is how many men it had."""
    unit = play.units[play.step.unit]
    if not unit.fate:
        take_casualty_tests(
            play, unit, morale.casualty_tests(play, replace(unit, men=play.step.number), unit.men)
        )
