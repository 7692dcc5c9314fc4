"""Showing one side's updates one after another."""

from collections import deque
from collections.abc import Callable, Sequence
from itertools import islice, takewhile
from math import exp
from typing import Any

from pygame import Vector2
from pygame.math import clamp

from game.board.grid import Cell
from game.client.map.camera import Camera
from game.client.screens.board.floating_words import FloatingWords
from game.client.screens.board.scenes import Scene, Tracer, scene_of, strength_changes
from game.client.screens.board.wrecks import Wrecks
from game.client.shell.sounds import Cue
from game.engine.events import (
    Attacked,
    CardDrawn,
    Event,
    Fired,
    Glimpsed,
    LogLine,
    Lost,
    Moved,
    Narrated,
    ObjectiveTaken,
    RoundBegan,
    callouts_of,
)
from game.engine.setup import Setup
from game.engine.state import Unit
from game.hosting.messages import Recording, Update, ViewData

_PATIENCE = 14  # seconds. A stretch with no decision that would take longer is hurried to fit
_MOST_HURRY = 3.5
_LOOK_AHEAD = 200  # updates, which is enough to call for the most hurry
_DICE_SHARE = 0.3  # of a roll's time, in which its dice are seen before its result
_LONGEST_PAN = 0.6  # seconds that a scene waits for the camera


def _duration(event: Event[Any] | None) -> float:
    match event:
        case Moved(path=path) | Glimpsed(path=path):
            return min(0.12 + 0.07 * len(path), 0.6)
        case Fired(style=kind):
            return 0.55 if kind == "arc" else 0.35
        case Attacked(harm=harm):
            return 1.1 if harm else 0.8
        case CardDrawn():
            return 1.2
        case Lost() | ObjectiveTaken():
            return 0.8
        case LogLine(throws=throws) if callouts_of(event):
            return 0.7 if throws else 0.25
        case LogLine(throws=throws) if throws:
            return 0.4
    return 0


def _part_way(camera: Camera, way: tuple[Cell, ...], share: float) -> Vector2:
    along = (3 - 2 * share) * share**2 * (len(way) - 1)
    leg = int(along)
    return camera.centre(way[leg]).lerp(camera.centre(way[min(leg + 1, len(way) - 1)]), along - leg)


def _pan_toward(camera: Camera, cells: Sequence[Cell], seconds: float) -> bool:
    """Ease the camera until it shows some cells, or the last if not all fit. Return whether it moved."""
    if camera.fitted or not (cells and camera.moves_by_itself):
        return False
    room = camera.window.scale_by(0.7)
    shift = Vector2()
    for point in map(camera.centre, cells):
        x, y = point + shift
        shift += clamp(x, room.left, room.right) - x, clamp(y, room.top, room.bottom) - y
    if is_far := shift.length() > min(room.size) * 0.08:
        camera.pan(shift * (1 - exp(-7 * seconds)))
    return is_far


