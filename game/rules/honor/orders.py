"""Step 1: sealed orders. Move, hold, rest or merge; champions' roles; points for movement or force."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from game.board.grid import Cell
from game.board.paths import Route
from game.dice.notation import DiceCode
from game.engine.decisions import Decision, Offer, Option, why_no_target
from game.engine.wording import clause, counted, signed
from game.rulekit.sealed_moves import GOES_ON, MARCH, LazyRoutes, Legs, free_routes, why_not_there
from game.rules.honor.champions import ROLES, TRANSFER, role_options, transfer_options, with_roles
from game.rules.honor.merging import cannot_receive
from game.rules.honor.move_costs import costs_for, jet_routes, landings, move_routes, rate_along
from game.rules.honor.resting import cannot_rest
from game.rules.honor.units import (
    ARTILLERY,
    JETS,
    VESSEL,
    Battalion,
    HonorPosition,
    HonorView,
    check_rider,
    day,
)

MOVE, JET, BOARD, LAND, HOLD, REST, MERGE = "move", "jet", "board", "land", "hold", "rest", "merge"
ABANDON, HURRY, RALLY = "abandon", "hurry", "rally"
MAIN_ORDERS = (MOVE, MARCH, JET, BOARD, LAND, HOLD, REST, MERGE)
_OptionsFor = Callable[[HonorView, Battalion], Iterator[Option]]


def main_slot(unit: Battalion) -> str:
    return f"order {unit.id}"


def without_guns(position: HonorPosition, unit: Battalion) -> Battalion:
    offense = min(
        unit.offense, DiceCode(position.tables.artillery.dice_without_guns), key=lambda code: code.in_pips
    )
    abilities = tuple(ability for ability in unit.abilities if ability != ARTILLERY)
    jets = JETS in abilities
    return replace(
        unit,
        offense=offense,
        abilities=abilities,
        range=0,
        charges=unit.charges if jets else 0,
        full_charges=unit.full_charges if jets else 0,
    )


def _as_ordered(view: HonorView, unit: Battalion) -> tuple[Battalion, int]:
    """Return the unit as it will set off, and the movement that a command point adds."""
    abandons = ARTILLERY in unit.abilities and view.order(unit, ABANDON)
    hurries = unit.champions and view.order(unit, HURRY)
    return without_guns(view, unit) if abandons else unit, bool(hurries)


def _open_routes(view: HonorView, unit: Battalion, extra: int) -> dict[Cell, Route]:
    return free_routes(view, unit, move_routes(view, unit, extra))


def _move(view: HonorView, unit: Battalion) -> Iterator[Option]:
    if unit.aboard:
        return
    unit, extra = _as_ordered(view, unit)
    cells = LazyRoutes(partial(_open_routes, view, unit, extra))

    def explain(cell: Cell) -> str:
        rate = rate_along(view.land, unit, cells[cell].path, extra)
        cost = cells[cell].cost
        return (
            f"Uses {cost} of {rate.total} movement"
            + (f" ({rate.reasons()})" if rate.reasons() else "")
            + (". One step is always allowed" if cost > rate.total else "")
        )

    why_not = partial(why_not_there, view, unit, too_far="That is beyond this round's move.")
    offer = Offer("Move", direct=True, explain=explain)
    yield Option(MOVE, offer, unit.id, slot=main_slot(unit), cells=cells, why_not=why_not)


def _march(view: HonorView, unit: Battalion) -> Iterator[Option]:
    def in_contact(cell: Cell) -> bool:
        return bool(view.enemies_beside(unit.side, cell))

    if not unit.aboard:
        mover, extra = _as_ordered(view, unit)
        reach = partial(_open_routes, view, mover, extra)
        legs = Legs(view, mover, reach, costs_for(view.land, mover), in_contact)
        yield legs.option(main_slot(unit), lambda cell: f"March: {GOES_ON}")


def _land(view: HonorView, unit: Battalion) -> Iterator[Option]:
    if unit.aboard:
        unit, _ = _as_ordered(view, unit)
        offer = Offer(
            "Land", direct=True, explain=lambda _: "Lands here as its move, before the vessel sails"
        )
        cells = free_routes(view, unit, landings(view, unit))
        why_not = partial(why_not_there, view, unit, too_far="A unit lands next to its vessel.")
        yield Option(LAND, offer, unit.id, slot=main_slot(unit), cells=cells, why_not=why_not)


def _hold(view: HonorView, unit: Battalion) -> Iterator[Option]:
    hint = "Stay here, ready to attack. A unit with no order does the same."
    yield Option(HOLD, Offer("Hold", key="h", hint=hint), unit.id, slot=main_slot(unit))


def _rest(view: HonorView, unit: Battalion) -> Iterator[Option]:
    table = view.tables.rest
    hint = (
        f"{signed(table.durability)} Durability, and no attack. One round restores charges; a second "
        f"restores {table.force} force and all command points. Once a day."
    )
    offer = Offer("Rest", key="r", hint=hint)
    yield Option(REST, offer, unit.id, slot=main_slot(unit), disabled_reason=cannot_rest(view, unit))


def _merge(view: HonorView, unit: Battalion) -> Iterator[Option]:
    def why_not(receiver: Battalion) -> str | None:
        order = view.order(receiver, *MAIN_ORDERS)
        if order is not None and order.verb != HOLD:
            return f"{clause(receiver.name, '[has]')} other orders, and must do nothing else to merge."
        if any(order.target in (receiver.id, unit.id) for order in view.orders(unit.side, BOARD)):
            return "A vessel cannot merge while a unit boards it."
        return cannot_receive(view, receiver, unit)

    if unit.at is not None:
        near = [one for one in view.units_within(unit.at, 1) if one.side == unit.side and one.id != unit.id]
        targets = {friend.id: why_not(friend) for friend in near}
        no_target = why_no_target(targets, "No friendly unit is next to it.")
        hint = "Give its force to a weakened neighbour. Both do nothing else. An attack cancels it."
        offer = Offer("Merge into…", key="m", hint=hint, style="join")
        yield Option(MERGE, offer, unit.id, slot=main_slot(unit), disabled_reason=no_target, targets=targets)


def _jet(view: HonorView, unit: Battalion) -> Iterator[Option]:
    if JETS in unit.abilities and unit.at is not None:
        unit, extra = _as_ordered(view, unit)
        cells = LazyRoutes(lambda: free_routes(view, unit, jet_routes(view, unit, extra)))
        yield Option(
            JET,
            Offer(
                "Jet…",
                explain=lambda cell: f"Flies {counted(cells[cell].cost, 'cell')}, for one charge",
                key="j",
                hint="Spend a charge on one move that ignores terrain and units between.",
                style="leap",
            ),
            unit.id,
            slot=main_slot(unit),
            disabled_reason=None
            if unit.charges
            else "It has no charges left. A round of rest restores them.",
            cells=cells,
            why_not=partial(why_not_there, view, unit, too_far="That is beyond the jets' reach."),
        )


def _no_way_aboard(position: HonorPosition, unit: Battalion, vessel: Battalion) -> str | None:
    """Return why a unit cannot board: it does so only from where it could land."""
    is_open = unit.cell in costs_for(position.land, unit).steps(vessel.cell)
    return None if is_open else "It cannot step diagonally between two cells that it cannot enter."


def _fleet_of(unit: Battalion) -> str | None:
    """Return the side of a vessel on the board."""
    return unit.side if unit.at and VESSEL in unit.abilities else None


def _board(view: HonorView, unit: Battalion) -> Iterator[Option]:
    vessels = view.units_with(_fleet_of, unit.side)
    if not vessels or unit.at is None or VESSEL in unit.abilities:
        return
    booked = {order.target: order.unit for order in view.orders(unit.side, BOARD) if order.unit != unit.id}
    targets = {
        vessel.id: f"{clause(view.units[booked[vessel.id]].name, '[is]')} boarding {vessel.name}."
        if vessel.id in booked
        else check_rider(view, unit, vessel) or _no_way_aboard(view, unit, vessel)
        for vessel in vessels
        if view.distance(unit, vessel) == 1
    }
    no_target = why_no_target(targets, "No friendly vessel is next to it.")
    hint = "Go aboard a neighbouring vessel, which may sail in the same round."
    offer = Offer("Board…", key="b", hint=hint, style="join")
    yield Option(BOARD, offer, unit.id, slot=main_slot(unit), disabled_reason=no_target, targets=targets)


def _abandon(view: HonorView, unit: Battalion) -> Iterator[Option]:
    if ARTILLERY in unit.abilities:
        hint = (
            "The guns are lost for good. It fights on at "
            f"{without_guns(view, unit).offense}, and can enter a mine."
        )
        yield Option(ABANDON, Offer("Abandon guns", hint=hint), unit.id, slot=f"guns {unit.id}")


def _spend(
    view: HonorView, unit: Battalion, verb: str, label: str, hint: str, why_disabled: str | None
) -> Iterator[Option]:
    if commander := with_roles(view, unit).in_command:
        spent = {order.verb for order in view.orders(unit.side, HURRY, RALLY) if order.unit == unit.id}
        if commander.points <= len(spent - {verb}):
            why_disabled = f"{commander.name} has no command points left."
        group = f"{commander.name}: {counted(commander.points - len(spent), 'command point')} left"
        offer = Offer(label, hint=hint, group=group)
        yield Option(verb, offer, unit.id, slot=f"{verb} {unit.id}", disabled_reason=why_disabled)


def _hurry(view: HonorView, unit: Battalion) -> Iterator[Option]:
    why_disabled = "It cannot move while aboard." if unit.aboard else None
    return _spend(view, unit, HURRY, "+1 movement", "Costs one command point. Once a round.", why_disabled)


def _rally(view: HonorView, unit: Battalion) -> Iterator[Option]:
    why_disabled = None
    if unit.force >= view.tables.full_force:
        why_disabled = f"{clause(unit.name, '[is]')} at full force."
    elif unit.rallied_on == day(view):
        why_disabled = f"{clause(unit.name, '[has]')} had force back today."
    return _spend(view, unit, RALLY, "+1 force", "Costs one command point. Once a day.", why_disabled)


def _without_orders(view: HonorView) -> list[Battalion]:
    busy = {order.target for order in view.orders(view.side, MERGE)}
    busy |= {order.unit for order in view.orders(view.side, *MAIN_ORDERS)}
    return [unit for unit in view.units_in_play(view.side) if unit.id not in busy and not unit.trapped]


def _unless_trapped(offer: _OptionsFor) -> _OptionsFor:
    return lambda view, unit: iter(()) if unit.trapped else offer(view, unit)


# What changes a unit's reach comes before its moves, because the computer works down this list.
_OFFERS: dict[str, _OptionsFor] = {
    **{role: partial(role_options, role) for role in ROLES},
    TRANSFER: transfer_options,
    HURRY: _hurry,
    RALLY: _rally,
    ABANDON: _abandon,
    MOVE: _move,
    MARCH: _march,
    LAND: _land,
    HOLD: _hold,
    REST: _rest,
    MERGE: _merge,
    JET: _jet,
    BOARD: _board,
}

ORDERS = Decision(
    title="Orders",
    prompt=lambda view: "Click one of your counters, then where it is to go. Commit when all are ready.",
    for_units={verb: _unless_trapped(offer) for verb, offer in _OFFERS.items()},
    waiting=_without_orders,
    independent=(*ROLES, HURRY, RALLY, ABANDON, HOLD, REST),
)
