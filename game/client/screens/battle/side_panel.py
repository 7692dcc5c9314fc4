"""The side panel while a player is deciding: the card, the orders, the odds, and the buttons under them."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.client.panels import cards
from game.client.panels.odds import draw_attack_odds
from game.client.screens.battle.orders_panel import OrdersPanel
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.form import columns
from game.client.ui.widgets import button
from game.engine.commands import decision_of

if TYPE_CHECKING:
    from game.client.screens.battle.screen import BattleScreen


def draw_column(screen: "BattleScreen", canvas: Canvas, column: FRect, top: float) -> float:
    view, hand = screen.view, screen.hand
    other = view.occupants.get(screen.pointed) if screen.pointed else None
    own = other and hand.unit and other.id in (hand.unit.id, hand.unit.aboard)
    # A question with its own odds stays up, though the pointer still rests on the last target.
    if other is None or own or (hand.decision_forecast and not hand.unit_options):
        return _draw_orders(screen, canvas, column, top)
    with canvas.clipped(FRect()):  # unseen while another unit is pointed at, but their keys still work
        _draw_orders(screen, canvas, column, top)
    if forecast := hand.forecast(hand.unit, other):
        if screen.app.pointer_rests:  # and is not just on its way to the panel
            hand.last_pointed = other
        if screen.pointed and screen.is_destination(screen.pointed):
            later = "Attacks come after the moves. A click now marches toward it."
            top = (
                canvas.paragraph(later, column.left, top + 8, column.width, style.SMALL.coloured(style.GOLD))
                + 8
            )
        top = draw_attack_odds(canvas, column, top - 1, view, forecast) - 12
    return cards.draw_card(canvas, column, top + 12, view, hand.meant(other))


def _draw_orders(screen: "BattleScreen", canvas: Canvas, column: FRect, top: float) -> float:
    view, hand = screen.view, screen.hand
    panel = OrdersPanel(hand, screen.give, screen.arm)
    if any(not option.offer.finishes for option in hand.side_options):
        top = panel.draw(canvas, column, top + 12, hand.side_options)
    if hand.decision_forecast:
        top = draw_attack_odds(canvas, column, top, view, hand.decision_forecast) - 12
    if hand.unit is None:
        return screen.draw_rosters(canvas, column, top)
    top = cards.draw_card(canvas, column, top + 12, view, hand.unit)
    top = panel.draw(canvas, column, panel.draw_current(canvas, column, top), hand.unit_options)
    for rider in view.riders(hand.unit):
        place, top = FRect(column.left, top, column.width, 28), top + 36
        button(canvas, place, f"Select {rider.name}", partial(screen.pick, rider))
    forecast = hand.forecast(hand.unit, hand.last_pointed or hand.declared_target)
    return draw_attack_odds(canvas, column, top, view, forecast) if forecast else top


def draw_foot(screen: "BattleScreen", canvas: Canvas, rect: FRect) -> None:
    waiting, sealed = len(screen.hand.waiting), decision_of(screen.view).sealed
    last = next((option for option in screen.hand.side_options if option.offer.finishes), None)
    place, main = columns(rect, 106, 0, gap=6) if sealed or last else (rect, rect)
    label, none = "Next unit" + f" ({waiting})" * bool(waiting), "None is waiting for orders." * (not waiting)
    button(
        canvas, place, label, screen.next_unit, "n", tip="The next unit without orders", disabled_reason=none
    )
    if sealed:
        button(canvas, main, "Commit", screen.commit, "return", tip="Seal these orders", look="main")
    elif last:
        finish = partial(screen.give, last.command())
        button(canvas, main, last.offer.label, finish, "return", tip=last.offer.hint, look="main")
