"""The shape of rules.toml."""

from typing import Annotated

from msgspec import Meta

from game.board.terrain import Terrain
from game.engine.setup import Count, Positive, Signed, Tables, TableSection
from game.rulekit.points import Percent, PointsTable
from game.rules.mercenary.force_file import MOST_ENDURANCE, Figure, Id, Level

Few = Annotated[int, Meta(ge=0, le=20)]
Share = Annotated[int, Meta(ge=0, le=100)]  # per cent


class MercenaryTerrain(Terrain, frozen=True, kw_only=True):
    to_hit: Signed = 0  # at a unit in the cell, on top of any cover


class Rung(TableSection, frozen=True):
    at: Count
    gives: Annotated[int, Meta(ge=-90, le=1000)]


Ladder = tuple[Rung, ...]


def reached(ladder: Ladder, value: int) -> int:
    """Return what the highest rung that a value reaches gives; 0 if it reaches none."""
    rungs = (rung for rung in ladder if value >= rung.at)
    return max(rungs, key=lambda rung: rung.at, default=Rung(0, 0)).gives


class MoraleTable(TableSection, frozen=True):
    base: Count
    pay_above: Ladder
    pay_below: Ladder
    skill: Ladder
    modifier: Ladder


class Specialists(TableSection, frozen=True):
    one_per: Positive
    marksmen: Few
    support: Annotated[tuple[Few, ...], Meta(min_length=1)]


class Traits(TableSection, frozen=True):
    tough: Ladder
    weak: Ladder
    support_columns: tuple[Count, ...]
    specialists: tuple[Specialists, ...]


class Usual(TableSection, frozen=True):
    fewest: Count
    most: Count


class MoveTable(TableSection, frozen=True):
    and_attack: Few
    only: Few
    slow: Positive
    driven_back: Few


class AttackTable(TableSection, frozen=True):
    needs: Signed
    cover: Signed
    twice_the_troops: Signed
    flank: Signed
    rerolls_up_to: Annotated[int, Meta(ge=0, le=5)]
    troops_per_loss: Positive
    morale_needs: Signed


class ByResult(TableSection, frozen=True):
    win: Count
    draw: Count
    lose: Count


class SharesByResult(TableSection, frozen=True):
    win: Share
    draw: Share
    lose: Share


class Market(TableSection, frozen=True):
    """The most that credits can buy."""

    size: Positive
    endurance: Annotated[int, Meta(ge=1, le=MOST_ENDURANCE)]
    skill: Level
    leader: Level
    weapon_dice: Few
    support_dice: Few
    protection: Figure


class ArmourForSale(TableSection, frozen=True):
    name: Id
    protection: Figure


class RifleForSale(TableSection, frozen=True):
    name: Id
    dice: Annotated[int, Meta(ge=1, le=20)]


class CampaignTable(TableSection, frozen=True):
    credits_per_point: Positive
    fee: ByResult
    salary: Count
    barracks_salary: Share
    wounded_return: SharesByResult
    routed_return: Share
    resale: Share
    market: Market
    armour: tuple[ArmourForSale, ...]
    rifles: tuple[RifleForSale, ...]


class RangesTable(TableSection, frozen=True):
    rifle: Ladder
    pistol: Ladder
    melee: Ladder


class Points(PointsTable, frozen=True, kw_only=True):
    attack: Percent
    damage: Percent  # a die
    auto: Percent
    range: dict[str, Percent]
    second_weapon: Percent
    morale: Percent
    tactics: Percent
    protection: Percent
    endurance: Percent  # for each doubling
    marksmen: Percent  # a die
    support: Percent  # a die


class MercenaryTables(Tables, frozen=True, kw_only=True):
    terrain: dict[str, MercenaryTerrain]
    points: Points
    unskilled: Signed
    battle_skills: tuple[Annotated[str, Meta(min_length=1)], ...]
    morale: MoraleTable
    traits: Traits
    usual: dict[str, Usual]
    move: MoveTable
    attack: AttackTable
    ranges: RangesTable
    campaign: CampaignTable
