"""Carrying out the four actions."""

from game.board.grid import Cell, cell_name
from game.dice.sources import Roll
from game.engine.display import counted
from game.engine.marches import open_part
from game.engine.rounds import end_if_wiped_out, settle_objectives
from game.engine.state import Step
from game.rules.frames import attacks
from game.rules.frames.cover import shot_away
from game.rules.frames.movement import move_dice
from game.rules.frames.units import DEFENSE, FramesPlay, Squad


def spend(play: FramesPlay, unit: Squad, action: str) -> Squad:
    return play.change(unit, actions=(*play.units[unit.id].actions, action))


def defend(play: FramesPlay, unit: Squad) -> None:
    unit = spend(play, unit, DEFENSE)
    play.say(
        unit, f" takes Defense, for a Defense Value of {attacks.defense_value(play, unit).total} this round."
    )


def _fade_spot(play: FramesPlay, unit: Squad) -> None:
    play.change(unit, spot=max(play.units[unit.id].spot - play.tables.spot.fades, 0))


def roll_to_move(play: FramesPlay, unit: Squad, gamble: bool) -> None:
    dice = move_dice(play, unit, gamble)
    play.rolls_for(unit)
    budget = play.dice.roll(Roll("Move" + f" (at least {dice.at_least})" * (not gamble), dice, unit.side))
    play.say(unit, f" may move {budget}.")
    play.then(Step("rolled move", unit.side, unit.id, number=budget))


def move(play: FramesPlay, unit: Squad, ordered: tuple[Cell, ...]) -> None:
    path = open_part(play, unit, ordered)
    unit = play.move(unit, path)
    play.say(
        unit,
        f" {'moves to' if path == ordered else 'finds its way closed, and stops at'} {cell_name(unit.cell)}.",
    )
    _fade_spot(play, unit)
    settle_objectives(play)


def stay(play: FramesPlay, unit: Squad) -> None:
    """Finish a Move action where it began, which lowers the squad's spot as any move does."""
    play.say(unit, " shifts about to shake off spot." if unit.spot else " stays where it is.")
    _fade_spot(play, unit)


def declare_attack(play: FramesPlay, unit: Squad, target: Squad) -> None:
    if target.can_be_drawn_in:
        play.say(unit, " turns on ", play.change(target, turn="drawn in"), ", which is drawn in.")
        play.then(Step("drawn in", target.side, target.id, unit.id))
    play.then(Step("attack", unit=unit.id, target=target.id))


def resolve_attack(play: FramesPlay) -> None:
    unit, target = play.units[play.step.unit], play.units[play.step.target]
    made, at_risk = attacks.attack(play, unit, target), attacks.cover_at_risk(play, unit, target)
    play.trace_fire(
        unit, target, "arc" if made.weapon == "artillery" else "clash" if made.weapon == "melee" else "direct"
    )
    lost, wrecked = attacks.roll_attack(made.salvo, target.frames, len(at_risk), unit.side, play.dice)
    verb = {"melee": " closes with ", "direct": " fires at ", "artillery": " shells "}[made.weapon]
    working = "; ".join(part.working() for part in (made.d6s, made.d8s, made.needs) if part.modifiers)
    play.say(
        unit,
        verb,
        target,
        f": {counted(lost, 'frame') if lost else 'no frame'} destroyed.",
        working=f"{working}.",
    )
    for cell in at_risk[:wrecked]:
        stack, gone = shot_away(play.land, cell)
        play.set_ground(cell, stack)
        play.say(f"The {' and '.join(gone)} at {cell_name(cell)} is shot away.")
    _fade_spot(play, target)
    if lost < target.frames:
        play.change(target, frames=target.frames - lost)
    else:
        play.say(target, " is destroyed.")
        play.remove(target, "destroyed", frames=0, spot=0, turn="")
        settle_objectives(play)
        end_if_wiped_out(play)


def spot(play: FramesPlay, unit: Squad, target: Squad) -> None:
    dice = attacks.spot_dice(unit)
    play.rolls_for(unit, " spotting ", target)
    gained = attacks.roll_spot(dice.total, target.frames, unit.side, play.dice)
    target = play.change(target, spot=target.spot + gained)
    play.say(
        unit, " spots ", target, f": {gained} gained, for spot {target.spot}.", working=f"{dice.working()}."
    )
