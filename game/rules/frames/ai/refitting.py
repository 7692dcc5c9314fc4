"""How `hard` refits its squads: a frame or system at a time, for as long as the company gains by it."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from math import sqrt

from game.engine.commands import COMMIT, with_order
from game.engine.state import Command
from game.rules.frames.attacks import defense_value
from game.rules.frames.refit import (
    FRAMES,
    PARTS,
    as_built,
    fitted,
    parts_added,
    refitted,
    room_to_add,
    room_to_grow,
)
from game.rules.frames.scoring import points_per_asset
from game.rules.frames.units import FramesView, Squad, System

Company = tuple[Squad, ...]
_USE: dict[System, float] = {"direct": 1, "artillery": 0.5, "melee": 0.3}  # how often each has a target
_SUPPORT = 0.05  # the share that a first movement or spot system adds to a squad's fire
_TOGETHER = 6  # squads that are refitted at a time, which bounds the work


def refit_orders(view: FramesView) -> list[Command]:
    """Return the orders of the Build step, from a view that has none yet."""
    squads = [one for one in view.units.values() if view.may_order(one) and one.in_play and not one.veteran]
    commands = []
    for first in range(0, len(squads), _TOGETHER):
        written = tuple(squads[first : first + _TOGETHER])
        # Under `assets`, growing may cost more in points per asset than it gains in the fight.
        choices = [_improved(view, written, room) for room in dict.fromkeys((room_to_grow(view), 0))]
        best = max(choices, key=partial(_prospects, view))
        wanted = [
            (change, Command(verb, old.id, number=fitted(new, verb)))
            for old, new in zip(written, best, strict=True)
            for verb in PARTS
            if (change := fitted(new, verb) - fitted(old, verb))
        ]
        for _, command in sorted(wanted, key=lambda pair: pair[0]):  # cuts first, to make room
            commands.append(command)
            view = with_order(view, command)
    return [*commands, COMMIT]


def _improved(view: FramesView, written: Company, may_grow: int | None) -> Company:
    """Return the squads after the change that helps most, again and again, within what the side may add."""
    may_add, added, figures = room_to_add(view), cache(parts_added), cache(partial(_figures, view))

    def is_allowed(company: Company) -> bool:
        growth = sum(new.size - old.size for old, new in zip(written, company, strict=True))
        return sum(map(added, written, company)) <= may_add and (may_grow is None or growth <= may_grow)

    changed, best = cache(partial(_changed, view)), written
    while True:
        cuts = _variants(best, partial(changed, -1))
        rivals = (rival for start in (best, *cuts) for rival in _variants(start, partial(changed, 1)))
        rival = max(filter(is_allowed, (best, *rivals)), key=lambda one: _might(map(figures, one)))
        if rival == best:
            return best
        best = rival


def _variants(company: Company, changed: Callable[[Squad], list[Squad]]) -> Iterator[Company]:
    for place, squad in enumerate(company):
        for other in changed(squad):
            yield *company[:place], other, *company[place + 1 :]


def _changed(view: FramesView, by: int, squad: Squad) -> list[Squad]:
    """Return each legal squad that has one frame or system more, or one fewer."""
    limits = view.tables.squad
    return [
        other
        for part in PARTS
        if (number := fitted(squad, part) + by) >= 0
        and 1 <= (other := refitted(squad, {part: number})).frames <= limits.most_frames
        and len(other.systems) <= limits.most_systems
        and (part == FRAMES or number <= limits.most_of_a_kind)
    ]


def _figures(view: FramesView, squad: Squad) -> tuple[float, float]:
    """Return the dice that a squad can expect to roll in an attack, and those that it takes to destroy it."""
    dice = {weapon: squad.frames + 1.2 * squad.has(weapon) for weapon in _USE}
    best, *others = sorted(
        (use * dice[weapon] for weapon, use in _USE.items() if weapon == "melee" or squad.has(weapon)),
        reverse=True,
    )
    support = 1 + _SUPPORT * (bool(squad.has("movement")) + bool(squad.has("spot")))
    # Cover or a Defense action adds 1 about half the time.
    chance_of_hit = max(6.5 - defense_value(view, squad).total, 1) / 6
    return (best + 0.2 * sum(others)) * support, squad.frames / chance_of_hit


def _might(figures: Iterable[tuple[float, float]]) -> float:
    """Return a company's strength from its squads' figures. A squad fires only for as long as it lasts."""
    return round(sum(sqrt(fire * toughness) for fire, toughness in figures), 6)


def _prospects(view: FramesView, company: Company) -> float:
    might = _might(_figures(view, squad) for squad in company)
    if view.tables.setup == "duel":
        return might
    built = view.with_units(as_built(view, unit) for unit in view.units.values()).with_units(company)
    return might * points_per_asset(built, view.side).total
