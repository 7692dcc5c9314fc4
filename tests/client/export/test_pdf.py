"""The print-and-play kit, read back with another PDF library."""

import math
import re
from datetime import UTC, datetime
from io import BytesIO

import pytest
from pypdf import PdfReader

from game.board.grid import Grid
from game.bundle import MAPS
from game.cli import main
from game.client.export.pdf import PAPERS, kit_bytes
from game.client.export.pdf.pages import BODY, Pages
from game.client.ui.font_fallback import face_for
from game.client.ui.style import REGULAR
from game.client.ui.text import render_text
from game.errors import BadInput
from game.files.locate import bundled_scenarios
from game.files.scenario.reader import read_scenario
from tests import kit
from tests.files.scenario.test_export import RULES, THEIR_MAPS, theirs

PAIR = [kit.unit("a", "blue", (0, 0)), kit.unit("b", "red", (1, 0))]


def read(position, paper="a4"):
    return PdfReader(BytesIO(kit_bytes(position, paper)))


def words(pdf):
    return " ".join(" ".join(page.extract_text() for page in pdf.pages).split())


def cell_labels(page):
    """Where each cell's coordinates are printed. Those of equal length are equally wide."""
    found, place = {}, None
    for operands, operator in page.get_contents().operations:
        if operator == b"Tm":
            place = float(operands[4]), float(operands[5])
        elif operator == b"Tj":
            text = operands[0].decode("latin-1") if isinstance(operands[0], bytes) else operands[0]
            if match := re.fullmatch(r"(\d+),(\d+)", text):
                found[int(match[1]), int(match[2])] = place
    return found


def check_cells(pdf, board):
    sheets = [cell_labels(page) for page in pdf.pages if re.search(r"Map [A-Z]\d", page.extract_text())]
    assert set().union(*sheets) == set(board)
    for places in sheets:
        for cell, place in places.items():
            for near in set(board.neighbours(cell)) & places.keys():
                diagonal = not board.grid.is_hex and cell[0] != near[0] and cell[1] != near[1]
                assert math.dist(place, places[near]) == pytest.approx(72 * 2 ** (diagonal / 2), abs=0.1)
    return len(sheets)


@pytest.mark.parametrize(
    ("grid", "paper", "size"),
    [
        (Grid.SQUARE, "letter", [612, 792]),
        (Grid.EVEN_ROWS, "a4", [595, 842]),
        (Grid.ODD_COLUMNS, "letter", [612, 792]),
    ],
)
def test_every_cell_is_printed_an_inch_from_its_neighbours(grid, paper, size):
    pair = [kit.unit("a", "blue", (10, 10)), kit.unit("b", "red", (11, 10))]
    made = kit.scenario("honor", pair, on=kit.board(size=(12, 9), grid=grid, origin=(10, 10)))
    pdf = read(kit.start_of(made), paper)
    assert check_cells(pdf, made.setup.board) == 2
    assert all(sorted(round(float(n)) for n in page.mediabox[2:]) == size for page in pdf.pages)
    assert "join to A1" in words(pdf)


def test_squat_hexes_on_someone_elses_map_are_printed_regular(tmp_path):
    start = theirs(tmp_path, THEIR_MAPS["hex"])
    assert check_cells(read(start), start.setup.board) == 1


@pytest.mark.parametrize("rules", RULES)
def test_each_unit_has_its_card_and_each_terrain_its_line(rules):
    start = kit.start_of(kit.random_scenario(rules, 0, house_rules={"terrain": {"lava": {"closed": True}}}))
    text = words(read(start))
    for unit in start.units.values():
        card = start.setup.rules.presentation.card(start, unit)
        assert text.count(unit.name) >= 4, (
            "in the set-up, on its card with its counter, and among the counters"
        )
        assert all(row.value in text for row in card.rows)
        assert all(" ".join(values) in text for _, values in (card.sheet.lines if card.sheet else ()))
    assert all(name in text for name in start.tables.terrain)


def test_what_users_write_stays_text_in_embedded_fonts():
    name, briefing = "<b>Ж&amp;(é)\\", '<img src="x"/> ' + "long " * 2000 + "\0 the end"
    units = [PAIR[0] | {"name": name}, PAIR[1] | {"name": "W" * 500}]
    pdf = read(kit.start_of(kit.scenario("honor", units, size=(3, 2), title="<para>", briefing=briefing)))
    assert all(part in words(pdf) for part in (name, '<img src="x"/>', "<para>", "the end"))
    fonts = [font.get_object() for page in pdf.pages for font in page["/Resources"]["/Font"].values()]
    assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts)


def test_a_map_of_too_many_pages_is_refused():
    with pytest.raises(BadInput, match="962 pages, over the limit of 100"):  # 37 of 7 cells by 26 of 10
        kit_bytes(kit.start_of(kit.scenario("honor", PAIR, size=(256, 256))), "a4")


def test_the_command_prints_a_bare_map_and_refuses_flags_that_do_not_apply(tmp_path):
    line = ["render", str(MAPS / "first-battle.tmx"), "-o", str(tmp_path / "kit.pdf")]
    assert main([*line, "--bare"]) == 2
    assert not (tmp_path / "kit.pdf").exists()
    assert main([*line, "--paper", "Letter"]) == 0
    text = words(PdfReader(tmp_path / "kit.pdf"))
    assert "Terrain chart" in text
    assert "Counters" not in text


def test_the_kit_has_its_title_and_todays_date_and_no_made_up_author():
    position = kit.start_of(read_scenario(bundled_scenarios()["iron-pass"]))
    before = datetime.now(UTC).replace(microsecond=0)
    about = PdfReader(BytesIO(kit_bytes(position))).metadata
    assert (about.title, about.author) == ("The Iron Pass", "")
    assert before <= about.creation_date <= datetime.now(UTC)


@pytest.mark.parametrize("name", ["שועל", "ذئب"])
def test_a_script_that_the_bundled_fonts_lack_is_printed_as_the_window_draws_it(name):
    if face_for(name, REGULAR) == REGULAR:
        pytest.skip("No font on this machine has that script.")
    pages = Pages(PAPERS["a4"], "")
    pages.new_page(size=PAPERS["a4"])
    pages.text(f"1 {name}", 50, 50, BODY)
    (page,) = PdfReader(BytesIO(pages.finish())).pages
    (letters,) = page.images
    assert page.extract_text().strip() == "1"
    assert letters.image.width == render_text(name, REGULAR, 60, BODY.colour).width
