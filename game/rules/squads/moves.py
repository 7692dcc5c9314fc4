"""Step 2: the sealed moves, and carrying them out."""

from collections.abc import Iterator
from functools import partial

from game.board.going import Going
from game.board.grid import Cell, cell_name
from game.board.paths import Route
from game.board.sight import sight_line
from game.engine.display import percent
from game.engine.marches import MARCH, free_routes, march_option, why_not_there
from game.engine.options import Decision, Option
from game.engine.state import Command
from game.rules.squads import morale
from game.rules.squads.fire import band_at
from game.rules.squads.movement import Mover, Path, bolts_at_a_run, cut_short, is_run, move_routes
from game.rules.squads.nerve import tested
from game.rules.squads.units import Field, SquadsPlay, SquadsView, Troops, cannot_act

MOVE, HOLD, JOIN = "move", "hold", "join"


def _slot(unit: Troops) -> str:
    return f"move {unit.id}"


def cannot_move(field: Field, unit: Troops) -> str:
    if unit.heading is not None:
        return f"{unit.name} has lost its nerve in the open, and goes for cover whatever its orders."
    return cannot_act(field, unit) or (f"{unit.name} has given way, which was its move." if unit.pace else "")


def in_contact(field: Field, unit: Troops, cell: Cell) -> bool:
    """Whether the unit would have an enemy there to fire on or to assault."""
    return any(
        gap <= field.tables.assault.range
        or (band_at(field, unit, gap) and sight_line(field.land, cell, enemy.cell).visible)
        for enemy in field.enemies(unit.side)
        for gap in [field.grid.distance(cell, enemy.cell)]
    )


def _open_routes(view: SquadsView, unit: Troops) -> dict[Cell, Route]:
    bolt_holes = {friend.heading[-1] for friend in view.friends(unit.side) if friend.heading}
    routes = free_routes(view, unit, move_routes(view, unit))
    return {cell: route for cell, route in routes.items() if cell not in bolt_holes}


def _in_words(view: SquadsView, unit: Troops, path: Path) -> str:
    words = "Runs, and does nothing else" if is_run(view, len(path)) else "Walks, and can still fire"
    if unit.aboard:
        words = f"Leaves {view.units[unit.aboard].name}. {words}"
    if check := morale.leaving_cover(view, unit, path):
        words += (
            f". Leaving cover under fire needs {check.needs}+: it obeys {percent(check.chance)} of the time"
        )
    return words


def _move(view: SquadsView, unit: Troops) -> Iterator[Option]:
    barred = cannot_move(view, unit)
    cells = {} if barred else _open_routes(view, unit)

    too_far = "That is beyond a run, or a squad is bolting there."
    why_not = partial(why_not_there, view, unit, too_far=too_far)
    yield Option(
        MOVE,
        "Move",
        unit.id,
        slot=_slot(unit),
        barred=barred,
        cells=cells,
        inner=[cell for cell, route in cells.items() if not is_run(view, len(route.path))],
        direct=True,
        explain=lambda cell: _in_words(view, unit, cells[cell].path),
        why_not=why_not,
    )


def _march(view: SquadsView, unit: Troops) -> Iterator[Option]:
    if not unit.aboard and not cannot_move(view, unit):
        roadmap, contact = Going.over(view.land).roadmap, partial(in_contact, view, unit)
        march = march_option(view, unit, _slot(unit), _open_routes(view, unit), roadmap, contact)
        legs = march.cells
        assert legs is not None
        march.explain = lambda goal: (
            f"{_in_words(view, unit, legs[goal].path)}. Marches on until it arrives, is fired on or has "
            "a target"
        )
        yield march


def _hold(view: SquadsView, unit: Troops) -> Iterator[Option]:
    if not unit.aboard:
        hint = "Stay here, ready to fire or assault. A unit with no order does the same."
        yield Option(
            HOLD, "Hold", unit.id, slot=_slot(unit), barred=cannot_move(view, unit), key="h", hint=hint
        )


