"""The referee's editor and seat at a table on a server. What they would do, they ask the server to do."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from game.engine.battle import Battle
from game.engine.codec import as_raw
from game.engine.decisions import Refusal
from game.engine.position import AnyPosition, Position
from game.engine.state import Command
from game.engine.step_context import StepContext
from game.errors import BadInput
from game.hosting.network import referee_messages as asks
from game.hosting.network.client import RemoteConnection
from game.hosting.network.protocol import SetPlayer
from game.hosting.network.referee_messages import RefereeRequest
from game.hosting.network.replica import Replica
from game.hosting.referee_seat import RefereeSeat
from game.hosting.seat import Seat
from game.plugin.ruleset import RuleSet
from game.referee.editor import PositionEditor
from game.referee.edits import AnyContext
from game.referee.new_position import under_tables
from game.referee.story import check_units_still_named

Change = Callable[[AnyContext], None]


class RemoteEditor(PositionEditor):
    """An editor whose `battle` is the replica's, with any edit that the server has not yet answered."""

    def __init__(self, connection: RemoteConnection, seat: Seat) -> None:
        """Copy the server's battle. Raises BadInput if it cannot be used."""
        self._connection, self._seat = connection, seat
        self.replica = Replica(seat.setup, connection.take_replica_updates())
        self._unsent: asks.Edit | None = None  # which a drag may yet replace
        self._is_ahead = False  # whether `battle` has an edit that the replica lacks
        super().__init__(self._copy())
        self._note_players()

    def _referee_dice(self) -> None:
        """Do nothing: the dice are the server's."""

    def _copy(self) -> Battle[Any, Any]:
        battle = self.replica.battle
        return Battle(battle.scenario, battle.state, battle.journal)

    def _note_players(self) -> None:
        self.real_dice_sides = self.replica.latest.real_dice_sides
        seats = self._connection.lobby.seats
        with_humans = {one.seat.side for one in seats if not one.computer}
        self.computers = {
            one.seat.side: one.computer for one in seats if one.computer and one.seat.side not in with_humans
        }

    # Keeping up

    def keep_up(self) -> None:
        """Send the last edit, and take in the server's news. Raises Refusal for whatever was refused."""
        try:
            self._send_edit()
        finally:
            self._take_news()
        self._seat.receive()
        self._seat.take_updates()  # the replica has all that they tell

    def _take_news(self) -> None:
        is_answered = not self._connection.is_waiting  # asked first, so that the answer is in the replica
        if updates := self._connection.take_replica_updates():
            try:
                self.replica.take(updates)
            except BadInput as error:
                self._connection.close(error.cause)
                return
        if updates or (self._is_ahead and is_answered):
            self._show_replica()
        self._note_players()

    def _show_replica(self) -> None:
        """Bring `battle` up to date: in place if it has only gone on, so that the screen plays the rest."""
        shown, true, self._is_ahead = self.battle, self.replica.battle, False
        if shown.scenario is true.scenario and true.journal[: len(shown.journal)] == shown.journal:
            shown.journal[:], shown.state, shown.dice_request = true.journal, true.state, true.dice_request
        else:
            self.battle = self._copy()

    def _send_edit(self) -> None:
        if edit := self._unsent:
            self._unsent = None
            self._connection.send(edit)

    def _get_ready(self) -> None:
        """Make sure that the replica has all that the referee has done so far. Raises Refusal."""
        if self._unsent:
            self.keep_up()
        if why := self._connection.ended:
            raise Refusal(why)
        if self._connection.outage:
            raise Refusal("The line to the table is down. Do that again once it is back.")
        self._connection.check_answered()

    def _ask(self, request: RefereeRequest) -> None:
        self._get_ready()
        self._connection.send(request)
        self.keep_up()

    @property
    def _moment(self) -> str:
        return self.replica.latest.moment

    # Editing

    def _tried(self, change: Change) -> AnyContext:
        """Return what a change would make of the replica. Raises Refusal."""
        battle = self.replica.battle
        battle.check_no_dice_in_the_air()
        context = StepContext.for_edit(battle.setup, battle.state)
        change(context)
        return context

    def edit(self, change: Change, instead: bool = False) -> bool:
        """Show an edit at once. `keep_up` sends it, so that a whole drag can go as one."""
        if not instead:
            self._get_ready()
        context, before = self._tried(change), self.replica.battle.state
        if self.setup.script.events:
            check_units_still_named(Position(self.setup, before), context)
        if instead:
            self.take_back()
        if not context.events:
            return instead
        after = context.state
        pushed = after.agenda[: len(after.agenda) - len(before.agenda)]
        orders = {side: new for side, new in after.orders.items() if new != before.orders.get(side, ())}
        self._unsent, self._is_ahead = asks.Edit(self._moment, as_raw(context.events), pushed, orders), True
        self.battle.journal += context.events
        self.battle.state = replace(after, agenda=before.agenda)  # only the server plays on
        return True

    def take_back(self) -> None:
        self._unsent = None
        self._show_replica()

    def annotate(self, change: Change) -> None:
        if events := self._tried(change).events:
            self._ask(asks.Annotate(as_raw(events)))

    def change_story(self, change: Callable[[AnyPosition], AnyPosition], did: str) -> None:
        setup = change(self.position).setup
        self._ask(asks.ChangeStory(self._moment, setup.sides, setup.script, did))

    def change_terms(self, did: str | None = None, **terms: Any) -> None:
        setup = dataclasses.replace(self.setup, **terms)
        self._ask(asks.ChangeTerms(setup.title, setup.briefing, setup.rounds, setup.fog, did))

    def change_tables(self, data: Mapping[str, Any], what: str) -> None:
        under_tables(self.position, data, remake=False)  # to refuse at once what the server would
        self._ask(asks.ChangeTables(dict(data), what))

    def switch_rules(self, rules: RuleSet[Any, Any]) -> tuple[str, ...]:
        raise Refusal("A table keeps its rules. Save the position as a scenario to try it under others.")

    def back_to_set_up(self) -> None:
        raise Refusal("A table cannot go back to its set-up. Play on from its first decision, under Table.")

    # Playing, and going back

    def submit(self, side: str, *commands: Command) -> None:
        self._ask(asks.Order(self._moment, side, commands))

    def give_to_computer(self, side: str, who: str | None) -> None:
        for one in self._connection.lobby.seats:
            if one.seat.side == side:
                self._connection.send(SetPlayer(one.seat, who))

    def throw_real_dice(self, sides: Sequence[str]) -> None:
        self._ask(asks.ThrowRealDice(tuple(sides)))

    def finish_roll(self, faces: Sequence[int]) -> None:
        self._ask(asks.FinishRoll(self._moment, tuple(faces)))

    def play_on_from(self, place: int) -> None:
        self._ask(asks.PlayOnFrom(place))

    @property
    def why_no_undo(self) -> str | None:
        return None if self.replica.latest.can_undo else asks.NOTHING_TO_UNDO

    @property
    def can_redo(self) -> bool:
        return self.replica.latest.can_redo

    def undo(self) -> None:
        self._ask(asks.UndoRuling())

    def redo(self) -> None:
        self._ask(asks.RedoRuling())


class RemoteRefereeSeat(RefereeSeat):
    """A referee's seat whose server saves the battle, and runs its computer players."""

    editor: RemoteEditor

    def __init__(self, connection: RemoteConnection, seat: Seat) -> None:
        super().__init__(RemoteEditor(connection, seat), autosaves=False)

    @property
    def true_battle(self) -> Battle[Any, Any]:
        return self.editor.replica.battle

    @property
    def side_to_order(self) -> str | None:
        """The side whose view is shown, if it is to decide. A stray click must not play a player's turn."""
        side = super().side_to_order
        return side if side == self.viewer else None

    def let_computer_play(self) -> bool:
        return False
