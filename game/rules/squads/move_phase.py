"""Step 2: the sealed moves, and carrying them out."""

from collections.abc import Iterator
from functools import partial

from game.board.grid import Cell
from game.board.movement import MovementCosts
from game.board.paths import Route
from game.board.sight import sight_line
from game.engine.decisions import Decision, Offer, Option, Targets
from game.engine.log_redaction import Verb
from game.engine.state import Command
from game.engine.wording import clause, percent
from game.rulekit.moves import log_move
from game.rulekit.sealed_moves import MARCH, LazyRoutes, Legs, free_routes, why_not_there
from game.rules.squads import morale
from game.rules.squads.fire import band_at, farthest_band
from game.rules.squads.morale_effects import take_test
from game.rules.squads.move_costs import Mover, Path, bolts_at_a_run, cut_short, is_run, move_routes
from game.rules.squads.units import SquadsContext, SquadsPosition, SquadsView, Troops, cannot_act

MOVE, HOLD, JOIN = "move", "hold", "join"


def _slot(unit: Troops) -> str:
    return f"move {unit.id}"


def cannot_move(position: SquadsPosition, unit: Troops) -> str | None:
    if unit.heading is not None:
        return clause(
            unit.name, "[has] lost [its] nerve in the open, and [runs] for cover whatever you order."
        )
    return cannot_act(position, unit) or (
        clause(unit.name, "[has] given way, and cannot move again this round.") if unit.pace else None
    )


def in_contact(position: SquadsPosition, unit: Troops, cell: Cell) -> bool:
    """Return whether the unit would have an enemy there to fire on or to assault."""
    tables = position.tables
    return any(
        gap <= tables.assault.range
        or (band_at(position, unit, gap) and sight_line(position.land, cell, enemy.cell).visible)
        for enemy in position.units_within(cell, max(farthest_band(position), tables.assault.range))
        if position.is_enemy(unit, enemy)
        for gap in [position.grid.distance(cell, enemy.cell)]
    )


def _bolts_for(unit: Troops) -> str | None:
    """Return the side of a squad that is running for cover."""
    return unit.side if unit.heading and unit.at else None


def _open_routes(view: SquadsView, unit: Troops) -> dict[Cell, Route]:
    bolt_holes = {friend.heading[-1] for friend in view.units_with(_bolts_for, unit.side) if friend.heading}
    routes = free_routes(view, unit, move_routes(view, unit))
    return {cell: route for cell, route in routes.items() if cell not in bolt_holes}


def _in_words(view: SquadsView, unit: Troops, path: Path) -> str:
    words = "Runs, and does nothing else" if is_run(view, len(path)) else "Walks, and can still fire"
    if unit.aboard:
        words = f"Leaves {view.units[unit.aboard].name}. {words}"
    if check := morale.leaving_cover(view, unit, path):
        words += f". Leaving cover under fire takes a morale test of {check.needs}+ ({percent(check.chance)})"
    return words


def _move(view: SquadsView, unit: Troops) -> Iterator[Option]:
    why_disabled = cannot_move(view, unit)
    cells = LazyRoutes(dict if why_disabled else partial(_open_routes, view, unit))
    too_far = "That is beyond a run, or a squad is already running there for cover."
    why_not = partial(why_not_there, view, unit, too_far=too_far)
    walks = LazyRoutes(lambda: {cell: way for cell, way in cells.items() if not is_run(view, len(way.path))})
    offer = Offer("Move", attack_cells=walks, direct=True)
    offer.explain = lambda cell: _in_words(view, unit, cells[cell].path)
    yield Option(
        MOVE, offer, unit.id, slot=_slot(unit), disabled_reason=why_disabled, cells=cells, why_not=why_not
    )


def _march(view: SquadsView, unit: Troops) -> Iterator[Option]:
    if not unit.aboard and not cannot_move(view, unit):
        reach, contact = partial(_open_routes, view, unit), partial(in_contact, view, unit)
        legs = Legs(view, unit, reach, MovementCosts.cached(view.land), contact)
        until = "Marches on until it arrives, is fired on or has a target"
        yield legs.option(_slot(unit), lambda goal: f"{_in_words(view, unit, legs[goal].path)}. {until}")


def _hold(view: SquadsView, unit: Troops) -> Iterator[Option]:
    if not unit.aboard:
        hint = "Stay here, ready to fire or assault. A unit with no order does the same."
        offer = Offer("Hold", key="h", hint=hint)
        yield Option(HOLD, offer, unit.id, slot=_slot(unit), disabled_reason=cannot_move(view, unit))


