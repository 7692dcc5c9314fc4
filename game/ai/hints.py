"""What `expert` would do in a player's place, and why, in a sentence."""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from game.ai import greedy
from game.ai.players import decide
from game.aikit.goals import is_ours
from game.aikit.mission_plan import mission_plan
from game.board.grid import Cell, cell_name
from game.board.sight import sight_line
from game.engine.commands import COMMIT, check, decision_of, option_for, passing_command, with_order
from game.engine.decisions import Option, Refusal
from game.engine.mechanics import best_enemy_score, team_score
from game.engine.state import Command, Unit
from game.engine.view import AnyView
from game.engine.wording import counted, percent
from game.plugin.ruleset import ai_of, rules_of
from game.rulekit.victory import objective_name


class Hint(NamedTuple):
    command: Command
    sentence: str


def why_no_hints(view: AnyView) -> str | None:
    """Return why there are no hints under this view's rules, if there are none."""
    rules = rules_of(view.setup)
    return None if rules.ai else f"There are no hints: the {rules.name} rules have no computer player to ask."


def hint(view: AnyView, selected: str | None = None) -> Hint:
    """Return what `expert` would do next. Raises Refusal under rules that it cannot play.

    Of sealed orders, that is the selected unit's, or else the first that the player has not given.
    """
    if why := why_no_hints(view):
        raise Refusal(why)
    own, view = view, view.for_commander(None)

    def is_own(order: Command) -> bool:
        return not order.unit or own.may_order(view.units[order.unit])

    if not decision_of(view).sealed:
        best = decide("expert", view, 0)[0]
        return _explained(view, best if is_own(best) else passing_command(own))
    # From a clean sheet, so that taking one hint does not change the rest of the plan.
    blank, given, found = greedy.without_orders(view)[0], {_identity(order) for order in view.draft}, []
    plan = reduce(with_order, decide("expert", blank, 0)[:-1], blank)
    for order in plan.draft:
        if order.verb in decision_of(view).verbs and _identity(order) not in given and is_own(order):
            found.append((plan.with_draft(tuple(other for other in plan.draft if other is not order)), order))
    if not found:
        return Hint(COMMIT, "Commit: there is no further order that would help.")
    return _explained(*min(found, key=lambda pair: pair[1].unit != selected))


def _identity(command: Command) -> tuple[object, ...]:
    return command.verb, command.unit, command.choice, command.cell, command.target, command.number


def _explained(view: AnyView, command: Command) -> Hint:
    option, order = option_for(view, command), check(view, command)
    unit, label = view.units.get(command.unit or view.asked.unit), option.offer.label.removesuffix("…")
    if command.cell is not None:
        what = f"{label} {'at' if option.offer.style == 'place' else 'to'} {cell_name(command.cell)}"
        reasons = list(_reasons_to_move(view, unit, command.cell))
        why = " and ".join(reasons[:2]) or "that is the best ground in reach"
    elif unit and command.target and option.offer.style == "attack":
        target = view.units[command.target]
        what = label if target.name in label else f"{label} {target.name}"
        why = _reason_to_attack(view, option, unit, target)
        if mission_plan(view).value(target) > 1:
            why = f"it is a target of your mission, and {why}"
    else:
        subject = view.units[command.target].name if command.target else command.number or ""
        what = f"{label} {subject}".strip()
        why = ai_of(view.setup).search_profile.reasons.get(command.verb) or _reason_from_score(view)
    who = f"{unit.name}: " if unit and command.unit else ""
    return Hint(order, f"{who}{what} — {why}.")


def _reason_from_score(view: AnyView) -> str:
    ours, theirs = team_score(view, view.side), best_enemy_score(view, view.side)
    return f"with the score at {ours} to {theirs}, nothing else promises more"


def _reason_to_attack(view: AnyView, option: Option, unit: Unit, target: Unit) -> str:
    own, preview = option.offer.forecast, rules_of(view.setup).analysis.preview
    odds = own(target.id) if own else preview(view, unit, target)
    if odds is None or not odds.charts:
        return "that is the best target"
    chart = odds.charts[0]
    if chart.average is None:
        likeliest, chance = max(chart.odds.items(), key=lambda pair: pair[1])
        return f'the likeliest end is "{likeliest}", at {percent(chance)}'
    also = f"; {odds.headline.lower()}" if odds.headline else ""
    measure = chart.title[:1].lower() + chart.title[1:]
    return f"no other target promises more ({chart.average:.1f} {measure}, on average{also})"


def _threats(view: AnyView, cell: Cell) -> int:
    return sum(_reaches(view, enemy, enemy.cell, cell) for enemy in view.enemies(view.side))


def _reaches(view: AnyView, unit: Unit, start: Cell, end: Cell) -> bool:
    distance, bands = view.grid.distance(start, end), rules_of(view.setup).analysis.ranges(view, unit)
    in_range = any(band.needs_sight and band.nearest <= distance <= band.farthest for band in bands)
    return in_range and sight_line(view.land, start, end).visible


def _purpose_of_move(view: AnyView, unit: Unit, start: Cell, end: Cell) -> str | None:
    """Return the part of the mission that a move does most for, if it does anything for one."""
    mission, grid = mission_plan(view), view.grid
    if errand := mission.errands.get(unit.id):
        return errand.purpose
    served = (d for d in mission.duties if d.gap(grid, end) < max(d.gap(grid, start), 1))
    best = max(served, key=lambda duty: duty.weight / (3 + duty.gap(grid, end)), default=None)
    return best.purpose if best else None


def _reasons_to_move(view: AnyView, unit: Unit | None, cell: Cell) -> Iterator[str]:
    """Yield what is good about a cell, the weightiest first."""
    gap, here, rules = view.grid.distance, view.cell_or_none(unit) if unit else None, rules_of(view.setup)
    if unit and here and (purpose := _purpose_of_move(view, unit, here, cell)):
        yield f"your mission is to {purpose}"
    beside = [one for one in view.state.objectives if gap(cell, one.at) <= 1]
    for objective in beside[:1]:
        verb = "guards" if is_ours(view, objective) else "disputes"
        yield f"there it {verb} {objective_name(objective)}"
    if unit and (targets := [e for e in view.enemies(view.side) if _reaches(view, unit, cell, e.cell)]):
        yield f"it has {min(targets, key=lambda enemy: gap(cell, enemy.cell)).name} in reach"
    cover, terrain = rules.analysis.cover, view.land[cell]
    if cover.worth(view.land, cell) > 0 or (terrain.cover and not cover.name):
        yield f"it has the cover of the {' and '.join(name for name in terrain.terrain if name != 'road')}"
    if here and _threats(view, cell) < _threats(view, here):
        yield "fewer enemies can attack it there"
    if here and not beside and view.state.objectives:
        gains = {one: gap(here, one.at) - gap(cell, one.at) for one in view.state.objectives}
        goal = max(gains, key=lambda one: (gains[one], -gap(cell, one.at)))
        if gains[goal] > 0:
            yield f"it gains {counted(gains[goal], 'cell')} toward {objective_name(goal)}"
