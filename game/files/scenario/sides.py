"""Reading a scenario's [[sides]]."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from game.engine.setup import MOST_SIDES, Side
from game.engine.state import PUBLIC, REFEREE
from game.engine.wording import capitalised
from game.errors import FieldError
from game.files.base.validate import hex_colour
from game.files.scenario.references import check_distinct
from game.spelling import folded


def read_sides(sides: Sequence[Side], forces: Sequence[Any]) -> tuple[Side, ...]:
    """Return the sides, checked, each with a name. `forces` has each one's force, or None."""
    if not 2 <= len(sides) <= MOST_SIDES:
        cause = f"A scenario needs from two to six [[sides]], and this has {len(sides)}."
        raise FieldError(("sides", MOST_SIDES), cause)
    check_distinct([side.id for side in sides], "sides", "side")
    teams = {folded(name): name for name in [*(s.team for s in reversed(sides)), *(s.id for s in sides)]}
    force_names = [force.name if force else None for force in forces]
    checked = []
    for number, (side, force_name) in enumerate(zip(sides, force_names, strict=True)):
        for key, name in (("id", side.id), ("team", side.team)):
            if name in (REFEREE, PUBLIC):
                raise FieldError(("sides", number, key), f'The id "{name}" is taken. Give this side another.')
        own_name = force_name if force_names.count(force_name) == 1 else None
        name = side.name or own_name or capitalised(side.id)
        colour = side.colour and hex_colour(side.colour, ("sides", number, "colour"))
        checked.append(replace(side, name=name, team=teams[folded(side.team)], colour=colour))
    if len({side.team or side.id for side in checked}) == 1:
        raise FieldError(("sides", len(sides) - 1, "team"), "Every side is on one team, so nobody can fight.")
    return tuple(checked)
