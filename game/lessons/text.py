"""Filling in a lesson's text: each {figure} is asked of the rules, as the position stands."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from game.board.grid import Cell
from game.board.nearby_sight import BLOCKED
from game.board.sight import sight_line
from game.board.viewshed import viewshed
from game.engine.codec import plain
from game.engine.events import LogLine
from game.engine.odds import AttackOdds
from game.engine.position import AnyPosition
from game.engine.state import Unit
from game.engine.wording import counted, percent, signed
from game.errors import FieldError, did_you_mean
from game.files.base.validate import normalise_key
from game.plugin.ruleset import rules_of
from game.plugin.sight_text import distance_in_words, sight_reason, sight_verdict
from game.referee.compare_odds import chance_of_no_loss

UNKNOWN = "–"
Figures = dict[str, Callable[[], str]]


class FigureSource(NamedTuple):
    """What figures are read from."""

    position: AnyPosition
    odds: AttackOdds | None = None
    line: tuple[Cell, Cell] | None = None  # the ruler's ends
    log: tuple[LogLine, ...] = ()  # what has been said since the step began


class TextPiece(NamedTuple):
    text: str
    is_figure: bool


def fill_in(text: str, now: FigureSource, before: FigureSource, strict: bool = False) -> list[TextPiece]:
    """Return the text with its figures. One that cannot be had is a dash or, if `strict`, a FieldError."""
    pieces = []
    for place, part in enumerate(re.split(r"\{([^{}]*)\}", " ".join(text.split()))):
        if place % 2 == 0:
            pieces.append(TextPiece(part, False))
            continue
        words = [word.strip() for word in part.split(":")]
        scene = now
        if len(words) > 1 and normalise_key(words[0]) == "before":
            scene, words = before, words[1:]
        try:
            pieces.append(TextPiece(_figure(scene, words), True))
        except FieldError as error:
            if strict:
                raise FieldError(("text",), f"{{{part}}} cannot be filled in. {error.cause}") from None
            pieces.append(TextPiece(UNKNOWN, True))
    return pieces


def _look_up(typed: str, known: Mapping[str, Any], kind: str) -> Any:
    for name, found in known.items():
        if normalise_key(name) == normalise_key(typed):
            return found
    raise FieldError((), f'There is no {kind} "{typed}" at this step. {did_you_mean(typed, known)}')


def _figure(scene: FigureSource, words: list[str]) -> str:
    position, subject, rest = scene.position, words[0], ":".join(words[1:])
    if not rest:
        figures = _of_the_attack(scene.odds) | _of_the_line(scene) | _of_the_log(scene.log)
        return str(_look_up(subject, figures, "figure")())
    if normalise_key(subject) in ("rule", "modifier"):
        value = plain(position.tables)
        for key in rest.split("."):
            value = _look_up(key, value if isinstance(value, dict) else {}, "table value")
        if not isinstance(value, int):
            raise FieldError((), "It is not a number. Name one, as in {rule: terrain.forest.height}.")
        return signed(value) if normalise_key(subject) == "modifier" else str(value)
    return str(_look_up(rest, _of_a_unit(position, _look_up(subject, position.units, "unit")), "figure")())


def _fixed(figures: Mapping[str, str]) -> Figures:
    return {name: value.__str__ for name, value in figures.items()}


def _of_the_attack(odds: AttackOdds | None) -> Figures:
    if odds is None:
        return {}
    figures = {part.name: part.written for part in reversed(odds.sums)}
    figures |= {name: percent(chance) for name, chance in odds.figures.items()}
    charts = [chart for chart in odds.charts if chart.average is not None]
    for name, chart in zip(("loss", "loss back"), charts, strict=False):
        figures |= {name: f"{chart.average:.2f}", f"no {name}": percent(chance_of_no_loss(chart))}
    return _fixed(figures | {"headline": odds.headline, "note": odds.note})


def _of_the_line(scene: FigureSource) -> Figures:
    if scene.line is None:
        return {}
    line = sight_line(scene.position.land, *scene.line)
    distance = distance_in_words(rules_of(scene.position.setup), line)
    return _fixed({"sight": sight_verdict(line), "why": sight_reason(line.land, line), "range": distance})


def _of_the_log(log: tuple[LogLine, ...]) -> Figures:
    if not log:
        return {}
    workings = [line.working for line in log if line.working]
    figures = {"log": " ".join(line.text for line in log)}
    return _fixed(figures | {"working": workings[-1]} if workings else figures)


def _of_a_unit(position: AnyPosition, unit: Unit) -> Figures:
    rules = rules_of(position.setup)
    figures = {row.name: row.value for row in rules.presentation.card(position, unit).rows}
    if not unit.in_play or (cell := position.cell_or_none(unit)) is None:
        return _fixed(figures)

    def steps() -> list[int]:
        ends = rules.analysis.reach(position, unit)
        return [position.grid.distance(cell, end) for end in ends if end != cell]

    return _fixed(figures) | {
        "reach": lambda: counted(len(steps()), "cell"),
        "farthest": lambda: rules.presentation.measure(max(steps(), default=0)),
        "unseen": lambda: counted(int((viewshed(position.land, cell) == BLOCKED).sum()), "cell"),
    }
