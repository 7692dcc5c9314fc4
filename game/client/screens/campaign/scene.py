"""What the campaign screen's pages draw from: a view, with all that is worked out from it."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any

from game.campaign.muster import parade
from game.campaign.view import CampaignView, NextBattle
from game.client.map.side_looks import side_look
from game.engine.position import Position
from game.engine.setup import Scenario
from game.engine.state import State
from game.plugin.campaign_support import Army
from game.plugin.ruleset import rules_of


class CampScene:
    def __init__(self, view: CampaignView, map_file: Callable[[str], Path | None]) -> None:
        self.view, self.army, self._map_file = view, view.camp.army, map_file
        self.setup = view.setup.setup(None, view.pictures)
        self.support, self.look = rules_of(self.setup).campaign, side_look(self.setup, view.side)
        self.is_under_way = not view.awaited and view.summary is None  # the next battle has begun
        self.is_deciding = view.side in view.awaited

    @cached_property
    def parade(self) -> Position[Any, Any]:
        return parade(self.setup, self.view.side, self.view.army_shown)

    @property
    def offer(self) -> NextBattle | None:
        return next((one for one in self.view.offers if one.id == self.view.chosen), None)

    @property
    def may_pick(self) -> bool:
        return self.is_deciding and self.view.side == self.view.own_side and len(self.view.offers) > 1

    @property
    def has_builder(self) -> bool:
        return bool(self.view.may_choose and self.army.units and self.support.cost_of_change)

    @property
    def has_choices(self) -> bool:
        can_build = self.has_builder and self.army.funds > 0
        return can_build or any(not one.why_not for one in self.view.options)

    def cost_of(self, army: Army) -> int:
        """Return what it costs to change to this army in the builder. May raise Refusal."""
        assert self.support.cost_of_change is not None
        return self.support.cost_of_change(self.army, army, self.setup.tables)

    @property
    def why_closed(self) -> str | None:
        """Why nothing can be bought now; None if it can."""
        if self.is_deciding:
            return None
        if self.is_under_way:
            return "The battle has begun."
        return (
            "Undo takes back your readiness." if self.view.may_choose else "This side has nothing to decide."
        )

    def ground(self, offer: NextBattle) -> Scenario[Any, Any]:
        """Return a battle that is on offer, without its units."""
        setup = offer.setup.setup(self._map_file(offer.id))
        return Scenario(setup, State(units={}, objectives=offer.objectives))

    def money(self, funds: int) -> str:
        return f"{funds:,} {self.support.funds_name}"
