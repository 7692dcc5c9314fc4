"""The pictures that a scenario gives its units' counters. Each is kept as a small PNG."""

import hashlib
import warnings
from collections.abc import Mapping, Sequence
from io import BytesIO
from pathlib import Path

from game.engine.setup import Picture
from game.errors import BadInput, FieldError, KeyPath
from game.files.base.disk import read_bytes
from game.files.base.toml_reader import resolve_relative

MOST_MEGABYTES, MOST_PIXELS_ACROSS, MOST_PICTURES = 8, 4096, 100
KEPT_PIXELS_ACROSS = 128
_FORMATS = "PNG", "JPEG", "GIF", "WEBP", "BMP"


def read_pictures(scenario: Path, files: Sequence[str]) -> dict[str, Picture]:
    """Return the pictures by key, given the file that each unit names, if it does. Raises FieldError."""
    read: dict[str, Picture] = {}
    for number, file in enumerate(files):
        if file and file not in read:
            place = "units", number, "picture"
            if len(read) == MOST_PICTURES:
                raise FieldError(place, f"A scenario has at most {MOST_PICTURES} different pictures.")
            path = resolve_relative(scenario, file, "*.png", "picture", place)
            read[file] = Picture(_small_png(path, file, place), file)
    # A key goes wherever its unit does, so it must not tell the file's name.
    return {hashlib.sha256(one.png + one.file.encode()).hexdigest()[:12]: one for one in read.values()}


def picture_key(pictures: Mapping[str, Picture], file: str, place: KeyPath) -> str:
    for key, picture in pictures.items():
        if picture.file == file:
            return key
    raise FieldError(place, f'The picture "{file}" has not been read. Name it in the scenario\'s file.')


def _small_png(path: Path, name: str, place: KeyPath) -> bytes:
    from PIL import Image, ImageOps  # slow to import, and few scenarios have pictures

    too_large = f'The picture "{name}" is over {MOST_PIXELS_ACROSS} pixels wide or high. Scale it down.'
    if path.stat().st_size > MOST_MEGABYTES << 20:
        raise FieldError(place, f'The picture "{name}" is over the limit of {MOST_MEGABYTES} MB.')
    try:
        with warnings.catch_warnings(action="ignore"):
            opened = Image.open(BytesIO(read_bytes(path)), formats=_FORMATS)
            if max(opened.size) > MOST_PIXELS_ACROSS:
                raise FieldError(place, too_large)
            image = ImageOps.exif_transpose(opened).convert("RGBA")
    except Image.DecompressionBombError:
        raise FieldError(place, too_large) from None
    except BadInput as error:
        raise FieldError(place, f'The picture "{name}" cannot be read. {error.cause}') from None
    except (OSError, ValueError, SyntaxError):
        cause = f'The picture "{name}" is damaged, or is not a PNG, JPEG, GIF, WebP or BMP file.'
        raise FieldError(place, cause) from None
    image.thumbnail((KEPT_PIXELS_ACROSS, KEPT_PIXELS_ACROSS))
    image.info.clear()  # such as where a photograph was taken
    image.save(png := BytesIO(), "PNG")
    return png.getvalue()


def check_kept(picture: Picture) -> None:
    """Raise ValueError if a picture from a save is not a small PNG."""
    from PIL import Image  # slow to import

    file = BytesIO(picture.png)
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(file, formats=["PNG"]) as image:
            if max(image.size) > KEPT_PIXELS_ACROSS:
                raise ValueError("a unit's picture is too large")
            image.load()
    except (OSError, SyntaxError, Image.DecompressionBombError):
        raise ValueError("a unit's picture cannot be read") from None
