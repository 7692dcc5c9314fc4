"""For every pair of cells, the overlays, the ruler and the legality of fire tell the same story."""

import dataclasses
from itertools import permutations
from random import Random

import pytest
from msgspec.structs import replace

from game.board.grid import Grid
from game.client.overlays.overlays import CoverOverlay, KnownEnemy, SightOverlay, ThreatOverlay
from game.client.overlays.ruler import Ruler
from game.engine.decisions import Refusal
from game.plugin.analysis import CoverModel
from game.plugin.registry import rule_set
from game.plugin.sight_text import cover_in_words, sight_verdict
from tests.kit import land, random_board, scenario, stack, start_of, unit


def finished(overlay):
    while not overlay.done:
        overlay.advance()
    return {layer.name: set(overlay.land.board.cells_where(layer.cells)) for layer in overlay.regions()}


def may_fire(position, start, end):
    firer, target = replace(position.units["a"], at=start), replace(position.units["x"], at=end)
    try:
        position.setup.rules.analysis.odds(position.with_units([firer, target]), firer, target, ())
    except Refusal:
        return False
    return True


def duel(grid):
    """Pistols, since the board is longer than their range."""
    ground = random_board(Random(grid.value), grid, (12, 4), (-3, -2)).edited(
        {(0, 0): stack("grass"), (1, 0): stack("grass")}
    )
    units = [
        unit(name, side, at, squad="2 grunts, Cloth, pistol")
        for name, side, at in (("a", "blue", (0, 0)), ("x", "red", (1, 0)))
    ]
    return start_of(scenario("squads", units, on=ground))


@pytest.mark.parametrize("grid", Grid)
def test_overlays_ruler_and_fire_agree(grid):
    position = duel(grid)
    land, rules = position.land, position.setup.rules
    bands = tuple(rules.analysis.ranges(position, position.units["a"]))
    shaded = {
        cell: finished(SightOverlay(land, cell, []))
        | finished(CoverOverlay(land, rules, [KnownEnemy(cell, bands)]))
        | finished(ThreatOverlay(land, rules, [KnownEnemy(cell, bands)]))
        for cell in land.board
    }
    met = set()
    for start, end in permutations(land.board, 2):
        line = Ruler(start, end).line(position)
        layers = {name for name, cells in shaded[start].items() if end in cells}
        assert ("Out of sight" in layers, "Grazed" in layers) == (
            sight_verdict(line) == "blocked",
            sight_verdict(line) == "grazed",
        )
        assert ("Seen and in range" in layers) == may_fire(position, start, end)
        assert bool(layers & {"Seen", "Seen and in range"}) == line.visible
        if line.visible:
            assert ("Cover" in layers) == (cover_in_words(rules, line) == "The target has cover.")
        met |= layers
    assert met >= {"Out of sight", "Grazed", "Cover", "Seen", "Seen and in range"}


def test_cover_from_only_some():
    units = [
        unit(name, side, at, squad="2 grunts, Cloth, SMG")
        for name, side, at in (("a", "blue", (5, 5)), ("x", "red", (0, 0)))
    ]
    position = start_of(scenario("squads", units, {(1, 0): "forest"}))
    overlay = CoverOverlay(
        position.land, position.setup.rules, [KnownEnemy((0, 0), ()), KnownEnemy((2, 6), ())]
    )
    assert (2, 2) in finished(overlay)["Cover from only some"]
    assert overlay.caption((2, 2)) == "2,2 is seen by 2 known enemies, and has cover from 1 of them."


def test_a_cover_rule_that_reads_the_whole_line():
    def behind_a_wall(land, line):
        return any(land[crossed.cell].cover for crossed in line.crossed)

    rules = rule_set("squads")
    analysis = dataclasses.replace(rules.analysis, cover=CoverModel(behind_a_wall, is_local=False))
    rules = dataclasses.replace(rules, analysis=analysis)
    overlay = CoverOverlay(land({(2, 0): "wall"}, size=(6, 1)), rules, [KnownEnemy((0, 0), ())])
    assert finished(overlay)["Cover"] == {(3, 0), (4, 0), (5, 0)}
