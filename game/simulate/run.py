"""Playing one battle between computer players, here or in another process."""

import secrets
from collections import Counter
from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import Any, NamedTuple

from game.ai.players import PLAYERS, decide, name_of
from game.ai.public_view import Player
from game.engine.battle import Battle
from game.engine.setup import Scenario
from game.errors import BadInput
from game.files.saves.format import Players, Saved, decode_save, encode_save
from game.simulate.results import GameRecord, record_of

_MOST_DECISIONS_PER_UNIT = 200  # in one round; more means that a custom player is going round in circles
# Our own save needs no check, which would report a fault in the rules as damage.
_decoded = lru_cache(maxsize=1)(partial(decode_save, check=False))


class PlayedGame(NamedTuple):
    seed: int
    record: GameRecord
    save: bytes | None


def seed_or_random(seed: int | None) -> int:
    return secrets.randbelow(10**9) if seed is None else seed


def play_out(
    scenario: Scenario[Any, Any], players: Mapping[str, str | Player], seed: int
) -> Battle[Any, Any]:
    """Return a battle that these players have fought to its end. Raises BadInput if one of them cannot."""
    battle, decisions = Battle.begin(scenario, seed), Counter[tuple[str, int]]()
    while battle.state.result is None:
        if not battle.sides_to_act:
            raise BadInput(
                f"The {battle.setup.rules.name} rules have pushed no next step, and not ended the battle."
            )
        side, now = battle.sides_to_act[0], battle.state.round
        who = players[side]
        decisions[side, now] += 1
        endless = decisions[side, now] > _MOST_DECISIONS_PER_UNIT * len(battle.state.units)
        if endless and name_of(who) not in PLAYERS:
            raise BadInput(f'The player "{name_of(who)}", for {side}, never finishes round {now}.')
        for command in decide(who, battle.view(side), seed):
            battle.submit(side, command)
    return battle


def game_task(
    scenario: Scenario[Any, Any], players: Mapping[str, str | Player], keep_saves: bool = False
) -> Callable[[int], PlayedGame]:
    """Return a function that plays the game with a given seed, and that can be sent to a worker.

    The scenario travels as a save, which holds its board and house rules, so a worker needs no file.
    """
    names = Players({side: name_of(who) for side, who in players.items()})
    opening = encode_save(Saved(Battle.begin(scenario, 0), names)).decode()
    return partial(_play, opening, dict(players), keep_saves)


def _play(opening: str, players: Mapping[str, str | Player], keep_save: bool, seed: int) -> PlayedGame:
    start, names = _decoded(opening)
    battle = play_out(start.scenario, players, seed)
    return PlayedGame(seed, record_of(battle), encode_save(Saved(battle, names)) if keep_save else None)
