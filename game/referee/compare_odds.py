"""One attack, worked out again on other ground: before and after, on each terrain, and in each cell."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from game.board.grid import Cell
from game.board.terrain import Stack
from game.engine.decisions import Refusal
from game.engine.odds import AttackOdds, ModifiedValue, OddsChart
from game.engine.position import AnyPosition, Position
from game.plugin.ruleset import rules_of


class Pin(NamedTuple):
    """The attack that a referee has pinned, to compare as the position changes."""

    unit: str
    target: str
    others: tuple[str, ...] = ()
    instead: str | None = None  # one of the rule set's other odds, such as an assault


def attack_odds(position: AnyPosition, pin: Pin) -> AttackOdds:
    """Return the odds that the command line gives. Odds with no chart say why in their note."""
    rules, units = rules_of(position.setup), [position.units.get(name) for name in (pin.unit, pin.target)]
    if not all(unit and unit.in_play and position.cell_or_none(unit) for unit in units):
        return _no_attack("The attacker or its target is not on the board.")
    unit, target = position.units[pin.unit], position.units[pin.target]
    others = [one for one in _on_board(position, pin.others) if one.side == unit.side]
    if not position.is_enemy(unit, target):
        return _no_attack("They are on the same side." if unit.side == target.side else "They are allies.")
    try:
        if pin.instead and pin.instead in rules.analysis.other_odds:
            return rules.analysis.other_odds[pin.instead](position, unit, target)
        return rules.analysis.odds(position, unit, target, others)
    except Refusal as refusal:
        return _no_attack(str(refusal))


def _no_attack(why: str) -> AttackOdds:
    return AttackOdds("No attack", (), (), note=why)


def _on_board(position: AnyPosition, ids: Sequence[str]) -> list[Any]:
    return [unit for unit in map(position.units.get, ids) if unit and unit.at]


def loss_chart(odds: AttackOdds) -> OddsChart | None:
    return next((chart for chart in odds.charts if chart.average is not None), None)


class Reason(NamedTuple):
    words: str
    change: Literal["new", "gone"] | None


class Difference(NamedTuple):
    name: str
    before: str
    after: str
    reasons: tuple[Reason, ...]


def differences(before: AttackOdds, after: AttackOdds) -> list[Difference]:
    """Return each number of either, with the modifiers that came or went picked out."""

    def named(odds: AttackOdds) -> dict[tuple[str, int], ModifiedValue]:
        names = [part.name for part in odds.sums]
        return {(part.name, names[:place].count(part.name)): part for place, part in enumerate(odds.sums)}

    old, new, found = named(before), named(after), []
    for key in {**new, **old}:
        was, now = (list(map(" ".join, sums[key].figures())) if key in sums else [] for sums in (old, new))
        reasons = [Reason(words, None if words in was else "new") for words in now]
        reasons += [Reason(words, "gone") for words in was if words not in now]
        written = (sums[key].written if key in sums else "–" for sums in (old, new))
        found.append(Difference(key[0], next(written), next(written), tuple(reasons)))
    return found


class OnTerrain(NamedTuple):
    stack: Stack
    move_cost: str
    odds: AttackOdds


def on_terrain(position: AnyPosition, pin: Pin, stacks: Sequence[Stack]) -> Iterator[OnTerrain]:
    """Yield the attack with each stack in turn under its target."""
    rules, target = rules_of(position.setup), position.units[pin.target]
    cell = position.cell_of(target)
    for stack in stacks:
        edits = tuple({**dict(position.state.edits), cell: stack}.items())
        there = Position(position.setup, replace(position.state, edits=edits))
        if why := rules.mechanics.why_blocked(there.land, target, cell):
            yield OnTerrain(stack, "closed", _no_attack(why))
        else:
            yield OnTerrain(stack, rules.editor.move_cost(there, target, cell), attack_odds(there, pin))


def terrain_rows(rows: Sequence[OnTerrain]) -> list[list[str | float]]:
    """Return the table, with its headings, for a spreadsheet."""
    names = list(dict.fromkeys(part.name for row in rows for part in row.odds.sums))
    headings = "Terrain", "Movement cost", *names, "Average loss", "Chance of no loss", "Working"
    table: list[list[str | float]] = [[*headings]]
    for stack, cost, odds in rows:
        totals, chart = {part.name: part.total for part in odds.sums}, loss_chart(odds)
        losses = (round(chart.average or 0, 6), round(chance_of_no_loss(chart), 6)) if chart else ("", "")
        working = "; ".join(part.working() for part in odds.sums) or odds.note
        figures = int(cost) if cost.isdecimal() else cost, *(totals.get(name, "") for name in names)
        table.append([" + ".join(stack.terrain), *figures, *losses, working])
    return table


def chance_of_no_loss(chart: OddsChart) -> float:
    return sum(chance for result, chance in chart.odds.items() if result == 0)


def at_close_quarters(position: AnyPosition, pin: Pin) -> bool:
    """Return whether the attackers have to follow the target about, for it to be attacked anywhere else."""
    unit = position.units[pin.unit]
    return all(band.farthest <= 1 for band in rules_of(position.setup).analysis.ranges(position, unit))


def loss_in(position: AnyPosition, pin: Pin, cell: Cell, followed: bool) -> float | None:
    """Return what the target would expect to lose in a cell; None if it could not be attacked there."""
    rules, grid, target = rules_of(position.setup), position.grid, position.units[pin.target]
    attackers = _on_board(position, (pin.unit, *pin.others))
    leaving = {target.id, *(one.id for one in attackers if followed)}

    def free(unit: Any, place: Cell) -> bool:
        occupant = position.occupants.get(place)
        if place not in position.setup.board or (occupant and occupant.id not in leaving):
            return False
        return not rules.mechanics.why_blocked(position.land, unit, place)

    if not free(target, cell):
        return None
    moved, (q, r) = [replace(target, at=cell, aboard="")], grid.axial(*cell)
    for unit in attackers if followed else ():
        dq, dr = grid.offset(position.cell_of(target), unit.cell)
        places = (grid.from_axial(q + dq, r + dr), *grid.neighbours(cell))
        taken = {other.at for other in moved}
        place = next((one for one in places if one not in taken and free(unit, one)), None)
        if place is None:
            return None
        moved.append(replace(unit, at=place))
    chart = loss_chart(attack_odds(position.with_units(moved), pin))
    return chart.average if chart else None
