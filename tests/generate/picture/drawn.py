"""Maps as someone else would draw them. Nothing here uses Defilade's own geometry."""

from itertools import pairwise, product
from math import cos, radians, sin, sqrt
from random import Random

from PIL import Image, ImageDraw, ImageFont

GRASS, WOOD, LAKE = (176, 196, 128), (52, 112, 60), (86, 150, 214)


def centre_of(kind, cell, size, origin):
    """`kind` is a Grid's value, `size` is from centre to centre, and `origin` is the centre of 0,0."""
    x, y = cell
    shift = -0.5 if kind.startswith("even") else 0.5
    if kind.endswith("rows"):
        x, y = x + shift * (y % 2), y * sqrt(3) / 2
    elif kind.endswith("columns"):
        x, y = x * sqrt(3) / 2, y + shift * (x % 2)
    return origin[0] + x * size, origin[1] + y * size


def corners_of(kind, centre, size):
    sides, reach = (4, size / sqrt(2)) if kind == "square" else (6, size / sqrt(3))
    first = 45 if kind == "square" else 30 if kind.endswith("rows") else 0
    angles = (radians(first + 360 * n / sides) for n in range(sides))
    return [(centre[0] + reach * cos(angle), centre[1] + reach * sin(angle)) for angle in angles]


def drawn_map(kind, cells, size, origin, pixels, colours=None, lined=True, fine=2):
    """Cells of grass on white paper, but for those in `colours`, with specks all over."""
    image, random = Image.new("RGB", (pixels[0] * fine, pixels[1] * fine), "white"), Random(1)
    draw, outlines = ImageDraw.Draw(image), []
    for cell in ((x, y) for x in range(cells[0]) for y in range(cells[1])):
        centre = centre_of(kind, cell, size, origin)
        outlines.append([(x * fine - 0.5, y * fine - 0.5) for x, y in corners_of(kind, centre, size)])
        colour = (colours or {}).get(cell, GRASS)
        draw.polygon(outlines[-1], colour)
        for _ in range(6):
            x, y = ((one + random.uniform(-0.3, 0.3) * size) * fine for one in centre)
            radius, shade = size * fine / 16, random.randrange(-24, 12)
            draw.ellipse((x - radius, y - radius, x + radius, y + radius), tuple(n + shade for n in colour))
    for outline in outlines if lined else ():
        draw.line([*outline, outline[0]], (70, 70, 60), max(round(size * fine / 40), 1))
    return image.reduce(fine)


def _curve(points, closed=False):
    """A smooth line near these points, by cutting its corners four times."""
    for _ in range(4):
        pairs = pairwise([*points, points[0]] if closed else points)
        cut = [(a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t) for a, b in pairs for t in (0.25, 0.75)]
        points = cut if closed else [points[0], *cut, points[-1]]
    return points


def painted_map():
    """A scan of a painted map, a little crooked: 25 by 14 hexes in columns, which its scenery ignores."""
    image, random = Image.new("RGB", (2400, 1700), "#f3ecd8"), Random(4)
    draw = ImageDraw.Draw(image)

    def around(x, y, across, down, turn, reach):
        return x + across * reach * cos(turn), y + down * reach * sin(turn)

    def blob(x, y, across, down, colour):
        points = [around(x, y, across, down, radians(30 * n), random.uniform(0.85, 1.2)) for n in range(12)]
        draw.polygon(_curve(points, closed=True), colour)

    draw.rectangle((110, 130, 2290, 1590), "#cfd3a0")
    for x, y, across, down in ((620, 1250, 300, 190), (1900, 440, 280, 200)):
        blob(x, y, across, down, "#d8b884")
        blob(x, y, across / 2, down / 2, "#cfa870")
    for wood in ((520, 470, 270, 200), (1750, 1230, 330, 200), (1020, 1060, 130, 120), (1470, 310, 120, 100)):
        blob(*wood, "#6d9a58")
        for _ in range(wood[2] * wood[3] // 330):
            x, y = around(*wood, random.uniform(0, 7), 0.88 * sqrt(random.random()))
            draw.ellipse((x - 11, y - 11, x + 11, y + 11), random.choice(["#47753f", "#55854a", "#3d6838"]))
    river = [(1200, 132), (1130, 400), (1330, 640), (1240, 1000), (1310, 1300), (1200, 1588)]
    road = [(112, 800), (520, 880), (900, 790), (1270, 850), (1750, 820), (2288, 900)]
    for points, colour, width in ((river, "#6fa8d0", 66), (road, "#8a6a42", 24), (road, "#efe2bd", 14)):
        draw.line(line := _curve(points), colour, width)
        for point in line[4:-4]:
            draw.ellipse([n + way * (width / 2 - 1) for way in (-1, 1) for n in point], colour)
    for x, y in [(1540, 735), (1620, 690), (1620, 930), (690, 735)] * 8:
        x, y = x + random.randint(-38, 20), y + random.randint(-34, 20)
        draw.rectangle((x, y, x + 22, y + 16), "#b5523c", "#502820", 2)
    for cell in product(range(25), range(14)):
        corners = corners_of("odd-columns", centre_of("odd-columns", cell, 97.3, (189, 203)), 97.3)
        draw.line([*corners, corners[0]], "#666a50", 2)
    draw.text((116, 44), "Alder Ford", "#403020", ImageFont.load_default(64))
    return image.rotate(-0.6, Image.Resampling.BICUBIC, fillcolor="#f3ecd8")
