"""The printed kit's page of rules."""

from game.engine.wording import counted, signed
from game.plugin.rules_sheet import SheetChart, SheetRule, SheetSection, board_section, victory_section
from game.rules.honor.tables import HonorTables, HonorTerrain
from game.rules.honor.units import HonorPosition

_MOST_COLUMNS = 10


def rules_sheet(position: HonorPosition) -> list[SheetSection]:
    tables = position.tables
    main = _sequence(tables), _terrain(position), _attacks(tables)
    special = _special_units(tables), _champions(), _rest_and_merge(tables)
    return [*main, *special, board_section(position), victory_section(position)]


def _sequence(tables: HonorTables) -> SheetSection:
    steps = [
        SheetRule("1. Orders,", "in secret: move, hold, rest or merge, and each champion's role."),
        SheetRule("2. Moves,", "from the left of the map. A unit whose way has closed stops short."),
        SheetRule("3. Declare attacks,", "in secret. A unit joins one, and none if resting or merging."),
        SheetRule("4. Fight.", "First strikes land together; then all the rest, from the new strengths."),
        SheetRule("5. Rests and merges", f"complete. A day is {counted(tables.rounds_in_a_day, 'round')}."),
    ]
    return SheetSection("Sequence of play", steps)


def _terrain(position: HonorPosition) -> SheetSection:
    used = {name for stack in position.land.board.stacks for name in stack.terrain}
    rows = [
        (name, _movement(row), _durability(row))
        for name, row in position.tables.terrain.items()
        if name in used and (_movement(row) or _durability(row))
    ]
    moving = (
        "A step costs 1, and a move may cost up to the unit's Movement, its rate. A penalty to the rate "
        "counts once if the move enters any such cell, and a bonus only if every cell has it. One step "
        "into an open cell is always allowed. Every layer of a cell counts."
    )
    chart = [SheetChart([("On this map", "Movement", "Durability"), *rows])] if rows else []
    return SheetSection("Movement and terrain", [moving, *chart])


def _movement(row: HonorTerrain) -> str:
    effects = {
        f"{signed(row.rate)} rate": row.rate,
        "×2 without a road" if row.road_cancels else "×2": row.doubles,
        "closed": row.closed,
        "needs a bridge": row.needs_bridge,
    }
    return ", ".join(effect for effect, applies in effects.items() if applies)


def _durability(row: HonorTerrain) -> str:
    effects = {
        signed(row.durability): row.durability,
        f"{signed(row.high_ground)} more if higher": row.high_ground,
        f"attacks at {signed(row.offense_dice)}D": row.offense_dice,
    }
    return ", ".join(effect for effect, applies in effects.items() if applies)


def _attacks(tables: HonorTables) -> SheetSection:
    attack, each = tables.attack, tables.attack.points_per_loss
    losses = range(1, min(attack.most_loss, _MOST_COLUMNS) + 1)
    margins = ("Beaten by", *(f"{(loss - 1) * each + 1}+" for loss in losses))
    parts: list[str | SheetRule | SheetChart] = [
        "Neighbours fight. Roll Offense against the target's Durability, with its terrain. It loses 1 "
        f"force for every {counted(each, 'point')}, or part, that you beat it by, and {attack.most_loss} at "
        "most.",
        SheetChart([margins, ("Force lost", *map(str, losses))]),
        SheetRule(
            "Wild die.",
            "One Offense die adds and rolls again on every 6. A 1 on its first throw drops it and the "
            "highest other die. Bonus dice also roll on, and their 1 is only a 1.",
        ),
        SheetRule("Edge.", "If you have more force than the target, add the difference."),
        SheetRule(
            "Several on one.",
            f"Only the lead rolls, and adds {attack.support_percent}% of the others' force, rounded down; "
            f"or {attack.flanking_percent}% if two attackers are 120 degrees or more apart.",
        ),
        SheetRule(
            "Fighting back.",
            "A unit that declared no attack strikes back at the lead. That damage, or that of its attack "
            "on one of them, is shared evenly among its attackers, odd points to the lead. One that "
            "attacked elsewhere makes no reply.",
        ),
    ]
    return SheetSection("Attacks", parts)


def _special_units(tables: HonorTables) -> SheetSection:
    guns, jet_charges = tables.artillery, counted(tables.jets.charges, "charge")
    parts = [
        SheetRule(
            "Artillery",
            f"(usually range {guns.range}, {counted(guns.charges, 'charge')}) spends a charge to attack "
            "from 2 cells out, if any friend sees the target, with no support and no reply. It cannot "
            f"enter a mine or harm anyone in one, but {counted(guns.barrages_to_collapse, 'barrage')} "
            f"collapse it, leaving 1 in {guns.survivors_one_in} of the force there. Abandoning the guns "
            f"lowers Offense to {guns.dice_without_guns}D.",
        ),
        SheetRule("Jets", f"({jet_charges}) spend one to move over any terrain and units."),
        SheetRule("Climbers", "can enter impassable mountains."),
        SheetRule(
            "Vessels",
            "move only on water, at 1 a cell, and carry one unit. Boarding or landing is its move. Aboard, "
            "it does not fight, and it is lost with the vessel.",
        ),
    ]
    return SheetSection("Special units", parts)


def _champions() -> SheetSection:
    parts = [
        SheetRule("Fight:", "its dice are bonus dice on Offense."),
        SheetRule("Aid:", "a bonus die of Durability against each attack."),
        SheetRule(
            "Command:",
            "spend its points. Each buys a bonus die of Offense or Durability, a first strike, +1 movement "
            "(once a round) or 1 force (once a day).",
        ),
        SheetRule("Go over", "to a neighbouring battalion, before the moves."),
    ]
    return SheetSection("Champions: one role a round", parts)


def _rest_and_merge(tables: HonorTables) -> SheetSection:
    shelters = ", ".join(name for name, row in tables.terrain.items() if row.shelter)
    unless = f", unless it is in {shelters}" if shelters else ""
    parts = [
        SheetRule(
            "Rest,",
            f"once a day, at {signed(tables.rest.durability)} Durability. One round restores charges, and a "
            f"second {tables.rest.force} force and all command points. An attack on the unit spoils the "
            f"round{unless}.",
        ),
        SheetRule(
            "Merge.",
            "Neighbours that do nothing else for a round, and are not attacked, become one unit of up to "
            f"{tables.full_force} force, with the slowest movement and the mean Offense and Durability.",
        ),
    ]
    return SheetSection("Rest and merge", parts)
