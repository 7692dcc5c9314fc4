"""Each champion's one thing a round: to fight, aid or command, or to go over to another battalion."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from game.engine.decisions import Offer, Option, why_no_target
from game.engine.wording import clause, counted
from game.rules.honor.units import (
    MOST_CHAMPIONS,
    Battalion,
    Champion,
    HonorContext,
    HonorPosition,
    HonorView,
    Role,
)

ROLES: tuple[Role, ...] = ("fight", "aid", "command")
TRANSFER = "transfer"


def with_roles(position: HonorPosition, unit: Battalion) -> Battalion:
    """Return the unit with its champions doing what its orders say."""
    given = position.orders(unit.side, *ROLES, TRANSFER) if unit.champions else []
    if not (orders := [order for order in given if order.unit == unit.id]):
        return unit
    changes = {o.choice: {"travelling": True} if o.verb == TRANSFER else {"role": o.verb} for o in orders}
    champions = (replace(one, **changes.get(str(place), {})) for place, one in enumerate(unit.champions))
    return replace(unit, champions=tuple(champions))


def one_commander(champions: Iterable[Champion]) -> tuple[Champion, ...]:
    """Return the champions, with every commander after the first turned to fighting."""
    kept: list[Champion] = []
    for champion in champions:
        second = champion.role == "command" and any(one.role == "command" for one in kept)
        kept.append(replace(champion, role="fight") if second else champion)
    return tuple(kept)


def _option(verb: str, label: str, unit: Battalion, place: int, hint: str) -> Option:
    group = f"{unit.champions[place].name}'s role"
    offer = Offer(label, hint=hint, group=group)
    return Option(verb, offer, unit.id, str(place), slot=f"role {place} {unit.id}")


def role_options(role: Role, view: HonorView, unit: Battalion) -> Iterator[Option]:
    ordered = with_roles(view, unit)
    for place, champion in enumerate(ordered.champions):
        if role != "command" or champion.full_points:
            option = _option(role, role.capitalize(), unit, place, _role_hint(role, champion))
            option.offer.chosen = champion.role == role and not champion.travelling
            rivals = [one for one in ordered.champions_who("command") if one is not champion]
            if role == "command" and rivals:
                option.disabled_reason = f"{rivals[0].name} already commands this unit."
            yield option


def _role_hint(role: Role, champion: Champion) -> str:
    if role == "fight":
        return f"Adds {counted(champion.dice, 'bonus die', 'bonus dice')} to the unit's Offense."
    if role == "aid":
        return "Adds one bonus die to the unit's Durability for the round."
    return f"May spend command points: {champion.points} of {champion.full_points} are left."


def transfer_options(view: HonorView, unit: Battalion) -> Iterator[Option]:
    hint = "Go over to a neighbouring battalion, before the moves. The champion does nothing else this round."
    for place in range(len(unit.champions)):
        option = _option(TRANSFER, "Go over…", unit, place, hint)
        beside = {one.id for one in view.units_within(view.cell_of(unit), 1)}
        near = (one for one in view.units_in_play(unit.side) if (one.aboard or one.id) in beside)
        option.targets = {one.id: _cannot_take(view, one, option.slot) for one in near if one.id != unit.id}
        option.disabled_reason = why_no_target(option.targets, "No friendly unit is next to it.")
        option.offer.style = "join"
        yield option


def _cannot_take(view: HonorView, host: Battalion, slot: str) -> str | None:
    if host.trapped:
        return f"{clause(host.name, '[is]')} trapped underground."
    coming = sum(order.target == host.id and order.slot != slot for order in view.orders(host.side, TRANSFER))
    if len(host.champions) + coming >= MOST_CHAMPIONS:
        return f"A battalion has at most {MOST_CHAMPIONS} champions."
    return None


def change_battalions(context: HonorContext) -> None:
    """Move the champions who are ordered to another battalion."""
    going = [
        (order, context.units[order.unit].champions[int(order.choice)])
        for order in context.all_orders(TRANSFER)
    ]
    for name in dict.fromkeys(order.unit for order, _ in going):
        unit = context.units[name]
        context.update_unit(unit, champions=tuple(one for one in unit.champions if not one.travelling))
    for order, champion in going:
        host = context.units[order.target]
        context.update_unit(host, champions=one_commander([*host.champions, champion]))
        context.log(
            f"{champion.name} of ", context.units[order.unit], " goes over to ", host, ".", rule="champions"
        )


def settle_in(context: HonorContext) -> None:
    """End the round's travelling, so that those champions take up their roles again."""
    for unit in [unit for unit in context.units.values() if any(one.travelling for one in unit.champions)]:
        context.update_unit(unit, champions=tuple(replace(one, travelling=False) for one in unit.champions))
