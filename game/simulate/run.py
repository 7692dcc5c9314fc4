"""Computer against computer."""

from collections.abc import Mapping
from typing import Any

from game.ai.players import decide
from game.engine.battle import Battle
from game.engine.setup import Scenario


def play_out(scenario: Scenario[Any, Any], players: Mapping[str, str], seed: int) -> Battle[Any, Any]:
    battle = Battle.begin(scenario, seed)
    while battle.state.result is None:
        side = battle.sides_to_act[0]
        for command in decide(players[side], battle.view(side), seed):
            battle.submit(side, command)
    return battle
