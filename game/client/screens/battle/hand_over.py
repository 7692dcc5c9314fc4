"""Passing the screen from one player to the next."""

from typing import Any

from pygame import FRect

from game.client.map.map_view import side_colours
from game.client.map.side_looks import side_look, side_mark
from game.client.screens.board.floating import FloatingPanels
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas
from game.client.ui.widgets import button
from game.engine.setup import Setup
from game.engine.view import View


def draw_hand_over(
    canvas: Canvas, setup: Setup[Any, Any], side: str, ready: Action, save: Action | None, menu: Action
) -> None:
    """Draw the screen that stands between two players' secrets, and shows nothing of the board."""
    x, y = canvas.rect.center
    canvas.panel(canvas.rect, style.TABLE)
    canvas.picture(side_mark(side_look(setup, side), round(72 * canvas.scale)), (x, y - 140))
    ink = style.TITLE.coloured(side_colours(setup, side).text)
    canvas.text(f"Pass to {setup.name_of(side)}", x, y - 64, ink, "centre", canvas.rect.width - 80)
    others = setup.name_of(setup.opponents(side)[0]) if len(setup.sides) == 2 else "Everyone else"
    advice = f"What comes next is secret. {others}, please look away."
    canvas.text(advice, x, y - 20, style.TextStyle(17, style.DIM), "centre", canvas.rect.width - 80)
    # Not Enter, which has just committed the other side's orders and may still be held down.
    button(canvas, FRect(x - 130, y + 24, 260, 44), "I am ready", ready, "space", look="main")
    if save:
        tip = "The save opens on this screen."
        button(canvas, FRect(x - 130, y + 80, 125, 34), "Save", save, "ctrl+s", tip=tip)
    button(canvas, FRect(x + 5 if save else x - 62, y + 80, 125, 34), "Menu", menu, "escape")
    canvas.text("Or press Space when you are ready.", x, y + 140, style.SMALL, "centre")


def draw_take_over(canvas: Canvas, view: View[Any, Any], floats: FloatingPanels) -> None:
    """Draw the banner that says who is to decide next, where nothing is secret."""
    setup, side = view.setup, view.side
    who = f"{view.commander} ({setup.name_of(side)})" if view.commander else setup.name_of(side)
    colours, title = side_colours(setup, side), f"{who} to play"
    words, hint = style.HEADING._replace(size=24), "Click or press any key to take over."
    width = min(max(canvas.width(title, words), canvas.width(hint)) + 100, 700)
    rect = floats.place("take over", (width, 68), ("midtop", "midbottom"))
    canvas.box(rect, colours.dark, 10, colours.text, 2)
    canvas.picture(
        side_mark(side_look(setup, side), round(32 * canvas.scale)), (rect.left + 36, rect.centery)
    )
    canvas.text(title, rect.left + 68, rect.top + 23, words, max_width=width - 84)
    canvas.text(hint, rect.left + 68, rect.top + 49)
