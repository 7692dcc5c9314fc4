"""Forces bought with points."""

from collections.abc import Callable
from random import Random
from typing import Any

from game.engine.setup import Tables
from game.errors import BadInput
from game.generate.names import unit_name
from game.generate.recipes import recipe_for
from game.generate.recruiter import Recruiter
from game.plugin.campaign_support import Army, Veteran
from game.plugin.ruleset import RuleSet, forces_of

_MOST_DRAWS = 60
_NEAR_ENOUGH = 0.98


def price_under(rules: RuleSet[Any, Any]) -> Callable[[dict[str, Any], dict[str, Any] | None, Any], int]:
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
    price, recipe, recruiter = price_under(rules), recipe_for(rules), Recruiter(rules, tables, random)
    (fewest, most), count = recipe.force_sizes, recipe.usual_force
    drawn, seen = [], list[int]()
    for _ in range(_MOST_DRAWS):
        entries, force = recruiter.sized(min(max(count, fewest), most))
        prices = [price(entry, force, tables) for entry in entries]
        seen += prices
        count = round(points * len(seen) / sum(seen) + random.uniform(-1, 1))
        whole = len(entries)
        while len(prices) > 1 and sum(prices) > points:
            prices.pop()
        # Best is one that can be paid for, then one that is whole, as a cut may break up a group.
        spent, is_whole = sum(prices), len(prices) == whole
        drawn.append(((spent <= points, is_whole, -abs(points - spent)), entries[: len(prices)], force))
        if is_whole and _NEAR_ENOUGH * points <= spent <= points:
            break
    _, entries, force = max(drawn, key=lambda one: one[0])
    names = [unit_name(recipe, entry, number) for number, entry in enumerate(entries, 1)]
    units = (
        Veteran(f"unit-{number}", entry | {"name": name} if name else dict(entry))
        for number, (entry, name) in enumerate(zip(entries, names, strict=True), 1)
    )
    return Army(tuple(units), force=force)
