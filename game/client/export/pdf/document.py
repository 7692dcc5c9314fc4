"""The kit from cover to cover: briefing and key, sides, rules, terrain, cards, counters, map and events."""

from collections.abc import Sequence

from pygame import FRect

from game.board.grid import cell_name
from game.client.export.pdf.counters_and_cards import print_cards, print_counters
from game.client.export.pdf.map_sheets import PrintedMap
from game.client.export.pdf.missions import print_events, print_mission, print_places, print_prose
from game.client.export.pdf.pages import BODY, GREY, INCH, SMALL, STRONG, TITLE, Pages, shortened
from game.client.export.pdf.rules_page import print_rules_sheet
from game.client.export.pdf.terrain_chart import print_terrain_chart
from game.client.map.side_looks import side_look
from game.client.ui.shapes import Point
from game.client.ui.style import GOLD, INK, NARROW, WHITE, TextStyle
from game.engine.mechanics import mechanics_of
from game.engine.position import AnyPosition
from game.engine.setup import Side
from game.engine.state import REFEREE, Unit
from game.engine.view import View
from game.engine.wording import counted
from game.files.scenario.writer import house_rules_of
from game.plugin.rules_sheet import table_values
from game.plugin.ruleset import rules_of
from game.rulekit.condition_text import sides_text
from game.rulekit.mission import stated_forces

_ASSEMBLY = (
    "Print at actual size, not “fit to page”: the bar below should be one inch, or 25.4 mm. Cut each map "
    "sheet between its corner marks, lay the sheets out as above with the red arrows point to point, and "
    "tape them from behind."
)


def print_kit(position: AnyPosition, paper: Point) -> bytes:
    """Return the kit for whoever's view the position is. A whole position is the referee's."""
    setup, printed = position.setup, PrintedMap(position, paper)
    reader = position.side if isinstance(position, View) else REFEREE
    left = (unit for unit in position.units.values() if not unit.fate)
    units = [unit for unit in left if not unit.reserve or reader in (REFEREE, unit.side)]
    units.sort(key=lambda unit: setup.side_ids.index(unit.side))
    pages = Pages(paper, setup.title or (setup.map_file.stem if setup.map_file else "Defilade"))
    _print_briefing(pages, position, reader, units)
    _print_key(pages, position, printed, units)
    for side in sorted(setup.sides, key=lambda side: side.id != reader) if position.units else ():
        _print_side(pages, position, side, reader, units)
    _print_ground(pages, position)
    if units:
        print_rules_sheet(pages, position)
    print_terrain_chart(pages, position, printed.art.picture)
    if units:
        print_cards(pages, position, units)
        print_counters(pages, position, units)
    printed.print_sheets(pages)
    if reader == REFEREE and setup.script.events:
        print_events(pages, position)
    return pages.finish()


def _print_briefing(pages: Pages, position: AnyPosition, reader: str, units: Sequence[Unit]) -> None:
    setup = position.setup
    rules, last = rules_of(setup), mechanics_of(setup).last_round(position)
    pages.new_page("Briefing and key")
    pages.paragraph(pages.title, TITLE)
    facts = [rules.title, f"a cell stands for {rules.presentation.measure(1)}"]
    if units:
        facts.append(f"round {position.round} of {last}" if position.round else counted(last, "round"))
        if setup.fog:
            facts.append("fog of war")
    pages.paragraph(" · ".join(facts), TextStyle(11, GREY))
    has_unknown_events = not all(event.is_in_missions for event in setup.script.events)
    has_unseen_units = setup.fog or any(unit.hidden or unit.reserve for unit in units)
    if reader in setup.side_ids:
        pages.paragraph(f"For {setup.name_of(reader)} alone. It shows only what that side knows.", STRONG)
    elif reader == REFEREE and (setup.has_secrets or has_unknown_events or has_unseen_units):
        advice = "Print each player's own with defilade render --side."
        pages.paragraph(f"For the referee: it holds every side's secrets. {advice}", STRONG)
    print_prose(pages, setup.briefing)
    print_prose(pages, stated_forces(setup) or "")


