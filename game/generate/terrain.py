"""A whole map, made in the order that the real thing was."""

from game.generate.canvas import TerrainCanvas
from game.generate.progress import Report, no_report, part_of
from game.generate.recipes import Country
from game.generate.relief import cover_heights, shape_land
from game.generate.roads import lay_roads
from game.generate.settlements import Site, build, choose_prizes, scatter_places
from game.generate.vegetation import grow, wall_fields


def make_terrain(canvas: TerrainCanvas, country: Country, gap: int, report: Report = no_report) -> list[Site]:
    """Fill the canvas for sides that start `gap` cells apart, and return the places to fight for."""
    report("Raising the land", 0)
    heights = shape_land(canvas, country)
    report("Siting the towns", 0.15)
    prizes = choose_prizes(canvas, country, heights, gap)
    sites = prizes + scatter_places(canvas, country, prizes)
    lay_roads(canvas, [site.at for site in sites if site.place.road], gap, part_of(report, 0.2, 0.85))
    for site in sites:
        report("Building", 0.85)
        build(canvas, site)
    report("Planting", 0.9)
    wall_fields(canvas, country)
    grow(canvas, country, heights)
    cover_heights(canvas, country)
    return prizes
