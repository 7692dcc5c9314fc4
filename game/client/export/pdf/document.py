"""The kit from cover to cover: briefing and key, set-up, terrain chart, cards, counters and map."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pygame import FRect

from game.board.grid import cell_name
from game.client.export.pdf.counters_and_cards import print_cards, print_counters
from game.client.export.pdf.map_sheets import PrintedMap
from game.client.export.pdf.pages import BODY, GREY, INCH, SMALL, STRONG, TITLE, Pages
from game.client.export.pdf.terrain_chart import print_terrain_chart
from game.client.map.map_view import AnyPosition, side_colours
from game.client.ui.shapes import Point
from game.client.ui.style import GOLD, INK, NARROW, WHITE, TextStyle
from game.engine.mechanics import mechanics_of
from game.engine.state import Unit
from game.engine.wording import counted
from game.files.scenario.writer import house_rules_of
from game.plugin.ruleset import rules_of

_ASSEMBLY = (
    "Print at actual size, not “fit to page”: the bar below should be one inch, or 25.4 mm. Cut each map "
    "sheet between its corner marks, lay the sheets out as above with the red arrows point to point, and "
    "tape them from behind."
)


def print_kit(position: AnyPosition, paper: Point) -> bytes:
    setup, printed = position.setup, PrintedMap(position, paper)
    units = [unit for unit in position.units.values() if not unit.fate]
    units.sort(key=lambda unit: setup.side_ids.index(unit.side))
    pages = Pages(paper, setup.title or (setup.map_file.stem if setup.map_file else "Defilade"))
    _print_briefing(pages, position, bool(units))
    _print_key(pages, position, printed, units)
    _print_set_up(pages, position, units)
    print_terrain_chart(pages, position, printed.art.picture)
    if units:
        print_cards(pages, position, units)
        print_counters(pages, position, units)
    printed.print_sheets(pages)
    return pages.finish()


def _print_briefing(pages: Pages, position: AnyPosition, is_battle: bool) -> None:
    setup = position.setup
    rules, last = rules_of(setup), mechanics_of(setup).last_round(position)
    pages.new_page("Briefing and key")
    pages.paragraph(pages.title, TITLE)
    facts = [rules.title, f"a cell stands for {rules.presentation.measure(1)}"]
    if is_battle:
        facts.append(f"round {position.round} of {last}" if position.round else counted(last, "round"))
        if setup.fog:
            facts.append("fog of war")
    pages.paragraph(" · ".join(facts), TextStyle(11, GREY))
    # A single line break is only where the file's line ended.
    for paragraph in filter(str.strip, setup.briefing.split("\n\n")):
        pages.paragraph(" ".join(paragraph.split()), BODY._replace(size=11))


def _print_key(pages: Pages, position: AnyPosition, printed: PrintedMap, units: Sequence[Unit]) -> None:
    (width, height), body = printed.size / INCH, pages.body
    note = f"{counted(len(printed.sheets), 'sheet')}, making {width:.0f} by {height:.0f} inches"
    pages.heading("Key to the map", f"{note} ({width * 2.54:.0f} by {height * 2.54:.0f} cm)", keep=300)
    corner, zoom = printed.draw_key(pages, FRect(body.left, pages.y, body.width, body.bottom - pages.y - 64))
    size = INCH * zoom * 0.72
    for objective in position.state.objectives:
        ring = FRect(0, 0, size * 1.3, size * 1.3)
        ring.center = printed.centre(objective.at) * zoom + corner
        pages.box(ring, None, INK, size / 5, size * 0.65)
        pages.box(ring, None, GOLD, size / 8, size * 0.65)
    for number, unit in enumerate(units, 1):
        if unit.at:
            square = FRect(0, 0, size, size).move_to(center=printed.centre(unit.at) * zoom + corner)
            pages.box(square, side_colours(position.setup, unit.side).fill, WHITE, 0.4, size / 8)
            figure = TextStyle(size * 0.64, WHITE, NARROW)
            pages.text(str(number), square.centerx, square.centery - size * 0.39, figure, 0.5)
    pages.y += printed.size.y * zoom + 8
    numbers = "The numbers are those of the set-up. " if any(unit.at for unit in units) else ""
    rings = "Rings are objectives. " if position.state.objectives else ""
    pages.paragraph(numbers + rings + _ASSEMBLY, SMALL)
    for quarter in range(4):
        segment = FRect(body.left + quarter * INCH / 4, pages.y, INCH / 4, 6)
        pages.box(segment, WHITE if quarter % 2 else INK, INK, 0.3)
    pages.y += 8


def _place(position: AnyPosition, unit: Unit) -> str:
    if unit.aboard:
        return f"with {position.units[unit.aboard].name}"
    if unit.arrives:
        return f"arrives in round {unit.arrives}" + (f" at {cell_name(unit.entry)}" if unit.entry else "")
    where = f"at {cell_name(unit.at)}" if unit.at else "deployed by its player"
    return f"{where}, hidden" if unit.hidden else where


def _print_set_up(pages: Pages, position: AnyPosition, units: Sequence[Unit]) -> None:
    def print_row(number: str, name: str, about: str, place: str) -> None:
        pages.row([(number, SMALL, 0.05), (name, STRONG, 0.27), (about, SMALL, 0.4), (place, BODY, 0.28)])

    setup = position.setup
    for side, role in zip(setup.sides, ("attacker", "defender"), strict=True):
        own = [(number, unit) for number, unit in enumerate(units, 1) if unit.side == side.id]
        if own:
            pages.heading(f"Set-up: {side.name}", role, keep=min(18 * len(own), 400))
        for number, unit in own:
            about = rules_of(setup).presentation.card(position, unit).subtitle
            print_row(str(number), unit.name, about, _place(position, unit))
    if position.state.objectives:
        pages.heading("Objectives")
    for objective in position.state.objectives:
        holder = setup.name_of(objective.owner) if objective.owner else "nobody"
        about = f"{counted(objective.points, 'point')}, held by {holder}"
        print_row("", objective.name or "Objective", about, f"at {cell_name(objective.at)}")
    if changes := list(_flattened(house_rules_of(setup))):
        pages.heading("House rules")
    for name, value in changes:
        pages.row([(name, STRONG, 0.5), (value, BODY, 0.5)])


def _flattened(table: Mapping[str, Any], place: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        name = place + key.replace("_", " ")
        if isinstance(value, dict):
            yield from _flattened(value, f"{name}, ")
        else:
            yield name, ("yes" if value else "no") if isinstance(value, bool) else str(value)
