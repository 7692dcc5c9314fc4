"""The way so far: a road of battles, each with its result, and what lies ahead."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from pygame import FRect, Vector2

from game.campaign.view import CampaignView, PastBattle
from game.client.map.symbols import star
from game.client.ui import shapes, style
from game.client.ui.canvas import Canvas, HitArea
from game.client.ui.widgets import BUTTON, button
from game.engine.wording import counted
from game.plugin.campaign_support import Verdict

VERDICTS = {"win": ("Won", style.GOOD), "draw": ("Drawn", style.DIM), "lose": ("Lost", style.BAD)}
HEIGHT = 100
_NARROWEST, _WIDEST, _RADIUS, _ARROW = 150, 230, 17, 34
_ROAD = 150, 136, 104


def result_text(battle: PastBattle) -> str:
    word = VERDICTS[battle.verdict][0]
    if battle.outcome:
        return f"{word}: {battle.outcome}"
    return f"{word} in {counted(battle.rounds, 'round')}" if battle.rounds else word


def draw_medal(canvas: Canvas, centre: Vector2, verdict: Verdict, is_lit: bool = False) -> None:
    """Draw a result as a star, a bar or a cross, so that colour is not all that tells them apart."""
    colour = VERDICTS[verdict][1]
    canvas.disc(centre, _RADIUS + 3, style.WHITE if is_lit else style.WELL)
    canvas.disc(centre, _RADIUS, colour)
    if verdict == "win":
        canvas.polygon(star((centre.x, centre.y), 12), style.INK)
    elif verdict == "draw":
        for down in (-6, 2):
            canvas.box(FRect(centre.x - 8, centre.y + down, 16, 4), style.INK)
    else:
        for slant in (-7, 7):
            canvas.line((centre + Vector2(-7, slant), centre + Vector2(7, -slant)), style.INK, 4)


class Chain:
    """Shows as many of the latest stops as fit, with buttons for the earlier ones."""

    def __init__(self, look_back: Callable[[int], object]) -> None:
        self._look_back = look_back
        self._back = 0  # the stops that are off the right end

    def draw(self, canvas: Canvas, rect: FRect, view: CampaignView) -> None:
        canvas.box(rect, style.WELL, 10)
        count, room = len(view.past) + 1, rect.inflate(-2 * _ARROW, 0)
        shown = min(count, int(room.width // _NARROWEST))
        self._back = min(self._back, count - shown)
        first, pitch = count - shown - self._back, min(room.width / shown, _WIDEST)
        stops = {
            number: Vector2(room.left + pitch * (number - first + 0.5), rect.top + 27 + 6 * (number % 2))
            for number in range(first - 1, first + shown + 1)
        }
        with canvas.clipped(room):
            self._draw_road(canvas, stops, view, room.right)
        for number in range(first, first + shown):
            label = FRect(stops[number].x - pitch / 2 + 6, rect.top + 4, pitch - 12, rect.height - 8)
            if number < len(view.past):
                self._draw_past(canvas, stops[number], label, number, view.past[number])
            else:
                _draw_last(canvas, stops[number], label, view)
        if first:
            self._draw_arrow(
                canvas, FRect(rect.left + 6, rect.top + 14, 26, 32), "‹", "Earlier battles", shown - 1
            )
        if self._back:
            self._draw_arrow(
                canvas, FRect(rect.right - 32, rect.top + 14, 26, 32), "›", "Later battles", 1 - shown
            )

    def _draw_arrow(self, canvas: Canvas, rect: FRect, sign: str, name: str, by: int) -> None:
        turn = partial(setattr, self, "_back", max(self._back + by, 0))
        button(canvas, rect, sign, turn, tip=name, name=name, text_style=BUTTON._replace(size=22))

    def _draw_road(self, canvas: Canvas, stops: dict[int, Vector2], view: CampaignView, right: float) -> None:
        last = len(view.past)
        for (_, start), (number, end) in pairwise(stops.items()):
            if number <= last:
                canvas.line((start, end), _ROAD, 4)
            elif view.summary is None:  # the road ahead, which fades into the unknown
                pieces = shapes.dashes((start, (right, start.y)), 12, 10)
                for place, piece in enumerate(pieces):
                    canvas.line(piece, style.blend(_ROAD, style.WELL, 0.3 + 0.7 * place / len(pieces)), 3)

    def _draw_past(self, canvas: Canvas, at: Vector2, label: FRect, number: int, battle: PastBattle) -> None:
        tip = f"{battle.title}\nClick for its story, to replay it, or to play it again."
        hovered = canvas.add(
            HitArea(label.copy(), f"Battle {number + 1}", partial(self._look_back, number), tip=tip)
        )
        draw_medal(canvas, at, battle.verdict, hovered)
        _draw_label(canvas, label, battle.title, result_text(battle), VERDICTS[battle.verdict][1])


def _draw_last(canvas: Canvas, at: Vector2, label: FRect, view: CampaignView) -> None:
    """Draw the battle that comes next, or the end."""
    canvas.disc(at, _RADIUS + 5, style.GOLD)
    canvas.disc(at, _RADIUS + 2, style.PAPER if view.summary else style.PANEL)
    if view.summary:
        canvas.text(view.summary.grade, at.x, at.y, style.LARGE_HEADING.coloured(style.INK), "centre")
        _draw_label(canvas, label, "The end", view.summary.headline, style.GOLD)
        return
    canvas.text(str(len(view.past) + 1), at.x, at.y, style.HEADING.coloured(style.GOLD), "centre")
    title = next(one.setup.title for one in view.offers if one.id == view.chosen)
    state = f"Next, of {len(view.offers)} on offer" if len(view.offers) > 1 else "Next"
    _draw_label(canvas, label, title, state if view.awaited else "To be fought now", style.GOLD)


def _draw_label(canvas: Canvas, label: FRect, title: str, state: str, colour: style.Colour) -> None:
    canvas.text(title, label.centerx, label.bottom - 28, style.STRONG, "centre", label.width)
    canvas.text(state, label.centerx, label.bottom - 10, style.SMALL.coloured(colour), "centre", label.width)
