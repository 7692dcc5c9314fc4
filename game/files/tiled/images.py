"""The images that a map names, and their sizes."""

import struct
import warnings
from io import BytesIO
from typing import BinaryIO

from game.files.base.disk import is_file
from game.files.tiled.art import Image
from game.files.tiled.bare_images import PNG
from game.files.tiled.layer_data import decode_base64
from game.files.tiled.node import Node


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
    """Return an image's size, from its file if possible, which may be newer than the tileset."""
    if node is None or (image := read_image(node)) is None:
        return None
    if size := real_size(image):
        return size
    declared = node.whole("width", 0, 0), node.whole("height", 0, 0)
    return declared if all(declared) else None


def real_size(image: Image) -> tuple[int, int] | None:
    """Return the size that the image itself gives, or None if it cannot be read."""
    if is_missing(image):
        return None
    try:
        with image.path.open("rb") if image.content is None else BytesIO(image.content) as file:
            header = file.read(24)
            if len(header) == 24 and header.startswith(PNG):  # spares most maps a slow import
                width, height = struct.unpack_from(">II", header, 16)
                return width, height
            return _size_by_pillow(file, image)
    except OSError:
        return None


def _size_by_pillow(file: BinaryIO, image: Image) -> tuple[int, int] | None:
    import PIL.Image  # slow to import, and a PNG does not need it

    try:
        with warnings.catch_warnings(action="ignore"), PIL.Image.open(file) as opened:
            return opened.size
    except PIL.Image.DecompressionBombError:
        return None
    except (OSError, ValueError, NotImplementedError):
        return _size_by_pygame(image)


def _size_by_pygame(image: Image) -> tuple[int, int] | None:
    """Return the size of an image in a format that Pillow lacks, chiefly SVG, by decoding it."""
    import pygame  # slow to import

    try:
        return pygame.image.load(image.path if image.content is None else BytesIO(image.content)).size
    except (pygame.error, MemoryError):
        return None
