"""The odds beside each target's counter, placed so that none overlaps another."""

from functools import lru_cache

from pygame import FRect, Vector2

from game.board.grid import Cell
from game.client.map import marks
from game.client.map.map_view import MapView
from game.client.screens.battle.selection import Selection, TargetLabel
from game.client.ui import style
from game.client.ui.canvas import Canvas

# Where a label may go, best first, in steps that take it just clear of its counter.
_PLACES = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1), (0, 0))


def draw(canvas: Canvas, map_view: MapView, selection: Selection, labels: dict[Cell, TargetLabel]) -> None:
    camera, pixels = map_view.camera, round(14 * canvas.scale)
    for cell, offset in offsets(map_view, selection, tuple(labels.items()), pixels, camera.zoom).items():
        fill = style.GOLD if labels[cell].is_chosen else style.PAPER
        place = marks.label_place(camera, cell, labels[cell].text, camera.centre(cell) + offset, pixels)
        marks.label(canvas.surface, labels[cell].text, place.center, pixels, fill, style.INK)
        map_view.odds_labels.append(place)


@lru_cache(maxsize=1)
def offsets(
    map_view: MapView,
    selection: Selection,
    labels: tuple[tuple[Cell, TargetLabel], ...],
    pixels: int,
    zoom: float,  # which the answer depends on
) -> dict[Cell, Vector2]:
    """Return where each label goes, from the middle of its counter. One with no room at all is left out."""
    centre, size = map_view.camera.centre, map_view.counter_size
    counters = [FRect(0, 0, size, size).move_to(center=centre(cell)) for cell in selection.view.occupants]
    found, placed, board = {}, list[FRect](), FRect(map_view.camera.board_rect).inflate(4, 4)
    for cell, label in sorted(labels, key=lambda pair: not pair[1].is_chosen):
        rect = (
            FRect(marks.label_rect(label.text, centre(cell), pixels))
            .inflate(2, 2)
            .move_to(center=centre(cell))
        )
        # It laps over its own counter's rim, which shows whose it is.
        across, down = (0.85 * size + rect.width) / 2, (0.85 * size + rect.height) / 2
        places = [rect.move(x * across, y * down) for x, y in _PLACES]
        near = rect.unionall(places).collideobjectsall(counters)
        others = [counter for counter in near if not counter.collidepoint(rect.center)]
        if free := [place for place in places if place.collidelist(placed) < 0]:
            on_board = [place for place in free if board.contains(place)]
            placed.append(min(on_board or free, key=lambda place: _covered(place, others, place == rect)))
            found[cell] = placed[-1].center - centre(cell)
    return found


def _covered(place: FRect, counters: list[FRect], hides_its_own: bool) -> float:
    """Return how much of a label lies on counters. Touching one's rim does not count."""
    overlaps = (place.clip(counters[number]) for number in place.collidelistall(counters))
    share = sum(overlap.width * overlap.height for overlap in overlaps) / (place.width * place.height)
    return 0.5 if hides_its_own else max(share - 0.1, 0)