def _join(view: SquadsView, unit: Troops) -> Iterator[Option]:
    def why_not(squad: Troops) -> str | None:
        if squad.at not in routes:
            return "It is out of reach."
        return "It is locked in an assault." if squad.locked_with else None

    if unit.is_character:
        routes = move_routes(view, unit)
        squads = [
            friend
            for friend in view.units_on_board(unit.side)
            if not friend.is_character and friend.id != unit.aboard
        ]
        targets = Targets(squads, why_not, lambda: (squad for squad in squads if squad.at in routes))
        hint = "This is its move. It goes with the squad, and its Leader and Tactics count instead."
        offer = Offer("Join a squad…", key="j", hint=hint, style="join")
        none_near = None if targets.has_choice else "No other squad is in reach."
        why_disabled = cannot_move(view, unit) or none_near
        yield Option(JOIN, offer, unit.id, slot=_slot(unit), disabled_reason=why_disabled, targets=targets)


def _without_orders(view: SquadsView) -> list[Troops]:
    ordered = {order.unit for order in view.orders(view.side, MOVE, MARCH, HOLD, JOIN)}
    idle = (unit for unit in view.units_on_board(view.side) if unit.id not in ordered)
    return [unit for unit in idle if not cannot_move(view, unit)]


MOVES = Decision(
    title="Moves",
    prompt=lambda view: (
        "Click a counter, then a cell: walk one cell and still fire, or run two. Then commit."
    ),
    for_units={MOVE: _move, MARCH: _march, HOLD: _hold, JOIN: _join},
    waiting=_without_orders,
    independent=(HOLD,),
)


def carry_out_moves(context: SquadsContext, sides: tuple[str, ...]) -> None:
    orders = [order for side in sides for order in context.orders(side)]
    walked = {order.unit: _join_squad(context, order) for order in orders if order.verb == JOIN}
    paths = {unit.id: unit.heading for side in sides for unit in context.units_on_board(side) if unit.heading}
    running = {name for name, way in paths.items() if bolts_at_a_run(context, way)}
    paths |= {o.unit: o.path for o in orders if o.verb in (MOVE, MARCH) and o.path and _obeys(context, o)}
    running |= {name for name, path in paths.items() if is_run(context, len(path))}
    starts = {unit.id: context.cell_of(unit) for side in sides for unit in context.units_in_play(side)}
    movers = {
        unit.id: Mover(
            context.setup.team_of(unit.side), context.cell_of(unit), paths.get(unit.id, ()), bool(unit.aboard)
        )
        for unit in context.units.values()
        if unit.at is not None or unit.id in paths
    }
    for name, path in cut_short(movers).items():
        if name in paths:
            _go(context, context.units[name], path, paths[name], name in running)
    for unit in (unit for side in sides for unit in context.units_in_play(side)):
        steps = walked.get(unit.id, 0) + len(paths.get(unit.id) or paths.get(unit.aboard, ()))
        moved = unit.id in walked or context.cell_of(unit) != starts[unit.id]
        ran = is_run(context, steps) or unit.id in running or unit.aboard in running
        pace = "ran" if ran else "walked" if moved else unit.pace
        context.update_unit(unit, pace=pace, heading=None)


def _join_squad(context: SquadsContext, order: Command) -> int:
    """Join a character to a squad before it sets off, and return the steps that this took."""
    unit, squad = context.units[order.unit], context.units[order.target]
    steps = len(move_routes(context.view(unit.side), unit).get(squad.cell, Route((squad.cell,), 1)).path)
    context.log(context.update_unit(unit, at=None, aboard=squad.id), Verb(" [joins] "), squad, ".")
    return steps


def _obeys(context: SquadsContext, order: Command) -> bool:
    unit = context.units[order.unit]
    check = morale.leaving_cover(context, unit, order.path)
    passes = "[leaves] cover under fire", "Presses on"
    fails = "will not leave cover under fire, and [stays]", "Pinned"
    return check is None or take_test(context, unit, check, passes, fails)


def _go(context: SquadsContext, unit: Troops, path: Path, ordered: Path, runs: bool) -> None:
    start = context.cell_of(unit)
    if path and unit.aboard:
        context.log(unit, Verb(" [leaves] "), context.units[unit.aboard], ".")
        context.update_unit(unit, aboard="", at=path[-1])
    else:
        context.move(unit, path)
    log_move(context, unit, start, "runs" if runs else "walks", arrived=path == ordered)
