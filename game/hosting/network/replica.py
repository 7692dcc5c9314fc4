"""The referee's copy of a battle that a server holds."""

import dataclasses
from typing import Any

from game.engine.battle import Battle
from game.engine.codec import decode_events, decode_state
from game.engine.events import Event
from game.engine.mechanics import mechanics_of
from game.engine.setup import Scenario, Setup
from game.engine.state import State
from game.files.base.soundness import raise_first
from game.files.saves.validate import check_parts
from game.hosting.network.inspector import damage_in_words
from game.hosting.network.referee_messages import ReplicaUpdate, ScenarioData


class Replica:
    battle: Battle[Any, Any]  # a new one after each update
    latest: ReplicaUpdate

    def __init__(self, seated: Setup[Any, Any], updates: list[ReplicaUpdate]) -> None:
        """Make the copy. `seated` is any seat's set-up, for its board and art. Raises BadInput."""
        self._seated = seated
        self._scenario: Scenario[Any, Any] | None = None
        self._journal: list[Event[Any]] = []
        self.take(updates)

    def take(self, updates: list[ReplicaUpdate]) -> None:
        """Take in some updates, with the checks that a save gets. Raises BadInput."""
        mechanics = mechanics_of(self._seated)
        with damage_in_words():
            for update in updates:
                self._scenario = self._read(update.scenario) if update.scenario else self._scenario
                raise_first({"some of the battle is missing": update.keep > len(self._journal)})
                self._journal[update.keep :] = decode_events(mechanics, update.events)
            if self._scenario is None:
                raise ValueError("it has no battle for the referee")
            state = decode_state(mechanics, updates[-1].state)
            check_parts(self._scenario, state, self._journal)
            self.battle, self.latest = Battle(self._scenario, state, self._journal), updates[-1]

    def _read(self, data: ScenarioData) -> Scenario[Any, Any]:
        seated = self._seated
        setup = dataclasses.replace(
            data.setup.setup(seated.map_file), board=seated.board, pictures=seated.pictures
        )
        raise_first({"the rules have changed": setup.rules.name != seated.rules.name})
        # A battle keeps its start, and the projector takes another one for another battle.
        start: State[Any] = (
            self._scenario.start if self._scenario else decode_state(mechanics_of(setup), data.start)
        )
        return Scenario(setup, start)
