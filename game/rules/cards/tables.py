"""The shape of rules.toml."""

from typing import Annotated, Literal

from msgspec import Meta

from game.board.terrain import Terrain
from game.engine.setup import Count, Positive, Tables, TableSection
from game.plugin.campaign_kit import ByVerdict, Share
from game.rulekit.points import Percent, PointsTable

Cells = Annotated[int, Meta(ge=0, le=40)]
GroupSize = Annotated[int, Meta(ge=1, le=20)]


class SequenceCard(TableSection, frozen=True):
    allows: Literal["both", "either", "move"]
    infantry: Cells
    vehicles: Cells
    damage: bool = False

    @property
    def name(self) -> str:
        return {"both": "Move and fire", "either": "Move or fire", "move": "Move only"}[self.allows]

    @property
    def small_print(self) -> tuple[str, ...]:
        moves = f"Infantry move {self.infantry}", f"Vehicles move {self.vehicles}"
        return (*moves, "Vehicle damage") if self.damage else moves

    @property
    def terms(self) -> str:
        moves = f"infantry move {self.infantry}, vehicles {self.vehicles}"
        return f"{moves}, then vehicle damage" if self.damage else moves


class Column(TableSection, frozen=True):
    prior_effect: Count
    morale: Count


class Range(TableSection, frozen=True):
    rifles: Positive
    heavy: Positive


class AtInfantry(TableSection, frozen=True):
    open: Count
    cover: Count
    ordinary: Cells
    severe: Cells
    per_marker: Count
    fall_back: Cells


class AtVehicles(TableSection, frozen=True):
    open: Count
    cover: Count
    per_marker: Count


class Points(PointsTable, frozen=True, kw_only=True):
    heavy: Percent
    carrier: Percent
    hidden: Percent
    crossed: Percent  # a column


class NewGroup(TableSection, frozen=True):
    rifles: GroupSize
    heavy: GroupSize


class CampaignTable(TableSection, frozen=True):
    pay: ByVerdict
    free_columns: ByVerdict
    column_percent: Share
    most_squads: GroupSize
    most_groups: Positive
    new_group: NewGroup


class CardsTables(Tables, frozen=True, kw_only=True):
    terrain: dict[str, Terrain]
    points: Points
    reaction_fire: bool
    slow: Positive
    deck: Annotated[tuple[SequenceCard, ...], Meta(min_length=1, max_length=20)]
    sheet: Annotated[tuple[Column, ...], Meta(min_length=1, max_length=20)]
    range: Range
    infantry: AtInfantry
    vehicles: AtVehicles
    campaign: CampaignTable
