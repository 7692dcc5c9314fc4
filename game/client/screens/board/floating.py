"""Where the panels that float over the map go: clear of one another, and of the action."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from pygame import FRect, Rect

from game.board.grid import Cell
from game.client.map.camera import Camera
from game.client.tiled_render import MapPicture
from game.client.ui.shapes import Point

GAP = 6
SIDES = "topright", "topleft"
CORNERS = "bottomright", "bottomleft", *SIDES, "midright", "midbottom", "midtop"
NARROWEST_MARGIN = 180
# What it costs to cover each thing. A counter is the measure.
IN_REACH, OBJECTIVE, COUNTER, IN_RECAP, FOCUS, SELECTED = 0.5, 0.6, 1.0, 2.0, 30.0, 300.0
_OPEN_CELL, _PANEL, _WORTH_A_MOVE = 0.02, 1000.0, 0.9


class FloatingPanels:
    """Places a frame's panels, one by one. Each stays where it was for as long as that is nearly as good."""

    def __init__(self, camera: Camera) -> None:
        self._camera, self._scale = camera, 1.0
        self._area = FRect()
        self._pointer: Point = -1, -1
        self._at_rest = True
        self._board_right = 0.0  # when the map was last at rest
        self._action: list[tuple[tuple[Cell, ...], float]] = []  # cells, and the cost of each
        self._placed: dict[str, tuple[str, FRect]] = {}  # each panel's anchor and rectangle
        self._before = self._placed  # in the last frame

    def begin_frame(self, area: FRect, scale: float, pointer: Point, at_rest: bool) -> None:
        """Forget the last frame's action. Panels keep their sides and widths unless the map is `at_rest`."""
        self._area, self._scale = area.inflate(-2 * GAP, -2 * GAP), scale
        self._pointer, self._at_rest = pointer, at_rest
        self._before, self._placed, self._action = self._placed, {}, []
        if at_rest:
            self._board_right = self._board.right

    def avoid(self, cells: Iterable[Cell], cost: float = FOCUS) -> None:
        """Keep the panels that are placed after this off some cells, if there is any other room."""
        self._action.append((tuple(cells), cost))

    @property
    def last_rects(self) -> list[FRect]:
        """Where the panels were in the last frame."""
        return [rect for _, rect in self._before.values()]

    @property
    def tallest(self) -> float:
        return self._area.height

    def margin(self) -> FRect | None:
        """Return the tallest stretch, right of the board, that no panel has taken; None if it is narrow."""
        left = self._board_right + GAP
        if self._area.right - left < NARROWEST_MARGIN:
            return None
        strip = FRect(left, self._area.top, self._area.right - left, self._area.height)
        taken = sorted(
            (rect.top, rect.bottom) for _, rect in self._placed.values() if rect.colliderect(strip)
        )
        tops = [strip.top, *(bottom + GAP for _, bottom in taken)]
        bottoms = [*(top - GAP for top, _ in taken), strip.bottom]
        top, bottom = max(zip(tops, bottoms, strict=True), key=lambda span: span[1] - span[0])
        return FRect(left, top, strip.width, max(bottom - top, 0))

    def note_width(self, usual: float) -> float:
        """Return how wide a few sentences should be set: as the margin is, if there is one."""
        margin = self.margin()
        return min(margin.width, usual) if margin else usual

    def claim(self, name: str, rect: FRect) -> FRect:
        """Keep the other panels off one that has chosen its own place."""
        self._placed[name] = "", rect
        return rect

    def place(self, name: str, size: Point, anchors: Sequence[str] = CORNERS, dodges: bool = False) -> FRect:
        """Return a panel's rectangle for this frame. `anchors` are a rectangle's attributes, best first.

        One that tells of what is pointed at `dodges` the pointer. No other may, or it would jump back as
        the pointer set off for its buttons.
        """
        places = self._places(size, anchors)
        anchor, was = self._before.get(name, ("", FRect()))
        is_in_use = was.collidepoint(self._pointer)
        if anchor not in places or self._at_rest:
            costs = {one: self._cost(rect, dodges and anchor not in places) for one, rect in places.items()}
            best = min(costs, key=costs.__getitem__)
            worth_a_move = SELECTED - FOCUS if is_in_use else _WORTH_A_MOVE
            anchor = anchor if anchor in places and costs[anchor] < costs[best] + worth_a_move else best
        rect = places[anchor]
        if dodges and rect.collidepoint(self._pointer) and not is_in_use:
            # It has grown over what is pointed at.
            aside = [other for other in places.values() if not other.collidepoint(self._pointer)]
            rect = min(aside, key=self._cost, default=rect)
        self._placed[name] = anchor, rect
        return rect

    def has_room(self, size: Point, anchors: Sequence[str]) -> bool:
        """Return whether a panel could go somewhere without hiding as much as a counter."""
        return any(self._action_under(rect) < COUNTER for rect in self._places(size, anchors).values())

    def _places(self, size: Point, anchors: Sequence[str]) -> dict[str, FRect]:
        whole = FRect(0, 0, min(size[0], self._area.width), min(size[1], self._area.height))
        return {anchor: whole.move_to(**{anchor: getattr(self._area, anchor)}) for anchor in anchors}

    @property
    def _board(self) -> FRect:
        return FRect([length / self._scale for length in self._camera.board_rect])

    def _cost(self, rect: FRect, minds_pointer: bool = False) -> float:
        cell = self._camera.cell_size / self._scale
        covered = rect.clip(self._board)
        cost = _OPEN_CELL * covered.width * covered.height / cell**2
        cost += _PANEL * sum(rect.colliderect(other) for _, other in self._placed.values())
        cost += FOCUS if minds_pointer and rect.collidepoint(self._pointer) else 0
        return cost + self._action_under(rect)

    def _action_under(self, rect: FRect) -> float:
        if not rect.colliderect(self._board):
            return 0
        rim = 0.7 * self._camera.cell_size / self._scale
        reach = rect.inflate(rim, rim)
        area = self._camera.in_picture(Rect([length * self._scale for length in reach]))
        picture = self._camera.art.picture.without_art
        return sum(each * len(area.collidelistall(_centres(picture, cells))) for cells, each in self._action)


@lru_cache(maxsize=16)
def _centres(picture: MapPicture, cells: tuple[Cell, ...]) -> list[FRect]:
    """Return the middles of some cells in a picture, as specks that can be tested all at once."""
    return [FRect(picture.centre(cell), (1, 1)) for cell in cells]
