"""An evaluator for a crowded battle, whose cost for each unit does not grow with the crowd."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any

from game.aikit.evaluator import Evaluator
from game.aikit.neighbourhood import Neighbourhood, Neighbourhoods, is_crowded
from game.aikit.weights import AiWeights
from game.engine.commands import decision_of, options
from game.engine.decisions import Option, Refusal
from game.engine.state import Command, Unit
from game.engine.view import View
from game.plugin.ruleset import ai_of

_TOO_FAR = -100.0  # the score of aiming at a unit outside the neighbourhood


def evaluator_for(view: View[Any, Any], weights: AiWeights) -> Evaluator[Any, Any]:
    """Return the rule set's evaluator, or in a crowd one that looks less far."""
    own = ai_of(view.setup).evaluator(view, weights)
    if is_crowded(view) and not own.minds_crowds:
        return CrowdedEvaluator(view, weights, own.looks_far)
    return own


class CrowdedEvaluator(Evaluator[Any, Any]):
    """Has the rule set's own evaluator score each command in its unit's neighbourhood."""

    def __init__(self, view: View[Any, Any], weights: AiWeights, looks_far: bool) -> None:
        super().__init__(view, weights)
        self._neighbourhoods = Neighbourhoods(view, are_small=not looks_far)
        self._evaluator_for = cache(lambda part: ai_of(view.setup).evaluator(part, weights))
        self._drafted: tuple[object, object, View[Any, Any]] = None, None, view

    def shortlist(self) -> Iterator[Option]:
        """Yield the options of an open decision for one unit at a time."""
        offered = options_of_one_unit(self.view)
        fewer = list(map(self.narrowed, offered))
        yield from fewer if any(option.available for option in fewer) else offered

    def narrowed(self, option: Option) -> Option:
        """Return an option with only those of its cells or targets that are worth scoring."""
        unit, cells, targets = self.view.units.get(option.unit), option.cells, option.targets
        if option.disabled_reason or unit is None or (here := self.view.cell_or_none(unit)) is None:
            return option
        if cells:
            promising = self._evaluator_for(self._neighbourhoods.round(here)).promising(unit, cells)
            return replace(option, cells={cell: cells[cell] for cell in promising})
        if targets:
            near = self._neighbourhoods.round(here).names
            return replace(option, targets={name: targets[name] for name in near if name in targets})
        return option

    def score(self, view: View[Any, Any], command: Command) -> float:
        return self.scores(view, [command])[0]

    def scores(self, view: View[Any, Any], commands: Sequence[Command]) -> list[float]:
        unit = self.view.units.get(commands[0].unit or view.asked.unit)
        if unit is None or (cell := self.view.cell_or_none(unit)) is None:
            return self._evaluator_for(self.view).scores(view, commands)
        part = self._neighbourhoods.round(cell)
        if all(part.has(view.units[command.target]) for command in commands if command.target):
            # One may be tried out, and be allowed only because of a unit that is not there.
            with suppress(Refusal):
                return self._evaluator_for(part).scores(self._with_draft(part, view), commands)
        return [self.score(view, command) for command in commands] if commands[1:] else [_TOO_FAR]

    def _with_draft(self, part: Neighbourhood[Any, Any], view: View[Any, Any]) -> View[Any, Any]:
        """Return a neighbourhood with its units' orders so far. It is the same object until they change."""
        if self._drafted[0] is not part or self._drafted[1] is not view.draft:
            near = {unit.id for unit in part.units_in_play(view.side)}
            orders = tuple(order for order in view.draft if order.unit in near or not order.unit)
            self._drafted = part, view.draft, part.with_draft(orders)
        return self._drafted[2]


def narrowed(evaluator: Evaluator[Any, Any], offered: Iterable[Option]) -> list[Option]:
    """Return the options as an evaluator is to score them: in a crowd, with fewer cells and targets."""
    return list(map(evaluator.narrowed, offered) if isinstance(evaluator, CrowdedEvaluator) else offered)


def options_of_one_unit(view: View[Any, Any]) -> list[Option]:
    """Return the side's own options, and those of the first unit that has something to do."""
    by_unit = (list(options(view, unit.id)) for unit in _in_turn(view)) if decision_of(view).for_units else ()
    return [*options(view), *next((its for its in by_unit if any(one.available for one in its)), ())]


def _in_turn(view: View[Any, Any]) -> Iterator[Unit]:
    """Yield the unit in hand, then those for which the decision is waiting, and then all of the side's."""
    if view.asked.unit in view.units:
        yield view.units[view.asked.unit]
    if waiting := decision_of(view).waiting:
        yield from waiting(view)
    yield from view.units_in_play(view.side)
