"""A company's accounts while it is being changed: what it has, what the changes cost, and its wages."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace
from pygame import FRect

from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea
from game.engine.decisions import Refusal
from game.plugin.campaign_support import Army
from game.rules.mercenary.interlude.company import file_of
from game.rules.mercenary.interlude.costs import bill_for
from game.rules.mercenary.interlude.wages import set_out, wages_due
from game.rules.mercenary.tables import MercenaryTables

HEIGHT = 62
_FIGURE, _NARROWEST = style.TextStyle(20, style.TEXT, style.BOLD), 52


class Ledger(NamedTuple):
    funds: int
    cost: int  # of the changes
    wages: int
    refusal: str | None = None  # why the changes cannot be bought
    warning: str | None = None  # what will happen on setting out, if the wages cannot be paid


def ledger_for(old: Army, new: Army, cost_of: Callable[[Army], int], tables: MercenaryTables) -> Ledger:
    ledger = Ledger(old.funds, bill_for(file_of(old), file_of(new), tables).total, wages_due(new, tables))
    try:
        cost = cost_of(new)
    except Refusal as refusal:
        return ledger._replace(refusal=str(refusal))
    if cost > max(old.funds, 0):
        dear = f"These changes cost {cost:,} credits, and you have {old.funds:,}."
        return ledger._replace(refusal=f"{dear} Give up {cost - max(old.funds, 0):,} credits' worth.")
    _, *shortfall = set_out(replace(new, funds=old.funds - cost), tables).news
    return ledger._replace(warning=" ".join(shortfall) or None)


def draw_ledger(canvas: Canvas, rect: FRect, ledger: Ledger) -> None:
    """Draw the accounts as a sum, and beside it whatever is wrong with them."""
    canvas.box(rect, style.WELL)
    canvas.box(FRect(rect.topleft, (rect.width, 1)), style.RULE)
    cost, left = ledger.cost, rect.left + 18
    for sign, caption, credits, tip in (
        ("", "Credits", ledger.funds, "What the company had before these changes"),
        ("−" if cost >= 0 else "+", "Changes", abs(cost), "Of what is given up, only kit fetches anything"),
        ("−", "Wages", ledger.wages, "Due on setting out. They go by each unit's value and its pay"),
        ("=", "Left over", ledger.funds - cost - ledger.wages, "After the changes and the wages"),
    ):
        if sign:
            canvas.text(sign, left + 14, rect.top + 40, _FIGURE.coloured(style.FAINT), "centre")
            left += 36
        ink: style.Colour = style.TEXT if credits else style.FAINT
        if credits < 0:
            ink = style.BAD
        elif sign == "=":
            ink = style.GOLD
        canvas.text(caption, left, rect.top + 18, style.LABEL)
        width = canvas.text(f"{credits:,}".replace("-", "−"), left, rect.top + 40, _FIGURE.coloured(ink))
        canvas.add(HitArea(FRect(left, rect.top, max(width, _NARROWEST), rect.height), tip=tip))
        left += max(width, _NARROWEST)
    if words := ledger.refusal or ledger.warning:
        room, look = rect.right - left - 52, style.TextStyle(15, style.BAD if ledger.refusal else style.GOLD)
        top = max(rect.centery - canvas.height(words, room, look) / 2, rect.top + 3)
        canvas.paragraph(words, left + 36, top, room, look)
