"""Reading a picture the right way up, within limits."""

import warnings
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps, UnidentifiedImageError

from game.errors import BadInput
from game.files.base.disk import cannot_read, is_file, read_bytes

MOST_MEGABYTES, MOST_PIXELS, MOST_PIXELS_ACROSS, LEAST_PIXELS_ACROSS = 256, 2**27, 30_000, 16
_FORMATS = "PNG", "JPEG", "WEBP"
_PLAIN_MODES = "RGB", "RGBA", "L", "LA", "P", "1"
_ORIENTATION = 0x0112  # in EXIF
_LIMITS = (
    f"The limits are {MOST_PIXELS // 10**6} million pixels, and {MOST_PIXELS_ACROSS:,} across. Scale it down."
)


class MapPhoto(NamedTuple):
    """A picture of a map, upright and in RGB, with white behind whatever was see-through."""

    path: Path
    image: Image.Image
    format: str  # as Pillow names it
    is_plain: bool  # whether the file itself looks just so in Tiled and in the window
    has_notes: bool  # such as where it was taken


def read_picture(path: Path) -> MapPhoto:
    """Return the picture in a file. Raises BadInput, and for one that is too large before decoding it."""
    if not is_file(path):
        read_bytes(path)  # which says what is there instead
    try:
        if path.stat().st_size > MOST_MEGABYTES << 20:
            raise BadInput(f"This picture is over the limit of {MOST_MEGABYTES} MB. Save it as a JPEG.", path)
        with warnings.catch_warnings(action="ignore"), path.open("rb") as file:
            return _decoded(path, Image.open(file, formats=_FORMATS))
    except Image.DecompressionBombError:
        raise BadInput(f"This picture is too large. {_LIMITS}", path) from None
    except UnidentifiedImageError:
        raise BadInput("This is not a PNG, JPEG or WebP picture. Save it as one of those.", path) from None
    except PermissionError as error:
        raise cannot_read(path, error) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise BadInput(
            "This picture is damaged or cut short. Scan, save or download it again.", path
        ) from None


def _decoded(path: Path, opened: Image.Image) -> MapPhoto:
    width, height = opened.size
    if width * height > MOST_PIXELS or max(width, height) > MOST_PIXELS_ACROSS:
        raise BadInput(f"At {width:,} by {height:,} pixels this picture is too large. {_LIMITS}", path)
    if min(width, height) < LEAST_PIXELS_ACROSS:
        cause = f"At {width} by {height} pixels this picture is too small to play on."
        raise BadInput(f"{cause} It needs {LEAST_PIXELS_ACROSS} each way.", path)
    opened.load()
    kind = "JPEG" if opened.format == "MPO" else str(opened.format)  # as a phone's may be
    notes = opened.getexif()
    is_plain = kind != "WEBP" and opened.mode in _PLAIN_MODES and notes.get(_ORIENTATION, 1) == 1
    has_notes = bool(notes) or "xmp" in opened.info
    ImageOps.exif_transpose(opened, in_place=True)
    return MapPhoto(path, _in_rgb(opened), kind, is_plain, has_notes)


def _in_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # sixteen bits of grey, which converting would only clip
        image = image.convert("I").point(lambda value: value / 257)
    elif image.has_transparency_data:
        paper, image = Image.new("RGB", image.size, "white"), image.convert("RGBA")
        paper.paste(image, mask=image)
        return paper
    return image if image.mode == "RGB" else image.convert("RGB")