def _print_key(pages: Pages, position: AnyPosition, printed: PrintedMap, units: Sequence[Unit]) -> None:
    (width, height), body = printed.size / INCH, pages.body
    note = f"{counted(len(printed.sheets), 'sheet')}, making {width:.0f} by {height:.0f} inches"
    pages.heading("Key to the map", f"{note} ({width * 2.54:.0f} by {height * 2.54:.0f} cm)", keep=300)
    corner, zoom = printed.draw_key(pages, FRect(body.left, pages.y, body.width, body.bottom - pages.y - 72))
    size = INCH * zoom * 0.72
    for objective in position.state.objectives:
        ring = FRect(0, 0, size * 1.3, size * 1.3)
        ring.center = printed.centre(objective.at) * zoom + corner
        pages.box(ring, None, INK, size / 5, size * 0.65)
        pages.box(ring, None, GOLD, size / 8, size * 0.65)
    counters = []
    for number, unit in sorted(enumerate(units, 1), key=lambda pair: pair[1].at is not None):
        if cell := unit.at or unit.entry:
            look = side_look(position.setup, unit.side)
            square = FRect(0, 0, size, size).move_to(center=printed.centre(cell) * zoom + corner)
            counters.append(square)
            fill, edge = (look.colours.fill, WHITE) if unit.at else (WHITE, look.colours.fill)
            pages.line(look.outline(square), edge, 0.4 if unit.at else size / 10, fill)
            figure = TextStyle(size * 0.64, look.colours.ink if unit.at else look.colours.dark, NARROW)
            pages.text(str(number), square.centerx, square.centery - size * 0.39, figure, 0.5)
    printed.label_key(pages, corner, zoom, counters)
    pages.y += printed.size.y * zoom + 8
    notes = {
        "The numbers are those of the set-up.": any(unit.at for unit in units),
        "Hollow ones come on later.": any(unit.entry for unit in units),
        "Rings are objectives.": position.state.objectives,
        "Dashes outline places.": position.setup.script.places,
    }
    pages.paragraph(" ".join([*(note for note, applies in notes.items() if applies), _ASSEMBLY]), SMALL)
    for quarter in range(4):
        segment = FRect(body.left + quarter * INCH / 4, pages.y, INCH / 4, 6)
        pages.box(segment, WHITE if quarter % 2 else INK, INK, 0.3)
    pages.y += 8


def _place(position: AnyPosition, unit: Unit) -> str:
    if unit.aboard:
        return f"with {position.units[unit.aboard].name}"
    entry = f" at {cell_name(unit.entry)}" if unit.entry else ""
    if unit.reserve:
        return f"in reserve; comes on{entry}"
    if unit.arrives:
        return f"arrives in round {unit.arrives}{entry}"
    where = f"at {cell_name(unit.at)}" if unit.at else "deployed by its player"
    return f"{where}, hidden" if unit.hidden else where


def _print_row(pages: Pages, number: str, name: str, about: str, place: str) -> None:
    pages.row([(number, SMALL, 0.05), (name, STRONG, 0.27), (about, SMALL, 0.4), (place, BODY, 0.28)])


def _role(position: AnyPosition, side: Side) -> str:
    setup = position.setup
    if len(setup.sides) == 2:
        return "attacker" if side == setup.sides[0] else "defender"
    allies = [other for other in setup.allies(side.id) if other != side.id]
    return f"allied with {sides_text(setup, allies)}" if allies else "no allies"


def _print_side(pages: Pages, position: AnyPosition, side: Side, reader: str, units: Sequence[Unit]) -> None:
    """Print a side's set-up, after its briefing and mission if the reader may know them."""
    setup, presentation = position.setup, rules_of(position.setup).presentation
    own = [(number, unit) for number, unit in enumerate(units, 1) if unit.side == side.id]
    has_story = side.briefing or any(event.is_in_missions for event in setup.script.events)
    has_mission = reader == side.id or (reader == REFEREE and has_story)
    look = side_look(setup, side.id)
    title = f"{'Mission and set-up' if has_mission else 'Set-up'}: {side.name}"
    keep = min(18 * len(own) + (130 if has_mission else 20), 400)
    pages.heading(title, shortened(_role(position, side), SMALL, 220), keep, indent=20)
    mark = look.outline(FRect(pages.body.left + 1, pages.y - 22, 12, 12))
    pages.line(mark, look.colours.dark, 0.5, look.colours.fill)
    if has_mission:
        print_mission(pages, position, side)
    for number, unit in own:
        about = presentation.card(position, unit).subtitle
        about += f"\nCommander: {unit.commander}" if unit.commander else ""
        _print_row(pages, str(number), unit.name, about, _place(position, unit))
    last_seen = position.markers if isinstance(position, View) else []
    markers = [unit for unit in last_seen if unit.side == side.id]
    for unit in markers:
        _print_row(pages, "?", unit.name, "out of sight", f"last seen at {cell_name(unit.cell)}")
    if not own and not markers:
        why = "It has no units left." if reader == REFEREE else "None of its units is in sight."
        pages.paragraph(why, SMALL)


def _print_ground(pages: Pages, position: AnyPosition) -> None:
    """Print the objectives, the places and the house rules."""
    setup = position.setup
    if position.state.objectives:
        pages.heading("Objectives")
    for objective in position.state.objectives:
        holder = setup.name_of(objective.owner) if objective.owner else "nobody"
        about = f"{counted(objective.points, 'point')}, held by {holder}"
        _print_row(pages, "", objective.name or "Objective", about, f"at {cell_name(objective.at)}")
    print_places(pages, setup)
    if changes := list(table_values(house_rules_of(setup))):
        pages.heading("House rules")
    for name, value in changes:
        pages.row([(name, STRONG, 0.5), (value, BODY, 0.5)])
