"""Points per asset, the score, and the clock."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from game.engine.decisions import Decision, Offer, Option
from game.engine.log_redaction import Verb
from game.engine.mechanics import objective_points
from game.engine.odds import ModifiedValue, Modifier, modifiers
from game.engine.state import Command, Objective, PublicState, Step
from game.engine.wording import counted
from game.plugin.presentation import objectives_held
from game.rulekit.scripted_events import note_holders
from game.rulekit.victory import end_if_wiped_out, end_on_points
from game.rules.frames.units import FramesContext, FramesPosition, FramesView, side_size

RUN_DOWN, LEAVE = "run down", "leave"


class Scoreboard(PublicState, Struct, frozen=True):
    """The clock, and what the sides declared for a battle by assets."""

    clock_ticks: int = 0
    run_down: int = 0  # those of the ticks that players chose
    points_per_asset: dict[str, int] = {}
    squads: dict[str, int] = {}  # declared, so that fog does not hide the score
    squads_to_deploy: int = 0  # outside the perimeter, which must leave room for them
    defender: str | None = None


def _squads(position: FramesPosition, side: str) -> int:
    return sum(unit.side == side and not unit.fate for unit in position.units.values())


def points_per_asset(position: FramesPosition, side: str) -> ModifiedValue:
    """Return a side's points per asset, from the forces as they start."""
    changes = []
    for name, count in (("squads", _squads), ("frames and systems", side_size)):
        ours = count(position, side)
        others = [count(position, other) for other in position.setup.side_ids if other != side]
        changes += [(f"most {name}", -(ours > max(others))), (f"fewest {name}", int(ours < min(others)))]
    return ModifiedValue(
        "Points per asset", (Modifier("base", position.tables.assets.points), *modifiers(*changes))
    )


def starting_assets(position: FramesPosition, side: str) -> tuple[int, int]:
    """Return the squads and the stations that a side will start with."""
    objectives = position.state.objectives
    held = sum(objective.owner == side for objective in objectives)
    return _squads(position, side), held if objectives else position.tables.assets.stations


def price_assets(context: FramesContext) -> None:
    prices = {side: points_per_asset(context, side) for side in context.setup.side_ids}
    totals = {side: price.total for side, price in prices.items()}
    squads = {side: _squads(context, side) for side in prices}
    context.set_public(replace(context.public(Scoreboard), points_per_asset=totals, squads=squads))
    for side, price in prices.items():
        words = Verb(f" [scores] {counted(price.total, 'point')} for each squad and station.")
        context.log(context.side_name(side), words, working=f"{price.working()}." if price.reasons() else "")


def _assets(position: FramesPosition, side: str) -> dict[str, int]:
    lost = sum(unit.side == side and unit.is_lost for unit in position.units.values())
    return {
        "squad": position.public(Scoreboard).squads.get(side, 0) - lost,
        "station": sum(objective.owner == side for objective in position.state.objectives),
    }


def score(position: FramesPosition, side: str, stations_to_come: int = 0) -> int:
    if position.tables.setup == "duel":
        return objective_points(position, side)
    price = position.public(Scoreboard).points_per_asset.get(side, 0)
    return price * (sum(_assets(position, side).values()) + stations_to_come)


def score_parts(position: FramesPosition, side: str) -> list[tuple[str, int]]:
    if position.tables.setup == "duel":
        return objectives_held(position, side)
    price = position.public(Scoreboard).points_per_asset.get(side, 0)
    assets = _assets(position, side).items()
    return [
        (f"{counted(count, kind)} at {price}", count * price) for kind, count in assets if count and price
    ]


def station_worth(position: FramesPosition, station: Objective) -> int:
    """Return what a station scores for its holder, or the base price while it has none."""
    if position.tables.setup == "duel":
        return station.points
    return position.public(Scoreboard).points_per_asset.get(
        station.owner or "", position.tables.assets.points
    )


def clock(position: FramesPosition) -> int:
    return position.setup.rounds - position.public(Scoreboard).clock_ticks


def last_round(position: FramesPosition) -> int:
    """Return the last round, if nobody takes any more off the clock."""
    return position.setup.rounds - position.public(Scoreboard).run_down


def _tick(context: FramesContext, run_down: int = 0) -> None:
    board = context.public(Scoreboard)
    context.set_public(replace(board, clock_ticks=board.clock_ticks + 1, run_down=board.run_down + run_down))


def wind_clock(context: FramesContext) -> None:
    _tick(context)
    context.log(f"The clock drops to {clock(context)}.")
    context.push(*(Step("offer the clock", side) for side in context.sides_playing), "end of round")


def offer_clock(context: FramesContext) -> None:
    if clock(context) > 0:
        context.push(Step("run the clock", context.step.side))


def finish_round(context: FramesContext) -> None:
    note_holders(context)
    if end_if_wiped_out(context):
        return
    if clock(context) > 0:
        context.push("round")
    else:
        end_on_points(context)


def _run_down(view: FramesView) -> Iterator[Option]:
    hint = "That ends the battle." if clock(view) == 1 else "The battle ends a round sooner."
    yield Option(RUN_DOWN, Offer(f"Run it down to {clock(view) - 1}", key="r", hint=hint))


def _leave(view: FramesView) -> Iterator[Option]:
    yield Option(LEAVE, Offer(f"Leave it at {clock(view)}", key="e"))


def _resolve(context: FramesContext, command: Command) -> None:
    if command.verb == RUN_DOWN:
        _tick(context, run_down=1)
        words = Verb(f" [runs] the clock down to {clock(context)}.")
        context.log(context.side_name(context.step.side), words)


RUN_THE_CLOCK = Decision(
    title="The clock",
    prompt=lambda view: f"The clock is at {clock(view)}, and the higher score wins at 0. Take 1 more off it?",
    for_side={LEAVE: _leave, RUN_DOWN: _run_down},
    resolve=_resolve,
)
