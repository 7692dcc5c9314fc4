"""Drawing a Tiled map's own art. Nothing here needs a display."""

from game.client.tiled_render.map_image import MapPicture

__all__ = ["MapPicture"]
