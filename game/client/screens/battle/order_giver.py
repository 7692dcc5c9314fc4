"""Turning clicks into commands: for one unit, for a group or for the whole side."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from game.board.grid import Cell
from game.client.screens.battle import fire_plans
from game.client.screens.battle.auto_select import AutoSelect
from game.client.screens.battle.box_select import BoxSelect
from game.client.screens.battle.group_moves import moves_to
from game.client.screens.battle.selection import Intent, Selection
from game.client.screens.battle.work import Work
from game.client.screens.board.map_pane import MapPane
from game.engine.commands import CANCEL, COMMIT, decision_of, options
from game.engine.decisions import Option, Refusal
from game.engine.state import Command
from game.engine.view import AnyView
from game.engine.wording import joined


class Submit(Protocol):
    def __call__(self, *commands: Command) -> object:
        """Give commands, as one step to undo. Raises Refusal."""


class _Request(NamedTuple):
    """Orders that the player has asked for, while they are being worked out."""

    view: AnyView
    work: Work[list[Intent]]
    if_none: str  # the refusal
    cell: Cell | None = None  # that was clicked


class _Preview(NamedTuple):
    selection: Selection
    cell: Cell
    moves: list[Intent]


class OrderGiver:
    def __init__(self, pane: MapPane, view: Callable[[], AnyView], submit: Submit) -> None:
        self._pane, self._view, self._submit = pane, view, submit
        self.confirms_moves = False  # whether a move that is carried out at once is shown first
        self.auto, self.box = AutoSelect(pane), BoxSelect(pane)
        self._selection: Selection | None = None
        self._request: _Request | None = None
        self._preview: _Preview | None = None
        self._group_move: tuple[Selection, Cell, Work[list[Intent]]] | None = None  # the latest asked about
        self._last_targets: tuple[object, dict[str, str]] = None, {}

    @property
    def selection(self) -> Selection:
        last, pane = self._selection, self._pane
        now = self._view(), pane.selected, pane.armed, pane.group
        if last is None or (last.view, last.selected, last.armed, last.group_ids) != now:
            last = self._selection = Selection(*now)
        return last

    @property
    def unconfirmed(self) -> list[Intent]:
        """The moves that are shown, and wait for a second click."""
        return self._preview.moves if self._preview and self._preview.selection is self.selection else []

    @property
    def last_targets(self) -> dict[str, str]:
        """The last target of each unit that the player may order."""
        view, log = self._view(), self._pane.animator.log
        if (key := (view.side, view.commander, id(log), len(log))) != self._last_targets[0]:
            found = fire_plans.last_targets(log)
            own = (unit.id for unit in view.units.values() if view.may_order(unit))
            self._last_targets = key, {name: found[name] for name in own if name in found}
        return self._last_targets[1]

    def group_move(self, cell: Cell | None) -> Work[list[Intent]] | None:
        """Return the working out of the selected group's move to a cell; None if a click there is none."""
        selection = self.selection
        if cell is None or cell in selection.view.occupants or not selection.group:
            return None
        if selection.armed and not all(option.anywhere for option in selection.live):
            return None
        if self._group_move is None or self._group_move[:2] != (selection, cell):
            # Where all move in one phase, a stray click after the group's move must not set it marching.
            plans_ahead = bool(selection.armed or selection.view.asked.unit)
            self._group_move = (
                selection,
                cell,
                Work(moves_to(selection.view, selection.group, cell, plans_ahead)),
            )
        return self._group_move[2]

    def update(self, pointed: Cell | None) -> bool:
        """Follow the battle, and go on with slow work. Return whether another frame is wanted."""
        if self.auto.follow(self.selection):
            self.box.let_go()
            return True
        if self._request and self._request.view is self._view():
            self._go_on_with(self._request)
            return True
        self._request, pointed_move = None, self.group_move(pointed)
        return self.selection.labelling.go_on() or bool(pointed_move and pointed_move.go_on())

    def _go_on_with(self, request: _Request) -> None:
        request.work.go_on()
        if request.work.is_done:
            self._request, intents = None, request.work.result or []
            if not any(intent.option for intent in intents):
                raise Refusal(request.if_none)
            self._give_or_preview(intents, request.cell)

    # What the player does

    def give(self, *commands: Command) -> None:
        before = self.selection
        self._preview = None
        self._submit(*commands)
        self.auto.note_order(before)
        self._pane.armed = None
        view = self._view()
        is_same = view.step and (view.side, view.step) == (before.view.side, before.view.step)
        if COMMIT not in commands and is_same and decision_of(view).sealed:
            kept = {order.slot for order in view.draft}
            kept |= {command.choice for command in commands if command.verb == CANCEL}
            lapsed = (view.units[order.unit].name for order in before.view.draft if order.slot not in kept)
            if names := joined(dict.fromkeys(lapsed)):
                self._pane.app.show_toast(
                    f"That cancels an earlier order for {names}. Ctrl+Z brings it back."
                )

    def give_to_group(self, command: Command) -> None:
        """Give a button's command, and a plain one such as Hold to the rest of the selected group too."""
        selection, is_plain = self.selection, command == Command(command.verb, command.unit)
        others = (unit for unit in selection.group if is_plain and command.unit not in ("", unit.id))
        offered = (option for unit in others for option in options(selection.view, unit.id, command.verb))
        alike = [option.command() for option in offered if option.available and not option.choice]
        # Where a decision is about one unit, no other may act in it.
        is_for_one = bool(selection.view.asked.unit) and not decision_of(selection.view).sealed
        self.give(command, *([] if is_for_one else alike))

    def arm(self, option: Option) -> None:
        armed = option.verb, option.choice
        self._pane.armed = None if self._pane.armed == armed else armed

    def attack_at_best_odds(self) -> None:
        work = Work(fire_plans.at_best_odds(self.selection))
        self._request = _Request(self._view(), work, "No target is in reach.")

    def attack_same_targets(self) -> None:
        work = Work(fire_plans.at_same_targets(self.selection, self.last_targets))
        self._request = _Request(self._view(), work, "None of the last targets is still in reach.")

    def confirm(self) -> None:
        self.give(*(intent.command for intent in self.unconfirmed if intent.command))

    def back_out(self) -> bool:
        """Let go of the box, or of a move that is not confirmed. Return whether there was either."""
        held, self._preview = self.box.is_active or bool(self.unconfirmed), None
        self.box.let_go()
        return held

    def click(self, cell: Cell | None) -> None:
        selection, view, chosen, self.auto.chosen = self.selection, self._view(), self.auto.chosen, None
        occupant = view.occupants.get(cell) if cell else None
        is_enemy = occupant and view.setup.are_enemies(occupant.side, view.side)
        intent = selection.intent(cell) if cell else Intent()
        if self.unconfirmed and self._preview and self._preview.cell == cell:
            self.confirm()
        elif work := self.group_move(cell):
            self._request = _Request(view, work, "None of these units can move that way now.", cell)
        elif occupant and is_enemy and selection.group and not selection.armed and decision_of(view).attack:
            work = Work(fire_plans.at_one_target(selection, occupant))
            self._request = _Request(
                view, work, intent.refusal or f"None of these can attack {occupant.name}."
            )
        elif intent.command in view.draft and intent.command:
            self.give(Command(CANCEL, choice=intent.command.slot))
        elif intent.command:
            self._give_or_preview([intent], cell)
        elif intent.refusal:
            raise Refusal(intent.refusal)
        elif occupant is None or not occupant.id == chosen == selection.selected:
            # A first click on the unit that was selected for the player does not go on to its passenger.
            self._pane.select_at(cell if occupant else None)

    def _give_or_preview(self, intents: list[Intent], cell: Cell | None) -> None:
        moves_now = any(
            order and order.cell and option and not option.standing for option, order, _ in intents
        )
        if cell and moves_now and self.confirms_moves and not decision_of(self._view()).sealed:
            self._preview = _Preview(self.selection, cell, intents)
        else:
            self.give(*(intent.command for intent in intents if intent.command))
