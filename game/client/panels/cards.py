"""A unit's card, and a cell's terrain stack. Each draws downward in a column and returns where it ended."""

from collections.abc import Sequence

from pygame import FRect

from game.board.grid import Cell, cell_name
from game.client.map.map_view import counter_of, side_colours
from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea
from game.engine.position import AnyPosition
from game.engine.state import Unit
from game.engine.wording import counted
from game.plugin.display import CardRow, DataSheet
from game.plugin.ruleset import counter_for, rules_of, terrain_effects
from game.rulekit.condition_text import sides_text
from game.rulekit.victory import objective_name

NAME_WIDTH = 84
_ROW_NAME, _SHEET_NAME = style.TextStyle(14, style.DIM), style.TextStyle(12, style.INK)


def draw_heading(canvas: Canvas, column: FRect, top: float, text: str, aside: str = "") -> float:
    canvas.box(FRect(column.left, top, column.width, 1), style.RULE)
    taken = canvas.text(aside, column.right, top + 15, style.SMALL, "right") if aside else 0
    canvas.text(text, column.left, top + 15, style.STRONG, max_width=column.width - taken - 8)
    return top + 28


def draw_rows(canvas: Canvas, column: FRect, top: float, rows: Sequence[CardRow], draw: bool = True) -> float:
    """Draw a card's rows, each detail beside its value if there is room, and else under it."""
    left, width = column.left + NAME_WIDTH, column.width - NAME_WIDTH
    for row in rows:
        name_top = top
        if canvas.width(row.name, _ROW_NAME) > NAME_WIDTH - 6:  # it gets a line to itself
            top += 18
        taken = canvas.width(row.value, style.STRONG) + 8 if row.value else 0
        beside = not taken or taken + canvas.width(row.detail, style.SMALL) <= width
        value_lines = canvas.lines(row.value, width, style.STRONG)
        detail_top = top + 2 if beside else top + len(value_lines) * style.STRONG.leading - 1
        detail_left = left + taken if beside else left
        detail_width = column.right - detail_left + 1
        if draw:
            canvas.text(row.name, column.left, name_top + 10, _ROW_NAME, max_width=column.width)
            canvas.paragraph(row.value, left, top, width, style.STRONG)
            canvas.paragraph(row.detail, detail_left, detail_top, detail_width, style.SMALL)
        top = max(top + 21, detail_top + canvas.height(row.detail, detail_width, style.SMALL) + 2)
    return top


def draw_card(
    canvas: Canvas, column: FRect, top: float, view: AnyPosition, unit: Unit, is_placed: bool = True
) -> float:
    rules = rules_of(view.setup)
    card = rules.presentation.card(view, unit)
    ink = style.HEADING.coloured(side_colours(view.setup, unit.side).text)
    canvas.picture(counter_of(view, unit, round(56 * canvas.scale)), (column.left + 28, top + 30))
    badges = counter_for(view, unit).badges
    meanings = "\n".join(f"{badge.text}: {badge.meaning}" for badge in badges).replace("★", "Star")
    canvas.add(HitArea(FRect(column.left, top, 66, 60), tip=meanings))
    left, width = column.left + NAME_WIDTH, column.width - NAME_WIDTH
    bottom = canvas.paragraph(unit.name, left, top + 2, width, ink)
    where = f"at {cell_name(unit.at)}" if unit.at and is_placed else None
    if unit.aboard:
        where = f"with {view.units[unit.aboard].name}"
    subtitle = " · ".join(filter(None, (card.subtitle, where, unit.commander and f"under {unit.commander}")))
    bottom = canvas.paragraph(subtitle, left, bottom, width, style.SMALL)
    top = draw_rows(canvas, column, max(bottom + 6, top + 68), card.rows) + 8
    return _draw_sheet(canvas, column, top, card.sheet) if card.sheet else top


def _draw_sheet(canvas: Canvas, column: FRect, top: float, sheet: DataSheet) -> float:
    """Draw a data sheet on paper, with the column that applies picked out."""
    paper = FRect(column.left - 4, top, column.width + 8, 20 * len(sheet.lines) + 8)
    canvas.box(paper, style.PAPER, 4)
    count, figure = len(sheet.lines[0][1]), style.TextStyle(12, style.INK, style.BOLD)
    width = (paper.width - 52) / count
    for line, (name, _) in enumerate(sheet.lines):
        canvas.text(name, paper.left + 6, top + 14 + 20 * line, _SHEET_NAME, max_width=42)
    for place in range(count):
        box = FRect(paper.left + 48 + place * width, top + 3, width, paper.height - 6)
        canvas.box(box, style.GOLD if place == sheet.crossed else None, 0, style.DIM)
        ink = figure.coloured(style.FAINT) if place < sheet.crossed else figure
        for line, (_, values) in enumerate(sheet.lines):
            canvas.text(values[place], box.centerx, top + 14 + 20 * line, ink, "centre")
        if place < sheet.crossed:
            canvas.line((box.topleft, box.bottomright), style.DANGER)
            canvas.line((box.topright, box.bottomleft), style.DANGER)
    return paper.bottom + 10


def terrain_rows(view: AnyPosition, cell: Cell) -> list[CardRow]:
    """Return a row for each layer of a cell's stack, and for any objective or place there."""
    presentation = rules_of(view.setup).presentation
    rows = terrain_effects(view, cell)
    for objective in view.state.objectives:
        if objective.at == cell:
            holder = view.setup.name_of(objective.owner) if objective.owner else "nobody"
            name = f"{objective_name(objective)}, " if objective.name else ""
            worth = counted(presentation.objective_worth(view, objective), "point")
            rows.append(CardRow("objective", worth, f"{name}held by {holder}"))
    for place in view.setup.script.places_at(cell):
        leaving = f"an exit for {sides_text(view.setup, place.exit)}" if place.exit else ""
        deploying = (
            f"a deployment place for {sides_text(view.setup, place.deploy)}"
            if place.deploy and not view.round
            else ""
        )
        rows.append(CardRow("place", place.name, "; ".join(filter(None, (leaving, deploying)))))
    return rows


def draw_terrain(canvas: Canvas, column: FRect, top: float, view: AnyPosition, cell: Cell) -> float:
    elevation = f"elevation {view.land[cell].elevation}"
    top = draw_heading(canvas, column, top, f"Cell {cell_name(cell)}", elevation)
    return draw_rows(canvas, column, top, terrain_rows(view, cell)) + 6
