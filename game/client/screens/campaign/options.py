"""What an army's funds can buy between battles."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.campaign.view import OptionData
from game.client.screens.campaign.scene import CampScene
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas
from game.client.ui.widgets import button, button_width
from game.plugin.campaign_support import Veteran

_NOTHING = style.BODY.coloured(style.DIM)


def draw_options(
    canvas: Canvas,
    scene: CampScene,
    unit: Veteran | None,
    column: FRect,
    top: float,
    choose: Callable[[str], object],
) -> float:
    """Draw the options for one unit and for the whole army, and return their bottom."""
    options, left, width = scene.view.options, column.left, column.width
    if not options:
        return canvas.paragraph(_why_no_options(scene), left, top, width, _NOTHING)
    groups: dict[str | None, str] = {unit.id: f"For {unit.name}"} if unit else {}
    for whose, title in (groups | {None: "For the whole army"}).items():
        own = [one for one in options if one.unit == whose]
        if own or whose:
            top = canvas.paragraph(title, left, top, width, style.SECTION) + 6
        if whose and not own:
            top = canvas.paragraph("Nothing is needed.", left, top, width, _NOTHING) + 6
        for option in own:
            inside = column.inflate(-20, 0).move_to(top=top + 8)
            draw = partial(_draw_option, canvas, scene, option, inside, partial(choose, option.key))
            box = FRect(left, top, width, canvas.measure(draw) + 8 - top)
            canvas.box(box, style.WELL, 8)
            top = draw() + 14
        top += 8
    return top - 14


def _why_no_options(scene: CampScene) -> str:
    if scene.view.summary:
        return "The campaign is over."
    if scene.view.first_army:
        return "These units fight the first battle as they are. Funds can be spent once it is over."
    return "Nothing else is on offer." if scene.has_builder else "Nothing is on offer."


def _draw_option(
    canvas: Canvas, scene: CampScene, option: OptionData, column: FRect, choose: Action
) -> float:
    price = f"{'Pay' if option.cost > 0 else 'Gain'} {abs(option.cost):,}" if option.cost else "Choose"
    place = FRect(0, 0, max(button_width(canvas, price), 76), 30).move_to(topright=column.topright)
    why_not = option.why_not or scene.why_closed
    button(canvas, place, price, choose, disabled_reason=why_not, name=option.key, tip=option.label)
    left, width = column.left, column.width - place.width - 8
    ink = style.STRONG.coloured(style.DIM if option.why_not else style.TEXT)
    top = canvas.paragraph(option.label, left, column.top, width, ink)
    top = max(canvas.paragraph(option.effect, left, top, width, style.SMALL), place.bottom)
    return canvas.paragraph(option.why_not or "", left, top, column.width, style.SMALL.coloured(style.FAINT))
