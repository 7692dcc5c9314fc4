"""The shape of rules.toml."""

from typing import Annotated, Literal

from msgspec import Meta

from game.board.terrain import Terrain
from game.engine.setup import Count, Positive, Signed, Tables, TableSection
from game.plugin.campaign_kit import ByVerdict, RecruitTable, Share
from game.rulekit.points import Percent, PointsTable

Few = Annotated[int, Meta(ge=0, le=20)]


class SquadsTerrain(Terrain, frozen=True, kw_only=True):
    to_hit: Signed = 0  # at a unit in the cell, on top of any cover


class MoveTable(TableSection, frozen=True):
    walk: Few
    run: Few


class RangesTable(TableSection, frozen=True):
    medium: Positive
    long: Positive
    very_long: Positive


class FireTable(TableSection, frozen=True):
    needs: Signed
    cover: Signed
    other_men: Signed
    evading_medium: Signed
    evading_beyond: Signed
    knocked_out_up_to: Count
    full_squad: Positive
    scatter: Few


class Mode(TableSection, frozen=True):
    first: Annotated[int, Meta(ge=1, le=6)]
    others: Few
    bonus: Signed = 0


class Modes(TableSection, frozen=True):
    squad: Mode
    squad_automatic: Mode
    few: Mode
    few_automatic: Mode
    character: Mode
    character_automatic: Mode
    character_sweeping: Mode


class MoraleTable(TableSection, frozen=True):
    needs: Signed
    military: Signed
    leader: Signed
    tactics: Signed
    over_half_lost: Signed
    leader_fallen: Signed
    leader_fallen_rounds: Count
    support_fire: Signed
    assault_from_cover: Signed
    overwhelming_squads: Positive
    rally_needs: Signed
    rally_range: Count


class Quality(TableSection, frozen=True):
    modifier: Signed = 0
    military: bool = True
    routs_up_to: Count = 0  # on 1D, after failing in the open
    steady_from: Count = 7  # on 1D, when it would break or rout


class Assault(TableSection, frozen=True):
    range: Positive
    defending: Signed
    close_weapons: Signed
    half_strength: Signed
    battle_dress: Signed
    hits: Few
    at_winning_characters: Signed
    surrender_range: Count


class Ambush(TableSection, frozen=True):
    leader: Signed
    tactics: Signed
    military: Signed
    battle_dress: Signed
    crowd: Signed
    crowd_from: Positive
    lead: Positive


class Against(TableSection, frozen=True):
    none: Signed = 0
    jack: Signed = 0
    mesh: Signed = 0
    cloth: Signed = 0
    reflec: Signed = 0
    ablat: Signed = 0
    combat: Signed = 0


class AtRange(TableSection, frozen=True):
    short: Signed | None = None
    medium: Signed | None = None
    long: Signed | None = None
    very_long: Signed | None = None


class Dexterity(TableSection, frozen=True):
    under: Count = 0
    penalty: Signed = 0
    at_least: Count = 0
    bonus: Signed = 0


class WeaponTable(TableSection, frozen=True, kw_only=True):
    against: Against = Against()
    range: AtRange
    damage: Annotated[int, Meta(ge=1, le=16)]  # so that six hits stay within the limit of a pool
    dexterity: Dexterity = Dexterity()
    kind: tuple[Literal["close", "automatic", "support", "sweeping", "scattering"], ...] = ()
    also: tuple[str, ...] = ()


class Points(PointsTable, frozen=True, kw_only=True):
    men: Percent  # for each doubling
    leader: Percent
    tactics: Percent
    lmg: Percent
    bayonets: Percent
    character: Percent
    skill: Percent
    characteristic: Percent
    quality: dict[str, Percent]
    armour: dict[str, Percent]
    weapons: dict[str, Percent]


class Promotion(TableSection, frozen=True):
    to: str
    experience: Count


class CampaignTable(TableSection, frozen=True):
    pay: ByVerdict
    returns_on: ByVerdict
    stragglers_on: Count
    heals: Count
    surgery_percent: Share
    replacement_percent: Share
    training_percent: Share
    experience: ByVerdict
    promotion: dict[str, Promotion]
    recruits: RecruitTable


class SquadsTables(Tables, frozen=True, kw_only=True):
    terrain: dict[str, SquadsTerrain]
    points: Points
    surprise: bool
    initiative: bool
    most_men: Annotated[int, Meta(ge=1, le=100)]
    move: MoveTable
    ranges: RangesTable
    fire: FireTable
    modes: Modes
    morale: MoraleTable
    quality: dict[str, Quality]
    assault: Assault
    ambush: Ambush
    weapons: dict[str, WeaponTable]
    campaign: CampaignTable
