"""What counters, cards and the after-action report say."""

from collections import Counter as Tally
from collections.abc import Sequence

from game.board.grid import Cell
from game.engine.events import Event, LogLine
from game.engine.wording import counted, signed
from game.plugin.display import Badge, CardRow, Counter, RangeBand, Symbol, UnitCard
from game.rules.honor.attacks import COMMAND_DIE, bonus_dice, durability, offense_dice
from game.rules.honor.merging import is_merging
from game.rules.honor.mines import barrages_on
from game.rules.honor.move_costs import step_cost
from game.rules.honor.tables import HonorTerrain, layers
from game.rules.honor.units import Battalion, Champion, HonorPosition, day

_SYMBOLS: dict[str, Symbol] = {
    "vessel": "vessel",
    "artillery": "artillery",
    "jets": "jets",
    "climbers": "climbers",
    "exoskeleton": "armour",
    "armour": "armour",
    "melee": "melee",
}
_HOURS_IN_A_ROUND = 2

PRIMER = (
    (
        "The round",
        "Both sides give sealed orders, and units move from the left of the map to the right. Then both "
        "declare attacks, sealed, and the losses land together. A counter shows force, and under it "
        "Offense, Durability and movement.",
    ),
    (
        "Attacks",
        "Neighbours fight. Offense is rolled against Durability, and the target loses 1 force for every 3 "
        "points, or part, by which it is beaten. The red die is wild: a 6 rolls again, and a 1 drops itself "
        "and the best other die. The unit with more force adds the difference.",
    ),
    (
        "Ganging up",
        "When several units attack one, the lead rolls and adds half the others' force, or all of it when "
        "two attackers stand 120 degrees or more apart. The damage that comes back is shared among them.",
    ),
    (
        "Terrain",
        "Every layer in a cell adds its Durability and its cost to move. Point at a cell to see each layer.",
    ),
    (
        "Rest and merge",
        "A round of rest restores charges; a second restores 1 force and all command points. Weak neighbours "
        "can merge into one unit. An attack spoils either.",
    ),
    (
        "Winning",
        "End a round on or next to an objective, with no enemy there, to take it. Most points after the last "
        "round wins, and then the greater share of force left.",
    ),
)


def measure(cells: int) -> str:
    return counted(cells, "mile")


def bands(position: HonorPosition, unit: Battalion) -> list[RangeBand]:
    guns = (
        [RangeBand("barrage", 2, unit.range, needs_sight=False)]
        if unit.range > 1 and unit.charges > 0
        else []
    )
    return [RangeBand("attack", 1, 1), *guns]


def clock(position: HonorPosition) -> str:
    hours = max(position.round - 1, 0) % position.tables.rounds_in_a_day * _HOURS_IN_A_ROUND
    return f"Day {day(position)}, hours {hours} to {hours + _HOURS_IN_A_ROUND}"


def counter(position: HonorPosition, unit: Battalion) -> Counter:
    badges = [
        Badge("T", "trapped underground", "bad") if unit.trapped else None,
        Badge("Zz", "resting", "bad") if unit.resting else None,
        Badge("M", "merging", "bad") if is_merging(position, unit) else None,
        Badge("★", "has champions", "good") if unit.champions else None,
        Badge(str(unit.charges), "charges left") if unit.full_charges else None,
        Badge("+1", "carries a unit") if position.riders(unit) else None,
    ]
    return Counter(
        next((symbol for ability, symbol in _SYMBOLS.items() if ability in unit.abilities), "infantry"),
        f"{unit.offense}·{unit.durability}·{unit.movement}",
        unit.force,
        position.tables.full_force,
        tuple(badge for badge in badges if badge),
    )


def card(position: HonorPosition, unit: Battalion) -> UnitCard:
    tough = durability(position, unit)
    extras = [bonus_dice(unit, "fight", 0), *([offense_dice(position, unit)] if unit.at else [])]
    rows = [
        CardRow("Force", f"{unit.force} of {position.tables.full_force}"),
        CardRow(
            "Offense",
            str(unit.offense),
            ", ".join(" ".join(f) for s in extras for f in s.figures()[s.has_base :]),
        ),
        CardRow("Durability", tough.written, tough.reasons()),
        CardRow("Movement", str(unit.movement)),
    ]
    if unit.full_charges:
        rows.append(
            CardRow(
                "Charges",
                f"{unit.charges} of {unit.full_charges}",
                f"range {unit.range}" if unit.range else "",
            )
        )
    if unit.resting or unit.rested_on == day(position):
        rows.append(CardRow("Rest", "resting" if unit.resting else "taken today"))
    if unit.merging_into in position.units:
        rows.append(CardRow("Merging into", position.units[unit.merging_into].name))
    if unit.trapped:
        rows.append(CardRow("State", "trapped", "until a friend spends a whole round next to it"))
    rows += [
        CardRow(one.name, "joining" if one.travelling else one.role, _about(one)) for one in unit.champions
    ]
    return UnitCard(", ".join(("Battalion", *unit.abilities)), tuple(rows))


def _about(champion: Champion) -> str:
    if champion.full_points:
        return f"{champion.points} of {champion.full_points} command points"
    return counted(champion.dice, "bonus die", "bonus dice")


def terrain_effects(position: HonorPosition, cell: Cell) -> list[CardRow]:
    ground, stack = position.land[cell], layers(position.land, cell)
    rows = [
        CardRow(
            name,
            _durability(row),
            ", ".join(_effects(row, ground.paved)) or ("" if row.durability else "no effect"),
        )
        for name, row in stack.items()
    ]
    if count := barrages_on(position, cell):
        rows.append(CardRow("shelled", f"{count} of {position.tables.artillery.barrages_to_collapse}"))
    if len(stack) > 1:
        total = sum(row.durability for row in stack.values())
        cost = "" if ground.closed else f"a step costs {step_cost(position.land, ground)}"
        rows.append(CardRow("together", f"Durability {signed(total)}", cost))
    return rows


def _durability(row: HonorTerrain) -> str:
    return f"Durability {signed(row.durability)}" if row.durability else ""


def _effects(row: HonorTerrain, paved: bool) -> list[str]:
    effects = {
        "closed": row.closed,
        "double cost": row.doubles and not (row.road_cancels and paved),
        "no extra cost on the road": row.doubles and row.road_cancels and paved,
        f"movement {signed(row.rate)}{' if followed all the way' if row.rate > 0 else ''}": row.rate,
        f"{signed(row.high_ground)} more with the high ground": row.high_ground,
        f"attacks at {signed(row.offense_dice)}D": row.offense_dice,
        "immune and closed to artillery": row.underground,
        "can rest under attack": row.shelter,
    }
    return [effect for effect, applies in effects.items() if applies]


def remarks(position: HonorPosition, journal: Sequence[Event[Battalion]]) -> list[str]:
    """Return whose bonus dice exploded."""
    dice = [
        die for event in journal if isinstance(event, LogLine) for throw in event.throws for die in throw.dice
    ]
    exploded = [die for die in dice if die.owner not in ("", COMMAND_DIE) and len(die.faces) > 1]
    return [
        f"{name}'s dice exploded {'once, for' if times == 1 else f'{times} times, and the best made'} "
        f"{max(sum(die.faces) for die in exploded if die.owner == name)}."
        for name, times in Tally(die.owner for die in exploded).most_common()
    ]
