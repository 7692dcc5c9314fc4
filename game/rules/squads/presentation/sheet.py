"""The printed kit's page of rules."""

from operator import attrgetter

from game.engine.wording import counted, signed
from game.plugin.rules_sheet import SheetChart, SheetPart, SheetRule, SheetSection, closing_sections
from game.rules.squads.tables import Mode, SquadsTables
from game.rules.squads.units import SquadsPosition

_ARMOURS = "none", "jack", "mesh", "cloth", "reflec", "ablat", "combat"
_KINDS = {"automatic": "auto", "sweeping": "sweep", "scattering": "scatter"}
_RANGES = "short", "medium", "long", "very_long"


def rules_sheet(position: SquadsPosition) -> list[SheetSection]:
    tables = position.tables
    own = _sequence(tables), _fire(tables), _weapons(position), _morale(tables), _assault(tables)
    return [*own, *closing_sections(position, "A broken squad does not count.")]


def _sequence(tables: SquadsTables) -> SheetSection:
    move, ambush = tables.move, tables.ambush
    order = (
        "Each side plays all five steps in its turn, and losses land at once. From round 2, two dice plus "
        "the best Tactics decide who may go first."
        if tables.initiative
        else "All sides act at once."
    )
    parts: list[SheetPart] = [
        f"{order} Every throw is two dice.",
        SheetRule("1. Rally;", "then test for overwhelming fire, and for fire in the open."),
        SheetRule(
            "2. Move,",
            f"ordered in secret. Walk {move.walk} and still act, or run {move.run} and do nothing else. A "
            "slow cell ends a run. Enemies that make for one cell both stop short. A character moves with "
            "the squad it leads.",
        ),
        SheetRule("3. Declare,", "in secret: fire, assault (if it has not moved), or evade (a character)."),
        SheetRule("4. Fire.", "Roll it all, take the losses, then test for casualties."),
        SheetRule("5. Assaults,", "one at a time: last round's draws, then side by side."),
    ]
    if tables.surprise:
        surprise = (
            f"Each side rolls one die: {signed(ambush.leader)} Leader, {signed(ambush.tactics)} Tactics, "
            f"{signed(ambush.military)} trained, {signed(ambush.battle_dress)} battle dress, "
            f"{signed(ambush.crowd)} for {ambush.crowd_from} or more troops. A side beaten by {ambush.lead} "
            "does nothing in round 1."
        )
        parts.append(SheetRule("Surprise.", surprise))
    return SheetSection("Sequence of play", parts)


def _qualities(tables: SquadsTables) -> str:
    return ", ".join(f"{signed(row.modifier)} {name}" for name, row in tables.quality.items() if row.modifier)


def _fire(tables: SquadsTables) -> SheetSection:
    fire, modes = tables.fire, tables.modes
    terrain = tables.terrain.items()
    ground = "".join(f", {signed(row.to_hit)} in {name}" for name, row in terrain if row.to_hit)

    def throws(mode: Mode) -> str:
        return f"{mode.first} + {mode.others}" + (f", all at {signed(mode.bonus)}" if mode.bonus else "")

    rows = [
        ("First man + others", "Ordinary", "Automatic or LMG"),
        (f"{fire.full_squad} or more men", throws(modes.squad), throws(modes.squad_automatic)),
        ("Fewer", throws(modes.few), throws(modes.few_automatic)),
        ("A character", throws(modes.character), throws(modes.character_automatic)),
        ("…with a sweeping weapon", "", throws(modes.character_sweeping)),
    ]
    parts: list[SheetPart] = [
        f"Each throw hits on {fire.needs}+, with the weapon's figures for armour and range. The firers' "
        f"quality: {_qualities(tables) or 'no matter'}. The target: {signed(fire.cover)} in cover{ground}; "
        f"evading, {signed(fire.evading_medium)} at medium range and {signed(fire.evading_beyond)} beyond. "
        "A character adds skill and dexterity.",
        SheetChart(rows),
        f"Throw several times at the first man, and once at each other, at {signed(fire.other_men)}. A "
        f"scattering weapon throws at {fire.scatter} others or more. A hit knocks a man out on 1 to "
        f"{fire.knocked_out_up_to} on one die.",
        SheetRule(
            "Characters",
            "are hit only when named. The first wound's damage all comes off strength, dexterity or "
            "endurance, at random; later dice off the highest. At 0 in any, the character is out.",
        ),
    ]
    return SheetSection("Fire", parts)


