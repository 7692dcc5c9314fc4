"""Fire: what a throw needs, how many there are, and what the hits do. Nothing here changes the battle."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple

from game.board.sight import common_cover, sight_line
from game.dice.odds import follow, regroup, tabulate
from game.dice.pools import Tries
from game.dice.sources import Dice, Roll
from game.engine.odds import ModifiedValue, bonus
from game.engine.wording import clause, counted
from game.plugin.display import RangeBand
from game.rules.squads.shorthand import BATTLE_DRESS
from game.rules.squads.tables import Mode, RangesTable
from game.rules.squads.units import SquadsPosition, Troops, cannot_act, is_locked, quality_of, weapon_of
from game.rules.squads.wounds import Body, wound, wound_odds

SHORT, MEDIUM = "short", "medium"
LMG = "LMG"


class Volley(NamedTuple):
    """All that the dice need to know about one unit's fire."""

    first: int  # throws at the first man
    needs: int
    others: int
    others_need: int
    knocks_out_up_to: int
    damage: int
    side: str


class Shot(NamedTuple):
    unit: Troops
    weapon: str
    target: Troops
    to_hit: ModifiedValue
    volley: Volley

    def working(self) -> str:
        alone = "" if self.weapon == self.unit.weapon else f"The {self.weapon} fires alone. "
        return f"{alone}{self.to_hit.working()}."


def weapon_at(position: SquadsPosition, unit: Troops, band: str) -> str:
    """Return the weapon that fires at a range: the unit's own, or its LMG where its own cannot reach."""
    alone = unit.lmg and band != SHORT and range_figure(position, unit.weapon, band) is None
    return LMG if alone else unit.weapon


def range_figure(position: SquadsPosition, weapon: str, band: str) -> int | None:
    """Return a weapon's modifier at a range; None if it has no attack there."""
    figure: int | None = getattr(position.tables.weapons[weapon].range, band.replace(" ", "_"))
    return figure


@lru_cache(maxsize=4)
def _every_band(ranges: RangesTable) -> tuple[RangeBand, ...]:
    return (
        RangeBand(MEDIUM, 1, ranges.medium),
        RangeBand("long", ranges.medium + 1, ranges.long),
        RangeBand("very long", ranges.long + 1, ranges.very_long),
    )


def _fires_at(position: SquadsPosition, unit: Troops, band: str) -> bool:
    return range_figure(position, weapon_at(position, unit, band), band) is not None


def bands(position: SquadsPosition, unit: Troops) -> list[RangeBand]:
    """Return the ranges at which it can fire."""
    return [band for band in _every_band(position.tables.ranges) if _fires_at(position, unit, band.name)]


def farthest_band(position: SquadsPosition) -> int:
    ranges = position.tables.ranges
    return max(ranges.medium, ranges.long, ranges.very_long)


def longest_range(position: SquadsPosition, unit: Troops) -> int:
    return max((band.farthest for band in bands(position, unit)), default=0)


def band_at(position: SquadsPosition, unit: Troops, distance: int) -> str | None:
    for band in _every_band(position.tables.ranges):
        if band.nearest <= distance <= band.farthest and _fires_at(position, unit, band.name):
            return band.name
    return None


def cannot_attack(position: SquadsPosition, unit: Troops) -> str | None:
    return cannot_act(position, unit) or (
        f"{unit.name} ran, and can do nothing else this round." if unit.pace == "ran" else None
    )


def out_of_reach(position: SquadsPosition, unit: Troops, target: Troops) -> str | None:
    if is_locked(position, target):
        return f"{clause(target.name, '[is]')} locked in an assault, and cannot be fired on."
    distance = position.distance(unit, target)
    if not band_at(position, unit, distance):
        return (
            f"{clause(target.name, '[is]')} {counted(distance, 'cell')} away, and "
            f"the {unit.weapon} cannot fire at "
            "that range."
        )
    return position.why_unseen(unit, target)


def fire_mode(position: SquadsPosition, unit: Troops) -> Mode:
    modes, kind = position.tables.modes, weapon_of(position, unit).kind
    automatic = "automatic" in kind or unit.lmg
    if unit.is_character:
        if "sweeping" in kind:
            return modes.character_sweeping
        return modes.character_automatic if automatic else modes.character
    if unit.men >= position.tables.fire.full_squad:
        return modes.squad_automatic if automatic else modes.squad
    return modes.few_automatic if automatic else modes.few


def aim(position: SquadsPosition, unit: Troops, target: Troops, band: str) -> list[tuple[str, int]]:
    """Return the modifiers that every throw has. A weapon with no figure for short range throws at +0."""
    name = weapon_at(position, unit, band)
    weapon = position.tables.weapons[name]
    column = "combat" if target.armour == BATTLE_DRESS else target.armour.lower()
    pairs = [
        (f"against {'no armour' if column == 'none' else target.armour}", getattr(weapon.against, column)),
        (f"{band} range", range_figure(position, name, band) or 0),
        (unit.quality, quality_of(position, unit).modifier),
    ]
    if unit.unhurt is not None:
        table, dexterity = weapon.dexterity, unit.unhurt.dexterity
        handling = (
            table.penalty if dexterity < table.under else (table.bonus if dexterity >= table.at_least else 0)
        )
        pairs += [("weapon skill", unit.skill), ("dexterity", handling)]
    return pairs


