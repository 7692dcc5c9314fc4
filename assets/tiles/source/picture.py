"""One tile's picture, built up from washes of colour and from shapes drawn as SVG."""

from collections.abc import Iterable
from io import BytesIO

import numpy as np
import pygame
from numpy.typing import NDArray

from .frame import Field, Frame, heading

# Opaque art overlaps the next hex by this much, so that no seam opens when tiles are scaled down.
BLEED = 6


class Picture:
    """A tile being drawn. Later marks cover earlier ones."""

    def __init__(self, frame: Frame, bleeds: bool = False) -> None:
        self.frame, self.ink, self._bleed = frame, frame.ink, BLEED if bleeds else 0
        self._colour = np.zeros((frame.height, frame.width, 3))  # multiplied by alpha
        self._alpha: Field = np.zeros((frame.height, frame.width))
        self._shapes: list[str] = []

    def wash(self, colour: str, strength: Field) -> None:
        self._flush()
        self._cover(np.array(pygame.Color(colour)[:3], float), np.clip(strength, 0, 1))

    def polygon(
        self, points: Iterable[complex], fill: str, edge: str = "none", width: float = 1, opacity: float = 1
    ) -> None:
        self._shapes.append(f'<polygon points="{_listed(points)}" {_style(fill, edge, width, opacity)}/>')

    def line(
        self, points: Iterable[complex], colour: str, width: float, opacity: float = 1, cap: str = "round"
    ) -> None:
        style = _style("none", colour, width, opacity)
        self._shapes.append(f'<polyline points="{_listed(points)}" {style} stroke-linecap="{cap}"/>')

    def disc(
        self, at: complex, radius: float, fill: str, edge: str = "none", width: float = 1, opacity: float = 1
    ) -> None:
        place = f'cx="{at.real:.2f}" cy="{at.imag:.2f}" r="{radius:.2f}"'
        self._shapes.append(f"<circle {place} {_style(fill, edge, width, opacity)}/>")

    def pixels(self) -> NDArray[np.uint8]:
        """Return the finished tile as rows of RGBA, cut to its cell."""
        self._flush()
        alpha = np.rint(255 * self._alpha * (self.frame.inside > -self._bleed))
        colour = self._colour / np.maximum(self._alpha, 1e-9)[..., None]
        return np.dstack([np.rint(colour), alpha]).astype(np.uint8)

    def _cover(self, colour: Field, alpha: Field) -> None:
        self._colour = colour * alpha[..., None] + self._colour * (1 - alpha[..., None])
        self._alpha = alpha + self._alpha * (1 - alpha)

    def _flush(self) -> None:
        if not self._shapes:
            return
        width, height = self.frame.width, self.frame.height
        text = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
            f'<g transform="translate({width / 2},{height / 2})">{"".join(self._shapes)}</g></svg>'
        )
        self._shapes.clear()
        image = pygame.image.load(BytesIO(text.encode()), "tile.svg")
        drawn = np.frombuffer(pygame.image.tobytes(image, "RGBA"), np.uint8).reshape(height, width, 4)
        self._cover(drawn[..., :3].astype(float), drawn[..., 3] / 255)


def _listed(points: Iterable[complex]) -> str:
    return " ".join(f"{point.real:.2f},{point.imag:.2f}" for point in points)


def _style(fill: str, edge: str, width: float, opacity: float) -> str:
    return (
        f'fill="{fill}" stroke="{edge}" stroke-width="{width:.2f}" stroke-linejoin="round" '
        f'opacity="{opacity:.2f}"'
    )


def moved(points: Iterable[complex], by: complex) -> list[complex]:
    return [point + by for point in points]


def oval(at: complex, length: float, breadth: float, along: complex = 1) -> list[complex]:
    """Return the outline of an ellipse whose length lies `along` a unit step."""
    rim = (heading(degrees) for degrees in range(0, 360, 20))
    return [at + along * complex(point.real * length, point.imag * breadth) / 2 for point in rim]


def box(at: complex, length: float, breadth: float, along: complex = 1) -> list[complex]:
    """Return the corners of a rectangle whose length lies `along` a unit step."""
    return [
        at + along * complex(x * length, y * breadth) / 2 for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))
    ]
