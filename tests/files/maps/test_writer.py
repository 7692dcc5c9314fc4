"""A written map reads back as the board that it was made from."""

from random import Random

import pytest

from assets.sketches.build import SKETCHES, map_from
from game.board.board import Board
from game.board.grid import Grid
from game.board.terrain import Stack, common_terrain
from game.errors import BadInput
from game.files.maps.text_map import board_from_sketch
from game.files.maps.tilesets import tileset_path
from game.files.maps.writer import map_tree
from game.files.tiled import read_map, read_tree
from tests.kit import write_map

INVENTED = [f"lava {number}" for number in range(40)]
NAMES = [*common_terrain(), *INVENTED]


def random_board(grid, origin, names, levels):
    luck = Random(7)
    board = Board.blank(grid, 13, 11, origin)
    return board.edited(
        {cell: Stack.of(luck.sample(names, luck.randint(0, 5)), luck.choice(levels)) for cell in board}
    )


@pytest.mark.parametrize("grid", Grid)
@pytest.mark.parametrize("origin", [(0, 0), (-5, -3), (3, 18)])
def test_a_map_reads_back_as_its_board(grid, origin, tmp_path):
    board = random_board(grid, origin, [*common_terrain(), "lava 1"], [None] * 6 + list(range(-1, 7)))
    write_map(board, tmp_path / "map.tmx", {"rules": "squads"})
    read = read_map(tmp_path / "map.tmx", NAMES)
    assert read.board.same_terrain(board)
    assert read.properties == {"rules": "squads"}
    assert not read.warnings


@pytest.mark.parametrize("grid", Grid)
def test_any_number_of_odd_levels_and_invented_terrains_fit_in_64_layers(grid):
    board = random_board(grid, (-4, -3), NAMES, range(-100, 101))
    root = map_tree(board, tileset_path(grid).name)
    assert len(root.findall("layer")) + len(root.findall("objectgroup")) <= 64
    assert read_tree(root, tileset_path(grid).parent, NAMES).board.same_terrain(board)


@pytest.mark.parametrize(("origin", "infinite"), [((0, 0), "0"), ((0, -1), "1")])
def test_only_a_board_that_begins_elsewhere_is_infinite(origin, infinite):
    root = map_tree(Board.blank(Grid.SQUARE, 1, 1, origin), "square.tsx")
    assert root.get("infinite") == infinite
    assert len(root.findall("layer/data/chunk")) == int(infinite)


@pytest.mark.parametrize("sketch", SKETCHES, ids=lambda path: path.stem)
def test_each_bundled_map_is_up_to_date_with_its_sketch_and_the_art(sketch):
    path, content = map_from(sketch)
    assert path.read_bytes() == content


def test_a_sketch_gives_stacks_and_levels():
    board = board_from_sketch(Grid.SQUARE, ". FM=\n 3 Lf-1", {"L": "lava"})
    assert [board[cell] for cell in board] == [
        Stack(("grass",)),
        Stack(("fort", "mountain", "road")),
        Stack(("grass",), 3),
        Stack(("forest", "lava"), -1),
    ]


@pytest.mark.parametrize(("cells", "cause"), [(". q", '"q"'), (". .\n.", "Row 1")])
def test_a_faulty_sketch_is_refused(cells, cause):
    with pytest.raises(BadInput, match=cause):
        board_from_sketch(Grid.SQUARE, cells)