class EventAnimator:
    """Works through a queue of updates as time passes. `view` and `log` are what is on the screen."""

    def __init__(self, setup: Setup[Any, Any], recording: Recording[Any]) -> None:
        self.view, self.log = recording.start.view(setup), list(recording.past)
        self.queue = deque(recording.updates)
        self.unread: list[str] = []  # what has been narrated, until the player puts it away
        self.words, self.wrecks = FloatingWords(), Wrecks(self.log)
        self.tracers: list[Tracer] = []  # the shots whose result is still to be told
        self.on_scene: Callable[[Scene], object] = lambda scene: None  # when first shown, or skipped
        self._scene: Scene | None = None  # for the head of the queue
        self._cues: set[Cue] = set()
        self._elapsed = self._panned = 0.0  # in this scene
        self._has_called_out = False
        self._watched = 0.0  # since the last decision or round, in unhurried seconds
        self._repeats = 0  # how many updates at the head of the queue are being played again
        self._told_of_harm: set[str | None] = set()  # the units whose next loss has had its word

    @property
    def behind(self) -> bool:
        return bool(self.queue)

    @property
    def repeating(self) -> bool:
        return self._repeats > 0

    def update(self, seconds: float, camera: Camera, speed: float = 1) -> bool:
        """Let time pass, and return whether anything is in motion."""
        self.words.age(seconds * min(speed, 1))
        was_behind = self.behind
        self._elapsed += seconds * speed * self._hurry()
        while self.queue:
            scene, wait = self._head(), self._wait()
            if self._elapsed < wait:
                is_panning = _pan_toward(camera, self.action, seconds * max(speed, 1))
                if is_panning and self._panned < _LONGEST_PAN:
                    self._elapsed, self._panned = 0, self._panned + seconds
                elif self._elapsed >= wait * _DICE_SHARE or not (scene.line and scene.line.throws):
                    self._call_out(scene)
                break
            self._elapsed, self._watched = self._elapsed - wait, self._watched + wait
            self._call_out(scene)
            self._show_next()
        if not self.queue:
            self._elapsed = 0
        return was_behind or bool(self.words)

    def take_cues(self) -> set[Cue]:
        """Return the sounds of what has been shown since the last call."""
        cues, self._cues = self._cues, set()
        return cues

    def skip(self) -> None:
        """Go straight to the end, leaving only the last few words."""
        self._elapsed = 0
        while self.queue:
            self._call_out(self._head())
            self._show_next()
        self._cues.clear()

    def slow_down(self) -> None:
        """Go back to the usual pace, as after a decision."""
        self._watched = 0

    def repeat(self, scenes: Sequence[Scene]) -> None:
        """Play some scenes again, and come back to the present. The log is left as it is."""
        self.skip()
        self.queue += [*(scene.update for scene in scenes), Update(None, ViewData.of(self.view))]
        self.view, self._repeats = scenes[0].before, len(self.queue)
        self.words.clear()
        self.slow_down()

    def _hurry(self) -> float:
        events = (update.event for update in islice(self.queue, _LOOK_AHEAD))
        to_come = sum(map(_duration, takewhile(lambda event: not isinstance(event, RoundBegan), events)))
        return clamp((self._watched + to_come) / _PATIENCE, 1, _MOST_HURRY)

    def _head(self) -> Scene:
        self._scene = self._scene or scene_of(self.queue[0], self.view, len(self.log))
        return self._scene

    def _wait(self) -> float:
        """Return the time for the head of the queue. The shots of a joint attack fly with the last."""
        event, *following = (update.event for update in islice(self.queue, 2))
        is_joint = isinstance(event, Fired) and any(isinstance(other, Fired) for other in following)
        return 0 if is_joint else _duration(event)

    def _call_out(self, scene: Scene) -> None:
        """Put up a scene's words and make its sound, once."""
        if self._has_called_out:
            return
        self._has_called_out = True
        self.words.add(scene.words)
        self._told_of_harm |= {word.unit for word in scene.words if word.tone in ("harm", "killed", "routed")}
        if scene.tracer and scene.tracer.style != "look":
            self._cues.add("fire")
        elif scene.line and scene.line.throws:
            self._cues.add("dice")
        elif scene.trails:
            self._cues.add("move")

    def _show_next(self) -> None:
        scene, update = self._head(), self.queue.popleft()
        self._scene, self._has_called_out, self._panned = None, False, 0
        if scene.tracer:
            self.tracers.append(scene.tracer)
        elif update.event:
            self.tracers.clear()
        if isinstance(update.event, RoundBegan):
            self.slow_down()
        if update.view:
            self.view = update.view.view(self.view.setup)
            scene = self._with_untold_changes(scene)
        if self._repeats:
            self._repeats -= 1
        else:
            self._record(scene)

    def _with_untold_changes(self, scene: Scene) -> Scene:
        """Put up a number for any change of strength that the rules gave no word, and add it to the scene."""
        changes = list(strength_changes(scene.before, self.view))
        untold = [word for word in changes if not (word.lost and word.unit in self._told_of_harm)]
        self._told_of_harm -= {word.unit for word in changes}
        self.words.add(untold)
        return scene._replace(words=(*scene.words, *untold))

    def _record(self, scene: Scene) -> None:
        if event := scene.update.event:
            self.log.append(event)
            self.wrecks.note(event)
        if isinstance(event, Narrated):
            self.unread.append(event.text)
        self.on_scene(scene)

    def under_way(self) -> tuple[Scene, float] | None:
        """Return the scene that is being played, and the share of it that is done."""
        if self.queue and self._elapsed:
            return self._head(), min(self._elapsed / (self._wait() or 1), 1)
        return None

    @property
    def action(self) -> list[Cell]:
        """The cells of the next scene, with the one that matters most last."""
        if not self.queue:
            return []
        scene = self._head()
        tracers = [*self.tracers, scene.tracer] if scene.tracer else self.tracers
        return [
            *(cell for trail in scene.trails for cell in (trail.cells[0], trail.cells[-1])),
            *(cell for tracer in tracers for cell in (tracer.start, tracer.end)),
            *(word.cell for word in scene.words[:1]),
        ]

    @property
    def passing(self) -> Unit | None:
        """The enemy that is on a stretch of its move which this side sees."""
        event = self.queue[0].event if self.under_way() else None
        return event.unit if isinstance(event, Glimpsed) else None

    def sliding(self, camera: Camera) -> dict[str, Vector2]:
        """Return where the counter that is on the move has got to."""
        if not (playing := self.under_way()):
            return {}
        scene, share = playing
        return {trail.unit: _part_way(camera, trail.cells, share) for trail in scene.trails}
