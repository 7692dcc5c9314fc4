"""Computer against computer."""

from collections.abc import Mapping
from math import sqrt
from typing import Any

from game.ai.players import decide
from game.engine.battle import Battle
from game.engine.setup import Scenario

_Z = 1.959963984540054  # standard deviations that hold 95%


def play_out(scenario: Scenario[Any, Any], players: Mapping[str, str], seed: int) -> Battle[Any, Any]:
    battle = Battle.begin(scenario, seed)
    while battle.state.result is None:
        side = battle.deciders[0]
        for command in decide(players[side], battle.view(side), seed):
            battle.submit(side, command)
    return battle


def wilson(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for the true share of wins."""
    if not games:
        return 0.0, 1.0
    middle, spread = wins + _Z**2 / 2, _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    low, high = ((middle + way * spread) / (games + _Z**2) for way in (-1, 1))
    return (low if wins else 0.0), (high if wins < games else 1.0)
