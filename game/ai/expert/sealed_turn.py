"""How `expert` drafts sealed orders, while the enemy may be drafting its own."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial, reduce

from msgspec.structs import replace

from game.ai import greedy
from game.ai.expert.advice import leaning
from game.ai.expert.ground import AnyModel
from game.ai.expert.portfolio import Plan, Stances, staying
from game.ai.expert.search import Guess, Leanings
from game.ai.expert.turn import Turn
from game.ai.hard import hard_player
from game.aikit.fight_model import Stance
from game.engine.commands import COMMIT, options, with_order
from game.engine.decisions import Option, Refusal
from game.engine.state import Command
from game.engine.view import AnyView, View

# How likely each kind of enemy is taken to be. To fear much that a plan is foreseen makes for timid play.
_NORMAL, _HARD, _FORESEEING = 0.35, 0.45, 0.2


def sealed_commands(turn: Turn) -> list[Command]:
    model = turn.model
    free = model.stances(greedy.without_orders(turn.view)[0])

    def is_for_evaluator(option: Option) -> bool:
        return option.unit not in free or option.verb not in model.move_verbs

    commands = greedy.draft(turn.view, turn.weights, turn.random, weighs=is_for_evaluator)[:-1]
    view = reduce(with_order, commands, turn.view)
    if free and (stances := model.stances(view)):
        commands += _moves(view, _best_plan(turn._replace(view=view), stances))[0]
    return [*commands, COMMIT]


def plan_of(drafted: AnyView, model: AnyModel) -> Plan:
    """Return where a draft puts its side's units."""
    others = tuple(order for order in drafted.draft if order.verb not in model.move_verbs)
    stances = model.stances(drafted.with_draft(others))
    ends = {order.unit: order.path[-1] for order in drafted.draft if order.path}
    plan = {
        unit.id: Stance(ends.get(unit.id, unit.cell), False) for unit in drafted.units_on_board(drafted.side)
    }
    for name, its in stances.items():
        plan[name] = next((one for one in its if one.cell == ends.get(name)), its[0])
    return plan


def _best_plan(turn: Turn, stances: Stances) -> Plan:
    """Return the plan that does best on average against lesser players, and one who foresees it."""
    view, plan, enemies = turn.view, plan_of(turn.view, turn.model), list(_enemies_moving(turn))
    movers = {*plan, *(unit.id for enemy in enemies for unit in enemy.units_on_board(enemy.side))}
    ours, expected = turn.search(view.side, movers), list[Guess]()
    if their_stances := {name: its for enemy in enemies for name, its in turn.model.stances(enemy).items()}:
        expected = list(_lesser_plans(turn, enemies))
        plan = ours._replace(guesses=expected).opening(plan, stances)
        reverse = turn.search(enemies[0].side, movers)._replace(guesses=[Guess(plan)])
        answer = reverse.best(staying(their_stances), their_stances)
        ours = ours._replace(guesses=[*expected, Guess(answer, _FORESEEING)])
    plan = ours.best(plan, stances)
    if not turn.takes_advice:
        return plan
    advised = ours._replace(leanings=_leanings(turn, plan, stances, [one.plan for one in expected]))
    return advised.improved(plan, stances, stances)


def _enemies_moving(turn: Turn) -> Iterator[AnyView]:
    """Yield the view of each enemy that is giving its orders at the same time."""
    view, state = turn.view, replace(turn.sample.state, orders={})
    for side in view.setup.opponents(view.side) if view.together else ():
        if side in view.sides_playing:
            theirs = View(view.setup, state, side, replace(view.asked, side=side))
            theirs.together = True
            yield theirs


def _lesser_plans(turn: Turn, enemies: Sequence[AnyView]) -> Iterator[Guess]:
    """Yield the enemy's moves as `normal` and `hard` would make them. Training has no time for `hard`."""
    players = (greedy.normal_player, _NORMAL), (partial(hard_player, hasty=True), _HARD)
    for player, weight in players[:1] if turn.judge.noise else players:
        drafts = (reduce(with_order, player(one, turn.random)[:-1], one) for one in enemies)
        yield Guess({name: its for one in drafts for name, its in plan_of(one, turn.model).items()}, weight)


def _leanings(turn: Turn, plan: Plan, stances: Stances, guesses: Sequence[Plan]) -> Leanings:
    """Return the evaluator's opinion of each unit's moves, given its friends' in a plan."""
    view, sample = turn.view, turn.sample
    moved = ([replace(sample.units[name], at=one.cell) for name, one in guess.items()] for guess in guesses)
    expected = [
        View(view.setup, sample.with_units(units).state, view.side, view.step) for units in moved if units
    ]
    drafted, verbs = _moves(view, plan)[1], turn.model.move_verbs
    slots = ([one for verb in verbs for one in options(drafted, unit, verb)] for unit in stances)
    rankings = greedy.ranked_orders(drafted, turn.weights, turn.random, expected, slots)
    return {
        unit: leaning(view, turn.model, unit, stances[unit], ranked, 0)
        for unit, ranked in zip(stances, rankings, strict=True)
    }


def _moves(view: AnyView, plan: Plan) -> tuple[list[Command], AnyView]:
    """Return a plan's commands, and the view once they are given."""
    commands = []
    for stance in plan.values():
        if stance.command:
            with suppress(Refusal):  # a friend's order may have closed the cell
                view = with_order(view, stance.command)
                commands.append(stance.command)
    return commands, view
