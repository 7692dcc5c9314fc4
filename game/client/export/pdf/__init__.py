"""A print-and-play kit, as a PDF. Needs no display."""

from game.engine.position import AnyPosition
from game.errors import BadInput, did_you_mean

PAPERS = {"a4": (595.276, 841.89), "letter": (612.0, 792.0)}  # in points


def kit_bytes(position: AnyPosition, paper: str = "a4") -> bytes:
    """Return the printed kit as a PDF. Raises BadInput if the map would take too many pages."""
    if paper.casefold() not in PAPERS:
        raise BadInput(f'There is no paper "{paper}". {did_you_mean(paper, PAPERS)}')
    from game.client.export.pdf.document import print_kit  # reportlab is slow to import

    return print_kit(position, PAPERS[paper.casefold()])
