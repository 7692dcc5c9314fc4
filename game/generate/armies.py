"""The sides of a random battle, their teams and their forces."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from game.engine.setup import Side, Tables
from game.engine.state import Unit
from game.files.forces import force_from
from game.generate.plan import ATTACK, BREAKTHROUGH, CONVOY, FREE_FOR_ALL, MEETING, RAID, BattlePlan
from game.generate.recipes import SMALL_FORCE, Recipe, recipe_for
from game.generate.recruiter import Entries, Recruiter
from game.plugin.army_builder import entries_of
from game.plugin.ruleset import RuleSet

SIDE_IDS = "blue", "red", "green", "purple", "yellow", "crimson"
_TEAMS = {
    MEETING: ("alliance", "coalition"),
    ATTACK: ("attackers", "defenders"),
    BREAKTHROUGH: ("attackers", "defenders"),
    CONVOY: ("escort", "ambushers"),
    RAID: ("raiders", "garrison"),
}
# The share of the defenders that starts off the board, unless the recipe says. It evens out the mission.
_IN_RESERVE = {ATTACK: 0.4, BREAKTHROUGH: 0.4, CONVOY: 0.4, RAID: 0.6}
_IN_CONVOY = 0.4


class SideForce(NamedTuple):
    """A side of a random battle, and its army before that is placed."""

    side: Side
    entries: Entries  # without id, side or place
    units: list[Unit]  # one made from each, to try the ground with
    force: Any  # under rules that have force files
    convoy: int = 0  # how many of the first entries are in the convoy
    reserves: int = 0  # and how many of the last are reserves

    @property
    def present(self) -> int:
        return len(self.entries) - self.reserves


def teams_of(armies: Sequence[SideForce]) -> list[list[SideForce]]:
    """Return the armies of each team."""
    teams: dict[str, list[SideForce]] = {}
    for army in armies:
        teams.setdefault(army.side.team or army.side.id, []).append(army)
    return list(teams.values())


def raise_armies(
    rules: RuleSet[Any, Any], tables: Tables, plan: BattlePlan, small: bool, random: Random
) -> list[SideForce]:
    """Return each side with its force. A `small` one has four to six units, whatever the rules expect."""
    recipe, mission = recipe_for(rules), plan.mission_played
    sides, recruiter = _sides(recipe, plan, random), Recruiter(rules, tables, random)
    if plan.armies:
        drawn = [(entries_of(army), army.force) for army in plan.armies]
    elif (mission, plan.sides, plan.force_size) == (MEETING, 2, None) and not (small and plan.mission):
        drawn = [recruiter.usual(SMALL_FORCE if small else recipe.units)] * 2
    else:
        sizes = _force_sizes(recipe, plan, small)
        by_size = {size: recruiter.sized(size) for size in dict.fromkeys(sizes)}
        drawn = [by_size[size] for size in sizes]
    armies = []
    for number, (side, (entries, data)) in enumerate(zip(sides, drawn, strict=True)):
        force = force_from({**data, "name": side.name}, tables) if data else None
        army = SideForce(side, entries, recruiter.units(entries, force), force)
        if number % 2 and mission in _IN_RESERVE:
            strengths = [rules.mechanics.strength(unit) for unit in army.units]
            share = recipe.reserves.get(mission, _IN_RESERVE[mission])
            army = army._replace(reserves=_share_of(entries[::-1], strengths[::-1], share))
        elif number == 0 and mission == CONVOY:
            army = army._replace(convoy=max(_share_of(entries, [1] * len(entries), _IN_CONVOY), 1))
        armies.append(army)
    return armies


def _sides(recipe: Recipe, plan: BattlePlan, random: Random) -> list[Side]:
    """Return the sides. Where there are two teams, they take turns in the list."""
    names = random.sample(recipe.armies, 2)
    others = [name for name in (*recipe.armies, *recipe.more_armies) if name not in names]
    names += random.sample(others, min(plan.sides - 2, len(others)))
    names += [side.capitalize() for side in SIDE_IDS[len(names) : plan.sides]]
    teams = _TEAMS.get(plan.mission_played) if plan.sides > 2 else None
    return [Side(SIDE_IDS[n], name, team=teams[n % 2] if teams else "") for n, name in enumerate(names)]


def _force_sizes(recipe: Recipe, plan: BattlePlan, small: bool) -> list[int]:
    """Return each side's number of units. A team of fewer sides has larger forces, to be a match."""
    fewest, most = recipe.force_sizes
    size = plan.force_size or max(SMALL_FORCE[0] if small else recipe.usual_force, fewest)
    if plan.mission_played == FREE_FOR_ALL:
        return [size] * plan.sides
    fewer = plan.sides // 2
    total = size * (plan.sides - fewer)
    shares = [min(len(range(number, total, fewer)), most) for number in range(fewer)]
    return [shares[number // 2] if number % 2 else size for number in range(plan.sides)]


def _share_of(entries: Entries, weights: Sequence[int], share: float) -> int:
    """Return how many of the first entries weigh nearest to a share: never all, nor part of a group."""
    kinds = [entry | {"name": ""} for entry in entries]
    cuts = [0, *(cut for cut in range(1, len(kinds)) if kinds[cut] != kinds[cut - 1])]
    return min(cuts, key=lambda cut: abs(sum(weights[:cut]) - share * sum(weights)))
