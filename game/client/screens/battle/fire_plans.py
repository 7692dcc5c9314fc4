"""Choosing targets for many units at once, from a view and the log that its side has seen."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from game.client.screens.battle.selection import Intent, Selection
from game.client.screens.battle.work import Steps
from game.engine.commands import decision_of, options
from game.engine.decisions import Option
from game.engine.events import Attacked, Event
from game.engine.state import Command, Unit


def last_targets(log: Iterable[Event[Any]]) -> dict[str, str]:
    """Return the unit that each one attacked most recently."""
    attacks = (event for event in log if isinstance(event, Attacked))
    return {attacker: attack.target for attack in attacks for attacker in attack.attackers}


def at_best_odds(selection: Selection) -> Steps[list[Intent]]:
    """Return an attack for each unit that has no order, on the target with the best figure."""
    view = selection.view

    def worth(command: Command) -> float:
        odds = selection.odds(view.units[command.unit], view.units[command.target])
        return (odds and odds.worth) or 0

    return _attacks(selection, _every_unit(selection), worth, keeps_orders=True)


def at_same_targets(selection: Selection, targets: Mapping[str, str]) -> Steps[list[Intent]]:
    """Return an attack for each unit that has no order, and whose last target is still in reach."""
    return _attacks(selection, _every_unit(selection), partial(_if_chosen, targets), keeps_orders=True)


def at_one_target(selection: Selection, target: Unit) -> Steps[list[Intent]]:
    """Return an attack on a target by each of the selected group that can make one."""
    targets = {unit.id: target.id for unit in selection.group}
    return _attacks(selection, selection.group, partial(_if_chosen, targets), keeps_orders=False)


def _if_chosen(targets: Mapping[str, str], command: Command) -> float | None:
    return 0 if targets.get(command.unit) == command.target else None


def _every_unit(selection: Selection) -> list[Unit]:
    """Return the side's units, the selected one first: where only one may act, it is the one meant."""
    units = selection.view.units_in_play(selection.view.side)
    return sorted(units, key=lambda unit: unit.id != selection.selected)


def _ordinary_attack(selection: Selection, unit: Unit) -> Option | None:
    verb = decision_of(selection.view).attack
    offered = options(selection.view, unit.id, verb) if verb else ()
    return next((option for option in offered if option.offer.direct), None)


def _attacks(
    selection: Selection, units: Iterable[Unit], worth: Callable[[Command], float | None], keeps_orders: bool
) -> Steps[list[Intent]]:
    """Return the attack that is worth most for each slot, which the squads of a group may share."""
    filled, chosen = {order.slot for order in selection.view.draft if keeps_orders}, []
    for unit in units:
        yield
        if (option := _ordinary_attack(selection, unit)) is None or option.slot in filled:
            continue
        worths = {}
        for command in option.commands():
            if (value := worth(command)) is not None:
                worths[command] = value
            yield
        if worths:
            filled.add(option.slot)
            chosen.append(Intent(option, option.accept(max(worths, key=worths.__getitem__))))
    return chosen
