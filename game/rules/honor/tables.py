"""The shape of rules.toml."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from game.board.grid import Cell
from game.board.terrain import Terrain, common_terrain
from game.board.terrain_map import TerrainMap
from game.dice.pools import MOST_DICE
from game.engine.setup import Count, Positive, Signed, Tables, TableSection
from game.plugin.campaign_kit import ByVerdict, RecruitTable, Share
from game.rulekit.points import Percent, PointsTable

Small = Annotated[int, Meta(ge=-20, le=20)]


class HonorTerrain(Terrain, frozen=True, kw_only=True):
    unused_keys = ("cover", "slow")

    rate: Small = 0
    doubles: bool = False
    road_cancels: bool = False  # the doubling
    durability: Signed = 0
    high_ground: Signed = 0  # more Durability against a lower attacker
    offense_dice: Small = 0
    shelter: bool = False  # a unit here may be attacked and still rest
    underground: bool = False  # immune and closed to artillery, and can collapse
    climbable: bool = False
    navigable: bool = False
    counts_as: str = ""  # adds nothing to a stack that already has this terrain


class AttackTable(TableSection, frozen=True):
    points_per_loss: Positive
    most_loss: Annotated[int, Meta(ge=1, le=100)]
    support_percent: Count
    flanking_percent: Count


class Artillery(TableSection, frozen=True):
    range: Positive
    charges: Count
    barrages_to_collapse: Positive
    survivors_one_in: Positive
    dice_without_guns: Annotated[int, Meta(ge=1, le=MOST_DICE)]


class Jets(TableSection, frozen=True):
    charges: Count


class Rest(TableSection, frozen=True):
    durability: Signed
    force: Count


class Points(PointsTable, frozen=True, kw_only=True):
    force: Percent  # for each doubling
    offense: Percent  # a pip
    durability: Percent
    movement: Percent
    abilities: dict[str, Percent]
    range: Percent  # a cell
    champion_die: Percent
    command_point: Percent


class Fame(TableSection, frozen=True):
    battle: ByVerdict
    defeated: Count
    fighting_die: Positive
    command_point: Positive


class CampaignTable(TableSection, frozen=True):
    pay: ByVerdict
    rests: Count
    rest_force: Count
    replacement_percent: Share
    fame: Fame
    recruits: RecruitTable


class HonorTables(Tables, frozen=True, kw_only=True):
    terrain: dict[str, HonorTerrain]
    points: Points
    rounds_in_a_day: Positive
    full_force: Positive
    attack: AttackTable
    artillery: Artillery
    jets: Jets
    rest: Rest
    campaign: CampaignTable


def layers(land: TerrainMap, cell: Cell) -> dict[str, HonorTerrain]:
    """Return the table's row for each terrain that counts in the cell."""
    return land.remembering(rows_of)(land[cell].terrain)


def rows_of(land: TerrainMap, names: tuple[str, ...]) -> dict[str, HonorTerrain]:
    return {name: row for name, row in all_rows(land, names).items() if row.counts_as not in names}


def all_rows(land: TerrainMap, names: Iterable[str]) -> dict[str, HonorTerrain]:
    rows = {name: row for name in names if isinstance(row := land.table[name], HonorTerrain)}
    return {name: row if name in common_terrain() else _invented(land, row) for name, row in rows.items()}


def _invented(land: TerrainMap, row: HonorTerrain) -> HonorTerrain:
    """Return a new terrain with its cover as a forest's Durability, and its slowness as a town's cost."""
    if row.cover and not row.durability:
        row = replace(row, durability=all_rows(land, ["forest"])["forest"].durability)
    return replace(row, doubles=True, road_cancels=True) if row.slow and not row.doubles else row
