"""What a random battle is to be: its mission, its sides and the size of their forces."""

from math import sqrt
from typing import Any, NamedTuple

from game.engine.setup import MOST_SIDES
from game.errors import BadInput, did_you_mean
from game.generate.recipes import recipe_for
from game.plugin.campaign_support import Army
from game.plugin.ruleset import RuleSet

MEETING, ATTACK, BREAKTHROUGH = "meeting", "attack-and-defend", "breakthrough"
CONVOY, RAID, FREE_FOR_ALL = "convoy", "raid", "free-for-all"
MISSIONS = MEETING, ATTACK, BREAKTHROUGH, CONVOY, RAID, FREE_FOR_ALL
_OTHER_NAMES = {
    MEETING: ("meetingengagement", "encounter"),
    ATTACK: ("attack", "defend", "attackdefend", "attackanddefence", "attackanddefense", "assault"),
    BREAKTHROUGH: ("breakthru", "breakout"),
    CONVOY: ("escort",),
    FREE_FOR_ALL: ("ffa", "free4all"),
}
_FORCE_SCALES = {"small": 0.6, "usual": 1, "normal": 1, "medium": 1, "large": 2, "huge": 3}


class BattlePlan(NamedTuple):
    """What is asked for. With nothing, it is two sides that fight over objectives, with no events."""

    mission: str | None = None
    sides: int = 2
    force_size: int | None = None  # units on a side
    points: int | None = None  # for each side that has no army, in place of a force size
    armies: tuple[Army, ...] = ()  # of the first sides. Without points, the rest match the first

    @property
    def has_points(self) -> bool:
        return self.points is not None or bool(self.armies)

    @property
    def mission_played(self) -> str:
        return self.mission or (MEETING if self.sides == 2 else FREE_FOR_ALL)


def mission_named(typed: str) -> str:
    """Return the mission that is meant, whatever the case, spacing and punctuation. Raises BadInput."""
    letters = "".join(filter(str.isalnum, typed.casefold()))
    for mission in MISSIONS:
        if letters in (mission.replace("-", ""), *_OTHER_NAMES.get(mission, ())):
            return mission
    raise BadInput(f'There is no mission "{typed}". {did_you_mean(typed, MISSIONS)}')


def force_size_named(rules: RuleSet[Any, Any], typed: str) -> int:
    """Return the units on a side for a number, or a word such as "large". Raises BadInput."""
    word = typed.strip().casefold()
    if word.isdecimal() and len(word) < 10:
        return int(word)
    if word not in _FORCE_SCALES:
        raise BadInput(
            f'"{typed}" is not a force size. Give a number of units, or small, usual, large or huge.'
        )
    return _scaled_force(rules, _FORCE_SCALES[word])


def force_size_for(rules: RuleSet[Any, Any], size: tuple[int, int], sides: int = 2) -> int:
    """Return the units on a side that suit a map: its length and breadth grow with the force."""
    across, down = usual_size(rules, BattlePlan(sides=sides))
    return _scaled_force(rules, sqrt(size[0] * size[1] / (across * down)))


def _scaled_force(rules: RuleSet[Any, Any], scale: float) -> int:
    recipe = recipe_for(rules)
    fewest, most = recipe.force_sizes
    return min(max(round(recipe.usual_force * scale), fewest), most)


def usual_size(rules: RuleSet[Any, Any], plan: BattlePlan | None = None) -> tuple[int, int]:
    """Return the size of map that suits a plan. It is squarer for many sides, and larger for many units."""
    recipe, plan = recipe_for(rules), plan or BattlePlan()
    across, down = recipe.size
    if plan.sides > 2:
        down = max(down, across - 2)
    units = plan.sides * (plan.force_size or recipe.usual_force)
    scale = sqrt(max(units / (4 * recipe.usual_force), 1))
    return round(across * scale), round(down * scale)


def check_plan(rules: RuleSet[Any, Any], plan: BattlePlan) -> None:
    """Refuse a number of sides, a force size or points that are out of range."""
    if not 2 <= plan.sides <= MOST_SIDES:
        raise BadInput(f"A battle has from 2 to {MOST_SIDES} sides, so it cannot have {plan.sides}.")
    fewest, most = recipe_for(rules).force_sizes
    if plan.force_size is not None and not fewest <= plan.force_size <= most:
        raise BadInput(
            f"A random force under the {rules.name} rules has from {fewest} to {most} units, so it cannot "
            f"have {plan.force_size}."
        )
    fewest, most = recipe_for(rules).points
    if plan.points is not None and not fewest <= plan.points <= most:
        raise BadInput(
            f"A random force under the {rules.name} rules costs from {fewest:,} to {most:,} points, so it "
            f"cannot cost {plan.points:,}."
        )
    if plan.has_points and plan.force_size is not None:
        raise BadInput("Give either points or a force size, not both.")
    if len(plan.armies) > plan.sides or not all(army.units for army in plan.armies):
        raise BadInput("Each army needs a side of its own, and at least one unit.")
