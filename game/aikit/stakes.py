"""What each of a scenario's conditions is worth to a side, as far as its view tells."""

from collections import defaultdict
from math import copysign, sqrt
from typing import Any, NamedTuple

from game.engine.mechanics import mechanics_of
from game.engine.script import Place, Script, ScriptedEvent, Trigger
from game.engine.setup import AnySetup
from game.engine.state import Unit
from game.engine.view import View
from game.rulekit.condition_text import exits_for
from game.rulekit.conditions import Tallies, concerns

_VICTORY = 16  # times the most points that any one objective or event gives


class Stake(NamedTuple):
    trigger: Trigger
    weight: float  # from 1, if meeting it leads to victory, to -1 if to defeat
    missing: int  # units, rounds or per cent
    decides: bool  # meeting it ends the battle

    @property
    def is_about_a_place(self) -> bool:
        return self.trigger.kind in ("enters", "holds", "exited")

    @property
    def wins_at_once(self) -> bool:
        return self.decides and self.weight > 0


def victory_points(view: View[Any, Any]) -> int:
    """Return what winning is worth, in points."""
    events = (abs(action.points) for event in view.setup.script.events for action in event.do)
    return _VICTORY * max([1, *events, *(objective.points for objective in view.state.objectives)])


def stakes_of(view: View[Any, Any], tallies: Tallies) -> list[Stake]:
    """Return the conditions that can still change the result, the weightiest first."""
    happened, victory = view.state.story.happened, victory_points(view)
    events = [e for e in view.setup.script.events if e.is_in_missions and e.id not in happened]
    worths, outright = defaultdict[Trigger, float](float), set[Trigger]()
    sequels = defaultdict[str, float](float)  # what the events that wait for each one are worth
    for event in reversed(events):
        if any(_is_out_of_reach(view, tallies, trigger) for trigger in event.when):
            continue
        worth = _worth(view, event, victory)
        unmet = [trigger for trigger in event.when if not tallies.of(trigger).is_met]
        if len(unmet) == 1 and event.winner:
            outright.add(unmet[0])
        for trigger in event.when:
            can_lapse = trigger.kind == "holds"
            if trigger.kind == "after":
                sequels[trigger.target] += worth + sequels[event.id]
            elif can_lapse or (trigger in unmet and trigger.kind != "round"):
                worths[trigger] += worth + sequels[event.id]
    stakes = []
    for trigger, worth in worths.items():
        done, needed = tallies.of(trigger)
        weight = copysign(sqrt(min(abs(worth) / victory, 1)), worth)
        stakes.append(Stake(trigger, weight, needed - done, trigger in outright))
    return sorted((stake for stake in stakes if stake.weight), key=lambda stake: -abs(stake.weight))


def is_named_in_mission(script: Script, unit: Unit) -> bool:
    conditions = (trigger for event in script.events if event.is_in_missions for trigger in event.when)
    return any(trigger.names and concerns(trigger, unit) for trigger in conditions)


def places_of(setup: AnySetup, trigger: Trigger) -> list[Place]:
    """Return the places where a condition of holding, entering or leaving can be met."""
    return exits_for(setup, trigger) if trigger.kind == "exited" else [setup.script.place(trigger.target)]


def _worth(view: View[Any, Any], event: ScriptedEvent, victory: int) -> float:
    allies = view.setup.allies(view.side)
    if event.winner:
        return victory if event.winner in allies else -victory
    return sum(action.points if action.side in allies else -action.points for action in event.do)


def _is_out_of_reach(view: View[Any, Any], tallies: Tallies, trigger: Trigger) -> bool:
    """Return whether the battle will end too soon for a condition, or too few of its units are left."""
    (done, needed), last = tallies.of(trigger), mechanics_of(view.setup).last_round(view)
    if done >= needed or trigger.kind in ("after", "losses"):
        return False
    if trigger.kind == "round":
        return needed > last
    units = tallies.units(trigger)
    left = sum(not unit.fate for unit in units) + max(trigger.subject.count - len(units), 0)
    return left < (needed - done if trigger.kind in ("exited", "destroyed") else 1)
