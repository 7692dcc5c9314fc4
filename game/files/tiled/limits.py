"""How much a map may hold, and the refusals that name each limit."""

from game.board.board import MOST_CELLS_ACROSS
from game.files.tiled.node import Node

MOST_LAYERS = 64

# No real map comes near these. They bound the time and memory that a small, odd file can take.
MOST_ELEMENTS = 300_000
DEEPEST = 100
MOST_TILES = 500_000
MOST_SHAPE_TESTS = 200_000_000
LARGEST_TILE = 8192
FARTHEST_OFFSET = 1_000_000  # pixels
FARTHEST_CELL = 100_000

TOO_MANY_LAYERS = f"The map has more than the limit of {MOST_LAYERS} layers. Merge or delete some."
TOO_MANY_ELEMENTS = f"The file holds more than the limit of {MOST_ELEMENTS:,} items. Delete some objects."
TOO_DEEP = f"The file is nested beyond the limit of {DEEPEST} levels. Use fewer groups within groups."


def check_size(node: Node, width: int, height: int) -> None:
    if max(width, height) > MOST_CELLS_ACROSS:
        cause = f"{width} by {height} cells is over the limit of {MOST_CELLS_ACROSS} by {MOST_CELLS_ACROSS}."
        raise node.fault(f"{cause} Crop the map in Tiled, or erase what lies far from the rest.")


class SizeBudget:
    """A limit on a total, to which many parts of a map add."""

    def __init__(self, amount: int, refusal: str) -> None:
        self._left, self._refusal = amount, refusal

    def spend(self, amount: int, node: Node) -> None:
        self._left -= amount
        if self._left < 0:
            raise node.fault(self._refusal)
