"""Each side's briefing and mission, the places, and the referee's list of events."""

from typing import Any

from game.board.grid import cell_name
from game.client.export.pdf.pages import BODY, FAINT, SMALL, STRONG, Pages
from game.engine.position import AnyPosition
from game.engine.script import Place
from game.engine.setup import Setup, Side
from game.engine.wording import capitalised
from game.referee.event_text import event_status, summary
from game.rulekit.condition_text import sides_text
from game.rulekit.mission import mission_of

_KINDS = {"win": "Win", "lose": "Lose", "draw": "Draw", "points": "Points", "end": "Otherwise"}
_MOST_CELLS_LISTED = 9


def print_prose(pages: Pages, text: str) -> None:
    # A single line break is only where the file's line ended.
    for paragraph in filter(str.strip, text.split("\n\n")):
        pages.paragraph(" ".join(paragraph.split()), BODY._replace(size=11))


def print_mission(pages: Pages, position: AnyPosition, side: Side) -> None:
    """Print a side's own briefing, and how it wins and loses."""

    def print_row(kind: str, text: str, progress: str | None) -> None:
        so_far = [(progress or "", SMALL, 0.16)] if position.round else []
        pages.row([(kind, STRONG, 0.12), (text, BODY, 0.72 if so_far else 0.88), *so_far])

    lines = mission_of(position, side.id)
    print_prose(pages, side.briefing)
    for line in (line for line in lines if line.kind != "end"):
        print_row(_KINDS[line.kind], line.text, line.progress)
    usual = [line for line in lines if line.kind == "end"]
    score = next((line.progress for line in usual if line.progress), None)
    kind = _KINDS["end"] if len(usual) < len(lines) else "Victory"
    print_row(kind, " ".join(line.text for line in usual), score)
    pages.y += 8


def exit_note(setup: Setup[Any, Any], place: Place) -> str:
    return f"exit for {sides_text(setup, place.exit)}" if place.exit else ""


def print_places(pages: Pages, setup: Setup[Any, Any]) -> None:
    if setup.script.places:
        has_exits = any(place.exit for place in setup.script.places)
        pages.heading("Places", "A unit that ends a move on its exit leaves the board." if has_exits else "")
    for place in setup.script.places:
        where = f"the whole {place.edge} edge" if place.edge else " · ".join(map(cell_name, place.cells))
        if len(place.cells) > _MOST_CELLS_LISTED and not place.edge:
            where = f"{len(place.cells)} cells, outlined on the map"
        name = capitalised(place.name)
        pages.row([(name, STRONG, 0.27), (exit_note(setup, place), SMALL, 0.28), (where, SMALL, 0.45)])


def print_events(pages: Pages, position: AnyPosition) -> None:
    setup, happened = position.setup, position.state.story.happened
    pages.new_page("Events")
    note = "Each happens once, in this order, at the next pause in play."
    pages.heading("Events: for the referee alone", note)
    for event in setup.script.events:
        status = event_status(event, happened) or "unknown to the sides"
        pages.make_room(60)
        pages.y += 4
        taken = pages.text(status, pages.body.right, pages.y + 1, SMALL, 1)
        pages.text(event.id, pages.body.left, pages.y, STRONG, max_width=pages.body.width - taken - 12)
        pages.y += 14
        pages.paragraph(summary(position, event))
        pages.line([(pages.body.left, pages.y), (pages.body.right, pages.y)], FAINT, 0.4)
