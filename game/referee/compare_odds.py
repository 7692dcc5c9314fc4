"""One attack, worked out again on other ground: before and after, on each terrain, and in each cell."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.board.grid import Cell
from game.board.terrain import Stack
from game.engine.decisions import Refusal
from game.engine.odds import AttackOdds, ModifiedValue, OddsChart
from game.engine.position import Position
from game.plugin.ruleset import rules_of

AnyPosition = Position[Any, Any]


class Pin(NamedTuple):
    unit: str
    target: str
    others: tuple[str, ...] = ()
    instead: str = ""  # one of the rule set's other odds, such as an assault


def attack_odds(position: AnyPosition, pin: Pin) -> AttackOdds:
    """The same odds as the command line gives. One with no chart says in its note why there are none."""
    rules, units = rules_of(position.setup), [position.units.get(name) for name in (pin.unit, pin.target)]
    if not all(unit and unit.in_play and position.cell_or_none(unit) for unit in units):
        return AttackOdds("No attack", (), (), note="The attacker or its target is not on the board.")
    unit, target = position.units[pin.unit], position.units[pin.target]
    others = [
        one for name in pin.others if (one := position.units.get(name)) and one.at and one.side == unit.side
    ]
    try:
        if unit.side == target.side:
            raise Refusal("They are on the same side.")
        if pin.instead in rules.analysis.other_odds:
            return rules.analysis.other_odds[pin.instead](position, unit, target)
        return rules.analysis.odds(position, unit, target, others)
    except Refusal as refusal:
        return AttackOdds("No attack", (), (), note=str(refusal))


def loss_chart(forecast: AttackOdds) -> OddsChart | None:
    return next((chart for chart in forecast.charts if chart.average is not None), None)


def expected_loss(forecast: AttackOdds) -> float | None:
    return chart.average if (chart := loss_chart(forecast)) else None


class Reason(NamedTuple):
    words: str
    change: str  # "", "new" or "gone"


class Difference(NamedTuple):
    name: str
    before: str
    after: str
    reasons: tuple[Reason, ...]


def differences(before: AttackOdds, after: AttackOdds) -> list[Difference]:
    """Each number of either, with the modifiers that came or went picked out."""

    def named(forecast: AttackOdds) -> dict[tuple[str, int], ModifiedValue]:
        names = [part.name for part in forecast.sums]
        return {(part.name, names[:place].count(part.name)): part for place, part in enumerate(forecast.sums)}

    old, new, found = named(before), named(after), []
    for key in {**new, **old}:
        was, now = (
            [" ".join(pair) for pair in sums[key].figures()] if key in sums else [] for sums in (old, new)
        )
        reasons = [Reason(words, "new" * (words not in was)) for words in now]
        reasons += [Reason(words, "gone") for words in was if words not in now]
        written = (sums[key].written if key in sums else "–" for sums in (old, new))
        found.append(Difference(key[0], next(written), next(written), tuple(reasons)))
    return found


class OnTerrain(NamedTuple):
    stack: Stack
    move_cost: str
    odds: AttackOdds


def on_terrain(position: AnyPosition, pin: Pin, stacks: Sequence[Stack]) -> Iterator[OnTerrain]:
    """The attack with each stack in turn under its target."""
    rules, target = rules_of(position.setup), position.units[pin.target]
    cell = position.cell_of(target)
    for stack in stacks:
        edits = tuple({**dict(position.state.edits), cell: stack}.items())
        there = Position(position.setup, replace(position.state, edits=edits))
        if why := rules.mechanics.why_blocked(there.land, target, cell):
            yield OnTerrain(stack, "closed", AttackOdds("No attack", (), (), note=why))
        else:
            yield OnTerrain(stack, rules.editor.move_cost(there, target, cell), attack_odds(there, pin))


def terrain_rows(rows: Sequence[OnTerrain]) -> list[list[str | float]]:
    """The table, with its headings, for a spreadsheet."""
    names = list(dict.fromkeys(part.name for row in rows for part in row.odds.sums))
    table: list[list[str | float]] = [
        ["Terrain", "Movement cost", *names, "Average loss", "Chance of no loss", "Working"]
    ]
    for stack, cost, forecast in rows:
        totals, chart = {part.name: part.total for part in forecast.sums}, loss_chart(forecast)
        odds: list[str | float] = (
            [round(chart.average or 0, 6), round(chance_of_no_loss(chart), 6)] if chart else ["", ""]
        )
        working = "; ".join(part.working() for part in forecast.sums) or forecast.note
        table.append(
            [
                " + ".join(stack.terrain),
                int(cost) if cost.isdecimal() else cost,
                *(totals.get(n, "") for n in names),
                *odds,
                working,
            ]
        )
    return table


def chance_of_no_loss(chart: OddsChart) -> float:
    return sum(chance for result, chance in chart.odds.items() if result == 0)


def at_close_quarters(position: AnyPosition, pin: Pin) -> bool:
    """Whether the attackers have to follow the target about, for it to be attacked anywhere else."""
    unit = position.units[pin.unit]
    return all(band.farthest <= 1 for band in rules_of(position.setup).analysis.ranges(position, unit))


def loss_in(position: AnyPosition, pin: Pin, cell: Cell, followed: bool) -> float | None:
    """What the target would expect to lose in a cell; None if it could not be attacked there."""
    rules, grid, target = rules_of(position.setup), position.grid, position.units[pin.target]
    attackers = [one for name in (pin.unit, *pin.others) if (one := position.units.get(name)) and one.at]
    leaving = {target.id, *(one.id for one in attackers if followed)}

    def free(unit: Any, place: Cell) -> bool:
        taken = place in position.occupants and position.occupants[place].id not in leaving
        return (
            place in position.setup.board
            and not taken
            and not rules.mechanics.why_blocked(position.land, unit, place)
        )

    if not free(target, cell):
        return None
    moved, (q, r) = [replace(target, at=cell, aboard="")], grid.axial(*cell)
    for unit in attackers if followed else ():
        dq, dr = grid.offset(position.cell_of(target), unit.cell)
        places = (grid.from_axial(q + dq, r + dr), *grid.neighbours(cell))
        place = next(
            (one for one in places if free(unit, one) and all(one != other.at for other in moved)), None
        )
        if place is None:
            return None
        moved.append(replace(unit, at=place))
    return expected_loss(attack_odds(position.with_units(moved), pin))