def _join(view: SquadsView, unit: Troops) -> Iterator[Option]:
    if unit.is_character:
        routes = move_routes(view, unit)
        squads = [
            friend
            for friend in view.friends(unit.side)
            if not friend.is_character and friend.id != unit.aboard
        ]
        targets = {
            squad.id: "It is out of reach."
            if squad.cell not in routes
            else "It is locked in an assault." * bool(squad.locked_with)
            for squad in squads
        }
        yield Option(
            JOIN,
            "Join a squad…",
            unit.id,
            slot=_slot(unit),
            barred=cannot_move(view, unit) or "No other squad is in reach." * all(targets.values()),
            targets=targets,
            key="j",
            hint="As its move. It then goes with the squad, and its Leader and Tactics replace the squad's.",
            style="join",
        )


def _without_orders(view: SquadsView) -> list[Troops]:
    free = (unit for unit in view.friends(view.side) if not cannot_move(view, unit))
    return [unit for unit in free if not view.order(unit, MOVE, MARCH, HOLD, JOIN)]


MOVES = Decision(
    title="Moves",
    prompt=lambda view: "Click a counter, then a cell: walk one and still fire, or run two. Then commit.",
    for_units={MOVE: _move, MARCH: _march, HOLD: _hold, JOIN: _join},
    waiting=_without_orders,
)


def carry_out_moves(play: SquadsPlay, sides: tuple[str, ...]) -> None:
    orders = [order for side in sides for order in play.orders(side)]
    walked = {order.unit: _join_squad(play, order) for order in orders if order.verb == JOIN}
    paths = {unit.id: unit.heading for side in sides for unit in play.friends(side) if unit.heading}
    running = {name for name, way in paths.items() if bolts_at_a_run(play, way)}
    paths |= {o.unit: o.path for o in orders if o.verb in (MOVE, MARCH) and o.path and _obeys(play, o)}
    running |= {name for name, path in paths.items() if is_run(play, len(path))}
    starts = {unit.id: play.cell_of(unit) for side in sides for unit in play.army(side)}
    movers = {
        unit.id: Mover(unit.side, play.cell_of(unit), paths.get(unit.id, ()), bool(unit.aboard))
        for unit in play.units.values()
        if unit.at is not None or unit.id in paths
    }
    for name, path in cut_short(movers).items():
        if name in paths:
            _go(play, play.units[name], path, paths[name], name in running)
    for unit in (unit for side in sides for unit in play.army(side)):
        steps = walked.get(unit.id, 0) + len(paths.get(unit.id) or paths.get(unit.aboard, ()))
        moved = unit.id in walked or play.cell_of(unit) != starts[unit.id]
        ran = is_run(play, steps) or unit.id in running or unit.aboard in running
        pace = "ran" if ran else "walked" if moved else unit.pace
        play.change(unit, pace=pace, heading=None)


def _join_squad(play: SquadsPlay, order: Command) -> int:
    """Before the squad sets off. Returns the steps that it took."""
    unit, squad = play.units[order.unit], play.units[order.target]
    steps = len(move_routes(play.view(unit.side), unit).get(squad.cell, Route((squad.cell,), 1)).path)
    play.say(play.change(unit, at=None, aboard=squad.id), " joins ", squad, ".")
    return steps


def _obeys(play: SquadsPlay, order: Command) -> bool:
    unit = play.units[order.unit]
    check = morale.leaving_cover(play, unit, order.path)
    return check is None or tested(
        play, unit, check, "leaves cover under fire", "will not leave cover under fire, and stays"
    )


def _go(play: SquadsPlay, unit: Troops, path: Path, ordered: Path, runs: bool) -> None:
    if path and unit.aboard:
        play.say(unit, " leaves ", play.units[unit.aboard], ".")
        play.change(unit, aboard="", at=path[-1])
    else:
        play.move(unit, path)
    where = cell_name(play.cell_of(play.units[unit.id]))
    if path != ordered:
        play.say(unit, f" finds its way closed, and stops at {where}.")
    else:
        play.say(unit, f" {'runs' if runs else 'walks'} to {where}.")
