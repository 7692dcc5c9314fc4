"""Pages to draw on, measured in points from the top left. Text is only ever drawn, never read as markup."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO

import pygame
from PIL import Image
from pygame import FRect
from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from game.bundle import VERSION
from game.client.export.pdf.lettering import draw_line, embedded, width_of
from game.client.ui.font_fallback import JOINERS
from game.client.ui.shapes import Point
from game.client.ui.style import BOLD, INK, REGULAR, WHITE, Colour, TextStyle

rl_config.useA85 = 0  # pictures spelt out in ASCII are larger, and slow to write

INCH = 72
MARGIN = INCH / 2
GREY, FAINT, TINT = (98, 98, 98), (190, 188, 182), (245, 242, 233)
BODY, STRONG, SMALL = TextStyle(10, INK), TextStyle(10, INK, BOLD), TextStyle(8.5, GREY)
HEADING, TITLE = TextStyle(15, INK, BOLD), TextStyle(28, INK, BOLD)


def _plain(text: str) -> str:
    return "".join(letter if letter.isprintable() or letter in JOINERS else " " for letter in text)


def _unit_rgb(colour: Colour) -> tuple[float, float, float]:
    return colour[0] / 255, colour[1] / 255, colour[2] / 255


def _fitting(text: str, style: TextStyle, width: float) -> int:
    """Return how many letters fit; at least one."""
    if len(text) < 200 and width_of(text, style) <= width:
        return len(text)
    for count, letter in enumerate(text):
        if (width := width - width_of(letter, style)) < 0:
            return max(count, 1)
    return len(text)


def shortened(text: str, style: TextStyle, width: float) -> str:
    if width_of(text := _plain(text), style) <= width:
        return text
    return text[: _fitting(text, style, width - width_of("…", style))].rstrip() + "…"


def wrapped(text: str, style: TextStyle, width: float, max_lines: int | None = None) -> list[str]:
    lines = []
    for paragraph in text.strip().splitlines():
        rest = " ".join(_plain(paragraph).split())
        while (fits := _fitting(rest, style, width)) < len(rest):
            end = space if (space := rest.rfind(" ", 0, fits + 1)) > 0 else fits
            lines.append(rest[:end])
            rest = rest[end:].lstrip()
        lines.append(rest)
    if max_lines is not None and len(lines) > max_lines:
        lines[max_lines - 1 :] = [shortened(f"{lines[max_lines - 1]} {lines[max_lines]}…", style, width)]
    return lines


def leading(style: TextStyle) -> float:
    return style.size * 1.25


class Pages:
    """A PDF being written. `y` is how far down the page has been filled."""

    def __init__(self, paper: Point, title: str) -> None:
        self.paper, self.title, self.y = paper, title, 0.0
        self.size: Point = paper
        self._file, self._begun = BytesIO(), False
        self._canvas = Canvas(self._file, initialFontName=embedded(REGULAR))  # type: ignore[arg-type]
        self._canvas.setTitle(_plain(title))
        self._canvas.setAuthor("")  # reportlab would say "anonymous"
        self._canvas.setSubject("A print-and-play kit")
        self._canvas.setCreator(f"Defilade {VERSION}")
        self._canvas.setViewerPreference("PrintScaling", "None")

    @property
    def body(self) -> FRect:
        return FRect((0, 0), self.size).inflate(-2 * MARGIN - 12, -2 * MARGIN - 12)

    def new_page(self, bookmark: str = "", size: Point | None = None) -> None:
        """Begin a page. One of a given `size` is left bare; any other gets a footer."""
        if self._begun:
            self._canvas.showPage()
        self._begun, self.size = True, size or self.paper
        self._canvas.setPageSize((self.size[0], self.size[1]))
        body, number = self.body, str(self._canvas.getPageNumber())
        self.y = body.top
        if bookmark:
            self._canvas.bookmarkPage(number)
            self._canvas.addOutlineEntry(bookmark, number)
        if size is None:
            self.text(self.title, body.left, body.bottom + 8, SMALL, max_width=body.width - 60)
            self.text(number, body.right, body.bottom + 8, SMALL, 1)

    def make_room(self, height: float) -> None:
        if self.y + height > self.body.bottom and self.y > self.body.top:
            self.new_page()

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def heading(self, text: str, note: str = "", keep: float = 60, indent: float = 0) -> None:
        """Write a heading, which stays with the next `keep` points of the page."""
        self.y += 14 if self.y > self.body.top else 0
        self.make_room(24 + keep)
        taken = self.text(note, self.body.right, self.y + 6, SMALL, 1)
        room = self.body.width - indent - taken - 12
        self.text(text, self.body.left + indent, self.y, HEADING, max_width=room)
        self.line([(self.body.left, self.y + 20), (self.body.right, self.y + 20)], INK, 0.8)
        self.y += 26

    def paragraph(self, text: str, style: TextStyle = BODY) -> None:
        for line in wrapped(text, style, self.body.width):
            self.make_room(leading(style))
            self.text(line, self.body.left, self.y, style)
            self.y += leading(style)
        self.y += 6

    def row(self, cells: Sequence[tuple[str, TextStyle, float]], min_height: float = 0) -> float:
        """Write a row of a table, from each cell's text, style and share of the width, and return its top."""
        left, width = self.body.left, self.body.width
        columns = [wrapped(text, style, share * width - 8, 12) for text, style, share in cells]
        heights = [len(lines) * leading(cell[1]) for lines, cell in zip(columns, cells, strict=True)]
        self.make_room(height := max(min_height, max(heights) + 5))
        top, self.y = self.y, self.y + height
        for lines, tall, (_, style, share) in zip(columns, heights, cells, strict=True):
            self.lines(lines, left, top + (height - tall) / 2, style)
            left += share * width
        self.line([(self.body.left, self.y), (self.body.right, self.y)], FAINT, 0.4)
        return top

    def lines(self, lines: Sequence[str], x: float, top: float, style: TextStyle, align: float = 0) -> None:
        for number, line in enumerate(lines):
            self.text(line, x, top + number * leading(style), style, align)

    def text(
        self,
        text: str,
        x: float,
        top: float,
        style: TextStyle,
        align: float = 0,
        max_width: float = 1e6,
        halo: float = 0,
    ) -> float:
        """Write a line and return its width.

        `align` runs from 0 for left to 1 for right. `halo` is the opacity of a white backing.
        """
        text = shortened(text, style, max_width)
        width, baseline = width_of(text, style), self.size[1] - top - style.size * 0.95
        if halo:
            backing = FRect(x - align * width - 1.5, top + 0.5, width + 3, style.size * 1.15)
            self.box(backing, WHITE, alpha=halo, radius=2)
        self._canvas.setFillColorRGB(*_unit_rgb(style.colour), alpha=1)
        draw_line(self._canvas, text, x - align * width, baseline, style)
        return width

    def upright_text(self, text: str, x: float, y: float, style: TextStyle) -> None:
        """Write a line that reads upwards, centred on a point."""
        self._canvas.saveState()
        self._canvas.translate(x, self.size[1] - y)
        self._canvas.rotate(90)
        self.text(text, 0, self.size[1] - style.size * 0.6, style, 0.5)
        self._canvas.restoreState()

    def line(self, points: Sequence[Point], colour: Colour, width: float, fill: Colour | None = None) -> None:
        path = self._canvas.beginPath()
        for number, (x, y) in enumerate(points):
            (path.lineTo if number else path.moveTo)(x, self.size[1] - y)
        if len(points) > 2:
            path.close()
        self._inks(fill, colour, width)
        self._canvas.drawPath(path, fill=fill is not None)

    def dashes(self, segments: Sequence[tuple[Point, Point]], colour: Colour, width: float) -> None:
        """Draw dashed lines on white ones, so that they show on any ground."""
        lines = [(a[0], self.size[1] - a[1], b[0], self.size[1] - b[1]) for a, b in segments]
        self._canvas.saveState()
        self._inks(None, WHITE, width * 1.7)
        self._canvas.lines(lines)
        self._inks(None, colour, width)
        self._canvas.setDash([width * 3, width * 1.5])
        self._canvas.lines(lines)
        self._canvas.restoreState()

    def box(
        self,
        rect: FRect,
        fill: Colour | None,
        edge: Colour | None = None,
        width: float = 0.5,
        radius: float = 0,
        alpha: float = 1,
    ) -> None:
        self._inks(fill, edge, width, alpha)
        self._canvas.roundRect(*self._placed(rect), radius, stroke=edge is not None, fill=fill is not None)

    def _inks(self, fill: Colour | None, edge: Colour | None, width: float, alpha: float = 1) -> None:
        self._canvas.setFillColorRGB(*_unit_rgb(fill or WHITE), alpha=alpha)
        self._canvas.setStrokeColorRGB(*_unit_rgb(edge or INK))
        self._canvas.setLineWidth(width)

    def _placed(self, rect: FRect) -> tuple[float, float, float, float]:
        return rect.left, self.size[1] - rect.bottom, rect.width, rect.height

    def picture(self, surface: pygame.Surface, rect: FRect) -> None:
        """Draw a surface, on white where it is see-through."""
        flat = pygame.Surface(surface.size)
        flat.fill(WHITE)
        flat.blit(surface)
        image = Image.frombytes("RGB", flat.size, pygame.image.tobytes(flat, "RGB"))
        image.save(file := BytesIO(), "JPEG", quality=90, subsampling=0)
        self._canvas.setFillAlpha(1)
        self._canvas.drawImage(ImageReader(BytesIO(file.getvalue())), *self._placed(rect))

    @contextmanager
    def within(self, rect: FRect) -> Iterator[None]:
        self._canvas.saveState()
        path = self._canvas.beginPath()
        path.rect(*self._placed(rect))
        self._canvas.clipPath(path, stroke=0)
        yield
        self._canvas.restoreState()
