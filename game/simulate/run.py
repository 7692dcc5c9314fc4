"""Playing one battle between computer players, here or in another process."""

import secrets
from collections import Counter
from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.ai.players import PLAYERS, decide, name_of
from game.ai.public_view import Player
from game.engine.battle import Battle
from game.engine.mechanics import opening_agenda
from game.engine.setup import Scenario
from game.engine.state import DiceState
from game.errors import BadInput
from game.files.saves.format import Players, Saved, decode_save, encode_save
from game.simulate.results import GameRecord, record_of

Start = Scenario[Any, Any] | Battle[Any, Any]  # a battle is played on from where it stands
_MOST_DECISIONS_PER_UNIT = 200  # in one round; more means that a custom player is going round in circles
# Our own save needs no check, which would report a fault in the rules as damage.
_decoded = lru_cache(maxsize=1)(partial(decode_save, check=False))


class PlayedGame(NamedTuple):
    seed: int
    record: GameRecord
    save: bytes | None


def seed_or_random(seed: int | None) -> int:
    return secrets.randbelow(10**9) if seed is None else seed


def scenario_of(start: Start) -> Scenario[Any, Any]:
    return start.scenario if isinstance(start, Battle) else start


def _with_fresh_dice(start: Start, seed: int) -> Battle[Any, Any]:
    """Return a scenario begun, or a copy of a battle, with nobody to type dice or to referee."""
    if not isinstance(start, Battle):
        return Battle.begin(start, seed)
    agenda = start.state.agenda or opening_agenda(start.setup)  # it may be only laid out
    state = replace(start.state, agenda=agenda, dice=DiceState(seed), refereed=False)
    return Battle(start.scenario, state, start.journal)


def side_to_act(battle: Battle[Any, Any]) -> str:
    """Return the next side to decide in an unfinished battle. Raises BadInput if the rules ask nobody."""
    if not battle.sides_to_act:
        rules = battle.setup.rules.name
        raise BadInput(f"The {rules} rules have pushed no next step, and not ended the battle.")
    return battle.sides_to_act[0]


def play_out(start: Start, players: Mapping[str, str | Player], seed: int) -> Battle[Any, Any]:
    """Return a battle that these players have fought to its end. Raises BadInput if one of them cannot."""
    battle, decisions = _with_fresh_dice(start, seed), Counter[tuple[str, int]]()
    while battle.state.result is None:
        side, now = side_to_act(battle), battle.state.round
        who = players[side]
        decisions[side, now] += 1
        endless = decisions[side, now] > _MOST_DECISIONS_PER_UNIT * len(battle.state.units)
        if endless and name_of(who) not in PLAYERS:
            raise BadInput(f'The player "{name_of(who)}", for {side}, never finishes round {now}.')
        for command in decide(who, battle.view(side), seed):
            battle.submit(side, command)
    return battle


def game_task(
    start: Start, players: Mapping[str, str | Player], keep_saves: bool = False
) -> Callable[[int], PlayedGame]:
    """Return a function that plays the game with a given seed, and that can be sent to a worker.

    The scenario travels as a save, which holds its board and house rules, so a worker needs no file.
    Raises BadInput for a battle that is over.
    """
    names = Players({side: name_of(who) for side, who in players.items()})
    battle = start if isinstance(start, Battle) else Battle.begin(start, 0)
    if battle is start and battle.state.result:
        advice = "Simulate its scenario instead."
        raise BadInput(f"This battle is over, so there is nothing left to play. {advice}")
    opening = encode_save(Saved(battle, names)).decode()
    return partial(_play, opening, battle is start, dict(players), keep_saves)


def _play(
    opening: str, plays_on: bool, players: Mapping[str, str | Player], keep_save: bool, seed: int
) -> PlayedGame:
    saved, names = _decoded(opening)
    battle = play_out(saved if plays_on else saved.scenario, players, seed)
    return PlayedGame(seed, record_of(battle), encode_save(Saved(battle, names)) if keep_save else None)
