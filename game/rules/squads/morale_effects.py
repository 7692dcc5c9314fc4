"""Taking morale tests, and what comes of failing: going to cover, breaking, routing and rallying."""

from collections.abc import Iterator, Mapping

from game.board.grid import cell_name
from game.dice.pools import Total
from game.dice.sources import Roll
from game.engine.decisions import Decision, Offer, Option
from game.engine.events import Callout, MoraleTested, Routed
from game.engine.log_redaction import Verb
from game.engine.state import REFEREE, Command, Step
from game.rulekit.moves import open_part
from game.rulekit.retreat import to_cover
from game.rulekit.target_roll import TargetRoll
from game.rules.squads import morale
from game.rules.squads.casualties import leave_the_field
from game.rules.squads.move_costs import bolts_at_a_run, is_run, move_routes
from game.rules.squads.units import BAILED_OUT, SquadsContext, SquadsView, Troops, quality_of


def take_test(
    context: SquadsContext, unit: Troops, check: TargetRoll, passes: tuple[str, str], fails: tuple[str, str]
) -> bool:
    """Roll a test, and log it with its reason. Each way that it can go has words for the log and the map."""
    context.rolls_for(unit)
    passed = check.passed(context.dice)
    predicate, word = passes if passed else fails
    words = Verb(f" {predicate}.")
    callouts = [Callout(unit.id, word, "steady" if passed else "setback")]
    event = MoraleTested(unit.id, passed)
    context.log(unit, words, callouts=callouts, working=check.working(), event=event, rule="morale")
    return passed


def rally(context: SquadsContext, unit: Troops) -> None:
    """Have the best leader in reach try to rally a broken squad, which otherwise leaves."""
    if (leader := morale.rallier(context, unit)) is None:
        words = Verb(" [is] broken, with no leader near enough to help, and [leaves] the field.")
        context.log(unit, words, event=Routed(unit.id))
    else:
        check = morale.rallying(context, leader)
        context.rolls_for(leader, " rallying ", unit)
        working = check.working()
        if check.passed(context.dice):
            rallied = context.update_unit(unit, broken=False)
            callouts = [Callout(unit.id, "Rallies", "steady")]
            context.log(leader, Verb(" [rallies] "), rallied, ".", working=working, callouts=callouts)
            return
        leaves = Verb(", which [leaves] the field.")
        context.log(leader, " cannot rally ", unit, leaves, working=working, event=Routed(unit.id))
    leave_the_field(context, unit, BAILED_OUT)


def under_fire(context: SquadsContext, unit: Troops) -> None:
    if unit.fired_on_by and not unit.is_character and not unit.locked_with:
        context.push(Step("overwhelming fire", REFEREE, unit.id), Step("in the open", unit=unit.id))


def _overwhelming_or_not(view: SquadsView) -> Iterator[Option]:
    calls = [
        Option("call", Offer("Overwhelming"), choice="yes"),
        Option("call", Offer("Not overwhelming"), choice="no"),
    ]
    yield from calls if morale.overwhelmed(view, view.units[view.asked.unit]) else reversed(calls)


def _overwhelming_fire(context: SquadsContext, call: Command) -> None:
    unit = context.units[context.step.unit]
    check = morale.morale(context, unit)
    passes = "[stands] up to overwhelming fire", "Holds"
    fails = "[gives] way under overwhelming fire", "Gives way"
    if call.choice == "yes" and not take_test(context, unit, check, passes, fails):
        give_way(context, unit)


def _fire_on(view: SquadsView) -> list[tuple[Troops, Troops]]:
    unit = view.units[view.asked.unit]
    return [(view.units[name], unit) for name in unit.fired_on_by if name in view.units]


OVERWHELMING_FIRE = Decision(
    title="Referee's call",
    prompt=lambda view: f"Was the fire on {view.units[view.asked.unit].name} overwhelming?",
    for_side={"call": _overwhelming_or_not},
    resolve=_overwhelming_fire,
    about=_fire_on,
)


def in_the_open(context: SquadsContext) -> None:
    unit = context.units[context.step.unit]
    check = None if unit.broken or unit.pace else morale.in_the_open(context, unit)
    passes = "[keeps] [its] nerve under fire in the open", "Holds"
    fails = "will not stay in the open under fire", "Seeks cover"
    if check is None or take_test(context, unit, check, passes, fails):
        return
    routs_up_to = quality_of(context, unit).routs_up_to
    if (
        routs_up_to
        and context.dice.roll(Roll(f"Routs on 1 to {routs_up_to}", Total(1), unit.side)) <= routs_up_to
    ):
        rout(context, unit)
        return
    view = context.view(unit.side)
    claimed = frozenset(friend.heading[-1] for friend in view.units_on_board(unit.side) if friend.heading)
    way = to_cover(view, unit, move_routes(view, unit), claimed)
    context.update_unit(unit, heading=way)
    how = "run" if bolts_at_a_run(context, way) else "move"
    context.log(unit, f" must {how} to {cell_name(way[-1])}." if way else Verb(" [has] nowhere to go."))


def take_casualty_tests(context: SquadsContext, unit: Troops, tests: Mapping[str, TargetRoll]) -> bool:
    """Take the tests, and return whether the squad is still where it was, and unbroken."""
    for cause, check in tests.items():
        after = f"after {cause}".replace("its", "[its]")
        if not take_test(
            context, unit, check, (f"[holds] {after}", "Holds"), (f"[gives] way {after}", "Gives way")
        ):
            give_way(context, unit)
            return False
    return True


def _keeps_order(context: SquadsContext, unit: Troops) -> bool:
    """Roll whether troops that would break or rout fall back in order, as hardened ones may."""
    context.rolls_for(unit)
    steady_from = quality_of(context, unit).steady_from
    return (
        steady_from <= 6
        and context.dice.roll(Roll(f"In order on {steady_from}+", Total(1), unit.side)) >= steady_from
    )


def give_way(context: SquadsContext, unit: Troops) -> None:
    if not _keeps_order(context, unit):
        words = Verb(" [breaks].")
        callouts = [Callout(unit.id, "Breaks", "setback")]
        context.log(context.update_unit(unit, broken=True), words, rule="morale", callouts=callouts)
    elif morale.in_cover(context, unit):
        context.log(
            unit,
            Verb(" [keeps] [its] order, and [its] cover."),
            callouts=[Callout(unit.id, "Stays in cover", "steady")],
        )
        context.update_unit(unit, pace=unit.pace or "walked")
    else:
        fall_back_to_cover(context, unit, " in order")


def rout(context: SquadsContext, unit: Troops) -> None:
    if _keeps_order(context, unit):
        fall_back_to_cover(context, unit, " in order")
    else:
        context.log(unit, Verb(" [routs], and [leaves] the field."), event=Routed(unit.id), rule="morale")
        leave_the_field(context, unit, BAILED_OUT)


def fall_back_to_cover(context: SquadsContext, unit: Troops, how: str = "") -> None:
    """Move a unit toward cover at once, by a run at most."""
    view, unit = context.view(unit.side), context.units[unit.id]
    way = open_part(context, unit, to_cover(view, unit, move_routes(view, unit)))
    context.move(unit, way)
    for one in (unit, *context.riders(unit)):
        context.update_unit(one, pace="ran" if is_run(context, len(way)) else "walked")
    words = Verb(f" [falls] back{how} to {cell_name(way[-1])}." if way else " [has] nowhere to fall back to.")
    context.log(unit, words)
