"""How much of a budget has been spent, in figures and as a bar."""

from pygame import FRect

from game.client.ui import style
from game.client.ui.canvas import Canvas


def draw_budget(canvas: Canvas, rect: FRect, spent: int, budget: int, currency: str) -> None:
    spare = max(budget, 0) - spent
    ink, rest = (style.BAD, f"{-spare:,} over") if spare < 0 else (style.GOLD, f"{spare:,} left")
    taken = canvas.text(rest, rect.right, rect.top + 11, style.STRONG.coloured(ink), "right")
    total = f"{spent:,} of {budget:,} {currency}"
    canvas.text(total, rect.left, rect.top + 11, style.STRONG, max_width=rect.width - taken - 8)
    bar = FRect(rect.left, rect.top + 26, rect.width, 8)
    canvas.box(bar, style.RULE, 4)
    if spent:
        share = min(spent / max(budget, 1), 1)
        canvas.box(FRect(bar.topleft, (max(bar.width * share, bar.height), bar.height)), ink, 4)
