"""Guessing at enemies that have never been seen, from the number of units that the scenario states."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Any

from msgspec.structs import replace

from game.board.grid import Cell
from game.engine.fog import visibility_of
from game.engine.position import Position
from game.engine.state import Unit
from game.engine.view import AnyView
from game.plugin.ruleset import rules_of
from game.rulekit.placement import free_cells_near

_MOST_GUESSED = 24  # of one side, which bounds the work
_AROUND = 48  # a unit is put in one of this many cells nearest to what it might be guarding
_COVER = 4  # how much likelier than open ground


def with_unseen_enemies(view: AnyView, sample: Position[Any, Any], random: Random) -> Position[Any, Any]:
    """Return a sample with a made-up unit for each that an enemy is stated to have, and that is not known."""
    known = view.state.last_seen.get(view.setup.team_of(view.side), {}) | view.units
    for side in view.setup.opponents(view.side) if view.round else ():
        theirs = [unit for unit in known.values() if unit.side == side]
        missing = min(view.setup.side(side).stated_units - len(theirs), _MOST_GUESSED)
        if missing <= 0 or side not in view.sides_playing or not (models := _models(view, theirs)):
            continue
        haunts = _haunts(view, theirs)
        for name in islice(_free_ids(sample), missing):
            unit = replace(random.choice(models), id=name, side=side, tags=(), hidden=not view.setup.fog)
            near = random.choice(haunts) if haunts else view.setup.board.random_cell(random)
            if cell := _hiding_place(view, sample, unit, near, random):
                sample = sample.with_units([replace(unit, at=cell, aboard="", commander="")])
    return sample


def _models(view: AnyView, theirs: list[Unit]) -> list[Unit]:
    """Return the units that an unseen one may be like: those of its side, or failing that the viewer's own.

    Under rules with force files a unit belongs to its side's force, so only its own side's will do.
    """
    rules = rules_of(view.setup)
    busy = (view.step.unit, view.step.target) if view.step else ()

    def typical(units: list[Unit]) -> list[Unit]:
        fighting = (unit for unit in units if unit.in_play and rules.mechanics.strength(unit))
        return [unit for unit in fighting if unit.id not in busy and not rules.editor.tied_to(unit)]

    return typical(theirs) or ([] if rules.schema.force_type else typical(view.units_in_play(view.side)))


def _haunts(view: AnyView, theirs: list[Unit]) -> list[Cell]:
    """Return the cells that unseen units are likely to be near: their friends', and objectives not ours."""
    allies = view.setup.allies(view.side)
    objectives = (one.at for one in view.state.objectives if one.owner not in allies)
    return [*objectives, *(unit.at for unit in theirs if unit.at)]


def _free_ids(sample: Position[Any, Any]) -> Iterator[str]:
    names = (f"unseen {number}" for number in range(len(sample.units) + _MOST_GUESSED))
    return (name for name in names if name not in sample.units)


def _hiding_place(
    view: AnyView, sample: Position[Any, Any], unit: Unit, near: Cell, random: Random
) -> Cell | None:
    """Return a cell where the viewer would not have found a unit: unseen in fog, or else not adjacent."""
    sees = visibility_of(view, view.side)
    cells = [
        cell
        for cell in islice(free_cells_near(sample, unit, near), _AROUND)
        if not (sees(cell) if view.setup.fog else view.enemies_beside(unit.side, cell))
    ]
    weights = [_COVER if view.land[cell].cover else 1 for cell in cells]
    return random.choices(cells, weights)[0] if cells else None