def shot(position: SquadsPosition, unit: Troops, target: Troops) -> Shot:
    """Return the throws of ordinary fire at a target that is in reach."""
    table, cell = position.tables.fire, position.cell_of(target)
    line = sight_line(position.land, position.cell_of(unit), cell)
    band, ground = band_at(position, unit, line.distance), position.land[cell]
    assert band is not None
    evading = table.evading_medium if band == MEDIUM else table.evading_beyond
    shelter = [
        (
            "cover" if ground.cover else "cover (a grazed line)",
            table.cover if common_cover(position.land, line) else 0,
        ),
        *((name, position.tables.terrain[name].to_hit) for name in ground.terrain),
        ("evading", evading if target.evading else 0),
    ]
    return shot_at_range(position, unit, target, band, shelter)


def defensive_shot(position: SquadsPosition, unit: Troops, attacker: Troops) -> Shot | None:
    """Return a defender's fire, if it has any: at medium range, with no cover for the attackers."""
    if not band_at(position, unit, 1) or cannot_act(position, unit):
        return None
    return shot_at_range(position, unit, attacker, MEDIUM)


def throw_at_character(position: SquadsPosition, unit: Troops, character: Troops, drawn: bool) -> Shot:
    """Return the throw at a character whose side has won or drawn an assault."""
    penalty = "at a winner", position.tables.assault.at_winning_characters if not drawn else 0
    return _shot(
        position,
        unit,
        unit.weapon,
        character,
        bonus("To hit", *aim(position, unit, character, SHORT), penalty),
        1,
        0,
    )


def shot_at_range(
    position: SquadsPosition, unit: Troops, target: Troops, band: str, shelter: Sequence[tuple[str, int]] = ()
) -> Shot:
    """Return the throws at a range, with any shelter. An LMG alone fires as a character's does."""
    weapon = weapon_at(position, unit, band)
    mode = fire_mode(position, unit) if weapon == unit.weapon else position.tables.modes.character_sweeping
    scatter = position.tables.fire.scatter if "scattering" in position.tables.weapons[weapon].kind else 0
    to_hit = bonus("To hit", *aim(position, unit, target, band), *shelter, ("automatic fire", mode.bonus))
    return _shot(
        position, unit, weapon, target, to_hit, mode.first, min(max(mode.others, scatter), target.men - 1)
    )


def _shot(
    position: SquadsPosition,
    unit: Troops,
    weapon: str,
    target: Troops,
    to_hit: ModifiedValue,
    first: int,
    others: int,
) -> Shot:
    table, damage = position.tables.fire, position.tables.weapons[weapon].damage
    needs = table.needs - to_hit.total
    volley = Volley(first, needs, others, needs - table.other_men, table.knocked_out_up_to, damage, unit.side)
    return Shot(unit, weapon, target, to_hit, volley)


def knock_outs(hits: int, up_to: int, side: str, dice: Dice) -> int:
    return hits and dice.roll(Roll(f"Knock-outs (1 to {up_to})", Tries((6,) * hits, 1, up_to), side))


def _hits(label: str, throws: int, needs: int, side: str, dice: Dice) -> int:
    return throws and dice.roll(Roll(f"{label} ({needs}+)", Tries((6,) * throws, needs, together=2), side))


def at_squad(volley: Volley, dice: Dice) -> int:
    """Roll fire, and return the men knocked out. However often the first man is hit, he is one man."""
    up_to, side = volley.knocks_out_up_to, volley.side
    first = knock_outs(
        _hits("Hits on the first man", volley.first, volley.needs, side, dice), up_to, side, dice
    )
    others = knock_outs(
        _hits("Hits on others", volley.others, volley.others_need, side, dice), up_to, side, dice
    )
    return min(first, 1) + others


def at_character(volley: Volley, unhurt: Body, body: Body, dice: Dice) -> Body:
    return wound(body, unhurt, _character_hits(volley, dice), volley.damage, volley.side, dice)


def _character_hits(volley: Volley, dice: Dice) -> int:
    return _hits("Hits", volley.first, volley.needs, volley.side, dice)


def loss_odds(target: Troops, *volleys: Volley) -> dict[int, float]:
    """Return the odds of men knocked out by fire that lands together. For a character, 1 is out."""
    return _loss_odds(target.men, target.body, target.unhurt, volleys)


@lru_cache(maxsize=4096)
def _loss_odds(
    men: int, body: Body | None, unhurt: Body | None, volleys: tuple[Volley, ...]
) -> dict[int, float]:
    if body is None or unhurt is None:
        lost = tabulate(partial(at_squad, volleys[0]))
        for volley in volleys[1:]:
            lost = follow(lost, partial(_on_top, volley))
        return dict(sorted(regroup(lost, lambda count: min(count, men)).items()))
    return dict(sorted(regroup(body_odds(body, unhurt, *volleys), lambda left: int(bool(left.fate))).items()))


def body_odds(body: Body, unhurt: Body, *volleys: Volley) -> dict[Body, float]:
    """Return the chance of each state that fire leaves a character in."""
    bodies = {body: 1.0}
    for volley in volleys:
        after: dict[Body, float] = defaultdict(float)
        for (before, chance), (hits, often) in product(
            bodies.items(), tabulate(partial(_character_hits, volley)).items()
        ):
            for left, share in wound_odds(before, unhurt, hits, volley.damage).items():
                after[left] += chance * often * share
        bodies = after
    return bodies


def _on_top(volley: Volley, lost: int, dice: Dice) -> int:
    return lost + at_squad(volley, dice)
