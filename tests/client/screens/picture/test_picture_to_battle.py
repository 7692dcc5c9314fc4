"""From a dropped picture to a battle, with the mouse."""

import shutil
from collections import Counter
from io import BytesIO

import pygame
import pytest
from pypdf import PdfReader

from game.board.terrain import Stack, common_terrain
from game.cli import main
from game.client.export.pdf import kit_bytes
from game.client.export.png import board_image
from game.client.screens.picture.screen import FitScreen
from game.client.screens.referee.screen import RefereeScreen
from game.engine.position import Position
from game.files.maps.art_file import encode_art, read_art_file
from game.files.saves.format import read_save
from game.files.saves.map_art import art_warnings, map_to_draw
from game.files.scenario.reader import read_scenario
from game.files.tiled import read_map
from game.generate.picture.reader import read_picture
from game.hosting.referee_seat import RefereeSeat
from game.plugin.registry import rule_set_names
from tests.client.driver import Driver
from tests.client.screens.referee.hands import Referee
from tests.generate.picture.drawn import LAKE, WOOD, centre_of, drawn_map

KIND, SIZE, ORIGIN = "even-columns", 44.6, (80, 96)
WOODS, POND = [(3, 1), (4, 1), (4, 2), (9, 6), (10, 6)], [(6, 4), (7, 4)]
FOREST, NEXT = Stack(("forest",)), "Next: tag the terrain"


def fitting(folder):
    colours = dict.fromkeys(WOODS, WOOD) | dict.fromkeys(POND, LAKE)
    drawn_map(KIND, (14, 9), SIZE, ORIGIN, (670, 530), colours).save(folder / "old-mill.png")
    return Referee(lambda app: FitScreen(app, read_picture(folder / "old-mill.png")))


def drop(hands, path):
    hands.post(pygame.DROPFILE, file=str(path))
    hands.settle()


@pytest.fixture
def hands(tmp_path):
    hands = fitting(tmp_path)
    hands.press(NEXT)
    return hands


def tags(board):
    return {cell: board[cell] for cell in board if board[cell] != Stack()}


def tagged(hands):
    return tags(hands.editor.position.land.board)


def shown(hands, cell):
    hands.point((0, 0))
    hands.settle()
    place = pygame.Rect(0, 0, 24, 24).move_to(center=hands.at(cell))
    return pygame.image.tobytes(hands.app.surface.subsurface(place), "RGB")


def test_a_grid_is_fitted_by_dragging_two_marks(tmp_path):
    hands = fitting(tmp_path)
    hands.presses(
        "Fit=It has none", "Grid=Squares", "Fit=It has a printed grid", "Grid=Squares", "Grid=In columns"
    )
    view, panel = hands.screen.view, hands.screen.panel
    for mark, cell in enumerate([(2, 0), (12, 8)]):
        Driver.drag(
            hands,
            view.to_screen(panel.fitting.marks[mark]),
            view.to_screen(centre_of(KIND, cell, SIZE, ORIGIN)),
        )
    hands.fill("Columns apart", "10")
    assert panel.fitting.lattice.cell == pytest.approx((SIZE, SIZE), abs=0.15)
    x, y = panel.fitting.marks[1]
    hands.press("Nudge 2 up")
    hands.key("right")
    assert panel.fitting.marks[1] == pytest.approx((x + 0.5, y - 0.5))
    hands.fill("Turn", "40")
    assert "at most 10 degrees" in hands.toast


@pytest.mark.parametrize("notches", [0, 2])
def test_the_picture_and_its_grid_grow_with_the_window(tmp_path, notches):
    hands = fitting(tmp_path)
    view = hands.screen.view
    hands.point(view.window.center)
    hands.post(pygame.MOUSEWHEEL, x=0, y=notches)
    hands.settle()
    zoom, hands.app.desktop.window.size = view.zoom, (2560, 1440)
    hands.point((0, 0))
    assert view.zoom == pytest.approx(2 * zoom, rel=0.05)


def test_a_picture_with_no_grid_takes_a_number_of_cells_across(tmp_path):
    pygame.image.save(pygame.Surface((900, 600)), tmp_path / "moor.jpg")
    hands = Referee.at_blank()
    drop(hands, tmp_path / "moor.jpg")
    hands.fill("Cells across", "15")
    hands.presses("Rules=Squads", "Right +", NEXT)
    board = hands.editor.setup.board
    assert (board.width, board.height, hands.editor.setup.rules.name) == (14, 10, "squads")


