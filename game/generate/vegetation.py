"""What covers the ground that nobody has built on: woods, scrub, rocks and field walls."""

import numpy as np

from game.generate.canvas import Field, TerrainCanvas, ranked
from game.generate.recipes import Country


def grow(canvas: TerrainCanvas, country: Country, heights: Field) -> None:
    for growth in country.growth:
        affinity = np.zeros(canvas.shape)
        if growth.likes == "heights":
            affinity = heights
        elif growth.likes != "anywhere":
            affinity = canvas.nearness(canvas.terrain["water" if growth.likes == "water" else "forest"], 2)
        patches = canvas.noise(growth.patch * 1.3) + 0.35 * canvas.noise(growth.patch / 2)
        density = canvas.evened(patches) + affinity / 2
        if canvas.length > 12 * growth.patch:  # a large map has wooded parts and open ones
            density += 0.8 * canvas.noise(growth.patch * 4)
        free = canvas.bare() & (canvas.levels < (2 if country.summit == "mountain" else 3))
        canvas.terrain[growth.terrain] |= free & (ranked(density * free) >= 1 - growth.share)


def wall_fields(canvas: TerrainCanvas, country: Country) -> None:
    """Lay straight lengths of wall, some with a corner, that keep apart from each other."""
    random, grid = canvas.random, canvas.grid
    steps = grid.steps if grid.is_hex else grid.steps[::2]
    for _ in range(round(country.walls * canvas.levels.size / 100 * 1.5)):
        q, r = grid.axial(random.randrange(canvas.blank.width), random.randrange(canvas.blank.height))
        heading, corner, wall = random.randrange(len(steps)), random.randint(2, 4), []
        for length in range(random.randint(3, 5)):
            cell = grid.from_axial(q, r)
            if not canvas.is_bare(cell) or canvas.is_beside("wall", cell):
                break
            wall.append(cell)
            dq, dr = steps[heading - 1 if length >= corner else heading]
            q, r = q + dq, r + dr
        for cell in wall if len(wall) >= 3 else ():
            canvas.put("wall", cell)
