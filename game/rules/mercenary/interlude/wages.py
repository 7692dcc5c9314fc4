"""Wages, which are due on setting out, and set Morale by the pay table."""

from msgspec.structs import replace

from game.plugin.campaign_support import Army, Homecoming
from game.rules.mercenary.force_file import UnitEntry
from game.rules.mercenary.interlude.company import (
    CONTRACTS,
    barracks_key,
    file_of,
    force_of_army,
    ids_under,
    with_changed_units,
)
from game.rules.mercenary.interlude.costs import unit_value
from game.rules.mercenary.tables import MercenaryTables


def pay_steps(tables: MercenaryTables) -> list[int]:
    """Return the steps of the pay table, in per cent of the usual salary, lowest first."""
    table = tables.morale
    return sorted(
        {0, *(rung.at for rung in table.pay_above), *(-min(rung.at, 100) for rung in table.pay_below)}
    )


def step_reached(pay: int, tables: MercenaryTables) -> int:
    """Return the step that pay counts as. Wages go by it too, so no pay between steps is a bargain."""
    return max((step for step in pay_steps(tables) if min(pay, 0) <= step <= max(pay, 0)), key=abs)


def next_step(pay: int, way: int, tables: MercenaryTables) -> int:
    """Return the step above (1) or below (-1) the one reached, or that one at the table's end."""
    steps = pay_steps(tables)
    return steps[min(max(steps.index(step_reached(pay, tables)) + way, 0), len(steps) - 1)]


def with_pay_stepped(army: Army, way: int, tables: MercenaryTables) -> Army:
    units = file_of(army).units
    return with_changed_units(
        army, {unit.id: replace(unit, pay=next_step(unit.pay, way, tables)) for unit in units}, tables
    )


def wage_of(unit: UnitEntry, is_fielded: bool, tables: MercenaryTables) -> int:
    table = tables.campaign
    salary = unit_value(unit, tables).total * table.salary / 100
    share = 100 if is_fielded else table.barracks_salary
    return round(salary * (100 + step_reached(unit.pay, tables)) * share / 10_000)


def wages_due(army: Army, tables: MercenaryTables) -> int:
    """Return the wages for the next battle. A company's first employer pays its usual salaries."""
    fielded, units = ids_under(force_of_army(army, tables), army.units), file_of(army).units
    wages = sum(wage_of(unit, unit.id in fielded, tables) for unit in units)
    if CONTRACTS in army.counts:
        return wages
    return max(wages - sum(wage_of(replace(one, pay=0), one.id in fielded, tables) for one in units), 0)


def set_out(army: Army, tables: MercenaryTables) -> Homecoming:
    """Pay the wages. Pay drops a step at a time until they can be paid, and at the lowest they are a debt."""
    promised = due = wages_due(army, tables)
    steps, lowest = 0, pay_steps(tables)[0]
    while due > max(army.funds, 0) and any(one.pay > lowest for one in file_of(army).units):
        army, steps = with_pay_stepped(army, -1, tables), steps + 1
        due = wages_due(army, tables)
    news = [f"Wages are {promised:,} credits."]
    if steps:
        drop = "a step" if steps == 1 else f"{steps} steps"
        news.append(
            f"The company cannot pay that, so pay drops {drop} to {due:,} credits, and Morale with it."
        )
    if due and due > army.funds:
        news.append(f"It will be {due - army.funds:,} credits in debt.")
    fielded = ids_under(force_of_army(army, tables), army.units)
    left_behind = {barracks_key(unit): 1 for unit in file_of(army).units if unit.id not in fielded}
    return Homecoming(replace(army, funds=army.funds - due, counts=army.counts | left_behind), tuple(news))
