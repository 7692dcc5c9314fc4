"""The printed kit's page of rules."""

from game.engine.wording import counted, signed
from game.plugin.rules_sheet import SheetChart, SheetPart, SheetRule, SheetSection, closing_sections
from game.rules.mercenary.tables import Ladder, MercenaryTables
from game.rules.mercenary.units import MercenaryPosition

_DAMAGES, _TROOPS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20), (4, 8, 12, 18, 24, 30, 36)


def rules_sheet(position: MercenaryPosition) -> list[SheetSection]:
    tables = position.tables
    return [_sequence(tables), _attack(tables), _damage(tables), _morale(tables), *closing_sections(position)]


def _sequence(tables: MercenaryTables) -> SheetSection:
    move = tables.move
    split = "which share its Endurance and troops in proportion, and take the nearest free cells."
    combine = "with all the other parts of its formation, if they are next to it and yet to act."
    parts: list[SheetPart] = [
        f"Each round, every unit rolls two dice plus Tactics ({signed(tables.unskilled)} unskilled). They "
        "act from the highest down, the earlier side first on a tie. A cell costs 1, and a slow one "
        f"{move.slow}. In its turn a unit does one of these:",
        SheetRule(f"Move {move.and_attack}, then attack.", "Either may be left out."),
        SheetRule(f"Move {move.only}.", ""),
        SheetRule("Split", f"into its parts, {split}"),
        SheetRule("Combine", combine),
    ]
    return SheetSection("Sequence of play", parts)


def _attack(tables: MercenaryTables) -> SheetSection:
    attack, ranges = tables.attack, tables.ranges
    ground = {name: row.to_hit for name, row in tables.terrain.items() if row.to_hit}
    rows = [
        ("When", "Add"),
        *_bands("Rifle", ranges.rifle),
        *_bands("Pistol", ranges.pistol),
        *_bands("Melee", ranges.melee),
        ("The target has cover", signed(attack.cover)),
        *((f"It is in {name}, as well", signed(to_hit)) for name, to_hit in ground.items()),
        ("Twice the target's troops, or more", signed(attack.twice_the_troops)),
        ("It was attacked this round from 120° or more away", signed(attack.flank)),
    ]
    throw = f"Two dice plus the weapon's Attack hit on {attack.needs}+."
    return SheetSection("The attack", [f"Choose one weapon and a target in sight. {throw}", SheetChart(rows)])


def _bands(weapon: str, ladder: Ladder) -> list[tuple[str, str]]:
    rungs = sorted(ladder, key=lambda rung: rung.at)
    return [(f"{weapon}, out to {counted(rung.at, 'cell')}", signed(rung.gives)) for rung in rungs]


def _damage(tables: MercenaryTables) -> SheetSection:
    attack = tables.attack
    losses = [
        (f"{troops} troops", *(str(-(-damage * troops // attack.troops_per_loss)) for damage in _DAMAGES))
        for troops in _TROOPS
    ]
    parts: list[SheetPart] = [
        "Roll the weapon's dice and any Support dice. Marksmen re-roll their number of the lowest dice "
        f"that show {attack.rerolls_up_to} or less. Add the margin over {attack.needs}, and take off "
        f"armour. The target loses damage × the attacker's troops ÷ {attack.troops_per_loss}, rounded up, "
        "in Endurance:",
        SheetChart([("Damage", *map(str, _DAMAGES)), *losses]),
        "Its troops fall to its Size × the share of its Endurance that is left, rounded up.",
    ]
    return SheetSection("Damage", parts)


def _morale(tables: MercenaryTables) -> SheetSection:
    rungs = sorted(tables.morale.modifier, key=lambda rung: rung.at)
    rows = [("Morale", *(f"{rung.at}+" for rung in rungs)), ("Add", *(signed(rung.gives) for rung in rungs))]
    parts: list[SheetPart] = [
        "Check on falling to three quarters, a half and a quarter of Endurance, but once an attack: two "
        f"dice, needing {tables.attack.morale_needs}+. A unit that fails falls back "
        f"{tables.move.driven_back} from the nearest enemy, and cannot attack in its next turn. One that "
        "fails at a quarter routs.",
        SheetChart(rows),
    ]
    return SheetSection("Morale", parts)
