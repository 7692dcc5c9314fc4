"""Carrying out the four actions."""

from collections.abc import Mapping

from game.board.grid import Cell
from game.dice.sources import Roll
from game.engine.events import Attacked, Callout, Lost
from game.engine.log_redaction import Verb, cell_span
from game.engine.odds import ModifiedValue
from game.engine.state import Step
from game.engine.wording import counted
from game.rulekit.moves import move_until_stopped
from game.rulekit.victory import end_if_wiped_out, settle_objectives
from game.rules.frames import attacks
from game.rules.frames.cover import shot_away
from game.rules.frames.move_costs import move_dice
from game.rules.frames.units import DEFENSE, FramesContext, Squad


def spend(context: FramesContext, unit: Squad, action: str) -> Squad:
    return context.update_unit(unit, actions=(*context.units[unit.id].actions, action))


def defend(context: FramesContext, unit: Squad) -> None:
    unit = spend(context, unit, DEFENSE)
    value = attacks.defense_value(context, unit).total
    words = Verb(f" [takes] Defense, for a Defense Value of {value} this round.")
    context.log(unit, words, callouts=[Callout(unit.id, "Defends")])


def _fade_spot(context: FramesContext, unit: Squad) -> None:
    context.update_unit(unit, spot=max(context.units[unit.id].spot - context.tables.spot.fades, 0))


def roll_to_move(context: FramesContext, unit: Squad, gamble: bool) -> None:
    dice = move_dice(context, unit, gamble)
    context.rolls_for(unit)
    roll = Roll("Move" + (f" (at least {dice.at_least})" if not gamble else ""), dice, unit.side)
    budget = context.dice.roll(roll)
    context.log(unit, Verb(f" [rolls] a move of {budget}."), callouts=[Callout(unit.id, f"Move {budget}")])
    context.push(Step("rolled move", unit.side, unit.id, number=budget))


def move(context: FramesContext, unit: Squad, ordered: tuple[Cell, ...]) -> None:
    unit = move_until_stopped(context, unit, ordered)
    _fade_spot(context, unit)
    settle_objectives(context)


def stay(context: FramesContext, unit: Squad) -> None:
    """Finish a Move action where it began, which lowers the squad's spot as any move does."""
    context.log(unit, Verb(" [shifts] about to shake off the spotters." if unit.spot else " [stays] put."))
    _fade_spot(context, unit)


def declare_attack(context: FramesContext, unit: Squad, target: Squad) -> None:
    if target.can_be_drawn_in:
        words = Verb(", which [is] drawn in.")
        context.log(unit, Verb(" [turns] on "), context.update_unit(target, turn="drawn in"), words)
        context.push(Step("drawn in", target.side, target.id, unit.id))
    context.push(Step("attack", unit=unit.id, target=target.id))


def _reasons(value: ModifiedValue) -> str:
    return f" ({value.reasons()})" if value.reasons() else ""


def _dice_text(pool: ModifiedValue, sides: int) -> str:
    return f"{pool.total}d{sides}{_reasons(pool)}"


def resolve_attack(context: FramesContext) -> None:
    unit, target = context.units[context.step.unit], context.units[context.step.target]
    made, at_risk = attacks.attack(context, unit, target), attacks.cover_at_risk(context, unit, target)
    context.trace_fire(
        unit, target, "arc" if made.weapon == "artillery" else "clash" if made.weapon == "melee" else "direct"
    )
    lost, wrecked = attacks.roll_attack(made.salvo, target.frames, len(at_risk), unit.side, context.dice)
    verb = {"melee": " [closes] with ", "direct": " [fires] at ", "artillery": " [shells] "}[made.weapon]
    pools = [_dice_text(pool, sides) for pool, sides in ((made.d6s, 6), (made.d8s, 8)) if pool.total]
    context.log(
        unit,
        Verb(verb),
        target,
        f": {counted(lost, 'frame')} destroyed." if lost else ": no hits.",
        working=f"{' and '.join(pools)}, hitting on {made.needs.total}+{_reasons(made.needs)}.",
        event=Attacked((unit.id,), target.id, lost),
        callouts=[Callout.of_loss(target.id, lost, "Miss")],
    )
    for cell in at_risk[:wrecked]:
        stack, gone = shot_away(context.land, cell)
        context.set_ground(cell, stack)
        words = Verb(" [is] shot away.", several=len(gone) > 1)
        context.log(f"The {' and '.join(gone)} at ", cell_span(cell), words, rule="terrain")
    _fade_spot(context, target)
    lose_frames(context, {target.id: lost})


def lose_frames(context: FramesContext, losses: Mapping[str, int]) -> None:
    for name, lost in losses.items():
        unit = context.units[name]
        if lost < unit.frames:
            context.update_unit(unit, frames=unit.frames - lost)
        else:
            context.log(unit, Verb(" [is] destroyed."), event=Lost(name))
            context.remove_unit(unit, "destroyed", frames=0, spot=0, turn="")
    if any(context.units[name].fate for name in losses):
        settle_objectives(context)
        end_if_wiped_out(context)


def spot(context: FramesContext, unit: Squad, target: Squad) -> None:
    dice = attacks.spot_dice(unit)
    context.trace_fire(unit, target, "look")
    context.rolls_for(unit, " spotting ", target)
    gained = attacks.roll_spot(dice.total, target.frames, unit.side, context.dice)
    target = context.update_unit(target, spot=target.spot + gained)
    context.log(
        unit,
        Verb(" [spots] " if gained else " [fails] to spot "),
        target,
        Verb(f", raising [its] spot to {target.spot}.") if gained else ".",
        working=f"{_dice_text(dice, 6)}.",
        callouts=[
            Callout(target.id, f"Spotted +{gained}", "setback")
            if gained
            else Callout(target.id, "Not spotted", "miss")
        ],
        rule="spot",
    )
