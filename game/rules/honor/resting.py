"""Rest: one a day, of whole rounds in which a unit neither moves nor is engaged."""

from collections.abc import Collection

from msgspec.structs import replace

from game.engine.events import Callout
from game.engine.log_redaction import Verb
from game.engine.wording import clause
from game.rules.honor.tables import layers
from game.rules.honor.units import Battalion, HonorContext, HonorPosition, day

FULL_REST = 2  # rounds; a third would bring nothing


def cannot_rest(position: HonorPosition, unit: Battalion) -> str | None:
    if unit.rested_on == day(position) and not unit.rounds_rested:
        return f"{clause(unit.name, '[has]')} had today's rest."
    return None


def is_sheltered(position: HonorPosition, unit: Battalion) -> bool:
    """Return whether a unit may be attacked and still rest, as in a town or fort."""
    return unit.at is not None and any(row.shelter for row in layers(position.land, unit.at).values())


def complete_rests(context: HonorContext, engaged: Collection[str]) -> None:
    for unit in [unit for unit in context.units.values() if unit.resting and unit.in_play]:
        if (unit.aboard or unit.id) in engaged and (unit.trapped or not is_sheltered(context, unit)):
            context.update_unit(unit, resting=False, rounds_rested=0)
            context.log(unit, Verb(" [is] engaged, and [its] rest is spoiled."))
        elif unit.rounds_rested + 1 < FULL_REST:
            context.update_unit(unit, charges=unit.full_charges, rounds_rested=1, rested_on=day(context))
            restored = ", and [restocks] [its] charges" if unit.charges < unit.full_charges else ""
            words = Verb(f" [rests]{restored}. A second round will restore force and command points.")
            context.log(unit, words, callouts=[Callout(unit.id, "Rests")])
        else:
            force = min(unit.force + context.tables.rest.force, context.tables.full_force)
            champions = tuple(replace(champion, points=champion.full_points) for champion in unit.champions)
            context.update_unit(unit, force=force, champions=champions, resting=False, rounds_rested=0)
            restored = ", and all [its] command points" if champions != unit.champions else ""
            context.log(unit, Verb(f" [completes] [its] rest, with force {force}{restored}."))
