"""The server's side of the referee's table: it checks each ruling, and carries it out on the true battle."""

import dataclasses
import hashlib
from functools import partial
from pathlib import PurePath
from typing import Any

import msgspec
from msgspec.structs import replace

from game.engine.advance import committed_sides
from game.engine.battle import AnyBattle, Battle, new_seed
from game.engine.codec import as_raw, decode_events
from game.engine.commands import COMMIT
from game.engine.decisions import Refusal
from game.engine.events import Event, LogLine, MapMarkersSet, NotesSet, Paused
from game.engine.history import shared_length
from game.engine.mechanics import mechanics_of
from game.engine.position import Position
from game.engine.setup import Scenario
from game.engine.state import REFEREE, DiceState, State
from game.errors import SLIPS
from game.files.base.setup_data import SetupData
from game.files.base.soundness import check_setup
from game.files.saves.validate import check_battle
from game.hosting.feed import seen_in
from game.hosting.host import Host
from game.hosting.network import referee_messages as asks
from game.hosting.network.referee_messages import RefereeRequest, ReplicaUpdate, ScenarioData
from game.hosting.network.seats import unseated_commander
from game.referee.editor import PositionEditor
from game.referee.edits import AnyContext
from game.referee.story import rewritten

_STALE = "The battle went on before that reached the table, so it was not done. Look, and do it again."


def moment_of(battle: AnyBattle) -> str:
    """Return a name for where a battle stands. It stays the same while players only work on their drafts."""
    state = replace(battle.state, orders={}, dice=_dice_without_seed(battle))
    return hashlib.sha256(msgspec.json.encode([len(battle.journal), state])).hexdigest()[:32]


def _dice_without_seed(battle: AnyBattle) -> DiceState:
    """Return dice with which a copy gets as far in a roll as the battle has, and can roll nothing itself."""
    everyone = "", REFEREE, *battle.setup.side_ids
    fallen = battle.faces_needed.fallen if battle.faces_needed else ()
    return DiceState(rolls=battle.state.dice.rolls, typing=everyone, faces=fallen)


class RefereeDesk:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._editor = PositionEditor(Battle(host.battle.scenario, host.battle.state))  # which has the undo
        self._left: State[Any] | None = None  # the state after the last ruling
        self._sent_scenario: Scenario[Any, Any] | None = None  # these three are as the referee has them
        self._sent_journal: list[Event[Any]] = []
        self._sent_standing: object = None

    def welcome(self) -> None:
        """Have calls and real dice wait for a referee who has come, and who has no copy of the battle yet."""
        self._sent_scenario, self._sent_journal, self._sent_standing = None, [], None
        if not self._host.battle.state.refereed:
            self._host.battle.set_manual_dice(self._editor.real_dice_sides, refereed=True)

    def carry_on_alone(self) -> None:
        """Take the default of each call and roll all dice, from any that wait now."""
        self._host.battle.set_manual_dice((), refereed=False)
        self._host.go_on_with(self._host.battle)

    @property
    def _was_last_to_act(self) -> bool:
        return self._host.battle.state is self._left

    def take_update(self) -> ReplicaUpdate | None:
        """Return what the referee's copy lacks, if anything."""
        battle, editor, was_last = self._host.battle, self._editor, self._was_last_to_act
        choices = was_last and editor.can_undo, was_last and editor.can_redo, editor.real_dice_sides
        standing = battle, battle.state, len(battle.journal), choices
        before, self._sent_standing = self._sent_standing, standing
        if standing == before:
            return None
        scenario = None if battle.scenario is self._sent_scenario else _data_of(battle.scenario)
        keep = shared_length(self._sent_journal, battle.journal)
        self._sent_scenario, self._sent_journal[keep:] = battle.scenario, battle.journal[keep:]
        state = replace(battle.state, dice=_dice_without_seed(battle))
        events = as_raw(battle.journal[keep:])
        return ReplicaUpdate(scenario, keep, events, as_raw(state), moment_of(battle), *choices)

    def carry_out(self, request: RefereeRequest) -> None:
        """Carry out a request and save the battle, or raise Refusal and change nothing."""
        host, before = self._host, self._host.battle
        if isinstance(request, asks.AtMoment) and request.moment != moment_of(before):
            raise Refusal(_STALE)
        if isinstance(request, asks.UndoRuling) and not self._was_last_to_act:
            raise Refusal(asks.NOTHING_TO_UNDO)
        editor = self._editor.branch(before, keeps_undo=self._was_last_to_act)
        try:
            _do(editor, request)
            editor.battle = _with_secret_seed(before, editor.battle)
            if isinstance(request, asks.BattleChange):
                after = editor.battle
                _check_no_new_commander(before, after)
                check_battle(after.scenario, after.state, after.journal, host.players, None)
        except Refusal:
            raise
        except (*SLIPS, RecursionError) as error:
            raise Refusal(f"That would damage the battle, and was not done: {error}.") from None
        if isinstance(request, asks.PlayOnFrom):
            host.ready.clear()
        elif not isinstance(request, asks.Order | asks.FinishRoll):
            _restore_unaware_sides(before, editor.battle)
        host.go_on_with(editor.battle)
        self._editor, self._left = editor, host.battle.state


