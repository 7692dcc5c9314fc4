"""The theme that a map asks for, and the one that its tiles are drawn in."""

from game.board.theme import Theme, theme_named
from game.errors import BadInput
from game.files.tiled.node import Node
from game.files.tiled.parsed_map import ParsedMap
from game.files.tiled.properties import find_property, value_of


def theme_of(owner: Node) -> Theme | None:
    """Return the `theme` property of a map or a tileset. An odd value is ignored, with a warning."""
    entry = find_property("theme", owner)
    if entry is None:
        return None
    try:
        return theme_named(value_of(entry))
    except BadInput:
        entry.warn(f"this is no theme, so it is ignored. Use one of {', '.join(Theme)}.")
        return None


def tiles_theme(parsed: ParsedMap) -> Theme | None:
    """Return the theme of the first tileset that has one, as the bundled ones do."""
    return next(
        filter(None, (theme_of(tileset.node) for _, tileset in parsed.tilesets.of(parsed.root))), None
    )


def map_theme(root: Node, of_tiles: Theme | None) -> Theme:
    """Return the map's own theme, or else that of its tiles."""
    asked = theme_of(root)
    if asked and of_tiles and asked != of_tiles:
        root.warn(
            f"its theme is {asked}, but Tiled shows its tiles as {of_tiles}. Change one to match the other."
        )
    return asked or of_tiles or Theme.TEMPERATE
