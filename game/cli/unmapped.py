"""What `defilade check` says a legend could still give terrain to."""

from typing import Any, NamedTuple

from game.cli.output import print_table
from game.cli.streams import print_lines
from game.engine.setup import Setup
from game.files.tiled.survey import Survey

_MOST_ROWS = 12  # of names, and again of tiles


class Unmapped(NamedTuple):
    key: str
    kind: str
    uses: int
    guess: str | None


def unmapped_in(setup: Setup[Any, Any]) -> list[Unmapped]:
    """Return the names and then the tiles that have no terrain, each commonest first."""
    if setup.map_file is None or (survey := Survey(setup.map_file)).has_bundled_tiles:
        return []  # the bundled tiles with no terrain are only outlines
    known = setup.tables.terrain
    unnamed = survey.read(known, setup.legend).unnamed
    return [Unmapped(one.key, one.kind, one.uses, survey.guess(one, known)) for one in unnamed]


def print_unmapped(unmapped: list[Unmapped]) -> None:
    if not unmapped:
        return
    names, tiles = ([one for one in unmapped if (one.kind == "tile") == wanted] for wanted in (False, True))
    shown = names[:_MOST_ROWS] + tiles[:_MOST_ROWS]
    rows = [(f'"{one.key}"', one.kind, f"{one.uses:,}", one.guess or "") for one in shown]
    print_lines("")
    title = "A scenario's [legend] could give terrain to these, which have none:"
    print_table(("Key", "Is a", "Uses", "Guess"), rows, title)
    if more := len(unmapped) - len(shown):
        print_lines(f"There are {more:,} more, which --json lists.")
