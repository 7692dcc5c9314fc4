"""The images that a map names, and their sizes, without decoding them."""

import struct
from contextlib import suppress

from game.files.tiled.art import Image
from game.files.tiled.documents import is_file
from game.files.tiled.encodings import decode_base64
from game.files.tiled.node import Node

_PNG = b"\x89PNG\r\n\x1a\n"


def read_image(node: Node | None) -> Image | None:
    if node is None:
        return None
    if node.text("source"):
        return Image(node.path("source"), node.colour("trans"))
    if data := node.child("data"):
        return Image(node.file or node.folder, node.colour("trans"), decode_base64(data))
    return None


def is_missing(image: Image) -> bool:
    return image.content is None and not is_file(image.path)


def image_size(node: Node | None) -> tuple[int, int] | None:
    """An image's size. Its file is believed first, since it may have grown after the tileset was saved."""
    if node is None or (image := read_image(node)) is None:
        return None
    declared = node.whole("width", 0, 0), node.whole("height", 0, 0)
    return png_size(image) or (declared if all(declared) else None)


def png_size(image: Image) -> tuple[int, int] | None:
    """The size in a PNG's header, or None for any other image."""
    header = image.content or b""
    if not header and is_file(image.path):
        with suppress(OSError), image.path.open("rb") as file:
            header = file.read(24)
    if len(header) < 24 or not header.startswith(_PNG):
        return None
    width, height = struct.unpack_from(">II", header, 16)
    return width, height
