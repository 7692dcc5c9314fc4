"""The sides of a random battle, their teams and their forces."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from game.board.board import Board
from game.board.grid import Grid
from game.engine.setup import Setup, Side, Tables
from game.engine.state import Unit
from game.errors import BadInput
from game.files.base.validate import convert
from game.files.forces import force_from
from game.files.scenario.reader import make_unit
from game.generate.plan import ATTACK, BREAKTHROUGH, CONVOY, FREE_FOR_ALL, MEETING, RAID, BattlePlan
from game.generate.recipes import SMALL_FORCE, Recipe, recipe_for
from game.plugin.ruleset import RuleSet, forces_of

SIDE_IDS = "blue", "red", "green", "purple", "yellow", "crimson"
_MOST_FORCES_DRAWN = 2000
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

Entries = list[dict[str, Any]]


class Army(NamedTuple):
    side: Side
    entries: Entries  # without id, side or place
    units: list[Unit]  # one made from each, to try the ground with
    force: Any  # under rules that have force files
    convoy: int = 0  # how many of the first entries are in the convoy
    reserves: int = 0  # and how many of the last are reserves

    @property
    def present(self) -> int:
        return len(self.entries) - self.reserves


def parties(armies: Sequence[Army]) -> list[list[Army]]:
    """Return the armies of each team."""
    teams: dict[str, list[Army]] = {}
    for army in armies:
        teams.setdefault(army.side.team or army.side.id, []).append(army)
    return list(teams.values())


def raise_armies(
    rules: RuleSet[Any, Any], tables: Tables, plan: BattlePlan, small: bool, random: Random
) -> list[Army]:
    """Return each side with its force. A `small` one has four to six units, whatever the rules expect."""
    recipe, mission = recipe_for(rules), plan.mission_played
    sides, recruiter = _sides(recipe, plan, random), _Recruiter(rules, tables, random)
    if (mission, plan.sides, plan.force_size) == (MEETING, 2, None) and not (small and plan.mission):
        drawn = [recruiter.usual(SMALL_FORCE if small else recipe.units)] * 2
    else:
        sizes = _force_sizes(recipe, plan, small)
        by_size = {size: recruiter.sized(size) for size in dict.fromkeys(sizes)}
        drawn = [by_size[size] for size in sizes]
    armies = []
    for number, (side, (entries, data)) in enumerate(zip(sides, drawn, strict=True)):
        force = force_from({**data, "name": side.name}, tables) if data else None
        army = Army(side, entries, recruiter.units(entries, force), force)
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
    cuts = [0, *(cut for cut in range(1, len(entries)) if entries[cut] != entries[cut - 1])]
    return min(cuts, key=lambda cut: abs(sum(weights[:cut]) - share * sum(weights)))


class _Recruiter:
    """Draws forces, as entries and any force file's data. None has ships, as no river is fair to all."""

    def __init__(self, rules: RuleSet[Any, Any], tables: Tables, random: Random) -> None:
        self._rules, self._tables, self._random, self._support = rules, tables, random, forces_of(rules)

    def usual(self, numbers: tuple[int, int]) -> tuple[Entries, dict[str, Any] | None]:
        (fewest, most), (data, force) = numbers, self._force_file()
        for _ in range(_MOST_FORCES_DRAWN):
            entries = self._support.random_entries(self._random)
            if fewest <= len(entries) <= most and self._on_land(entries, force):
                return entries, data
        raise BadInput(f"The {self._rules.name} rules made no random force of {fewest} to {most} land units.")

    def sized(self, count: int) -> tuple[Entries, dict[str, Any] | None]:
        if self._support.sized_force:
            return self._support.sized_force(self._random, count)
        (data, force), entries = self._force_file(), Entries()
        for _ in range(_MOST_FORCES_DRAWN):
            drawn = self._support.random_entries(self._random)
            entries += [entry for entry in drawn if self._on_land([entry], force)]
            if len(entries) >= count:
                return entries[:count], data
        raise BadInput(f"The {self._rules.name} rules made no random force of {count} land units.")

    def units(self, entries: Entries, force: Any) -> list[Unit]:
        written = (
            convert({"id": "-", "side": "blue", **one}, self._rules.schema.entry_type) for one in entries
        )
        return [make_unit(self._bare_setup(force), entry, None, ()) for entry in written]

    def _bare_setup(self, force: Any) -> Setup[Any, Any]:
        board, sides = Board.blank(Grid.SQUARE, 1, 1), (Side("blue"), Side("red"))
        return Setup(self._rules, self._tables, board, sides, self._tables.rounds, forces={"blue": force})

    def _on_land(self, entries: Entries, force: Any) -> bool:
        grass, why_blocked = self._bare_setup(force).landscape(), self._rules.mechanics.why_blocked
        return not any(why_blocked(grass, unit, (0, 0)) for unit in self.units(entries, force))

    def _force_file(self) -> tuple[dict[str, Any] | None, Any]:
        """Return the data of a force without warnings, and the force; Nones if there are no force files."""
        if self._support.random_force is None:
            return None, None
        for _ in range(_MOST_FORCES_DRAWN):
            data = self._support.random_force(self._random)
            if not (force := force_from({**data, "name": "-"}, self._tables)).warnings:
                return data, force
        raise BadInput(f"The {self._rules.name} rules made no random force without warnings.")
