"""The shape of rules.toml."""

from typing import Annotated, Literal

from msgspec import Meta

from game.board.terrain import Terrain
from game.engine.setup import Count, Positive, Tables, TableSection
from game.plugin.campaign_kit import ByVerdict, RecruitTable, Share
from game.rulekit.points import Percent, PointsTable

Few = Annotated[int, Meta(ge=1, le=20)]


class SquadLimits(TableSection, frozen=True):
    most_frames: Few
    most_systems: Few
    most_of_a_kind: Annotated[int, Meta(ge=1, le=4)]
    actions: Few
    move: Annotated[int, Meta(ge=0, le=40)]


class AttackTable(TableSection, frozen=True):
    defense_value: Count
    defense_action: Count
    direct_range: Positive
    wrecks_cover_from: Count


class SpotTable(TableSection, frozen=True):
    range: Positive
    fades: Count


class MoveCosts(TableSection, frozen=True):
    slow: Count
    climb: Count


class Duel(TableSection, frozen=True):
    stations: Annotated[int, Meta(ge=0, le=2)]
    nearest: Annotated[int, Meta(ge=1, le=30)]
    farthest: Annotated[int, Meta(ge=1, le=30)]
    guards: Count
    near_edge: Positive


class Assets(TableSection, frozen=True):
    points: Count
    stations: Annotated[int, Meta(ge=1, le=6)]
    perimeter: Few
    guards: Count


class Points(PointsTable, frozen=True, kw_only=True):
    frames: Percent  # for each doubling
    first_system: dict[str, Percent]
    further_system: dict[str, Percent]


class CampaignTable(TableSection, frozen=True):
    pay: ByVerdict
    salvage_on: ByVerdict
    repair_percent: Share
    recruits: RecruitTable


class FramesTables(Tables, frozen=True, kw_only=True):
    terrain: dict[str, Terrain]
    points: Points
    setup: Literal["duel", "assets"]
    build: bool
    most_added: Count
    squad: SquadLimits
    attack: AttackTable
    spot: SpotTable
    going: MoveCosts
    duel: Duel
    assets: Assets
    campaign: CampaignTable
