"""Each terrain's colour and pattern: for its tag on a picture, and for drawing one that is invented."""

import zlib
from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from game.board.terrain import Stack, Terrain


class TerrainLook(NamedTuple):
    colour: str  # as "#e4572e"
    pattern: str

    @property
    def rgb(self) -> tuple[int, int, int]:
        red, green, blue = bytes.fromhex(self.colour[1:])
        return red, green, blue


Looks = Mapping[str, TerrainLook]
NO_LOOKS: Looks = MappingProxyType({})

_LOOKS = {
    "grass": TerrainLook("#e9f0cf", "plain"),
    "road": TerrainLook("#ffd966", "dashes"),
    "scrub": TerrainLook("#c3dc5a", "tufts"),
    "hills": TerrainLook("#f0a24c", "arcs"),
    "mountain": TerrainLook("#b98358", "peaks"),
    "rough": TerrainLook("#cdbb95", "dots"),
    "rubble": TerrainLook("#b9b2b2", "crosses"),
    "wall": TerrainLook("#ece7e0", "bricks"),
    "fort": TerrainLook("#c08df0", "pluses"),
    "mine": TerrainLook("#62dccb", "diamonds"),
    "forest": TerrainLook("#3fbf62", "rings"),
    "town": TerrainLook("#f58b77", "squares"),
    "building": TerrainLook("#f7a6d0", "grid"),
    "industry": TerrainLook("#94a3c7", "bars"),
    "water": TerrainLook("#4fb0ff", "waves"),
    "impassable": TerrainLook("#f04848", "hatch"),
}
_SPARE_COLOURS = "#ff66d9", "#66ffe0", "#fff04d", "#9d8cff", "#ff9640", "#a6ff66"


def usual_look(name: str) -> TerrainLook:
    """Return a terrain's look if nobody chose one. An invented one is striped, in a colour from its name."""
    spare = _SPARE_COLOURS[zlib.crc32(name.encode()) % len(_SPARE_COLOURS)]
    return _LOOKS.get(name) or TerrainLook(spare, "stripes")


def house_looks(table: Mapping[str, Terrain], chosen_only: bool = False) -> Looks:
    """Return the look of each terrain that is given one, and unless `chosen_only` of each invented one."""
    return {
        name: TerrainLook(row.colour or usual_look(name).colour, row.pattern or usual_look(name).pattern)
        for name, row in table.items()
        if row.colour or row.pattern or not (chosen_only or name in _LOOKS)
    }


def looks_in(stack: Stack, house: Looks) -> tuple[TerrainLook, ...]:
    """Return the look of each layer of a stack. Grass that only has a level has none."""
    names = () if stack.terrain == ("grass",) and stack.level else stack.terrain
    return tuple(house.get(name) or usual_look(name) for name in names)
