"""What the mouse and the keys do to any map or picture."""

SLIP = 6  # layout units that the mouse may move in a click
_NOTCH, _MOST_NOTCHES = 2**0.25, 4
ZOOM_KEYS = {"+": _NOTCH**2, "-": _NOTCH**-2}


def wheel_zoom(notches: float) -> float:
    """Return how much a turn of the wheel enlarges."""
    return float(_NOTCH ** max(min(notches, _MOST_NOTCHES), -_MOST_NOTCHES))
