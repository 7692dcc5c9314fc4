"""Carrying out the four actions."""

from game.board.grid import Cell, cell_name
from game.dice.sources import Roll
from game.engine.events import Attacked, Lost
from game.engine.state import Step
from game.engine.wording import counted
from game.rulekit.sealed_moves import move_until_stopped
from game.rulekit.victory import end_if_wiped_out, settle_objectives
from game.rules.frames import attacks
from game.rules.frames.cover import shot_away
from game.rules.frames.move_costs import move_dice
from game.rules.frames.units import DEFENSE, FramesContext, Squad


def spend(context: FramesContext, unit: Squad, action: str) -> Squad:
    return context.update_unit(unit, actions=(*context.units[unit.id].actions, action))


def defend(context: FramesContext, unit: Squad) -> None:
    unit = spend(context, unit, DEFENSE)
    context.log(
        unit,
        f" takes Defense, for a Defense Value of {attacks.defense_value(context, unit).total} this round.",
    )


def _fade_spot(context: FramesContext, unit: Squad) -> None:
    context.update_unit(unit, spot=max(context.units[unit.id].spot - context.tables.spot.fades, 0))


def roll_to_move(context: FramesContext, unit: Squad, gamble: bool) -> None:
    dice = move_dice(context, unit, gamble)
    context.rolls_for(unit)
    budget = context.dice.roll(
        Roll("Move" + (f" (at least {dice.at_least})" if not gamble else ""), dice, unit.side)
    )
    context.log(unit, f" may move {budget}.")
    context.push(Step("rolled move", unit.side, unit.id, number=budget))


def move(context: FramesContext, unit: Squad, ordered: tuple[Cell, ...]) -> None:
    unit = move_until_stopped(context, unit, ordered)
    _fade_spot(context, unit)
    settle_objectives(context)


def stay(context: FramesContext, unit: Squad) -> None:
    """Finish a Move action where it began, which lowers the squad's spot as any move does."""
    context.log(unit, " shifts about to shake off spot." if unit.spot else " stays where it is.")
    _fade_spot(context, unit)


def declare_attack(context: FramesContext, unit: Squad, target: Squad) -> None:
    if target.can_be_drawn_in:
        context.log(unit, " turns on ", context.update_unit(target, turn="drawn in"), ", which is drawn in.")
        context.push(Step("drawn in", target.side, target.id, unit.id))
    context.push(Step("attack", unit=unit.id, target=target.id))


def resolve_attack(context: FramesContext) -> None:
    unit, target = context.units[context.step.unit], context.units[context.step.target]
    made, at_risk = attacks.attack(context, unit, target), attacks.cover_at_risk(context, unit, target)
    context.trace_fire(
        unit, target, "arc" if made.weapon == "artillery" else "clash" if made.weapon == "melee" else "direct"
    )
    lost, wrecked = attacks.roll_attack(made.salvo, target.frames, len(at_risk), unit.side, context.dice)
    verb = {"melee": " closes with ", "direct": " fires at ", "artillery": " shells "}[made.weapon]
    working = "; ".join(part.working() for part in (made.d6s, made.d8s, made.needs) if part.modifiers)
    context.log(
        unit,
        verb,
        target,
        f": {counted(lost, 'frame') if lost else 'no frame'} destroyed.",
        working=f"{working}.",
        event=Attacked((unit.id,), target.id, lost),
    )
    for cell in at_risk[:wrecked]:
        stack, gone = shot_away(context.land, cell)
        context.set_ground(cell, stack)
        context.log(f"The {' and '.join(gone)} at {cell_name(cell)} is shot away.", rule="terrain")
    _fade_spot(context, target)
    if lost < target.frames:
        context.update_unit(target, frames=target.frames - lost)
    else:
        context.log(target, " is destroyed.", event=Lost(target.id))
        context.remove_unit(target, "destroyed", frames=0, spot=0, turn="")
        settle_objectives(context)
        end_if_wiped_out(context)


def spot(context: FramesContext, unit: Squad, target: Squad) -> None:
    dice = attacks.spot_dice(unit)
    context.rolls_for(unit, " spotting ", target)
    gained = attacks.roll_spot(dice.total, target.frames, unit.side, context.dice)
    target = context.update_unit(target, spot=target.spot + gained)
    context.log(
        unit,
        " spots ",
        target,
        f": {gained} gained, for spot {target.spot}.",
        working=f"{dice.working()}.",
        rule="spot",
    )
