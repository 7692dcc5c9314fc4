"""What a roster costs. It goes by the head, so a formation costs what its parts do."""

from typing import Any

from msgspec import convert
from msgspec.structs import replace

from game.dice.notation import PIPS_TO_A_DIE
from game.plugin.campaign_support import ForceData
from game.plugin.schema import typed_entry
from game.rulekit.points import Difference, doublings, growth, priced
from game.rules.mercenary.force_file import ForceFile
from game.rules.mercenary.formations import Element, Force, organise
from game.rules.mercenary.rosters import Weapon
from game.rules.mercenary.tables import MercenaryTables, Points
from game.rules.mercenary.units import RosterEntry
from game.spelling import folded

_USUAL_TROOPS, _USUAL_MORALE, _USUAL_PROTECTION = 10, 7, 5
_USUAL_ATTACK, _USUAL_DICE, _USUAL_AUTO = 1, 3, 4


def price(entry: dict[str, Any], force_data: ForceData | None, tables: MercenaryTables) -> int:
    """Return a unit's points, less the share of its Endurance that it has lost."""
    unit = typed_entry(entry, RosterEntry)
    force = organise(_cut_down(convert(force_data, ForceFile), unit.roster), {}, tables)
    [element] = force.tops
    whole = price_of(force, element, tables)
    if element.roster and unit.condition and unit.condition.endurance:
        return max(round(whole * unit.condition.endurance / element.roster.endurance), 1)
    return whole


def _cut_down(written: ForceFile, roster: str) -> ForceFile:
    """Return a force with only one roster and its parts, since drawing up the rest would be slow."""
    parts = {folded(formation.id): formation.of for formation in written.formations}
    kept, waiting = set[str](), [roster]
    while waiting:
        if (name := folded(waiting.pop())) not in kept:
            kept.add(name)
            waiting += parts.get(name, ())
    return replace(
        written,
        units=tuple(one for one in written.units if folded(one.id) in kept),
        formations=tuple(one for one in written.formations if folded(one.id) in kept),
    )


def price_of(force: Force, element: Element, tables: MercenaryTables) -> int:
    """Return the points of a unit or formation. A formation's own figures can add to those of its parts."""
    parts = [price_of(force, force.elements[part], tables) for part in element.parts]
    if (roster := element.roster) is None:
        return sum(parts)
    points = tables.points
    own = priced(
        points.usual * element.size / _USUAL_TROOPS,
        [
            *max((_weapon(weapon, points) for weapon in roster.weapons), key=growth),
            (points.second_weapon, len(roster.weapons) > 1),
            (points.morale, roster.morale - _USUAL_MORALE),
            (points.tactics, roster.tactics),
            (points.protection, roster.armour.protection - _USUAL_PROTECTION),
            (points.endurance, doublings(roster.endurance, element.size)),
            (points.marksmen, roster.marksmen),
            (points.support, roster.support),
        ],
    )
    return own if own > sum(parts) + len(parts) else sum(parts) or own  # rounding alone adds nothing


def _weapon(weapon: Weapon, points: Points) -> list[Difference]:
    return [
        (points.attack, weapon.attack - _USUAL_ATTACK),
        (points.damage, weapon.damage.in_pips / PIPS_TO_A_DIE - _USUAL_DICE),
        (points.auto, weapon.auto - _USUAL_AUTO),
        (points.range.get(weapon.range, 0), 1),
    ]
