"""Refitting squads before the battle, where the scenario or the menu allows it."""

from collections.abc import Iterator, Mapping
from functools import partial

from msgspec.structs import replace

from game.engine.decisions import Decision, Offer, Option
from game.engine.log_redaction import Verb
from game.engine.wording import counted
from game.rulekit.victory import count_start_strengths
from game.rules.frames import scoring
from game.rules.frames.scoring import points_per_asset, starting_assets
from game.rules.frames.units import (
    SYSTEMS,
    FramesContext,
    FramesPosition,
    FramesView,
    Squad,
    System,
    side_size,
)

FRAMES = "frames"
PARTS = FRAMES, *SYSTEMS
SYSTEM_NAMES = {
    "defense": "Defense system",
    "movement": "Movement system",
    "spot": "Spot system",
    "melee": "Melee weapon",
    "direct": "Direct weapon",
    "artillery": "Artillery weapon",
}
_ABOUT = {
    "defense": "Each adds 1 to its Defense Value.",
    "movement": "Each adds a d6 to choose its move from. It can climb buildings, and ignores slow ground.",
    "spot": "Each adds a d6 to spotting. One spots without sight; two spot at any distance.",
    "melee": "At the next cell: a d6 for the first, and a d8 for the second.",
    "direct": "At 2 to 8 cells, with sight: a d6 for the first, and a d8 for the second.",
    "artillery": "Beyond 8 cells, at spotted squads: a d6 for the first, and a d8 for the second.",
}


def fitted(unit: Squad, part: str) -> int:
    """Return how many frames a squad has, or how many of a system."""
    return unit.frames if part == FRAMES else unit.systems.count(part)


def refitted(unit: Squad, numbers: Mapping[str, int]) -> Squad:
    """Return the squad with so many of some of its parts."""
    frames = numbers.get(FRAMES, unit.frames)
    systems = tuple(system for system in SYSTEMS for _ in range(numbers.get(system, unit.has(system))))
    return replace(unit, frames=frames, full=frames, systems=systems)


def parts_added(written: Squad, built: Squad) -> int:
    """Return the frames and systems that a refit adds, whatever it takes away."""
    return sum(max(fitted(built, part) - fitted(written, part), 0) for part in PARTS)


def as_built(position: FramesPosition, unit: Squad) -> Squad:
    """Return the squad with the changes in its side's draft."""
    changes = {o.verb: o.number or 0 for o in position.orders(unit.side, *PARTS) if o.unit == unit.id}
    return refitted(unit, changes) if changes else unit


def unbuilt(position: FramesPosition, side: str) -> list[Squad]:
    """Return the squads that a side may refit."""
    return [unit for unit in position.units_in_play(side) if not unit.veteran]


def room_to_grow(view: FramesView) -> int | None:
    """Return how many more frames and systems a side may have in a duel; None under `assets`."""
    built = sum(as_built(view, unit).size for unit in view.units.values() if unit.side == view.side)
    return side_size(view, view.side) - built if view.tables.setup == "duel" else None


def room_to_add(view: FramesView) -> int:
    """Return how many more frames and systems a side may add, however many it has taken away."""
    added = sum(parts_added(unit, as_built(view, unit)) for unit in unbuilt(view, view.side))
    return view.tables.most_added - added


def _stepper(view: FramesView, unit: Squad, verb: str, value: int, room: int, hint: str) -> Iterator[Option]:
    if unit.veteran:
        return
    spare, written = room_to_grow(view), fitted(unit, verb)
    room = room if spare is None else min(room, spare)
    # Cancelling a cut can leave too little room, and then what the cut paid for has to lapse.
    most = value + (room if value > written else max(room, 0))
    most = min(most, max(value, written) + room_to_add(view))
    offer = Offer(SYSTEM_NAMES.get(verb, "Frames"), value=value, hint=hint)
    yield Option(verb, offer, unit.id, slot=f"{verb} {unit.id}", least=int(verb == FRAMES), most=most)


def _frames(view: FramesView, unit: Squad) -> Iterator[Option]:
    frames = as_built(view, unit).frames
    hint = "Each rolls a d6. More frames move slower, go later and are easier to spot."
    return _stepper(view, unit, FRAMES, frames, view.tables.squad.most_frames - frames, hint)


def _system(system: System, view: FramesView, unit: Squad) -> Iterator[Option]:
    built, limits = as_built(view, unit), view.tables.squad
    room = min(limits.most_of_a_kind - built.has(system), limits.most_systems - len(built.systems))
    return _stepper(
        view,
        unit,
        system,
        built.has(system),
        room,
        f"{_ABOUT[system]} A squad has up to {limits.most_systems} systems.",
    )


def _starting_price(position: FramesPosition, side: str) -> int:
    """Return a side's points per asset, with the squads as far as they are known to be built."""
    built = position.with_units(as_built(position, unit) for unit in position.units.values())
    return points_per_asset(built, side).total


def _is_unpriced(position: FramesPosition) -> bool:
    return position.tables.setup == "assets" and not position.public(scoring.Scoreboard).points_per_asset


def score_parts(position: FramesPosition, side: str) -> list[tuple[str, int]]:
    """Return what makes up a side's score, or until the squads are priced, its starting score."""
    if not _is_unpriced(position):
        return scoring.score_parts(position, side)
    price = _starting_price(position, side)
    assets = zip(starting_assets(position, side), ("squad", "station"), strict=True)
    return [(f"{counted(count, kind)} at {price}", count * price) for count, kind in assets]


def score(position: FramesPosition, side: str) -> int:
    if _is_unpriced(position):
        return sum(points for _, points in score_parts(position, side))
    return scoring.score(position, side)


def _prompt(view: FramesView) -> str:
    limits, most = view.tables.squad, view.tables.most_added
    is_limited = most < len(unbuilt(view, view.side)) * (limits.most_frames + limits.most_systems)
    task = "Refit any squad, then commit."
    if is_limited:
        task = f"Refit, then commit: {room_to_add(view)} of {most} left to add."
    if (spare := room_to_grow(view)) is None:
        parts = " and ".join(words for words, _ in score_parts(view, view.side))
        return f"{task} You would start on {score(view, view.side)} points ({parts})."
    used = side_size(view, view.side) - spare
    return f"{task} Each frame or system is a point: {used} spent, {spare} to spare."


BUILD = Decision(
    title="Build",
    prompt=_prompt,
    for_units={FRAMES: _frames, **{system: partial(_system, system) for system in SYSTEMS}},
    waiting=lambda view: unbuilt(view, view.side),
)


def refit(context: FramesContext) -> None:
    for unit in list(context.units.values()):
        if (built := as_built(context, unit)) != unit:
            context.update_unit(unit, frames=built.frames, full=built.full, systems=built.systems)
            systems = f"these systems: {', '.join(built.systems)}" if built.systems else "no systems"
            context.log(unit, Verb(f" [is] refitted as {counted(built.frames, 'frame')}, with {systems}."))
    context.keep_orders()
    count_start_strengths(context)
