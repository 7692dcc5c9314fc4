"""A whole map, made in the order that the real thing was."""

from game.generate.canvas import TerrainCanvas
from game.generate.recipes import Country
from game.generate.relief import cover_heights, shape_land
from game.generate.roads import lay_roads
from game.generate.settlements import Site, build, choose_prizes, scatter_places
from game.generate.vegetation import grow, wall_fields


def make_ground(plot: TerrainCanvas, country: Country, gap: int) -> list[Site]:
    """Fill the plot for sides that start `gap` cells apart, and returns the places to fight for."""
    heights = shape_land(plot, country)
    prizes = choose_prizes(plot, country, heights, gap)
    sites = prizes + scatter_places(plot, country, prizes)
    lay_roads(plot, [site.at for site in sites if site.place.road], gap)
    for site in sites:
        build(plot, site)
    wall_fields(plot, country)
    grow(plot, country, heights)
    cover_heights(plot, country)
    return prizes
