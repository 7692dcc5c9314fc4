"""What each morale test needs. Characters never test."""

from msgspec.structs import replace

from game.board.grid import Cell
from game.engine.checks import Check
from game.engine.display import bonus
from game.rules.squads.units import Field, Troops, leadership, quality_of


def morale(field: Field, unit: Troops, *extra: tuple[str, int], whole_leader: bool = False) -> Check:
    table, quality = field.tables.morale, quality_of(field, unit)
    leader, tactics = leadership(field, unit)
    total = bonus(
        "Morale",
        ("military", table.military * quality.military),
        (f"Leader-{leader}", leader if whole_leader else table.leader * (leader > 0)),
        (f"Tactics-{tactics}", table.tactics * (tactics > 0)),
        ("over half lost", table.over_half_lost * _over_half_lost(unit, unit.men)),
        ("leader fallen", table.leader_fallen * (0 < field.round <= unit.mourns_until)),
        (unit.quality, quality.modifier),
        *extra,
    )
    return Check(total, table.needs, unit.side)


def _over_half_lost(unit: Troops, men: int) -> bool:
    return 2 * men < unit.full


def in_cover(field: Field, unit: Troops) -> bool:
    return field.land[field.cell_of(unit)].cover


def _support_fire(field: Field, unit: Troops) -> tuple[str, int]:
    return "support fire", field.tables.morale.support_fire * unit.support_fire


def in_the_open(field: Field, unit: Troops) -> Check | None:
    if unit.is_character or not unit.fired_on_by or in_cover(field, unit):
        return None
    return morale(field, unit, _support_fire(field, unit))


def leaving_cover(field: Field, unit: Troops, path: tuple[Cell, ...]) -> Check | None:
    """A move that stays in cover at every step is not leaving it."""
    leaves = in_cover(field, unit) and not all(field.land[cell].cover for cell in path)
    if unit.is_character or not unit.fired_on_by or not leaves:
        return None
    return morale(field, unit, _support_fire(field, unit), whole_leader=True)


def casualty_tests(field: Field, unit: Troops, left: int) -> dict[str, Check]:
    """The tests that a squad takes when it falls to `left` men, by their causes."""
    if unit.is_character or unit.broken or left in (0, unit.men):
        return {}
    causes = {
        "its first loss": unit.men == unit.full,
        "losing over half": _over_half_lost(unit, left) and not _over_half_lost(unit, unit.men),
    }
    return {cause: morale(field, replace(unit, men=left)) for cause, due in causes.items() if due}


def overwhelmed(field: Field, unit: Troops) -> bool:
    """The referee's call, by default."""
    squads = [name for name in unit.fired_on_by if name in field.units and not field.units[name].is_character]
    return len(squads) >= field.tables.morale.overwhelming_squads


def starting_assault(field: Field, unit: Troops) -> Check | None:
    if unit.is_character:
        return None
    return morale(field, unit, ("from cover", field.tables.morale.assault_from_cover * in_cover(field, unit)))


def rallier(field: Field, unit: Troops) -> Troops | None:
    """The best leader near enough to rally a squad."""
    leaders = [one for one in field.army(unit.side) if one.is_character and one.leader]
    near = [one for one in leaders if field.distance(one, unit) <= field.tables.morale.rally_range]
    return max(near, key=lambda one: one.leader, default=None)


def rallying(field: Field, leader: Troops) -> Check:
    return Check(
        bonus("Rally", (f"Leader-{leader.leader}", leader.leader)),
        field.tables.morale.rally_needs,
        leader.side,
    )
