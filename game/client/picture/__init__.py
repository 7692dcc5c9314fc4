"""Drawing a Tiled map's own art. Nothing here needs a display."""

from game.client.picture.picture import MapPicture

__all__ = ["MapPicture"]
