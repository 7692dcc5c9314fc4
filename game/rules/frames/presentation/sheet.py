"""The printed kit's page of rules."""

from game.engine.wording import counted
from game.plugin.rules_sheet import (
    SheetChart,
    SheetRule,
    SheetSection,
    board_section,
    terrain_with,
    victory_section,
)
from game.rules.frames.tables import FramesTables
from game.rules.frames.units import FramesPosition

_STATIONS_RULE = "A station goes at once to a side that has a squad on or beside it while no enemy has."


def rules_sheet(position: FramesPosition) -> list[SheetSection]:
    tables = position.tables
    is_deployed = all(unit.at or not unit.in_play for unit in position.units.values() if not unit.aboard)
    set_up = [] if is_deployed else [_set_up(tables)]
    play = _sequence(position), _actions(tables), _attacks(tables), _spot(tables)
    return [*set_up, *play, _terrain(position), board_section(position), _victory(position)]


def _set_up(tables: FramesTables) -> SheetSection:
    duel, assets = tables.duel, tables.assets
    if tables.setup == "duel":
        text = (
            "Take turns. Unless the map has stations, one stands in the middle, and each side places "
            f"{duel.stations} on its own half, {duel.nearest} to {duel.farthest} cells from it and from "
            f"each other. Each then places {counted(duel.guards, 'squad')} next to its stations, one beside "
            f"the centre line out of sight of enemies within {tables.attack.direct_range} cells, and the "
            f"rest within {duel.near_edge} cells of its own edge. The first side has the left."
        )
    else:
        text = (
            f"The highest starting score defends. Unless the map has stations, it places {assets.stations} "
            f"within {assets.perimeter} cells of one another. It places {counted(assets.guards, 'squad')} "
            f"within {assets.perimeter} cells of any of them: the perimeter. The attackers place their "
            "squads, then their stations, outside it, and the defender the rest inside."
        )
    return SheetSection("Set-up", [text])


def _sequence(position: FramesPosition) -> SheetSection:
    actions = counted(position.tables.squad.actions, "action")
    steps = [
        SheetRule(
            "1. Offer the turn",
            "to the squad with the fewest frames plus systems that has yet to go; on a tie, to the side "
            "with fewer squads. A pass offers it to the next, and the last cannot pass.",
        ),
        SheetRule("2. Activate:", f"up to {actions}, of different kinds."),
        SheetRule(
            "3. Drawn in.",
            "A target that has not gone may spend an action on Defense at once. It takes its other actions "
            "when the attacker has finished. Then offer the turn again, from the lowest.",
        ),
        SheetRule(
            "4. The clock",
            f"starts at {position.setup.rounds}, and drops by 1 when all have gone. Each side in turn may "
            "then take off 1 more. The battle ends at 0.",
        ),
    ]
    return SheetSection("Sequence of play", steps)


def _actions(tables: FramesTables) -> SheetSection:
    parts = [
        SheetRule(
            "Move",
            f"{tables.squad.move} less its frames, or choose to roll a d6 instead. Each movement system "
            "adds a d6, and having no ranged weapon a d8. The best single figure counts.",
        ),
        SheetRule(
            "Defense",
            f"adds {tables.attack.defense_action} to its Defense Value until the round ends. That value is "
            f"{tables.attack.defense_value} plus its defense systems.",
        ),
        SheetRule("Attack or Spot", "one enemy squad, as those sections say."),
    ]
    return SheetSection("Actions", parts)


def _attacks(tables: FramesTables) -> SheetSection:
    direct = tables.attack.direct_range
    ranges = [
        ("Weapon", "Cells", "Needs"),
        ("Melee", "1", "no weapon"),
        ("Direct", f"2 to {direct}", "a direct weapon, and sight"),
        ("Artillery", f"{direct + 1} or more", "artillery, and spot on the target"),
    ]
    dice = [
        ("Roll", "For"),
        ("d6", "each frame"),
        ("d6", "a weapon of that range"),
        ("d8", "a second such weapon"),
        ("d8", "any spot on the target"),
    ]
    result = "Each die that reaches the target's Defense Value destroys a frame."
    cover = "Against cover it must beat it."
    return SheetSection("Attacks", [SheetChart(ranges), SheetChart(dice), f"{result} {cover}"])


def _spot(tables: FramesTables) -> SheetSection:
    reach = f"within {tables.spot.range} cells"
    text = (
        "Roll a d6 for each frame and spot system. Each die at or under the target's frames puts 1 spot on "
        f"it, at once. A spotted squad has no cover. Its spot falls by {tables.spot.fades} with each attack "
        "on it, and each of its Move actions."
    )
    rows = [("0", f"anything in sight {reach}"), ("1", f"anything {reach}"), ("2", "anything")]
    return SheetSection("Spot", [text, SheetChart([("Spot systems", "Can spot"), *rows])])


def _terrain(position: FramesPosition) -> SheetSection:
    tables = position.tables
    parts = [
        SheetRule(
            "Cover:",
            "a grazed line, or any of these in the target's cell or on the line: "
            f"{terrain_with(position, lambda row: row.cover)}. A higher target has cover, and a lower one "
            f"never. Melee ignores it. Each miss of {tables.attack.wrecks_cover_from} or more clears one of "
            "those cells, nearest the target first.",
        ),
        SheetRule(
            "Moving.",
            f"A cell costs 1, and {tables.going.climb} more for each level gained. Without a movement "
            f"system or a road, these cost {tables.going.slow} more: "
            f"{terrain_with(position, lambda row: row.slow)}. One step is always allowed. Water needs a "
            "bridge.",
        ),
        SheetRule(
            "Solid:",
            f"{terrain_with(position, lambda row: row.raises > 0)}. These raise their cell, and stepping up "
            "onto one needs a movement system.",
        ),
    ]
    return SheetSection("Terrain", parts)


def _victory(position: FramesPosition) -> SheetSection:
    if position.tables.setup == "duel":
        scoring = "Each scores its points for its holder."
    else:
        scoring = (
            "A side scores its points per asset for each station and live squad. Those start at "
            f"{position.tables.assets.points}: −1 for the most squads and +1 for the fewest, and the same "
            "for frames and systems."
        )
    heading, parts = victory_section(position, None)
    return SheetSection(heading, [SheetRule("Stations.", f"{_STATIONS_RULE} {scoring}"), *parts])
