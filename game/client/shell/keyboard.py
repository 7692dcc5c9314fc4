"""Playing without a mouse. Keys move the pointer and press its button, so they can do all that it can."""

from collections import Counter
from collections.abc import Sequence
from typing import Protocol

import pygame

from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea
from game.client.ui.keys import key_of
from game.client.ui.screen import Screen
from game.client.ui.shapes import Point

ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_PAGES = {"page up": 6, "page down": -6}  # in notches of the wheel
_REPEAT_AFTER, _REPEAT_EVERY = 0.35, 0.05


def pans_the_map(event: pygame.Event) -> bool:
    return event.type == pygame.KEYDOWN and key_of(event) in ("left", "right", "up", "down")


def steps_the_pointer(event: pygame.Event) -> bool:
    return event.type == pygame.KEYDOWN and event.key in ARROWS and key_of(event).startswith("shift+")


def _controls(hit_areas: Sequence[HitArea]) -> dict[tuple[str, int], HitArea]:
    """Return the controls by a name that lasts between frames: the label, and its count so far."""
    found, seen = dict[tuple[str, int], HitArea](), Counter[str]()
    for area in hit_areas:
        if area.action and (area.rect or area.reveal):
            found[area.label, seen[area.label]] = area
            seen[area.label] += 1
    return found


class _Window(Protocol):
    """As much of the App as the keyboard works."""

    pointer: Point
    hit_areas: list[HitArea]

    @property
    def front(self) -> Screen: ...
    def area_under_pointer(self, wheel: bool = False) -> HitArea | None: ...
    def press(self, area: HitArea) -> None: ...
    def deliver(self, event: pygame.Event) -> None: ...
    def draw(self) -> None: ...


class Keyboard:
    def __init__(self, app: _Window) -> None:
        self._app = app
        self._focus: tuple[str, int] | None = None
        self._place = -1  # of the focus among the controls, to go on from when its own has gone
        self._on_map = self._pressing = self._cycling = False
        self._held: tuple[int, float] | None = None  # an arrow, and the time until it repeats

    def let_go(self) -> None:
        """Drop the focus, when the mouse has taken over or the screen has changed."""
        self._focus, self._place, self._on_map, self._held = None, -1, False, None

    @property
    def focused(self) -> HitArea | None:
        return _controls(self._app.hit_areas).get(self._focus) if self._focus else None

    def press(self, event: pygame.Event, is_hotkey: bool) -> bool:
        """Return whether the key was used. A control's own key comes first, unless Space is on another."""
        app, again, key = self._app, self._cycling, key_of(event)
        way = -1 if event.mod & pygame.KMOD_SHIFT else 1
        clicks = key in ("space", "ctrl+space", "shift+space")  # the builder selects by Ctrl and Shift clicks
        self._cycling = key in ("q", "shift+q") or (again and event.key in (pygame.K_LSHIFT, pygame.K_RSHIFT))
        if key in ("tab", "shift+tab"):
            self._move_focus(way)
        elif clicks and (area := self.focused):
            app.press(area)
        elif is_hotkey:
            return False
        elif steps_the_pointer(event):
            self._held = event.key, _REPEAT_AFTER
            self._point(app.front.cell_beside(ARROWS[event.key]))
        elif key in ("q", "shift+q"):
            self._point(app.front.next_counter(way if again else 0))
        elif clicks and self._on_map:
            self._pressing = True
            app.deliver(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=app.pointer, button=pygame.BUTTON_LEFT))
        elif key in _PAGES:
            self._scroll(_PAGES[key])
        else:
            return False
        return True

    def release(self, key: int | None) -> None:
        """Release a key, or with None every key."""
        if self._held and key in (None, self._held[0]):
            self._held = None
        if self._pressing and key in (None, pygame.K_SPACE):
            self._pressing = False
            self._app.deliver(
                pygame.Event(pygame.MOUSEBUTTONUP, pos=self._app.pointer, button=pygame.BUTTON_LEFT)
            )

    def update(self, seconds: float) -> bool:
        if self._held:
            key, wait = self._held
            self._held = key, wait - seconds if wait > seconds else _REPEAT_EVERY
            if wait <= seconds:
                self._point(self._app.front.cell_beside(ARROWS[key]))
        return self._held is not None

    def _point(self, where: Point | None) -> None:
        if where is not None:
            self._focus, self._on_map = None, True
            self._app.deliver(pygame.Event(pygame.MOUSEMOTION, pos=(round(where[0]), round(where[1]))))

    def _move_focus(self, way: int) -> None:
        app, self._on_map = self._app, False
        app.pointer = -1, -1
        app.draw()  # with the pointer off the map, a target's odds give the panel back to the orders
        if names := list(_controls(app.hit_areas)):
            here = names.index(self._focus) if self._focus in names else max(self._place, 0) - max(way, 0)
            self._place = (here + way) % len(names)
            self._focus = names[self._place]
            if (area := self.focused) and area.reveal:
                area.reveal()

    def _scroll(self, turn: int) -> None:
        under = self._app.area_under_pointer(wheel=True)
        wheels = [area.on_wheel for area in (*self._app.hit_areas, under) if area and area.on_wheel]
        if wheels:
            wheels[-1](turn)

    def follow(self, canvas: Canvas) -> bool:
        """Keep the pointer on the focus. Return whether it had to move, which outdates the frame."""
        area = _controls(canvas.hit_areas).get(self._focus) if self._focus else None
        if area is None or not area.rect:
            return False
        was, self._app.pointer = self._app.pointer, canvas.at(area.rect.center)
        canvas.box(area.rect.inflate(6, 6), None, 8, style.WHITE, 2)
        return was != self._app.pointer
