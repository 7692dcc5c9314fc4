"""The theme that a map asks for, and the one that its tiles are drawn in."""

from game.board.theme import Theme, theme_named
from game.errors import BadInput
from game.files.tiled.node import Node
from game.files.tiled.parsed_map import ParsedMap
from game.files.tiled.properties import find_property, value_of

_BUNDLED_NAMES = "Defilade square", "Defilade hex-pointy", "Defilade hex-flat"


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
    for _, tileset in parsed.tilesets.of(parsed.root):
        if theme := theme_of(tileset.node):
            return theme
        if tileset.node.text("name") in _BUNDLED_NAMES:  # a copy from 0.1.0, which had no themes
            return Theme.TEMPERATE
    return None


def map_theme(root: Node, of_tiles: Theme | None) -> Theme:
    """Return the map's own theme, or else that of its tiles."""
    asked = theme_of(root)
    if asked and of_tiles and asked != of_tiles:
        root.warn(
            f"its theme is {asked}, but Tiled shows its tiles as {of_tiles}. Change one to match the other."
        )
    return asked or of_tiles or Theme.TEMPERATE
