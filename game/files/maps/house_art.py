"""The tile of an invented terrain: a rounded patch in its colour and pattern, which joins its neighbours."""

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from game.files.maps.looks import TerrainLook
from game.files.maps.patterns import pattern_mask
from game.files.tiled.geometry import Geometry

_FINE = 96  # pixels across a cell while its outline is worked out
_ROUNDING = 0.16  # of a cell
_SHORE, _RIM = 0.76, 0.83  # how surrounded a point is at the patch's edge, and at the inside of its rim
_WASH, _SOLID = 0.55, 0.72


def house_tile(look: TerrainLook, geometry: Geometry, joins: int, is_wash: bool) -> Image.Image:
    """Return one cell's tile. Bit i of `joins` says that the neighbour at `Grid.steps[i]` has it too."""
    size = geometry.width, geometry.height
    depth, own = (
        np.asarray(one.resize(size, Image.Resampling.BILINEAR)) / 255 for one in _masks(geometry, joins)
    )
    inside, rim = (np.clip((depth - edge) * 40, 0, 1) for edge in (_SHORE, _RIM))
    ink = np.asarray(pattern_mask(look.pattern, size, max(round(min(size) / 3), 6))) / 255 * rim
    ink = np.clip(ink * max(48 / min(size), 1), 0, 1)  # on small tiles its lines are under a pixel
    colour = np.array(look.rgb, np.float64)
    is_dark = colour @ (0.3, 0.59, 0.11) < 120
    inked = colour + (255 - colour) * 0.45 if is_dark else colour * 0.6
    # Paler toward its edge, and a little grainy, like the bundled ground.
    grain = np.random.default_rng(joins).normal(0, 3, depth.shape)
    ground = colour + (grain + 60 * (1 - depth))[..., None]
    pixels = ground + (inked - ground) * ink[..., None]
    pixels = colour * 0.55 + (pixels - colour * 0.55) * rim[..., None]
    alpha = np.maximum(_WASH if is_wash else _SOLID, 0.9 * np.maximum(ink, 1 - rim)) * inside * (own > 0.4)
    return Image.fromarray(np.dstack([pixels, 255 * alpha]).clip(0, 255).astype(np.uint8))


def _masks(geometry: Geometry, joins: int) -> tuple[Image.Image, Image.Image]:
    """Return, over a cell's box, how deep in the patch each point lies, and the cell's own outline."""
    grid, (width, height) = geometry.grid, (geometry.width, geometry.height)
    left, top = geometry.corner(0, 0)

    def drawn(cells: list[tuple[int, int]]) -> Image.Image:
        mask = Image.new("L", (3 * _FINE, 3 * _FINE))
        for x, y in (geometry.corner(*cell) for cell in cells):
            corners = [
                ((x - left + dx) / width + 1, (y - top + dy) / height + 1) for dx, dy in geometry.outline
            ]
            ImageDraw.Draw(mask).polygon([(u * _FINE, v * _FINE) for u, v in corners], fill=255)
        return mask

    joined = [cell for bit, cell in enumerate(grid.neighbours((0, 0))) if joins >> bit & 1]
    patch = drawn([(0, 0), *joined]).filter(ImageFilter.GaussianBlur(_ROUNDING * _FINE))
    box = _FINE, _FINE, 2 * _FINE, 2 * _FINE
    return patch.crop(box), drawn([(0, 0)]).filter(ImageFilter.MaxFilter(3)).crop(box)
