"""What each morale test needs. Characters never test."""

from msgspec.structs import replace

from game.board.grid import Cell
from game.engine.odds import bonus
from game.rulekit.target_roll import TargetRoll
from game.rules.squads.units import SquadsPosition, Troops, leadership, quality_of


def morale(
    position: SquadsPosition, unit: Troops, *extra: tuple[str, int], whole_leader: bool = False
) -> TargetRoll:
    table, quality = position.tables.morale, quality_of(position, unit)
    leader, tactics = leadership(position, unit)
    total = bonus(
        "Morale",
        ("military", table.military if quality.military else 0),
        (f"Leader-{leader}", leader if whole_leader else (table.leader if leader > 0 else 0)),
        (f"Tactics-{tactics}", table.tactics if tactics > 0 else 0),
        ("over half lost", table.over_half_lost if _over_half_lost(unit, unit.men) else 0),
        ("leader fallen", table.leader_fallen if 0 < position.round <= unit.mourns_until else 0),
        (unit.quality, quality.modifier),
        *extra,
    )
    return TargetRoll(total, table.needs, unit.side)


def _over_half_lost(unit: Troops, men: int) -> bool:
    return 2 * men < unit.full


def in_cover(position: SquadsPosition, unit: Troops) -> bool:
    return position.land[position.cell_of(unit)].cover


def _support_fire(position: SquadsPosition, unit: Troops) -> tuple[str, int]:
    return "support fire", position.tables.morale.support_fire if unit.support_fire else 0


def in_the_open(position: SquadsPosition, unit: Troops) -> TargetRoll | None:
    if unit.is_character or not unit.fired_on_by or in_cover(position, unit):
        return None
    return morale(position, unit, _support_fire(position, unit))


def leaving_cover(position: SquadsPosition, unit: Troops, path: tuple[Cell, ...]) -> TargetRoll | None:
    """Return the test for leaving cover under fire, if any step of the path is in the open."""
    leaves = in_cover(position, unit) and not all(position.land[cell].cover for cell in path)
    if unit.is_character or not unit.fired_on_by or not leaves:
        return None
    return morale(position, unit, _support_fire(position, unit), whole_leader=True)


def casualty_tests(position: SquadsPosition, unit: Troops, left: int) -> dict[str, TargetRoll]:
    """Return the tests that a squad takes when it falls to `left` men, by their causes."""
    if unit.is_character or unit.broken or left in (0, unit.men):
        return {}
    causes = {
        "its first loss": unit.men == unit.full,
        "losing over half": _over_half_lost(unit, left) and not _over_half_lost(unit, unit.men),
    }
    return {cause: morale(position, replace(unit, men=left)) for cause, due in causes.items() if due}


def overwhelmed(position: SquadsPosition, unit: Troops) -> bool:
    """Return the referee's call, by default."""
    squads = [
        name for name in unit.fired_on_by if name in position.units and not position.units[name].is_character
    ]
    return len(squads) >= position.tables.morale.overwhelming_squads


def starting_assault(position: SquadsPosition, unit: Troops) -> TargetRoll | None:
    if unit.is_character:
        return None
    return morale(
        position,
        unit,
        ("from cover", position.tables.morale.assault_from_cover if in_cover(position, unit) else 0),
    )


def rallier(position: SquadsPosition, unit: Troops) -> Troops | None:
    """Return the best leader near enough to rally a squad."""
    leaders = [one for one in position.units_in_play(unit.side) if one.is_character and one.leader]
    near = [one for one in leaders if position.distance(one, unit) <= position.tables.morale.rally_range]
    return max(near, key=lambda one: one.leader, default=None)


def rallying(position: SquadsPosition, leader: Troops) -> TargetRoll:
    return TargetRoll(
        bonus("Rally", (f"Leader-{leader.leader}", leader.leader)),
        position.tables.morale.rally_needs,
        leader.side,
    )
