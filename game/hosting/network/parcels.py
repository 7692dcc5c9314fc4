"""Map art and counter pictures, which travel in pieces and are known by their content."""

from dataclasses import dataclass
from typing import Any
from weakref import WeakValueDictionary

from game.engine.setup import Setup
from game.files.maps.art_cache import digest_of
from game.files.maps.art_file import encode_art
from game.files.saves.map_art import map_to_draw
from game.hosting.network.limits import PIECE_BYTES
from game.hosting.network.protocol import Label, Piece


@dataclass(frozen=True)
class Parcel:
    label: Label
    content: bytes

    def piece(self, start: int) -> Piece:
        return Piece(self.content[start : start + PIECE_BYTES])


_in_use: WeakValueDictionary[Label, Parcel] = WeakValueDictionary()  # so that tables on one map share its art


def parcel_of(content: bytes) -> Parcel:
    label = Label(digest_of(content), len(content))
    return _in_use.setdefault(label, Parcel(label, content))


def map_parcel(setup: Setup[Any, Any]) -> Parcel | None:
    """Return a battle's map art, or None if the bundled art shows it. Raises BadInput."""
    drawn = map_to_draw(setup)
    return parcel_of(encode_art(drawn)) if drawn and drawn.art.layers else None
