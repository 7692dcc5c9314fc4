"""What covers the ground that nobody has built on: woods, scrub, rocks and field walls."""

import numpy as np

from game.generate.canvas import Field, TerrainCanvas, ranked
from game.generate.recipes import Country


def grow(plot: TerrainCanvas, country: Country, heights: Field) -> None:
    for growth in country.growth:
        liking = np.zeros(plot.shape)
        if growth.likes == "heights":
            liking = heights
        elif growth.likes != "anywhere":
            liking = plot.nearness(plot.terrain["water" if growth.likes == "water" else "forest"], 2)
        vigour = (
            plot.evened(plot.noise(growth.patch * 1.3) + 0.35 * plot.noise(growth.patch / 2)) + liking / 2
        )
        if plot.length > 12 * growth.patch:  # a large map has wooded parts and open ones
            vigour += 0.8 * plot.noise(growth.patch * 4)
        free = plot.bare() & (plot.levels < (2 if country.summit == "mountain" else 3))
        plot.terrain[growth.terrain] |= free & (ranked(vigour * free) >= 1 - growth.share)


def wall_fields(plot: TerrainCanvas, country: Country) -> None:
    """Straight lengths, some with a corner, that keep apart from each other."""
    random, grid = plot.random, plot.grid
    steps = grid.steps if grid.is_hex else grid.steps[::2]
    for _ in range(round(country.walls * plot.levels.size / 100 * 1.5)):
        q, r = grid.axial(random.randrange(plot.blank.width), random.randrange(plot.blank.height))
        heading, corner, wall = random.randrange(len(steps)), random.randint(2, 4), []
        for length in range(random.randint(3, 5)):
            cell = grid.from_axial(q, r)
            if not plot.is_bare(cell) or any(plot.has("wall", near) for near in plot.blank.neighbours(cell)):
                break
            wall.append(cell)
            dq, dr = steps[heading - (length >= corner)]
            q, r = q + dq, r + dr
        for cell in wall * (len(wall) >= 3):
            plot.put("wall", cell)
