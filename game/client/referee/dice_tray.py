"""Typing in real dice. Faces can be put right until Enter lands them, and that rolls any that are left."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.client.map.table import side_colours
from game.client.panels.dice import die_image
from game.client.ui import style
from game.client.ui.canvas import Canvas, Spot
from game.client.ui.widgets import button
from game.dice.pools import Die, Pool
from game.dice.sources import FacesNeeded
from game.engine.options import Refusal
from game.engine.setup import Setup

_DIE, _PITCH, _WIDTH = 32, 37, 560


def laid_out(pool: Pool, faces: list[int]) -> list[Die]:
    """Each die in the order that it is thrown, with one face. A typed 6 that explodes adds another."""
    order: list[int] = []

    def face(sides: int) -> int:
        order.append(sides)
        return faces[len(order) - 1] if len(order) <= len(faces) else max(sides - 1, 1)

    _, dice = pool.throw(face)
    singles = [Die((shown,), die.sides, die.kind, owner=die.owner) for die in dice for shown in die.faces]
    assert len(singles) == len(order)
    return singles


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
        dice, place = self._dice, self._next
        if place == len(dice):
            raise Refusal("Every die has its face. Enter lands them; Backspace or a click corrects one.")
        if not 1 <= face <= dice[place].sides:
            raise Refusal(f"A d{dice[place].sides} has no face {face}.")
        self.faces[place : place + 1], self._correcting = [face], None
        del self.faces[len(self._dice) :]

    def on_key(self, key: str) -> bool:
        """Says whether the key was the tray's. On a d10, 0 is the ten."""
        if (digit := key.strip("[]")) in list("0123456789"):
            self.type(int(digit) or 10)
        elif key == "backspace":
            self.faces, self._correcting = self.faces[:-1], None
        elif key == "return":
            self._land(self.faces)
        else:
            return False
        return True

    def draw(self, canvas: Canvas, area: FRect, setup: Setup[Any, Any], context: str) -> None:
        dice, roll, across = self._dice, self.asked.roll, int((_WIDTH - 28) // _PITCH)
        box = FRect(0, 0, _WIDTH, 108 + _PITCH * -(-len(dice) // across) + 18 * bool(context))
        box.midbottom = area.centerx, area.bottom - 10
        canvas.panel(box, style.PANEL, 10, side_colours(setup, roll.side).chit)
        left, top = box.left + 14, box.top + 18
        taken = canvas.text(
            setup.name_of(roll.side),
            left,
            top,
            style.STRONG.inked(side_colours(setup, roll.side).text),
            most=200,
        )
        canvas.text(f"rolls: {roll.label}", left + taken + 6, top, style.STRONG, most=box.width - taken - 34)
        canvas.text(context, left, top + 19, style.SMALL, most=box.width - 28)
        top += 18 + 18 * bool(context)
        for place, die in enumerate(dice):
            self._draw_die(
                canvas,
                FRect(left + place % across * _PITCH, top + place // across * _PITCH, _DIE, _DIE),
                place,
                die,
            )
        row = FRect(left, box.bottom - 62, 30, 30)
        sides = dice[self._next].sides if self._next < len(dice) else 0
        for face in range(1, min(sides, 12) + 1):
            button(
                canvas,
                row.move(33 * (face - 1), 0),
                str(face % 10 if sides == 10 else face),
                partial(self.type, face),
            )
        left_over = len(dice) - len(self.faces)
        label = "Land them" if not left_over else "Roll the rest" if self.faces else "Roll for me"
        button(
            canvas,
            FRect(box.right - 128, row.top, 114, 30),
            label,
            partial(self._land, self.faces),
            "return",
            look="main",
        )
        kinds = {"wild": "The red die is wild. ", "bonus": "Gold dice are bonus dice. "}
        hint = "".join(words for kind, words in kinds.items() if any(die.kind == kind for die in dice))
        canvas.text(
            f"{hint}Type each face. Click one, or Backspace, to correct it.",
            left,
            box.bottom - 16,
            style.SMALL,
            most=box.width - 28,
        )

    def _draw_die(self, canvas: Canvas, rect: FRect, place: int, die: Die) -> None:
        if place < len(self.faces):
            canvas.add(
                Spot(
                    rect.copy(),
                    f"Die {place + 1}",
                    partial(setattr, self, "_correcting", place),
                    tip=die.owner,
                )
            )
            canvas.picture(
                die_image(die.faces[0], die.sides, die.kind, False, round(_DIE * canvas.scale)), rect.center
            )
        else:
            canvas.box(
                rect, style.WELL, 6, {"wild": style.DANGER, "bonus": style.GOLD}.get(die.kind, style.RULE), 2
            )
            canvas.text(f"d{die.sides}", *rect.center, style.LABEL, "centre")
        if place == self._next:
            canvas.box(rect.inflate(5, 5), None, 8, style.WHITE, 2)