def _data_of(scenario: Scenario[Any, Any]) -> ScenarioData:
    """Return a scenario with no path of the server's in it."""
    sides = tuple(replace(side, force=PurePath(side.force).name) for side in scenario.setup.sides)
    return ScenarioData(
        SetupData.of(dataclasses.replace(scenario.setup, sides=sides)), as_raw(scenario.start)
    )


def _do(editor: PositionEditor, request: RefereeRequest) -> None:  # noqa: C901 - one flat case for each
    match request:
        case asks.Edit():
            editor.edit(partial(_repeat_edit, edit=request))
        case asks.Annotate():
            editor.annotate(partial(_repeat_annotation, annotation=request))
        case asks.ChangeStory():
            editor.change_story(partial(_with_story, story=request), request.did)
        case asks.ChangeTerms(title, briefing, rounds, fog, did):
            editor.change_terms(did, title=title, briefing=briefing, rounds=rounds, fog=fog)
        case asks.ChangeTables(tables, what):
            editor.change_tables(tables, what)
        case asks.Order(side=side, commands=commands):
            editor.submit(side, *commands)
        case asks.ThrowRealDice(sides):
            editor.throw_real_dice([side for side in editor.setup.side_ids if side in sides])
        case asks.FinishRoll(faces=faces):
            if editor.battle.faces_needed is None:
                raise Refusal("No dice are being asked for.")
            editor.finish_roll(faces)
        case asks.PlayOnFrom(place):
            if not any(isinstance(event, Paused) for event in editor.battle.journal[place : place + 1]):
                raise Refusal("There was no decision at that point of the battle.")
            editor.play_on_from(place)
        case asks.UndoRuling():
            editor.undo()
        case asks.RedoRuling():
            editor.redo()


def _repeat_edit(context: AnyContext, edit: asks.Edit) -> None:
    events = decode_events(mechanics_of(context.setup), edit.events)
    if any(isinstance(event, Paused) for event in events) or edit.orders.keys() - context.setup.side_ids:
        raise ValueError("it is no edit")
    context.replay(events)
    context.push(*edit.pushed)
    for side, orders in edit.orders.items():
        context.set_orders(side, (order for order in orders if order != COMMIT))


def _repeat_annotation(context: AnyContext, annotation: asks.Annotate) -> None:
    events = decode_events(mechanics_of(context.setup), annotation.events)
    if not all(isinstance(event, LogLine | MapMarkersSet | NotesSet) for event in events):
        raise ValueError("it is no note")
    context.replay(events)


def _with_story(position: Position[Any, Any], story: asks.ChangeStory) -> Position[Any, Any]:
    forces = {side.id: side.force for side in position.setup.sides}
    sides = tuple(replace(side, force=forces[side.id]) for side in story.sides)
    setup = dataclasses.replace(position.setup, sides=sides, script=story.script)
    check_setup(setup)
    return rewritten(Position(setup, position.state))


def _with_secret_seed(before: AnyBattle, after: AnyBattle) -> AnyBattle:
    """Return a battle with a new seed if it has been taken back from its end, where anyone could save it."""
    seed = new_seed() if before.state.result and not after.state.result else before.state.dice.seed
    if seed == after.state.dice.seed:
        return after
    return Battle(
        after.scenario, replace(after.state, dice=replace(after.state.dice, seed=seed)), after.journal
    )


def _check_no_new_commander(before: AnyBattle, after: AnyBattle) -> None:
    units = *before.scenario.start.units.values(), *before.state.units.values()
    seated = {(unit.side, unit.commander) for unit in units}
    for unit in after.state.units.values():
        if unit.commander and (unit.side, unit.commander) not in seated:
            raise unseated_commander(unit.commander)


def _restore_unaware_sides(before: AnyBattle, after: AnyBattle) -> None:
    """Give back their committed orders and their undo to the sides that can see nothing of a change."""
    kept = shared_length(before.journal, after.journal)
    changed = [*before.journal[kept:], *after.journal[kept:]]
    told = [side for side in after.setup.side_ids if seen_in(changed, side)]
    for side in committed_sides(before.state):
        if side in after.sides_to_act and side not in told:
            view = after.view(side)
            if view.with_draft((*view.draft, COMMIT)).state == before.view(side).state:
                after.submit(side, COMMIT)

    def is_unaware(side: str) -> bool:
        was, now = before.view(side), after.view(side)
        return side not in told and (was.state, was.step) == (now.state, now.step)

    after.keep_undo_from(before, list(filter(is_unaware, after.setup.side_ids)))
