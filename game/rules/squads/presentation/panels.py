"""What counters, cards and the after-action report say."""

from collections import Counter as Tally
from collections.abc import Iterator, Sequence

from game.board.grid import Cell, cell_name
from game.engine.events import Event
from game.engine.wording import counted, percent, signed
from game.plugin.display import Badge, CardRow, Counter, OptionalRule, RangeBand, Symbol, UnitCard
from game.plugin.terrain_text import to_hit_rows
from game.rules.squads import morale
from game.rules.squads.fire import bands, fire_mode, range_figure, weapon_at
from game.rules.squads.initiative import turn_order
from game.rules.squads.melee import fighting
from game.rules.squads.units import (
    BAILED_OUT,
    KNOCKED_OUT,
    SURRENDERED,
    SquadsPosition,
    Troops,
    gives_support_fire,
    is_locked,
    strength,
)
from game.rules.squads.wounds import Body

OPTIONAL_RULES = (
    OptionalRule(
        "surprise",
        "Surprise",
        "Each side rolls at the start. A lead of 3 wins a round in which the enemy does nothing.",
    ),
    OptionalRule(
        "initiative",
        "Initiative",
        "The sides play whole turns, one after the other, and roll for who goes first.",
    ),
)

PRIMER = (
    (
        "The round",
        "Broken squads are rallied, and squads under fire test morale. Both sides then seal their moves: "
        "walk one cell, or run two and do nothing else. Then both seal their attacks. All fire lands "
        "together, and assaults follow.",
    ),
    (
        "Fire",
        "Each throw is two dice, 8 or more, with the weapon's figures for armour and range. Cover is −4. A "
        "squad throws several times at one man, and once each at a few others at −3. A hit knocks a man "
        "out on 1 to 4.",
    ),
    (
        "Morale",
        "Two dice, 7 or more. A squad that was fired on must pass to stay in the open or to leave cover, "
        "even if nobody was hit. It breaks if it fails after its first loss, after losing over half, or "
        "under fire from three squads.",
    ),
    (
        "Characters",
        "They never test morale. One who joins a squad replaces its Leader and Tactics, and still shoots; "
        "click the squad twice to select its leader. A broken squad leaves the field unless a leader within "
        "2 cells rallies it.",
    ),
    (
        "Assaults",
        "A unit that has not moved can rush an enemy within 2 cells. A squad tests morale. It takes the "
        "defender's fire; then the higher roll wins, and every loser is hit.",
    ),
    (
        "Winning",
        "End a round on or next to an objective, with no enemy there, to take it. Most points after the "
        "last round wins, and then the greater share of men left.",
    ),
)


def clock(position: SquadsPosition) -> str | None:
    return f"{position.setup.name_of(turn_order(position)[0])} first" if position.tables.initiative else None


def _symbol(position: SquadsPosition, unit: Troops) -> Symbol:
    if unit.is_character:
        return "leader"
    return (
        "support" if gives_support_fire(position, unit) else "infantry" if bands(position, unit) else "melee"
    )


def counter(position: SquadsPosition, unit: Troops) -> Counter:
    badges = {
        Badge("!", "broken", "bad"): unit.broken,
        Badge("×", "locked in an assault", "bad"): unit.locked_with,
        Badge("F", "under fire", "bad"): unit.fired_on_by and not unit.broken,
        Badge("W", "wounded", "bad"): unit.body != unit.unhurt,
        Badge("★", "led by a character", "good"): position.riders(unit),
        Badge("E", "evading", "good"): unit.evading,
        Badge("»", "ran"): unit.pace == "ran",
    }
    shown = tuple(badge for badge, applies in badges.items() if applies)
    return Counter(_symbol(position, unit), unit.weapon, strength(unit), unit.full, shown)


def _reach(position: SquadsPosition, unit: Troops, band: RangeBand) -> str:
    weapon = weapon_at(position, unit, band.name)
    words = f"{signed(range_figure(position, weapon, band.name) or 0)} up to {band.farthest}"
    return words if weapon == unit.weapon else f"{words} ({weapon} alone)"


