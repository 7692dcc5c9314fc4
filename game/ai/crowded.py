"""An evaluator for a crowded battle, whose cost for each unit does not grow with the crowd."""

from functools import cache
from typing import Any

from game.aikit.evaluator import Evaluator
from game.aikit.neighbourhood import Neighbourhood, Neighbourhoods, is_crowded
from game.aikit.weights import AiWeights
from game.engine.state import Command
from game.engine.view import View
from game.plugin.ai_support import Shortlisting
from game.plugin.ruleset import ai_of

_TOO_FAR = -100.0  # the score of aiming at a unit outside the neighbourhood


def evaluator_for(view: View[Any, Any], weights: AiWeights) -> Evaluator[Any, Any]:
    """Return the rule set's evaluator, or in a crowd one that looks less far. A shortlist does so itself."""
    own = ai_of(view.setup).evaluator(view, weights)
    return CrowdedEvaluator(view, weights) if is_crowded(view) and not isinstance(own, Shortlisting) else own


class CrowdedEvaluator(Evaluator[Any, Any]):
    """Has the rule set's own evaluator score each command in its unit's neighbourhood."""

    def __init__(self, view: View[Any, Any], weights: AiWeights) -> None:
        super().__init__(view, weights)
        self._neighbourhoods = Neighbourhoods(view)
        self._evaluator_for = cache(lambda part: ai_of(view.setup).evaluator(part, weights))
        self._drafted: tuple[object, object, View[Any, Any]] = None, None, view

    def score(self, view: View[Any, Any], command: Command) -> float:
        unit = self.view.units.get(command.unit or view.asked.unit)
        if unit is None or (cell := self.view.cell_or_none(unit)) is None:
            return self._evaluator_for(self.view).score(view, command)
        part = self._neighbourhoods.round(cell)
        if command.target and not part.has(view.units[command.target]):
            return _TOO_FAR
        return self._evaluator_for(part).score(self._with_draft(part, view), command)

    def _with_draft(self, part: Neighbourhood[Any, Any], view: View[Any, Any]) -> View[Any, Any]:
        """Return a neighbourhood with its units' orders so far. It is the same object until they change."""
        if self._drafted[0] is not part or self._drafted[1] is not view.draft:
            near = {unit.id for unit in part.units_in_play(view.side)}
            orders = tuple(order for order in view.draft if order.unit in near or not order.unit)
            self._drafted = part, view.draft, part.with_draft(orders)
        return self._drafted[2]
