"""Making an attack, and what comes of it."""

from game.board.grid import cell_name
from game.engine.forced_moves import fall_back
from game.engine.marches import open_part
from game.engine.rounds import end_if_wiped_out
from game.rules.mercenary.attacks import (
    ROUTS_AT,
    THRESHOLDS,
    after_loss,
    attack,
    attacked_by,
    morale_check,
    roll_damage,
)
from game.rules.mercenary.movement import free_cells
from game.rules.mercenary.rosters import Weapon
from game.rules.mercenary.units import MercenaryPlay, Troops


def make_attack(play: MercenaryPlay, unit: Troops, weapon: Weapon, target: Troops) -> None:
    made = attack(play, unit, weapon, target)
    play.trace_fire(unit, target, "clash" if weapon.range == "melee" else "direct")
    damage = roll_damage(made.blow.needs, made.blow.damage, made.blow.added, unit.side, play.dice)
    working = f"{weapon.name}. {made.check.working()}"
    lost = made.blow.loss(damage)
    if damage is not None:
        margin = play.dice.throws[0].value - made.check.needs
        parts = ", ".join(filter(None, (made.dice.reasons(), f"margin +{margin}", made.added.reasons())))
        working += f" Damage {damage} ({parts}) × {unit.troops} troops ÷ {made.blow.troops_per_loss}."
    play.say(
        unit,
        " attacks ",
        target,
        f": {'a miss' if damage is None else f'{lost} Endurance lost'}.",
        working=working,
    )
    hurt = after_loss(play, attacked_by(play, target, unit), lost)
    play.change(
        target,
        **{name: getattr(hurt, name) for name in ("endurance", "troops", "thresholds", "attacked_from")},
    )
    if not hurt.endurance:
        play.say(target, " is destroyed.")
        play.remove(target, "destroyed")
    elif hurt.thresholds > target.thresholds:
        _check_morale(play, hurt)
    end_if_wiped_out(play)


def _check_morale(play: MercenaryPlay, unit: Troops) -> None:
    """Once an attack, however many thresholds that passed."""
    check, mark = morale_check(play, unit), f" is down to {THRESHOLDS[unit.thresholds - 1]}, and "
    play.rolls_for(unit)
    if check.passed(play.dice):
        play.say(unit, f"{mark}holds.", working=check.working())
    elif unit.thresholds == ROUTS_AT:
        play.say(unit, f"{mark}routs.", working=check.working())
        play.remove(unit, "routed")
    else:
        view = play.view(unit.side)
        way = open_part(
            play, unit, fall_back(view, unit, free_cells(view, unit, play.tables.move.driven_back))
        )
        where = f"is driven back to {cell_name(way[-1])}" if way else "has nowhere to fall back to"
        play.say(unit, f"{mark}{where}. It loses its next attack.", working=check.working())
        play.change(play.move(unit, way), shaken=True)
