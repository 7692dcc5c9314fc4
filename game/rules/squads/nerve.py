"""Taking morale tests, and what comes of failing: going to cover, breaking, routing and rallying."""

from collections.abc import Iterator, Mapping

from game.board.grid import cell_name
from game.dice.pools import Total
from game.dice.sources import Roll
from game.engine.checks import Check
from game.engine.forced_moves import to_cover
from game.engine.marches import open_part
from game.engine.options import Decision, Option
from game.engine.state import REFEREE, Command, Step
from game.rules.squads import morale
from game.rules.squads.casualties import leave_the_field
from game.rules.squads.movement import bolts_at_a_run, is_run, move_routes
from game.rules.squads.units import BAILED_OUT, SquadsPlay, SquadsView, Troops, quality_of


def tested(play: SquadsPlay, unit: Troops, check: Check, passes: str, fails: str) -> bool:
    """Roll a test, and log it with its reason whichever way it goes."""
    play.rolls_for(unit)
    passed = check.passed(play.dice)
    play.say(unit, f" {passes if passed else fails}.", working=check.working())
    return passed


def rally(play: SquadsPlay, unit: Troops) -> None:
    """A broken squad's one chance. Trying costs nothing, so the best leader in reach always does."""
    if (leader := morale.rallier(play, unit)) is None:
        play.say(unit, " is broken, and nobody is near enough to rally it: it leaves the field.")
    else:
        check = morale.rallying(play, leader)
        play.rolls_for(leader, " rallying ", unit)
        if check.passed(play.dice):
            play.say(leader, " rallies ", play.change(unit, broken=False), ".", working=check.working())
            return
        play.say(leader, " cannot rally ", unit, ", which leaves the field.", working=check.working())
    leave_the_field(play, unit, BAILED_OUT)


def under_fire(play: SquadsPlay, unit: Troops) -> None:
    if unit.fired_on_by and not unit.is_character and not unit.locked_with:
        play.then(Step("overwhelming fire", REFEREE, unit.id), Step("in the open", unit=unit.id))


def _overwhelming_or_not(view: SquadsView) -> Iterator[Option]:
    calls = [Option("call", "Overwhelming", choice="yes"), Option("call", "Not overwhelming", choice="no")]
    yield from calls if morale.overwhelmed(view, view.units[view.asked.unit]) else reversed(calls)


def _overwhelming_fire(play: SquadsPlay, call: Command) -> None:
    unit = play.units[play.step.unit]
    check = morale.morale(play, unit)
    if call.choice == "yes" and not tested(
        play, unit, check, "stands up to overwhelming fire", "gives way under overwhelming fire"
    ):
        give_way(play, unit)


OVERWHELMING_FIRE = Decision(
    title="Referee's call",
    prompt=lambda view: f"Was the fire on {view.units[view.asked.unit].name} overwhelming?",
    for_side={"call": _overwhelming_or_not},
    carry_out=_overwhelming_fire,
)


def in_the_open(play: SquadsPlay) -> None:
    unit = play.units[play.step.unit]
    check = None if unit.broken or unit.pace else morale.in_the_open(play, unit)
    if check is None or tested(
        play, unit, check, "keeps its nerve under fire in the open", "will not stay in the open under fire"
    ):
        return
    routs_up_to = quality_of(play, unit).routs_up_to
    if (
        routs_up_to
        and play.dice.roll(Roll(f"Routs on 1 to {routs_up_to}", Total(1), unit.side)) <= routs_up_to
    ):
        rout(play, unit)
        return
    view = play.view(unit.side)
    claimed = frozenset(friend.heading[-1] for friend in view.friends(unit.side) if friend.heading)
    way = to_cover(view, unit, move_routes(view, unit), claimed)
    play.change(unit, heading=way)
    how = "run" if bolts_at_a_run(play, way) else "move"
    play.say(unit, f" must {how} to {cell_name(way[-1])}." if way else " has nowhere to go.")


def take_casualty_tests(play: SquadsPlay, unit: Troops, tests: Mapping[str, Check]) -> bool:
    """Says whether the squad is still where it was, and unbroken."""
    for cause, check in tests.items():
        if not tested(play, unit, check, f"holds after {cause}", f"gives way after {cause}"):
            give_way(play, unit)
            return False
    return True


def _keeps_order(play: SquadsPlay, unit: Troops) -> bool:
    """Hardened troops may fall back in order when others would break or rout."""
    play.rolls_for(unit)
    steady_from = quality_of(play, unit).steady_from
    return (
        steady_from <= 6
        and play.dice.roll(Roll(f"In order on {steady_from}+", Total(1), unit.side)) >= steady_from
    )


def give_way(play: SquadsPlay, unit: Troops) -> None:
    if not _keeps_order(play, unit):
        play.say(play.change(unit, broken=True), " breaks.")
    elif morale.in_cover(play, unit):
        play.say(unit, " keeps its order, and its cover.")
        play.change(unit, pace=unit.pace or "walked")
    else:
        fall_back_to_cover(play, unit, " in order")


def rout(play: SquadsPlay, unit: Troops) -> None:
    if _keeps_order(play, unit):
        fall_back_to_cover(play, unit, " in order")
    else:
        play.say(unit, " routs, and leaves the field.")
        leave_the_field(play, unit, BAILED_OUT)


def fall_back_to_cover(play: SquadsPlay, unit: Troops, how: str = "") -> None:
    """At once, and by a run at most."""
    view, unit = play.view(unit.side), play.units[unit.id]
    way = open_part(play, unit, to_cover(view, unit, move_routes(view, unit)))
    play.move(unit, way)
    for one in (unit, *play.riders(unit)):
        play.change(one, pace="ran" if is_run(play, len(way)) else "walked")
    play.say(unit, f" falls back{how} to {cell_name(way[-1])}." if way else " has nowhere to fall back to.")
