"""Many battles between computer players, as `import defilade` gives them."""

from collections.abc import Mapping
from concurrent.futures import Executor
from dataclasses import dataclass

from game.ai.players import default_player, why_cannot_play
from game.ai.public_view import Player
from game.api.battle import PublicBattle, engine_battle, why_no_side
from game.api.scenario import PublicScenario, engine_scenario
from game.board.grid import Cell
from game.errors import BadInput
from game.plugin.ruleset import rules_of
from game.simulate.results import Results
from game.simulate.run import game_task, scenario_of, seed_or_random
from game.simulate.workers import on_executor


@dataclass(frozen=True)
class SideLosses:
    """A side's starting strength and its loss, as means over the games."""

    strength: float
    lost: float


@dataclass(frozen=True)
class UnitLosses:
    """A unit's starting strength, its mean loss, and the share of the games in which it fell."""

    id: str
    side: str
    strength: int
    lost: float
    fell: float


@dataclass(frozen=True)
class PublicResults:
    """What a number of battles add up to. Game i, counted from 0, had the seed `seed` + i."""

    games: int
    seed: int
    wins: dict[str, int]
    """By side. A team's win counts for each of its sides."""
    draws: int
    intervals: dict[str, tuple[float, float]]
    """Wilson's 95% interval for each side's share of wins."""
    losses: dict[str, SideLosses]
    units: dict[str, UnitLosses]
    mean_rounds: float
    games_by_last_round: dict[int, int]
    falls: dict[tuple[Cell, str], int]
    """How many units fell, by cell and side."""
    outcomes: dict[str, int]
    """How many games had each of the scenario's named endings."""


def simulate(
    scenario: PublicScenario | PublicBattle,
    games: int = 100,
    seed: int | None = None,
    players: Mapping[str, str | Player] | None = None,
    executor: Executor | None = None,
) -> PublicResults:
    """Play a scenario, or the rest of a battle, many times, and return the results. Raises BadInput.

    `players` has a name or a function for any side; the rest get the rule set's default. The games run in
    this process, or else on `executor`, with the same results.
    """
    if games < 1:
        raise BadInput(f"The number of games has to be 1 or more, not {games}.")
    start = engine_battle(scenario) if isinstance(scenario, PublicBattle) else engine_scenario(scenario)
    laid_out, seed = scenario_of(start), seed_or_random(seed)
    rules = rules_of(laid_out.setup)
    everyone = {**dict.fromkeys(laid_out.setup.side_ids, default_player(rules)), **(players or {})}
    for side, who in everyone.items():
        if why := why_no_side(side, laid_out.setup.side_ids):
            raise BadInput(why)
        if not callable(who) and (why := why_cannot_play(str(who), rules)):
            raise BadInput(why)
    play, seeds = game_task(start, everyone), range(seed, seed + games)
    played = map(play, seeds) if executor is None else on_executor(executor, play, seeds)
    return public_results(Results(laid_out, [game.record for game in played]), seed)


def public_results(results: Results, seed: int) -> PublicResults:
    setup = results.scenario.setup
    strength, sides = setup.rules.mechanics.strength, setup.side_ids
    return PublicResults(
        games=results.games,
        seed=seed,
        wins={side: results.wins[side] for side in sides},
        draws=results.wins[None],
        intervals={side: results.interval(side) for side in sides},
        losses={side: SideLosses(results.side_strength(side), results.side_loss(side)) for side in sides},
        units={
            name: UnitLosses(name, unit.side, strength(unit), results.unit_loss(name), results.fell(name))
            for name, unit in results.scenario.start.units.items()
        },
        mean_rounds=results.mean_length,
        games_by_last_round=results.lengths,
        falls=results.falls,
        outcomes=results.outcomes,
    )
