"""Checking what a server sends of a battle, as a save is checked."""

import dataclasses
from collections.abc import Sequence
from typing import Any

import msgspec

from game.engine.codec import decode
from game.engine.events import Event
from game.engine.mechanics import mechanics_of
from game.engine.setup import Picture, Setup
from game.engine.state import PUBLIC, REFEREE, State
from game.files.base.setup_data import SetupData
from game.files.base.soundness import Mentions, check_forces, check_setup, raise_first
from game.files.scenario.pictures import check_kept
from game.hosting import messages
from game.hosting.messages import BattleSummary, Progress, Recording, Reply, ViewData
from game.plugin.ruleset import rules_of


def checked_setup(data: SetupData, forces: dict[str, Any]) -> Setup[Any, Any]:
    setup = dataclasses.replace(data.setup(None), forces=forces)
    check_setup(setup)
    return setup


class BattleInspector:
    """Checks a battle's messages in turn. `damage_in_words` explains whatever a call raises."""

    def __init__(self, data: SetupData, side: str) -> None:
        self._forces: dict[str, Any] = {}
        self.setup, self.has_view = checked_setup(data, self._forces), False
        self._side = side if side in (*self.setup.side_ids, REFEREE) else PUBLIC

    def checked(self, sent: msgspec.Raw) -> list[Reply[Any]]:
        mechanics = mechanics_of(self.setup)
        replies: list[Reply[Any]] = decode(mechanics, sent, list[Reply[mechanics.unit_type]])  # type: ignore[name-defined]
        # A set-up comes first, since the forces that go before it may be those of a new side.
        for reply in sorted(replies, key=lambda reply: not isinstance(reply, messages.NewSetup)):
            self.check_reply(reply)
        return replies

    def check_reply(self, reply: Reply[Any]) -> None:
        match reply:
            case messages.NewSetup(data):
                raise_first({"the rules have changed": data.rules != self.setup.rules.name})
                self.setup, self.has_view = checked_setup(data, self._forces), False
            case messages.Pictures(pngs):
                for png in pngs.values():
                    check_kept(Picture(png))
            case messages.Forces(sent):
                kind: Any = rules_of(self.setup).schema.force_type
                raise_first({"a force has no side": not kind or not sent.keys() <= {*self.setup.side_ids}})
                forces = {side: msgspec.json.decode(raw, type=kind) for side, raw in sent.items()}
                check_forces(self.setup, forces.values())
                self._forces |= forces
            case Progress():
                self._check_progress(reply)
            case Recording(past, start, updates):
                self._check_play(past, [start], updates)
            case BattleSummary(states, log):
                raise_first({"the battle has no end": not states or states[-1].result is None})
                self._check_states(states, Mentions(states, log))

    def _check_progress(self, progress: Progress[Any]) -> None:
        view, status, sides = progress.view, progress.status, {*self.setup.side_ids, REFEREE, None}
        raise_first(
            {
                "the view is another seat's": self._side not in (view.side, REFEREE),
                "a side is unknown": not {status.next_side, status.computer_to_play} <= sides,
            }
        )
        if progress.afresh:
            self.check_reply(progress.afresh)
            self.has_view = True
        self._check_play([], [view], progress.updates)

    def _check_play(
        self, past: list[Event[Any]], views: list[ViewData[Any]], updates: list[messages.Update[Any]]
    ) -> None:
        views = [*views, *(update.view for update in updates if update.view)]
        states = [view.state for view in views]
        mentions = Mentions(states, [*past, *(update.event for update in updates if update.event)])
        for view in views:
            raise_first({"a side is unknown": view.side not in (*self.setup.side_ids, REFEREE, PUBLIC)})
            if step := view.step:
                is_decision = step.name in mechanics_of(self.setup).decisions and step.side == view.side
                raise_first({"its next step is unknown": not is_decision})
                mentions.add_steps([step])
            mentions.add_steps(view.ahead)
        self._check_states(states, mentions)

    def _check_states(self, states: Sequence[State[Any]], mentions: Mentions) -> None:
        has_forces = not rules_of(self.setup).schema.force_type or (
            {unit.side for unit in (*mentions.units, *mentions.markers)} <= self._forces.keys()
        )
        raise_first({"a force is missing": not has_forces})
        mentions.check(self.setup)
