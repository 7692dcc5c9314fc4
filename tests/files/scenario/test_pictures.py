"""A unit's own picture, from its file to a save, a seat and a scenario that is written again."""

from base64 import b64encode
from io import BytesIO

import pygame
import pytest
from PIL import Image

from game.bundle import MAPS
from game.engine.commands import COMMIT
from game.engine.state import Command
from game.errors import BadInput
from game.files.saves.format import decode_save, encode_save
from game.files.scenario.export import scenario_files, why_unplayable
from game.files.scenario.reader import read_scenario
from game.files.scenario.update import updated_scenario_files
from game.hosting.host import Host
from game.hosting.seat import Seat
from tests.client.driver import Driver
from tests.hosting.wire import Wire
from tests.kit import resealed, start_of

MAGENTA, CYAN = (255, 0, 255), (0, 255, 255)
HUMANS = {"blue": "human", "red": "human"}
SCENARIO = """
rules = "honor"
map = "{map}"
sides = [{{ id = "blue" }}, {{ id = "red" }}]
events = [{{ when = {{ round = 2 }}, do = [{{ arrive = ["relief"] }}] }}]

[[units]]
id = "a"
side = "blue"
at = [7, 1]
picture = "{picture}"

[[units]]
id = "x"
side = "red"
at = [2, 9]

[[units]]
id = "relief"
side = "red"
at = [2, 8]
reserve = true
picture = "relief.jpg"
"""


def written(folder, picture="own.png"):
    Image.new("RGB", (600, 400), MAGENTA).save(folder / "own.png")
    Image.new("RGB", (40, 40), CYAN).save(folder / "relief.jpg")
    path = folder / "battle.toml"
    path.write_text(SCENARIO.format(map=(MAPS / "three-crowns.tmx").as_posix(), picture=picture))
    return path


def png_of(scenario, unit):
    return scenario.setup.pictures[scenario.start.units[unit].picture].png


def test_a_picture_is_on_its_counter_after_a_save_has_outlived_its_file(tmp_path):
    host = Host.begin(read_scenario(written(tmp_path)), HUMANS)
    (tmp_path / "own.png").unlink()
    scenario = decode_save(encode_save(host.saved).decode()).battle.scenario
    assert Image.open(BytesIO(png_of(scenario, "a"))).size == (128, 85)
    driver = Driver.playing(scenario)

    def shows_magenta(unit):
        counter = driver.app.surface.subsurface(pygame.Rect(0, 0, 30, 30).move_to(center=driver.at(unit)))
        return pygame.mask.from_threshold(counter, MAGENTA, (9, 9, 9)).count() > 20

    assert shows_magenta("a")
    assert not shows_magenta("x")


def test_a_seat_gets_a_picture_only_with_the_first_sight_of_its_unit(tmp_path):
    scenario = read_scenario(written(tmp_path))
    host = Host.begin(scenario, HUMANS)
    seat = Seat(wire := Wire(host, ["blue"]))
    own, relief = (b64encode(png_of(scenario, unit)) for unit in ("a", "relief"))
    assert (b"".join(wire.heard).count(own), b"".join(wire.heard).count(relief)) == (1, 0)
    assert scenario.start.units["relief"].picture.encode() not in b"".join(wire.heard)
    while host.battle.state.round < 2:
        host.submit(host.battle.sides_to_act[0], COMMIT)
    seat.submit(Command("hold", "a"))
    heard = b"".join(wire.heard)
    assert (heard.count(own), heard.count(relief)) == (1, 1)
    assert seat.setup.pictures[seat.view.units["relief"].picture].png == png_of(scenario, "relief")
    assert b"relief.jpg" not in heard


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, 'There is no picture "bad.png"'),
        (lambda path: path.write_text("words"), "is damaged, or is not a PNG"),
        (lambda path: path.write_bytes(path.with_name("own.png").read_bytes()[:200]), "is damaged"),
        (lambda path: Image.new("1", (4097, 1)).save(path), "over 4096 pixels"),
        (lambda path: path.write_bytes(bytes(9 << 20)), "over the limit of 8 MB"),
    ],
)
def test_a_bad_picture_is_named_with_its_line(tmp_path, make, cause):
    path = written(tmp_path, "bad.png")
    make(tmp_path / "bad.png")
    with pytest.raises(BadInput, match=cause) as refused:
        read_scenario(path)
    assert path.read_text().splitlines()[refused.value.line - 1] == 'picture = "bad.png"'


def test_a_save_with_a_damaged_picture_is_refused(tmp_path):
    scenario = read_scenario(written(tmp_path))
    text = encode_save(Host.begin(scenario, HUMANS).saved).decode()
    with pytest.raises(BadInput, match="picture cannot be read"):
        decode_save(resealed(text.replace(b64encode(png_of(scenario, "a")).decode(), "AAAA")))


@pytest.mark.parametrize("afresh", [True, False])
def test_a_scenario_written_to_another_folder_takes_its_pictures(tmp_path, afresh):
    scenario, copy = read_scenario(own := written(tmp_path)), tmp_path / "elsewhere" / "copy.toml"
    position = start_of(scenario)
    assert why_unplayable(position) is None
    copy.parent.mkdir()
    files = scenario_files(position, copy) if afresh else updated_scenario_files(position, copy, own)
    for path, data in files.items():
        assert path.parent == copy.parent
        path.write_bytes(data)
    assert [png_of(read_scenario(copy), unit) for unit in ("a", "relief")] == [
        png_of(scenario, unit) for unit in ("a", "relief")
    ]


def test_a_scenario_saved_in_place_keeps_the_names_of_its_pictures(tmp_path):
    files = updated_scenario_files(start_of(read_scenario(path := written(tmp_path))), path, path)
    assert files == {path: path.read_bytes()}
