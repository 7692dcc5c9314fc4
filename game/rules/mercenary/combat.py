"""Making an attack, and what comes of it."""

from game.board.grid import cell_name
from game.engine.events import Attacked, Callout, Lost, MoraleTested, Routed
from game.engine.log_redaction import Verb
from game.rulekit.moves import open_part
from game.rulekit.retreat import fall_back
from game.rulekit.victory import end_if_wiped_out
from game.rules.mercenary.attacks import (
    ROUTS_AT,
    THRESHOLDS,
    after_loss,
    attack,
    attacked_by,
    morale_check,
    roll_damage,
)
from game.rules.mercenary.move_costs import free_cells
from game.rules.mercenary.rosters import Weapon
from game.rules.mercenary.units import ROUTED, FieldedRoster, MercenaryContext


def make_attack(
    context: MercenaryContext, unit: FieldedRoster, weapon: Weapon, target: FieldedRoster
) -> None:
    made = attack(context, unit, weapon, target)
    context.trace_fire(unit, target, "clash" if weapon.range == "melee" else "direct")
    damage = roll_damage(made.blow.needs, made.blow.damage, made.blow.added, unit.side, context.dice)
    working = f"{weapon.name}. {made.check.working()}"
    lost = made.blow.loss(damage)
    if damage is not None:
        margin = context.dice.throws[0].value - made.check.needs
        parts = ", ".join(filter(None, (made.dice.reasons(), f"margin +{margin}", made.added.reasons())))
        working += f" Damage {damage} ({parts}) × {unit.troops} troops ÷ {made.blow.troops_per_loss}."
    context.log(
        unit,
        Verb(" [attacks] "),
        target,
        f": {lost} Endurance lost." if lost else ": a miss." if damage is None else ": a hit, but no harm.",
        working=working,
        event=Attacked((unit.id,), target.id, lost),
        callouts=[Callout.of_loss(target.id, lost, "Miss" if damage is None else "No harm")],
    )
    lose_endurance(context, attacked_by(context, target, unit), lost)
    end_if_wiped_out(context)


def lose_endurance(context: MercenaryContext, target: FieldedRoster, lost: int) -> None:
    hurt = after_loss(context, target, lost)
    context.update_unit(
        target,
        **{name: getattr(hurt, name) for name in ("endurance", "troops", "thresholds", "attacked_from")},
    )
    if not hurt.endurance:
        context.log(target, Verb(" [is] destroyed."), event=Lost(target.id))
        context.remove_unit(target, "destroyed")
    elif hurt.thresholds > target.thresholds:
        _check_morale(context, hurt)


def _check_morale(context: MercenaryContext, unit: FieldedRoster) -> None:
    """Check Morale, once however many thresholds the attack passed."""
    check = morale_check(context, unit)
    mark = f" [is] down to {THRESHOLDS[unit.thresholds - 1]} of [its] Endurance, and "
    context.rolls_for(unit)
    if check.passed(context.dice):
        context.log(unit, Verb(f"{mark}[holds]."), working=check.working(), event=MoraleTested(unit.id, True))
    elif unit.thresholds == ROUTS_AT:
        context.log(unit, Verb(f"{mark}[routs]."), working=check.working(), event=Routed(unit.id))
        context.remove_unit(unit, ROUTED)
    else:
        view = context.view(unit.side)
        way = open_part(
            context, unit, fall_back(view, unit, free_cells(view, unit, context.tables.move.driven_back))
        )
        where = f"[is] driven back to {cell_name(way[-1])}" if way else "[has] nowhere to fall back to"
        words = Verb(f"{mark}{where}. [It] [loses] [its] next attack.")
        event = MoraleTested(unit.id, False)
        callouts = [Callout(unit.id, "Driven back" if way else "Shaken", "setback")]
        context.log(unit, words, working=check.working(), event=event, callouts=callouts)
        context.update_unit(context.move(unit, way), shaken=True)
