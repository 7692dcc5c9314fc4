"""Filling in a lesson's text: each {figure} is asked of the rules, as the table now stands."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from game.board.grid import Cell
from game.board.shadow_tables import BLOCKED
from game.board.sight import sight_line
from game.board.viewshed import viewshed
from game.engine.events import LogLine
from game.engine.odds import AttackOdds
from game.engine.state import Unit
from game.engine.wording import counted, percent, signed
from game.errors import FieldError, did_you_mean
from game.files.base.validate import normalise_key
from game.files.scenario.writer import plain
from game.plugin.ruleset import rules_of
from game.plugin.sight_text import span, verdict, why
from game.referee.compare_odds import AnyPosition, chance_of_no_loss

UNKNOWN = "–"
Figures = dict[str, Callable[[], str]]


class Scene(NamedTuple):
    """What figures are read from."""

    position: AnyPosition
    forecast: AttackOdds | None = None
    line: tuple[Cell, Cell] | None = None  # the ruler's ends
    log: tuple[LogLine, ...] = ()  # what has been said since the step began


class TextPiece(NamedTuple):
    text: str
    is_figure: bool


def fill_in(text: str, now: Scene, before: Scene, strict: bool = False) -> list[TextPiece]:
    """An edit may leave nothing for a figure to measure. That is a dash or, if `strict`, a FieldError."""
    pieces = []
    for place, part in enumerate(re.split(r"\{([^{}]*)\}", " ".join(text.split()))):
        if place % 2 == 0:
            pieces.append(TextPiece(part, False))
            continue
        words = [word.strip() for word in part.split(":")]
        earlier = len(words) > 1 and normalise_key(words[0]) == "before"
        try:
            pieces.append(TextPiece(_figure(before if earlier else now, words[earlier:]), True))
        except FieldError as error:
            if strict:
                raise FieldError(("text",), f"{{{part}}} cannot be filled in. {error.cause}") from None
            pieces.append(TextPiece(UNKNOWN, True))
    return pieces


def _pick(typed: str, known: Mapping[str, Any], kind: str) -> Any:
    for name, found in known.items():
        if normalise_key(name) == normalise_key(typed):
            return found
    raise FieldError((), f'There is no {kind} "{typed}" at this step. {did_you_mean(typed, known)}')


def _figure(scene: Scene, words: list[str]) -> str:
    position, subject, rest = scene.position, words[0], ":".join(words[1:])
    if not rest:
        figures = _of_the_attack(scene.forecast) | _of_the_line(scene) | _of_the_log(scene.log)
        return str(_pick(subject, figures, "figure")())
    if normalise_key(subject) in ("rule", "modifier"):
        value = plain(position.tables)
        for key in rest.split("."):
            value = _pick(key, value if isinstance(value, dict) else {}, "table value")
        if not isinstance(value, int):
            raise FieldError((), "It is not a number. Name one, as in {rule: terrain.forest.height}.")
        return signed(value) if normalise_key(subject) == "modifier" else str(value)
    return str(_pick(rest, _of_a_unit(position, _pick(subject, position.units, "unit")), "figure")())


def _fixed(figures: Mapping[str, str]) -> Figures:
    return {name: value.__str__ for name, value in figures.items()}


def _of_the_attack(forecast: AttackOdds | None) -> Figures:
    if forecast is None:
        return {}
    figures = {part.name: part.written for part in reversed(forecast.sums)}
    figures |= {name: percent(chance) for name, chance in forecast.figures.items()}
    charts = [chart for chart in forecast.charts if chart.average is not None]
    for name, chart in zip(("loss", "loss back"), charts, strict=False):
        figures |= {name: f"{chart.average:.2f}", f"no {name}": percent(chance_of_no_loss(chart))}
    return _fixed(figures | {"headline": forecast.headline, "note": forecast.note})


def _of_the_line(scene: Scene) -> Figures:
    if scene.line is None:
        return {}
    line = sight_line(scene.position.land, *scene.line)
    return _fixed(
        {
            "sight": verdict(line),
            "why": why(line.land, line),
            "range": span(rules_of(scene.position.setup), line),
        }
    )


def _of_the_log(log: tuple[LogLine, ...]) -> Figures:
    if not log:
        return {}
    workings = [said.working for said in log if said.working]
    return _fixed(
        {"log": " ".join(said.text for said in log)} | ({"working": workings[-1]} if workings else {})
    )


def _of_a_unit(position: AnyPosition, unit: Unit) -> Figures:
    rules = rules_of(position.setup)
    figures = {row.name: row.value for row in rules.presentation.card(position, unit).rows}
    if not unit.in_play or (cell := position.cell_or_none(unit)) is None:
        return _fixed(figures)

    def steps() -> list[int]:
        return [
            position.grid.distance(cell, end) for end in rules.analysis.reach(position, unit) if end != cell
        ]

    return _fixed(figures) | {
        "reach": lambda: counted(len(steps()), "cell"),
        "farthest": lambda: rules.presentation.measure(max(steps(), default=0)),
        "unseen": lambda: counted(int((viewshed(position.land, cell) == BLOCKED).sum()), "cell"),
    }
