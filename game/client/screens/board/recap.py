"""What has happened since the player's last decision, and its summing up."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple, get_args

from game.client.screens.board.scenes import MapWord, Scene, Trail
from game.client.screens.board.spotlight import Subject, subject_of
from game.engine.events import (
    Attacked,
    CardDrawn,
    Glimpsed,
    LogLine,
    ObjectiveTaken,
    RoundBegan,
    TextSpan,
    Tone,
)
from game.engine.view import View
from game.engine.wording import counted, listed, signed

_GRAVITY: tuple[Tone, ...] = get_args(Tone)  # from the slightest
_MOST_NAMES, _MOST_RESULTS = 3, 16


class Recap:
    """Collects scenes. Those in `scenes` are on show; later ones wait until another side has done something.

    So a turn of many small decisions keeps the enemy's last turn to look back on.
    """

    def __init__(self) -> None:
        self.scenes: Sequence[Scene] = ()
        self._waiting: list[Scene] = []
        self._examined: tuple[str, int] | None = None  # for which side, and how many were waiting
        self._is_closed = False

    def add(self, scene: Scene) -> None:
        self._waiting.append(scene)
        if isinstance(scene.update.event, RoundBegan):  # someone who only watches would collect the battle
            self._waiting = _last_two_rounds(self._waiting)

    def close(self) -> None:
        """Have the next news replace what is on show, and not add to it."""
        self._is_closed = True

    def rewind(self, log_length: int) -> None:
        """Forget whatever came after a log was this long."""
        self.scenes = [scene for scene in self.scenes if scene.log_length < log_length]
        self._waiting = [scene for scene in self._waiting if scene.log_length < log_length]

    def catch_up(self, side: str) -> bool:
        """Put the waiting scenes on show if they hold any news for a side, and return whether they did."""
        before, self._examined = self._examined, (side, len(self._waiting))
        if before == self._examined or not any(_is_news(scene, side) for scene in self._waiting):
            return False
        self.scenes = _last_two_rounds(self._waiting if self._is_closed else [*self.scenes, *self._waiting])
        self._waiting, self._examined, self._is_closed = [], None, False
        return True


def _last_two_rounds(scenes: list[Scene]) -> list[Scene]:
    starts = [place for place, scene in enumerate(scenes) if isinstance(scene.update.event, RoundBegan)]
    return scenes[starts[-3] :] if len(starts) > 2 else scenes


def _is_news(scene: Scene, side: str) -> bool:
    """Return whether a scene is more than the side's own doing."""
    return (
        isinstance(scene.line, ObjectiveTaken)
        or (isinstance(scene.line, CardDrawn) and scene.line.side != side)
        or bool(scene.tracer and scene.tracer.side != side)
        or any(trail.side != side for trail in scene.trails)
        or any(word.side != side if word.tone == "note" else word.side == side for word in scene.words)
    )


def results_in(scenes: Sequence[Scene], view: View[Any, Any]) -> list[MapWord]:
    """Return one word for each unit and objective, where it is now, and the gravest first."""
    moved = {trail.unit for scene in scenes for trail in scene.trails}
    by_subject: dict[object, list[MapWord]] = {}
    for word in (word for scene in scenes for word in scene.words):
        if word.tone != "note" or word.unit not in moved:
            by_subject.setdefault(word.unit or word.cell, []).append(word)
    results = []
    for word in map(_summed_up, by_subject.values()):
        unit = view.units.get(word.unit) if word.unit else None
        results.append(word._replace(cell=(unit and view.cell_or_none(unit)) or word.cell))
    return sorted(results, key=lambda word: -_GRAVITY.index(word.tone if word.unit else "routed"))


def _summed_up(words: Sequence[MapWord]) -> MapWord:
    """Return the end of a unit, or its losses and how it took them, or else the gravest thing said of it."""
    gravest = max(reversed(words), key=lambda word: _GRAVITY.index(word.tone))
    if gravest.tone not in ("harm", "setback"):
        return gravest
    lost = sum(word.lost for word in words)
    uncounted = [word.text for word in words if word.tone == "harm" and not word.lost]  # as from the ground
    harms = [signed(-lost), *uncounted[-1:]] if lost else uncounted[-1:]
    reactions = [word for word in words if word.tone in ("setback", "steady")]
    setbacks = [word.text for word in reactions if word.tone == "setback"]
    reaction = setbacks[-1:] or [word.text for word in reactions[-1:]]
    return gravest._replace(text=" · ".join([*harms, *reaction]), cell=words[-1].cell, lost=lost)


