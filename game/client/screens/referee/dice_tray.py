"""Typing in real dice. Faces can be put right until Enter lands them, and that rolls any that are left."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Any

from pygame import FRect

from game.client.map.map_view import side_colours
from game.client.panels.dice import die_image
from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea
from game.client.ui.widgets import button, chosen_if
from game.dice.pools import Die, Percentile, Pool
from game.dice.sources import FacesNeeded
from game.engine.battle import Battle
from game.engine.decisions import Refusal
from game.engine.events import LogLine
from game.engine.history import witnessed
from game.engine.log_redaction import UnitGroup, redact, span_of, with_agreement
from game.engine.setup import Setup
from game.engine.state import REFEREE, Unit
from game.engine.view import View

_DIE, _PITCH, _ACROSS, _WIDTH = 32, 37, 16, 620
Placer = Callable[[FRect], object]  # moves a box to where it is to be drawn


def laid_out(pool: Pool, faces: list[int]) -> list[Die]:
    """Return each die in the order that it is thrown, with one face. A typed 6 that explodes adds one."""
    order: list[int] = []

    def face(sides: int) -> int:
        order.append(sides)
        return faces[len(order) - 1] if len(order) <= len(faces) else max(sides - 1, 1)

    _, dice = pool.throw(face)
    singles = [Die((shown,), die.sides, die.kind, owner=die.owner) for die in dice for shown in die.faces]
    assert len(singles) == len(order)
    return singles


def roll_in_words(battle: Battle[Any, Any], view: View[Any, Any]) -> tuple[str, str | None]:
    """Return the roll in hand and the last thing that its step did, as far as a view may be told."""
    assert battle.faces_needed is not None
    roll, parts = battle.faces_needed.roll, battle.rolling_for
    lines = (event for event in battle.under_way if isinstance(event, LogLine))
    said = [line.text for line in lines if witnessed(line, view.side)]
    line = LogLine(words=with_agreement([span_of(part) for part in parts], parts))
    heard = redact(line, parts, view.side, view.units.__contains__, battle.setup)
    named = any(isinstance(part, Unit | UnitGroup) for part in parts)
    open_to_all = not battle.hides_units or view.side in (REFEREE, roll.side) or (named and heard is line)
    names_roll = open_to_all and roll.label != battle.setup.name_of(roll.side)
    what = " · ".join(filter(None, [heard.text if heard else None, roll.label if names_roll else None]))
    return what or "a roll", f"So far: {said[-1]}" if said else None


class DiceTray:
    def __init__(self, asked: FacesNeeded, land: Callable[[list[int]], object]) -> None:
        self.asked, self._land = asked, land
        self.faces: list[int] = []
        self._correcting: int | None = None

    @property
    def _dice(self) -> list[Die]:
        return laid_out(self.asked.roll.pool, self.faces)

    @property
    def _next(self) -> int:
        return len(self.faces) if self._correcting is None else self._correcting

    def type(self, face: int) -> None:
        dice, place = self._dice, 0 if self.asked.roll.cards else self._next
        if place == len(dice):
            raise Refusal("Every die has its face. Enter lands them; Backspace or a click corrects one.")
        if not 1 <= face <= dice[place].sides:
            raise Refusal(f"Type a number from 1 to {dice[place].sides}.")
        self.faces[place : place + 1], self._correcting = [face], None
        del self.faces[len(self._dice) :]

    def on_key(self, key: str) -> bool:
        """Return whether the key was the tray's. On a d10, 0 is the ten."""
        if key.isdigit():
            self.type(int(key) or 10)
        elif key == "backspace":
            self.faces, self._correcting = self.faces[:-1], None
        elif key == "return":
            self._land(self.faces)
        else:
            return False
        return True

    def draw(
        self, canvas: Canvas, place: Placer, setup: Setup[Any, Any], what: str, so_far: str | None
    ) -> None:
        """Draw the tray where `place` moves its box to. `what` is the roll, as far as the viewer may know."""
        roll, colours = self.asked.roll, side_colours(setup, self.asked.roll.side)
        cards = roll.cards
        lines = ceil(len(cards) / 2) or ceil(len(self._dice) / _ACROSS)
        extra = 20 if so_far else 0
        box = FRect(0, 0, _WIDTH, (84 if cards else 104) + _PITCH * lines + extra)
        place(box)
        canvas.panel(box, style.PANEL, 10, colours.fill)
        left, top, width = box.left + 14, box.top + 18, box.width - 28
        who = f"{setup.name_of(roll.side)}:"
        taken = canvas.text(who, left, top, style.STRONG.coloured(colours.text), max_width=160) + 6
        canvas.text(what, left + taken, top, style.STRONG, max_width=width - taken)
        canvas.text(so_far or "", left, top + 20, style.SMALL, max_width=width)
        room = FRect(left, top + 18 + extra, width, 0)
        last = FRect(box.right - 128, box.bottom - (42 if cards else 62), 114, 30)
        label, hint = self._draw_cards(canvas, room) if cards else self._draw_dice(canvas, room, last.top)
        button(canvas, last, label, partial(self._land, self.faces), "return", look="main")
        canvas.text(hint, left, last.centery if cards else box.bottom - 16, style.SMALL, max_width=width)

    def _draw_cards(self, canvas: Canvas, room: FRect) -> tuple[str, str]:
        pitch = (room.width + 5) / 2
        for place, name in enumerate(self.asked.roll.cards):
            rect = FRect(room.left + place % 2 * pitch, room.top + place // 2 * _PITCH, pitch - 5, _DIE)
            look = chosen_if(self.faces == [place + 1])
            button(canvas, rect, "", partial(self.type, place + 1), look=look, name=f"Card {place + 1}")
            words, width = style.TextStyle(12, style.INK if look == "chosen" else style.TEXT), rect.width - 34
            bold = words._replace(size=15, face=style.BOLD)
            canvas.text(str(place + 1), rect.left + 14, rect.centery, bold, "centre")
            top = rect.centery - canvas.height(name, width, words) / 2
            canvas.paragraph(name, rect.left + 28, top, width, words)
        hint = "Click the card that was drawn, or type its number."
        return "Play it" if self.faces else "Draw for me", hint

    def _draw_dice(self, canvas: Canvas, room: FRect, keys_top: float) -> tuple[str, str]:
        """Draw the dice and their keys. Return the words for the last button, and a hint."""
        dice, is_percentile = self._dice, isinstance(self.asked.roll.pool, Percentile)
        for place, die in enumerate(dice):
            y, x = divmod(place, _ACROSS)
            rect = FRect(room.left + x * _PITCH, room.top + y * _PITCH, _DIE, _DIE)
            self._draw_die(canvas, rect, place, die)
        sides = dice[self._next].sides if self._next < len(dice) else 0
        for face in range(1, sides + 1):
            key = FRect(room.left + 33 * (face - 1), keys_top, 30, 30)
            button(canvas, key, str(face % 10 if is_percentile else face), partial(self.type, face))
        owners = ", ".join(dict.fromkeys(die.owner for die in dice if die.kind == "bonus"))
        hints = (
            "Tens, then units." if is_percentile else None,
            "Red is the wild die." if any(die.kind == "wild" for die in dice) else None,
            f"Gold: {owners}." if owners else None,
            "Click a die, or Backspace, to correct it.",
        )
        roll = "Roll the rest" if self.faces else "Roll for me"
        return "Land them" if len(dice) == len(self.faces) else roll, " ".join(filter(None, hints))

    def _draw_die(self, canvas: Canvas, rect: FRect, place: int, die: Die) -> None:
        if place < len(self.faces):
            correct = partial(setattr, self, "_correcting", place)
            canvas.add(HitArea(rect.copy(), f"Die {place + 1}", correct, tip=die.owner))
            image = die_image(die.faces[0], die.sides, die.kind, False, round(_DIE * canvas.scale))
            canvas.picture(image, rect.center)
        else:
            rim = {"wild": style.DANGER, "bonus": style.GOLD}.get(die.kind, style.RULE)
            canvas.box(rect, style.WELL, 6, rim, 2)
            canvas.text(f"d{die.sides}", *rect.center, style.LABEL, "centre")
        if place == self._next:
            canvas.box(rect.inflate(5, 5), None, 8, style.WHITE, 2)
