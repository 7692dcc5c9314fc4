"""Adding to a company's force the units that a scenario gives it."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import Any

import msgspec
from msgspec.structs import replace

from game.engine.codec import plain
from game.plugin.campaign_support import ForceData
from game.rules.mercenary.force_file import ForceFile
from game.rules.mercenary.interlude.company import with_units
from game.spelling import folded


def joined_force(own: ForceData, named: ForceData, entries: Iterable[Mapping[str, Any]]) -> ForceData:
    """Return a company's force, with the rosters that these entries field from the one that is `named`.

    Such a roster takes the place of any that has its id. Its parts take new ids if theirs are in use.
    """
    ours, theirs = msgspec.convert(own, ForceFile), msgspec.convert(named, ForceFile)
    wanted = {folded(str(entry.get("roster") or entry.get("id"))) for entry in entries}
    wanted &= _ids_in(theirs)
    formations = tuple(one for one in ours.formations if folded(one.id) not in wanted)
    units = (one for one in ours.units if folded(one.id) not in wanted)
    ours = with_units(replace(ours, formations=formations), units)
    needed = {key for top in wanted for key in _within(theirs, top)}
    unit_ids = {folded(unit.id) for unit in theirs.units}
    # A formation comes too if all its units do, so that they can combine.
    needed |= {key for key in _ids_in(theirs) if unit_ids.intersection(_within(theirs, key)) <= needed}
    clashing, taken = needed & _ids_in(ours), _ids_in(ours) | _ids_in(theirs)

    def free(name: str) -> str:
        if folded(name) not in clashing:
            return name
        return next(new for n in count(2) if (new := f"{folded(name)}-{n}") not in taken)

    new_units = (replace(one, id=free(one.id)) for one in theirs.units if folded(one.id) in needed)
    new_formations = (
        replace(one, id=free(one.id), of=tuple(map(free, one.of)))
        for one in theirs.formations
        if folded(one.id) in needed
    )
    joined = replace(ours, units=(*ours.units, *new_units), formations=(*ours.formations, *new_formations))
    return dict(plain(joined))


def _ids_in(written: ForceFile) -> set[str]:
    return {folded(one.id) for one in written.units} | {folded(one.id) for one in written.formations}


def _within(written: ForceFile, key: str) -> Iterator[str]:
    """Yield an id, and those of all that is under it."""
    yield key
    for formation in (one for one in written.formations if folded(one.id) == key):
        for part in formation.of:
            yield from _within(written, folded(part))