class RecapLine(NamedTuple):
    spans: tuple[TextSpan, ...]
    subject: Subject
    result: MapWord | None = None
    card: CardDrawn | None = None


def recap_lines(scenes: Sequence[Scene], view: View[Any, Any]) -> list[RecapLine]:
    """Return the recap in words: the results, with the gravest first, then the moves and the cards."""
    results = results_in(scenes, view)
    lines = [_result_line(scenes, view, word) for word in results[:_MOST_RESULTS]]
    if rest := results[_MOST_RESULTS:]:
        subject = Subject(cells=tuple(word.cell for word in rest))
        lines.append(RecapLine((TextSpan(f"{counted(len(rest), 'lesser result')} on the map"),), subject))
    cards = [scene.line for scene in scenes if isinstance(scene.line, CardDrawn)]
    latest = {card.side: card for card in cards}
    drawn = [RecapLine(card.words, Subject(), card=card) for card in cards if card is latest[card.side]]
    return [*lines, *_move_lines(scenes, view), *drawn]


def _result_line(scenes: Sequence[Scene], view: View[Any, Any], result: MapWord) -> RecapLine:
    if result.unit is None:
        taken = [
            one for scene in scenes if isinstance(one := scene.line, ObjectiveTaken) and one.at == result.cell
        ]
        return RecapLine(taken[-1].words, Subject(cells=(result.cell,)))
    lines = [scene.line for scene in scenes if scene.line and any(w.unit == result.unit for w in scene.words)]
    attacks = [line for line in lines if isinstance(line, Attacked)]
    attackers = list(dict.fromkeys(name for line in lines for name in _actors_in(line, result.side)))
    spans = _names(scenes, view, attackers)
    if any(not line.attackers for line in attacks):
        spans.append(TextSpan(" and an unseen enemy" if spans else "An unseen enemy"))
    spans += [TextSpan(" → ")] if spans else []
    tracers = tuple(tracer for line in attacks for tracer in subject_of(line).tracers)
    subject = Subject((result.unit, *attackers), (result.cell,), tracers)
    return RecapLine((*spans, *_names(scenes, view, [result.unit])), subject, result)


def _actors_in(line: LogLine, victim_side: str) -> Sequence[str]:
    """Return the attackers in a line, or else the enemy that it begins with, such as a spotter."""
    if isinstance(line, Attacked):
        return line.attackers
    return [span.unit for span in line.words[:1] if span.unit and span.side != victim_side]


def _move_lines(scenes: Sequence[Scene], view: View[Any, Any]) -> Iterator[RecapLine]:
    by_side: dict[str, list[Trail]] = {}
    for trail in (trail for scene in scenes for trail in scene.trails):
        by_side.setdefault(trail.side, []).append(trail)
    for side in sorted(by_side, key=lambda side: side == view.side):
        units = list(dict.fromkeys(trail.unit for trail in by_side[side]))
        whole_side = [TextSpan(f"{len(units)} units of "), TextSpan(view.setup.name_of(side), side)]
        who = whole_side if len(units) > _MOST_NAMES else _names(scenes, view, units)
        yield RecapLine((*who, TextSpan(" moved")), Subject(tuple(units), trails=tuple(by_side[side])))


def _names(scenes: Sequence[Scene], view: View[Any, Any], units: Sequence[str]) -> list[TextSpan]:
    """Return some units' names as a list in words."""
    named = units if len(units) <= _MOST_NAMES else units[: _MOST_NAMES - 1]
    names = [name_span(scenes, view, unit) for unit in named]
    if others := len(units) - len(named):
        names.append(TextSpan(f"{others} others"))
    return [TextSpan(part) if isinstance(part, str) else part for part in listed(names)]


def name_span(scenes: Sequence[Scene], view: View[Any, Any], name: str) -> TextSpan:
    """Return the name of a unit, which may have gone from sight since a scene showed it."""
    glimpsed = (one.unit for scene in scenes if isinstance(one := scene.update.event, Glimpsed))
    views = chain([view], (scene.before for scene in reversed(scenes)))
    known = chain((one.units[name] for one in views if name in one.units), glimpsed)
    unit = next((unit for unit in known if unit.id == name), None)
    return TextSpan(unit.name, unit.side, name) if unit else TextSpan("an enemy")
