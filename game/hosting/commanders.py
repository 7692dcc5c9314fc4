"""Several people who share a side: whose turn it is, and what each may order."""

from collections.abc import Collection
from typing import Any

from game.engine.commands import CANCEL, COMMIT, check, decision_of, edits_draft, option_for, options
from game.engine.decisions import Refusal
from game.engine.position import Position
from game.engine.state import Command
from game.engine.view import View
from game.engine.wording import clause


def commanders_of(position: Position[Any, Any], side: str) -> list[str]:
    """Return the commanders of a side's units that are not out of the battle."""
    units = (unit for unit in position.units.values() if unit.side == side and not unit.fate)
    return list(dict.fromkeys(unit.commander for unit in units if unit.commander))


def still_to_finish(view: View[Any, Any], ready: Collection[str]) -> list[str]:
    """Return the commanders who have a unit of their own to order in a side's decision, and are not ready."""
    decision = decision_of(view)
    ordered = {order.unit for order in view.draft if decision.sealed and order.verb in decision.verbs}
    busy: list[str] = []
    for unit in view.units_in_play(view.side):
        is_new = unit.commander not in ("", *ready, *busy)
        if is_new and (unit.id in ordered or any(option.available for option in options(view, unit.id))):
            busy.append(unit.commander)
    return busy


def deciders(view: View[Any, Any], ready: Collection[str]) -> list[str]:
    """Return the commanders who may answer a side's decision. It is empty if the side has none."""
    if view.step is None or not (everyone := commanders_of(view, view.side)):
        return []
    if busy := still_to_finish(view, ready):
        return busy
    waiting = [name for name in everyone if name not in ready] or everyone
    concerned = view.units.get(view.step.unit)
    is_named = concerned and concerned.side == view.side and concerned.commander in waiting
    return [concerned.commander] if concerned and is_named else waiting


def finishes(view: View[Any, Any], command: Command) -> bool:
    """Return whether a command ends the decision for the whole side."""
    if edits_draft(view, command):
        return False
    return command == COMMIT or option_for(view, command).offer.finishes


def check_authority(view: View[Any, Any], command: Command) -> None:
    """Raise Refusal if a command orders another commander's unit, or would take the place of their order."""
    names = [command.unit]
    if edits_draft(view.for_commander(None), command):
        slot = command.choice if command.verb == CANCEL else check(view.for_commander(None), command).slot
        names += [order.unit for order in view.draft if order.slot == slot]
    for unit in filter(None, map(view.units.get, names)):
        if unit.side == view.side and not view.may_order(unit):
            raise Refusal(f"{clause(unit.name, '[takes]')} orders from {unit.commander}.")
