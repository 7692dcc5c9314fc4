"""The colours that Tiled's terrain sets give to tiles."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from game.files.tiled.node import RESAVE, Node


def colour_names(tileset: Node) -> Iterator[str]:
    for wang_set in tileset.within("wangsets", "wangset"):
        yield from (colour.text("name") for colour in wang_set.children("wangcolor"))
    yield from (terrain.text("name") for terrain in tileset.within("terraintypes", "terrain"))


def tile_colours(tileset: Node, tiles: dict[int, Node]) -> dict[int, set[str]]:
    """Return, for each tile, the colour that marks most of it in each set; several where they tie."""
    found: dict[int, set[str]] = defaultdict(set)
    for wang_set in tileset.within("wangsets", "wangset"):
        names = {str(n): colour.text("name") for n, colour in enumerate(wang_set.children("wangcolor"), 1)}
        for tile in wang_set.children("wangtile") if names else ():
            found[tile.whole("tileid", 0)] |= _commonest(tile, "wangid", names, unset="0")
    # Before Tiled 1.5 a tile listed its own corners, counting from 0.
    names = {str(n): kind.text("name") for n, kind in enumerate(tileset.within("terraintypes", "terrain"))}
    for number, tile in tiles.items() if names else ():
        found[number] |= _commonest(tile, "terrain", names, unset="-1")
    return dict(found)


def _commonest(tile: Node, key: str, names: dict[str, str], unset: str) -> set[str]:
    parts = map(str.strip, tile.text(key).split(",", 8))
    marks = Counter(mark for mark in parts if mark not in ("", unset))
    if not marks.keys() <= names.keys():
        tile.warn(f"{key} names a colour that its set lacks, which gives no terrain. {RESAVE}")
        marks = Counter({mark: count for mark, count in marks.items() if mark in names})
    return {names[mark] for mark, count in marks.items() if count == max(marks.values())}