def test_a_damaged_picture_or_a_full_folder_leaves_the_screen_as_it_was(tmp_path):
    hands = fitting(tmp_path)
    screen = hands.screen
    (tmp_path / "cut.png").write_bytes((tmp_path / "old-mill.png").read_bytes()[:999])
    drop(hands, tmp_path / "cut.png")
    assert "cut short" in hands.app.front.text
    hands.key("return")
    (tmp_path / "map.tmx").write_text("mine")
    hands.fill("Folder", str(tmp_path))
    hands.press(NEXT)
    assert "there already" in hands.app.front.text
    assert (hands.screen, (tmp_path / "map.tmx").read_text()) == (screen, "mine")


def test_the_menu_offers_a_picture_in_two_places(hands, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    hands.presses("Menu", "Main menu", "Referee", "A picture…", "old-mill.png")
    assert isinstance(hands.screen, FitScreen)
    hands.presses("Main menu", "Your own map…", "Open a picture…", "old-mill.png")
    assert hands.screen.folder == tmp_path / "old-mill-2"


def test_line_fill_and_elevation_are_each_one_step(hands):
    hands.presses("Shape=Line", "wall")
    hands.drag((2, 0), (7, 7), (2, 8))
    wall = {(2, y): Stack(("wall",)) for y in range(9)}
    assert tagged(hands) == wall
    hands.presses("Shape=Fill", "elevation", "Level +")
    hands.click_on((0, 0))
    assert tagged(hands) == wall | {(x, y): Stack(level=2) for x in (0, 1) for y in range(9)}
    hands.key("ctrl+z")
    assert tagged(hands) == wall


def test_a_fill_goes_round_a_unit_that_could_not_stand_in_it(hands):
    hands.presses("Tab=Units", "+ Battalion")
    hands.click_on((5, 5))
    hands.presses("Tab=Ground", "Shape=Fill", "impassable")
    hands.click_on((0, 0))
    assert (len(tagged(hands)), (5, 5) in tagged(hands)) == (14 * 9 - 1, False)
    assert "could not stand at 5,5" in hands.toast


def test_tags_show_only_while_they_are_switched_on(hands):
    bare = shown(hands, (0, 4))
    hands.click_on((0, 4))
    assert shown(hands, (0, 4)) != bare
    hands.press("Tags")
    assert shown(hands, (0, 4)) == bare


def test_tag_similar_proposes_and_can_be_cancelled_accepted_and_undone(hands):
    hands.press("Tag similar")
    assert "as examples" in hands.toast
    hands.click_on(WOODS[0])
    hands.press("water")
    hands.click_on(POND[0])
    examples = tagged(hands)
    hands.presses("Tag similar", "Cancel", "Tag similar", "water")
    assert (tagged(hands), hands.screen.map.tags.proposed) == (examples, dict.fromkeys(WOODS[1:], FOREST))
    hands.press("Accept")
    assert tagged(hands) == examples | dict.fromkeys(WOODS, FOREST)
    hands.presses("Undo", "Tag similar", "Undo")
    assert (tagged(hands), hands.screen.map.tags.proposed) == ({WOODS[0]: FOREST}, {})


@pytest.mark.parametrize("rules", rule_set_names())
def test_even_forces_start_a_battle_and_leave_a_folder_that_plays(tmp_path, rules):
    hands = fitting(tmp_path)
    hands.presses(f"Rules={rules.capitalize()}", NEXT)
    hands.click_on(WOODS[0])
    hands.presses("Next: add units", "Even forces", "Start the battle")
    assert hands.editor.begun
    saved = read_scenario((tmp_path / "old-mill").rename(tmp_path / "sent") / "scenario.toml")
    assert (saved.setup.title, saved.setup.rules.name, saved.setup.map_file.name) == (
        "Old mill",
        rules,
        "map.tmx",
    )
    assert (tags(saved.setup.board), art_warnings(saved.setup)) == ({WOODS[0]: FOREST}, ())


def test_even_forces_fight_for_dry_ground(hands):
    hands.presses("Shape=Line", "water")
    for x in (6, 7):
        hands.drag((x, 0), (x, 8))
    hands.presses("Next: add units", "Even forces")
    assert [one.at[0] in (5, 8) for one in hands.editor.position.state.objectives] == [True] * 3


def test_saving_again_and_again_keeps_the_picture_and_one_layer_of_tags(hands, tmp_path):
    path = tmp_path / "old-mill" / "map.tmx"
    art = pygame.image.tobytes(board_image(hands.editor.position, bare=True), "RGB")
    for clicks in (["Brush=Paint"], ["hills"], ["Tab=Units", "Even forces", "Tab=Ground", "clear"], ["town"]):
        hands.presses(*clicks)
        hands.click_on((6, 0))
        hands.key("ctrl+s")
        assert hands.dialog is None
        assert tags(read_map(path, common_terrain()).board) == tagged(hands)
        assert pygame.image.tobytes(board_image(hands.editor.position, bare=True), "RGB") == art
    assert sorted(one.name for one in path.parent.iterdir()) == [
        "map-tags.png",
        "map.tmx",
        "picture.png",
        "scenario.toml",
    ]
    assert path.read_text().count("<layer") == 1


def test_an_imported_board_with_negative_cells_keeps_its_size_when_tagged(tmp_path):
    pygame.image.save(pygame.Surface((600, 400)), tmp_path / "moor.png")
    flags = ["--grid", "hex", "--cell", "40.5", "--origin", "130,120", "-o", str(tmp_path)]
    assert main(["import", str(tmp_path / "moor.png"), *flags]) == 0
    hands = Referee(lambda app: RefereeScreen(app, RefereeSeat.open(tmp_path / "scenario.toml")))
    hands.press("Tab=Ground")
    hands.click_on((-2, -3))
    hands.key("ctrl+s")
    hands.key("return")
    hands.press("Replace")
    setup = read_scenario(tmp_path / "scenario.toml").setup
    assert setup.board.same_cells(hands.editor.setup.board)
    assert (tags(setup.board), map_to_draw(setup).art.is_picture) == ({(-2, -3): FOREST}, True)


def test_a_copy_elsewhere_takes_the_picture_along(hands, tmp_path):
    hands.click_on(WOODS[0])
    hands.presses("Tab=Units", "Even forces", "Menu", "Save as a map and scenario…")
    hands.answer(tmp_path / "copy" / "mill.toml")
    shutil.rmtree(tmp_path / "old-mill")
    setup = read_scenario(tmp_path / "copy" / "mill.toml").setup
    assert (tags(setup.board), map_to_draw(setup).art.is_picture) == ({WOODS[0]: FOREST}, True)


def test_in_play_in_a_save_over_the_network_and_on_paper(hands, tmp_path):
    bare = shown(hands, WOODS[0])
    hands.click_on(WOODS[0])
    hands.presses("Tab=Units", "Even forces", "Start the battle")
    assert shown(hands, WOODS[0]) == bare
    hands.presses("Menu", "Play on without the referee")
    if "I am ready" in hands.labels:
        hands.press("I am ready")
    bare = shown(hands, WOODS[0])
    hands.press("Tags")
    assert shown(hands, WOODS[0]) != bare

    battle = read_save(next((tmp_path / "home" / "saves").glob("*.defilade"))).battle
    position = Position(battle.setup, battle.state)
    assert (tags(position.land.board), art_warnings(battle.setup)) == ({WOODS[0]: FOREST}, ())
    (sent := tmp_path / "sent.art").write_bytes(encode_art(map_to_draw(battle.setup)))
    assert read_art_file(sent).art.is_picture
    pages = [page.extract_text() for page in PdfReader(BytesIO(kit_bytes(position, "a4"))).pages]
    assert any("3,1\nforest" in page for page in pages)


def test_ground_that_changes_in_battle_shows_with_the_tags_off(hands):
    hands.presses("Tab=Units", "Even forces", "Start the battle")
    bare = shown(hands, (7, 0))
    hands.presses("Tab=Ground", "rubble")
    hands.click_on((7, 0))
    hands.press("Back to the battle")
    assert not hands.screen.map.tags.is_on
    assert shown(hands, (7, 0)) != bare


def test_harmful_ground_shows_with_the_tags_off(hands):
    bare = shown(hands, (7, 0))
    hands.presses("Invent a terrain…", "From=Minefield", "Invent it")
    hands.click_on((7, 0))
    hands.press("Tab=Units")
    assert not hands.screen.map.tags.is_on
    assert shown(hands, (7, 0)) != bare


@pytest.mark.parametrize("rules", rule_set_names())
def test_even_forces_serve_three_sides(tmp_path, rules):
    hands = fitting(tmp_path)
    hands.presses(f"Rules={rules.capitalize()}", NEXT, "Tab=Sides", "+ Side", "Tab=Units", "Even forces")
    counts = Counter(unit.side for unit in hands.editor.position.units.values())
    assert len(counts) == 3 and len(set(counts.values())) == 1
    hands.press("Start the battle")
    assert hands.editor.begun
    assert len(read_scenario(tmp_path / "old-mill" / "scenario.toml").start.units) == counts.total()
