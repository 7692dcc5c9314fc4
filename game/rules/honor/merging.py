"""Merge: neighbours that do nothing else for a round become one."""

from collections.abc import Collection, Sequence
from operator import attrgetter

from msgspec.structs import asdict, replace

from game.dice.notation import PIPS_TO_A_DIE, DiceCode
from game.engine.log_redaction import Verb
from game.engine.wording import clause, listed
from game.rulekit.conditions import tags_handed_on
from game.rules.honor.champions import one_commander
from game.rules.honor.move_costs import why_blocked
from game.rules.honor.units import ARTILLERY, JETS, Battalion, HonorContext, HonorPosition

MERGED = "merged"  # a fate that is no loss
_RECEIVER = attrgetter("merging_into")


def donors_of(position: HonorPosition, receiver: Battalion) -> list[Battalion]:
    return position.units_with(_RECEIVER, receiver.id)


def is_merging(position: HonorPosition, unit: Battalion) -> bool:
    return bool(unit.merging_into or donors_of(position, unit))


def cannot_receive(position: HonorPosition, receiver: Battalion, donor: Battalion) -> str | None:
    if receiver.at is None or donor.at is None or position.distance(receiver, donor) != 1:
        return f"{clause(receiver.name, '[is]')} not next to {donor.name}."
    if receiver.trapped:
        return f"{clause(receiver.name, '[is]')} trapped underground."
    if receiver.force >= position.tables.full_force:
        return f"{clause(receiver.name, '[is]')} at full force, and can take no more."
    if position.riders(receiver) or position.riders(donor):
        return "A vessel cannot merge while it carries a unit."
    if why_blocked(position.land, merged(receiver, [donor], receiver.force), receiver.cell):
        return f"The merged unit could not stand in the cell of {receiver.name}."
    return None


def merged(receiver: Battalion, givers: Sequence[Battalion], force: int) -> Battalion:
    """Return the slowest movement, the mean Offense and Durability, and only the abilities that all had."""
    parts = [receiver, *givers]
    pips = sum(unit.offense.in_pips for unit in parts) // len(parts)
    abilities = tuple(
        ability
        for ability in receiver.abilities
        if ability == ARTILLERY or all(ability in unit.abilities for unit in givers)
    )
    charged = [receiver] if ARTILLERY in abilities else parts if JETS in abilities else []
    return replace(
        receiver,
        force=force,
        offense=DiceCode.from_pips(pips) if pips >= PIPS_TO_A_DIE else DiceCode(1, pips - PIPS_TO_A_DIE),
        durability=sum(unit.durability for unit in parts) // len(parts),
        movement=min(unit.movement for unit in parts),
        abilities=abilities,
        charges=min((unit.charges for unit in charged), default=0),
        full_charges=min((unit.full_charges for unit in charged), default=0),
        champions=one_commander([champion for unit in parts for champion in unit.champions]),
    )


def complete_merges(context: HonorContext, engaged: Collection[str]) -> None:
    for name in dict.fromkeys(unit.merging_into for unit in context.units.values() if unit.merging_into):
        receiver = context.units[name]
        donors = [context.update_unit(donor, merging_into="") for donor in donors_of(context, receiver)]
        if any(unit.id in engaged for unit in (receiver, *donors)):
            context.log("An attack cancels the merge of ", *listed([receiver, *donors]), ".", rule="merge")
        else:
            _merge(context, receiver, donors)


def _merge(context: HonorContext, receiver: Battalion, donors: list[Battalion]) -> None:
    force, givers = receiver.force, []
    for donor in sorted(donors, key=lambda unit: (unit.force, unit.cell)):
        if given := min(donor.force, context.tables.full_force - force):
            force += given
            givers.append(donor)
            if given == donor.force:
                context.remove_unit(donor, MERGED, force=0, champions=())
            else:
                context.update_unit(donor, force=donor.force - given, champions=())
    if not givers:
        context.log(receiver, Verb(" [is] already at full force, so there is no merge."), rule="merge")
        return
    taken_in = [donor for donor in givers if context.units[donor.id].fate]
    tags = tuple(dict.fromkeys((*receiver.tags, *tags_handed_on(context, taken_in))))
    new = context.update_unit(receiver, **asdict(merged(replace(receiver, tags=tags), givers, force)))
    figures = (
        f"force {new.force}, Offense {new.offense}, Durability {new.durability}, movement {new.movement}"
    )
    context.log(new, Verb(" [takes] in "), *listed(givers), f": {figures}.", rule="merge")
    for donor in givers:
        if (rest := context.units[donor.id]).in_play:
            context.log(rest, Verb(f" [stays] behind with force {rest.force}."), rule="merge")


def call_off(context: HonorContext, unit: Battalion) -> None:
    """Cancel a unit's part in any merge."""
    for one in (unit, *donors_of(context, unit)):
        context.update_unit(one, merging_into="")
