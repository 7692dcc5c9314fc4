"""A referee's call, asked over the map, with its default marked."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.form import columns
from game.client.ui.widgets import button
from game.engine.commands import decision_of, every_option
from game.engine.state import REFEREE
from game.engine.view import View
from game.referee.editor import PositionEditor

_WIDTH = 520


def draw_call(
    canvas: Canvas, settle: Callable[[FRect], object], desk: PositionEditor, shown: View[Any, Any]
) -> None:
    """A call about a unit that those watching cannot see says nothing of it."""
    view = desk.battle.view(REFEREE)
    options, seen = list(every_option(view)), view.asked.unit in ("", *shown.units)
    question = decision_of(view).prompt(view) if seen else "A call is due. Show everything to see it."
    box = FRect(0, 0, _WIDTH, 70 + canvas.height(question, _WIDTH - 28, style.STRONG))
    settle(box)
    canvas.panel(box, style.PANEL, 10, style.GOLD)
    canvas.paragraph(question, box.left + 14, box.top + 12, _WIDTH - 28, style.STRONG)
    offered = options if seen else options[:1]
    places = columns(FRect(box.left + 14, box.bottom - 48, _WIDTH - 28, 34), *[0] * len(offered))
    for place, option in zip(places, offered, strict=True):
        make = partial(desk.submit, REFEREE, option.command())
        if option is options[0]:
            button(
                canvas,
                place,
                f"{option.offer.label} (default)" if seen else "Take the default",
                make,
                "return",
                look="main",
            )
        else:
            button(canvas, place, option.offer.label, make)
