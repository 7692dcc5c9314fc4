"""Naming each group's target, for a card's own fire or for the enemy's reaction fire."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.engine.decisions import Decision, Offer, Option, Targets
from game.engine.wording import clause, joined
from game.rules.cards.deck import card_in_play, playing
from game.rules.cards.fire import cannot_hit, range_of, volley
from game.rules.cards.units import CardsPosition, CardsView, Stand, group_key, group_of, groups

FIRE = "fire"


def able_squads(position: CardsPosition, unit: Stand) -> list[Stand]:
    """Return the squads of a group that may fire: on the enemy's card, those hidden when it was drawn."""
    return [one for one in group_of(position, unit) if one.in_ambush or one.side == playing(position)]


def cannot_fire(position: CardsPosition, unit: Stand) -> str | None:
    if unit.is_carrier:
        return "A carrier is unarmed."
    if any(one.shaken for one in group_of(position, unit)):
        return clause(unit.group_name, "[has] fallen back, and cannot fire until [its] next card is over.")
    if unit.side != playing(position):
        if able_squads(position, unit):
            return None
        return "Only squads that were hidden when the card was drawn have reaction fire."
    if card_in_play(position).allows == "either" and any(one.has_moved for one in group_of(position, unit)):
        return clause(unit.group_name, "[has] moved, and this card lets a group move or fire, not both.")
    return None


def why_no_fire(position: CardsPosition, unit: Stand, squads: Sequence[Stand], target: Stand) -> str | None:
    """Return why none of these squads can hit the target, in the words for `unit` if it is one of them."""
    reasons = [cannot_hit(position, one, target) for one in sorted(squads, key=lambda one: one.id != unit.id)]
    if not reasons:
        return "A carrier is unarmed." if unit.is_carrier else "None of its group has reaction fire."
    if not all(reasons):
        return None
    return f"{reasons[0]} Nor can the rest of its group fire on it." if len(set(reasons)) > 1 else reasons[0]


def _fire(view: CardsView, unit: Stand) -> Iterator[Option]:
    why_disabled, squads = cannot_fire(view, unit), able_squads(view, unit)
    # Reaction fire is only at the side whose card it is.
    sides = [side for side in view.setup.opponents(unit.side) if playing(view) in (unit.side, side)]
    enemies = [] if why_disabled else [enemy for enemy in view.enemies(unit.side) if enemy.side in sides]

    def in_range() -> list[Stand]:
        spread = max((view.distance(unit, one) + range_of(view, one) for one in squads), default=0)
        return [enemy for enemy in view.enemies_within(unit, spread) if enemy.side in sides]

    targets = Targets(enemies, partial(why_no_fire, view, unit, squads), in_range)
    yield Option(
        FIRE,
        Offer(
            "Fire at",
            direct=True,
            style="attack",
            actors=lambda target: [one.id for one in volley(view, squads, view.units[target]).squads],
        ),
        unit.id,
        slot=f"fire {group_key(unit)[1]}",
        disabled_reason=why_disabled,
        targets=targets,
    )


def _could_fire(view: CardsView) -> list[Stand]:
    """Return one squad for each group that has a target and no order."""
    ordered = {group_key(view.units[order.unit]) for order in view.orders(view.side, FIRE)}
    idle = (
        group[0] for group in groups(view.units_on_board(view.side)) if group_key(group[0]) not in ordered
    )
    return [unit for unit in idle if next(_fire(view, unit)).available]


def _unused_fire(view: CardsView) -> str | None:
    names = [unit.group_name for unit in _could_fire(view) if not unit.hidden]
    return f"{joined(names)} could still fire." if names else None


def _prompt(words: str, idle: str, view: CardsView) -> str:
    return words if view.orders(view.side, FIRE) or _could_fire(view) else f"{idle} Commit to go on."


def _chances_to_fire_first(view: CardsView) -> Iterator[tuple[Stand, Stand]]:
    """Yield each enemy that a group with no order could fire on, with the nearest squad that can."""
    for unit in _could_fire(view):
        for command in next(_fire(view, unit)).commands():
            target = view.units[command.target]
            squads = volley(view, able_squads(view, unit), target).squads
            yield min(squads, key=partial(view.distance, target)), target


OWN_FIRE = Decision(
    title="Fire",
    prompt=partial(
        _prompt,
        "Click any squad of a group, then the group's target. Then commit.",
        "None of your groups can fire.",
    ),
    for_units={FIRE: _fire},
    waiting=_could_fire,
    attack=FIRE,
    warning=_unused_fire,
)
REACTION_FIRE = Decision(
    title="Reaction fire",
    prompt=partial(
        _prompt,
        "Hidden squads may fire first, which reveals them. Commit with no order to lie low.",
        "No hidden squad has a target.",
    ),
    for_units={FIRE: _fire},
    waiting=_could_fire,
    attack=FIRE,
    about=_chances_to_fire_first,
)
