"""Points per asset, the score, and the clock."""

from collections.abc import Iterator

from game.engine.display import Modifier, Sum, modifiers
from game.engine.options import Decision, Option
from game.engine.rounds import end_on_points
from game.engine.ruleset import objective_points
from game.engine.state import Command, Step
from game.rules.frames.units import Field, FramesPlay, FramesView, side_size

RUN_DOWN, LEAVE = "run down", "leave"
_TICKS = "taken off the clock"


def _squads(field: Field, side: str) -> int:
    return sum(unit.side == side and not unit.fate for unit in field.units.values())


def points_per_asset(field: Field, side: str) -> Sum:
    """From the forces as they start."""
    changes = []
    for name, count in (("squads", _squads), ("frames and systems", side_size)):
        ours, theirs = count(field, side), count(field, field.setup.other(side))
        changes.append((f"{'most' if ours > theirs else 'fewest'} {name}", (ours < theirs) - (ours > theirs)))
    return Sum("Points per asset", (Modifier("base", field.tables.assets.points), *modifiers(*changes)))


def price_assets(play: FramesPlay) -> None:
    for side in play.setup.side_ids:
        price = points_per_asset(play, side)
        play.set_track(f"points per asset of {side}", price.total)
        play.set_track(
            f"squads of {side}", _squads(play, side)
        )  # declared, so that fog does not hide the score
        play.say(
            play.side_name(side),
            f" scores {price.total} for each squad and station.",
            working=price.reasons(),
        )


def score(field: Field, side: str, stations_to_come: int = 0) -> int:
    if field.tables.setup == "duel":
        return objective_points(field, side)
    stations = sum(objective.owner == side for objective in field.state.objectives) + stations_to_come
    lost = sum(unit.side == side and bool(unit.fate) for unit in field.units.values())
    return field.track(f"points per asset of {side}") * (field.track(f"squads of {side}") - lost + stations)


def clock(field: Field) -> int:
    return field.setup.rounds - field.track(_TICKS)


def last_round(field: Field) -> int:
    """If nobody takes any more off the clock."""
    return field.setup.rounds - field.track(RUN_DOWN)


def _tick(play: FramesPlay) -> None:
    play.set_track(_TICKS, play.track(_TICKS) + 1)


def wind_clock(play: FramesPlay) -> None:
    _tick(play)
    play.say(f"The clock drops to {clock(play)}.")
    play.then(*(Step("offer the clock", side) for side in play.setup.side_ids), "end of round")


def offer_clock(play: FramesPlay) -> None:
    if clock(play) > 0:
        play.then(Step("run the clock", play.step.side))


def finish_round(play: FramesPlay) -> None:
    if clock(play) > 0:
        play.then("round")
    else:
        end_on_points(play)


def _run_down(view: FramesView) -> Iterator[Option]:
    hint = "That ends the battle." if clock(view) == 1 else "The battle ends a round sooner."
    yield Option(RUN_DOWN, f"Take it to {clock(view) - 1}", key="r", hint=hint)


def _leave(view: FramesView) -> Iterator[Option]:
    yield Option(LEAVE, f"Leave it at {clock(view)}", key="e")


def _carry_out(play: FramesPlay, command: Command) -> None:
    if command.verb == RUN_DOWN:
        _tick(play)
        play.set_track(RUN_DOWN, play.track(RUN_DOWN) + 1)
        play.say(play.side_name(play.step.side), f" runs the clock down to {clock(play)}.")


RUN_THE_CLOCK = Decision(
    title="The clock",
    prompt=lambda view: f"The clock is at {clock(view)}, and the higher score wins at 0. Take 1 more off it?",
    for_side={LEAVE: _leave, RUN_DOWN: _run_down},
    carry_out=_carry_out,
)
