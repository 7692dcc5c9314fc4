"""Forces bought with points."""

from collections.abc import Callable
from random import Random
from typing import Any

from game.engine.setup import Tables
from game.errors import BadInput, FieldError
from game.generate.names import unit_name
from game.generate.plan import FREE_FOR_ALL, BattlePlan
from game.generate.recipes import recipe_for
from game.generate.recruiter import Entries, Recruiter
from game.plugin.army_builder import ArmyBuilder, UnitData, values_for_sale
from game.plugin.campaign_support import Army, ForceData, Veteran
from game.plugin.ruleset import RuleSet, forces_of

_MOST_DRAWS = 60
_NEAR_ENOUGH = 0.98


def price_under(rules: RuleSet[Any, Any]) -> Callable[[UnitData, ForceData | None, Any], int]:
    """Return a rule set's `price`. Raises BadInput if it has none."""
    if (price := forces_of(rules).price) is None:
        raise BadInput(f"The {rules.name} rules have no points values.")
    return price


def points_of(rules: RuleSet[Any, Any], tables: Tables, army: Army) -> int:
    price = price_under(rules)
    return sum(price(unit.entry, army.force, tables) for unit in army.units)


def random_army(rules: RuleSet[Any, Any], tables: Tables, points: int, random: Random) -> Army:
    """Return a force that costs these points or a little less, with the ids `unit-1` and so on.

    It has at least one unit, and no more than the rules' largest random force. Raises BadInput.
    """
    entries, force = _bought(rules, tables, points, random)
    names = [unit_name(recipe_for(rules), entry, number) for number, entry in enumerate(entries, 1)]
    return _army(
        [entry | {"name": name} if name else entry for entry, name in zip(entries, names, strict=True)], force
    )


def armies_for(
    rules: RuleSet[Any, Any], tables: Tables, plan: BattlePlan, random: Random
) -> tuple[Army, ...]:
    """Return each side's army: those that are given, then some of equal points, whose units have no names.

    A team of fewer sides has more points for each, to be a match.
    """
    armies = list(plan.armies) or [_army(*_bought(rules, tables, plan.points or 0, random))]
    points, fewer = plan.points or points_of(rules, tables, armies[0]), plan.sides // 2
    share = 1 if plan.mission_played == FREE_FOR_ALL else (plan.sides - fewer) / fewer
    for number in range(len(armies), plan.sides):
        armies.append(_army(*_bought(rules, tables, round(points * share) if number % 2 else points, random)))
    return tuple(armies)


def _army(entries: Entries, force: ForceData | None) -> Army:
    return Army(tuple(Veteran(f"unit-{n}", dict(entry)) for n, entry in enumerate(entries, 1)), force=force)


def _bought(
    rules: RuleSet[Any, Any], tables: Tables, points: int, random: Random
) -> tuple[Entries, ForceData | None]:
    """Draw forces of about the right size, and return the one that comes nearest to the points."""
    price, recipe = price_under(rules), recipe_for(rules)
    (fewest, most), count = recipe.force_sizes, recipe.usual_force
    drawn, seen = [], list[int]()
    for _ in range(_MOST_DRAWS):
        entries, force = _varied_force(rules, tables, min(max(count, fewest), most), random)
        prices = [price(entry, force, tables) for entry in entries]
        seen += prices
        count = round(points * len(seen) / sum(seen) + random.uniform(-1, 1))
        while len(prices) > 1 and sum(prices) > points:
            prices.pop()
        # Best is one that can be paid for, then one that is whole, as a cut may break up a group.
        spent, is_whole = sum(prices), len(prices) == len(entries)
        drawn.append(((spent <= points, is_whole, -abs(points - spent)), entries[: len(prices)], force))
        if is_whole and _NEAR_ENOUGH * points <= spent <= points:
            break
    return max(drawn, key=lambda one: one[0])[1:]


def _varied_force(
    rules: RuleSet[Any, Any], tables: Tables, count: int, random: Random
) -> tuple[Entries, ForceData | None]:
    support, recruiter = forces_of(rules), Recruiter(rules, tables, random)
    if support.varied_force:
        return support.varied_force(random, count)
    entries, force = recruiter.sized(count)
    if builder := support.builder:
        entries = [_nudged(builder, tables, entry, recruiter, random) for entry in entries]
    return entries, force


def _nudged(
    builder: ArmyBuilder[Any], tables: Tables, entry: UnitData, recruiter: Recruiter, random: Random
) -> UnitData:
    """Return a unit with one of its choices moved to the next value, if the rules allow that."""
    if not (choices := builder.kind_of(entry, [entry], tables).choices):
        return entry
    choice = random.choice(choices)
    values, value = list(values_for_sale(choice, is_veteran=False)), choice.read(entry)
    if value not in values or not 0 <= (place := values.index(value) + random.choice((-1, 1))) < len(values):
        return entry
    changed = choice.write(entry, values[place])
    try:
        recruiter.units([changed], None)
    except FieldError:
        return entry
    return changed