def _weapons(position: SquadsPosition) -> SheetSection:
    """Return the figures of the weapons that the known units carry, against every armour."""
    tables, units = position.tables, position.units.values()
    carried = {unit.weapon for unit in units} | {"LMG" for unit in units if unit.lmg}
    weapons = {name: row for name, row in tables.weapons.items() if name in carried or not carried}
    reach = tables.ranges
    against = [("Against", *(armour.capitalize() for armour in _ARMOURS))]
    bands = "Short", f"to {reach.medium}", f"to {reach.long}", f"to {reach.very_long}"
    ranges: list[tuple[str, ...]] = [("At", *bands, "Damage", "Kind")]
    for name, row in weapons.items():
        against.append((name, *(signed(getattr(row.against, armour)) for armour in _ARMOURS)))
        figures = ("–" if one is None else signed(one) for one in attrgetter(*_RANGES)(row.range))
        kinds = ", ".join(_KINDS.get(kind, kind) for kind in row.kind)
        ranges.append((name, *figures, f"{row.damage}D", kinds))
    note = "Ranges are in cells; short is only for assaults. Battle dress counts as Combat."
    return SheetSection("Weapons in this battle", [SheetChart(against), SheetChart(ranges), note])


def _morale(tables: SquadsTables) -> SheetSection:
    morale = tables.morale
    tests = [
        ("Test when", "If it fails"),
        ("In the open, and fired on last round*", "It must go to cover"),
        ("Leaving cover, fired on last round*†", "It stays, and may act"),
        ("Its first loss; losing over half", "It breaks"),
        (f"Fired on by {morale.overwhelming_squads}+ squads last round", "It breaks"),
        (f"Assaulting ({signed(morale.assault_from_cover)} from cover)", "It stays"),
    ]
    notes = [f"*{signed(morale.support_fire)} for support fire. †Add its whole Leader skill."]
    for name, row in tables.quality.items():
        if row.routs_up_to:
            notes.append(f"In the open, {name} that fail rout on 1 to {row.routs_up_to}.")
    for name, row in tables.quality.items():
        if row.steady_from <= 6:
            notes.append(f"On {row.steady_from}+ on one die, {name} fall back instead of breaking.")
    parts: list[SheetPart] = [
        f"A squad passes on {morale.needs}+, with its quality: {signed(morale.military)} trained, "
        f"{signed(morale.leader)} any Leader, {signed(morale.tactics)} any Tactics, "
        f"{signed(morale.over_half_lost)} over half lost, {signed(morale.leader_fallen)} for "
        f"{counted(morale.leader_fallen_rounds, 'round')} after its character falls.",
        SheetChart(tests),
        " ".join(notes),
        SheetRule(
            "A broken squad",
            "does nothing, and leaves the field next round unless a character with Leader within "
            f"{counted(morale.rally_range, 'cell')} rallies it: {morale.rally_needs}+, with that skill.",
        ),
    ]
    return SheetSection("Morale", parts)


def _assault(tables: SquadsTables) -> SheetSection:
    assault = tables.assault
    parts: list[SheetPart] = [
        f"Name an enemy within {counted(assault.range, 'cell')}, test morale, and close. The defender fires "
        f"at medium range, ignoring cover. Then each throws: {signed(assault.defending)} defending, "
        f"{signed(assault.close_weapons)} close weapons or bayonets, {signed(assault.half_strength)} at "
        f"half strength, {signed(assault.battle_dress)} battle dress, plus Tactics, its character's skill, "
        "and quality. The higher wins.",
        SheetRule(
            "The loser",
            "takes a hit on every man and character, and tests morale. Passing, it falls back to other "
            f"cover. Failing, it routs, or surrenders with no cover within {assault.surrender_range}.",
        ),
        SheetRule(
            "The winner",
            f"takes {counted(assault.hits, 'hit')}, and a throw at {signed(assault.at_winning_characters)} "
            "on each character. An attacker takes the cell.",
        ),
        SheetRule("A draw:", f"{counted(assault.hits, 'hit')} each, and they are locked until next round."),
    ]
    return SheetSection("Assault", parts)