def card(position: SquadsPosition, unit: Troops) -> UnitCard:
    mode = fire_mode(position, unit)
    ranges = ", ".join(_reach(position, unit, band) for band in bands(position, unit))
    throws = f"{counted(mode.first, 'throw')}" + (
        f" at one man, 1 each at {mode.others} more" if mode.others else ""
    )
    arms = [
        CardRow(
            "Weapon", unit.weapon, f"{throws}. To hit, by cells: {ranges}" if ranges else "only in an assault"
        ),
        CardRow("Armour", unit.armour),
    ]
    if unit.body is not None and unit.unhurt is not None:
        skills = {unit.weapon: unit.skill, "Leader": unit.leader, "Tactics": unit.tactics}
        listed = ", ".join(f"{name}-{level}" for name, level in skills.items() if level)
        body = (
            CardRow(name.capitalize(), str(now), f"of {full}" if now != full else "")
            for name, now, full in zip(Body._fields, unit.body, unit.unhurt, strict=True)
        )
        return UnitCard(
            "Character", (*body, *arms, CardRow("Skills", listed or "none"), *_conditions(position, unit))
        )
    check, fight = morale.morale(position, unit), fighting(position, unit, False)
    rows = (
        CardRow("Men", f"{unit.men} of {unit.full}"),
        *arms,
        CardRow("Morale", f"{check.needs}+ ({percent(check.chance)})", check.bonus.reasons()),
        CardRow("Assault", fight.written, fight.reasons()),
    )
    return UnitCard(
        str(unit.shorthand).replace(", None,", ", no armour,"), (*rows, *_conditions(position, unit))
    )


def _conditions(position: SquadsPosition, unit: Troops) -> Iterator[CardRow]:
    if not unit.in_play:
        return
    if leaders := position.riders(unit):
        yield CardRow("Led by", ", ".join(leader.name for leader in leaders))
    if unit.broken:
        leader = morale.rallier(position, unit)
        hope = (
            f"{leader.name} rallies it {percent(morale.rallying(position, leader).chance)} of the time"
            if leader
            else "no leader is near enough to rally it"
        )
        yield CardRow("State", "broken", hope)
    elif is_locked(position, unit):
        yield CardRow("State", "locked in an assault")
    elif unit.heading:
        yield CardRow("State", f"bolting to {cell_name(unit.heading[-1])}")
    elif unit.fired_on_by and not unit.is_character:
        test = (
            "must pass morale to leave cover"
            if morale.in_cover(position, unit)
            else "tests morale in the open"
        )
        yield CardRow("State", "under support fire" if unit.support_fire else "under fire", test)
    if unit.pace:
        yield CardRow("Move", unit.pace, "does nothing else" if unit.pace == "ran" else "cannot assault")


def terrain_effects(position: SquadsPosition, cell: Cell) -> list[CardRow]:
    return to_hit_rows(position.land[cell], position.tables.terrain, position.tables.fire.cover, "ends a run")


def _gone(unit: Troops) -> dict[str, int]:
    """Return how many men went each way."""
    left = {fate: unit.men if unit.fate == fate else 0 for fate in (BAILED_OUT, SURRENDERED)}
    return {KNOCKED_OUT: unit.full - unit.men} | left


def losses(position: SquadsPosition, unit: Troops) -> str | None:
    """Return what the report says of a squad's men, beside its fate."""
    fallen = _gone(unit)[KNOCKED_OUT]
    notes = [f"{fallen} {KNOCKED_OUT}"] if fallen and unit.men else []
    return ", ".join([*notes, unit.afterwards] if unit.afterwards else notes)


def _afterwards(position: SquadsPosition, side: str) -> str:
    men: Tally[str] = Tally()
    for unit in position.units.values():
        if unit.side == side and unit.afterwards:
            men[unit.afterwards] += unit.men
    ways = ", ".join(f"{count} {way}" for way, count in men.items())
    return f" Of those who bailed out: {ways}." if men else ""


def remarks(position: SquadsPosition, journal: Sequence[Event[Troops]]) -> list[str]:
    lines = []
    for side in position.setup.sides:
        gone = [_gone(unit) for unit in position.units.values() if unit.side == side.id]
        totals = {fate: sum(one[fate] for one in gone) for fate in (KNOCKED_OUT, BAILED_OUT, SURRENDERED)}
        if ways := [f"{men} {fate}" for fate, men in totals.items() if men]:
            lines.append(f"{side.name}: {', '.join(ways)}.{_afterwards(position, side.id)}")
    return lines
