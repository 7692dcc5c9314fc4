"""A guest needs no files: the map's art and the counters' pictures come from the server, once."""

import os
import shutil
from contextlib import closing
from dataclasses import replace
from io import BytesIO

import numpy as np
import pygame
import pytest
from PIL import Image, PngImagePlugin

from game.client.map.art import BoardArt
from game.engine.commands import RESIGN
from game.errors import BadInput
from game.files.locate import find
from game.files.maps import art_cache
from game.files.maps.writer import map_with_tiles
from game.files.saves.format import decode_save, read_save
from game.files.scenario.reader import read_scenario
from game.hosting.network.client import RemoteConnection
from game.hosting.network.line import Line
from game.hosting.network.parcels import Parcel, map_parcel, parcel_of
from game.hosting.network.protocol import AskSave
from game.hosting.network.whole_battle import save_with_art
from tests.files.tiled.maps import FLIP_X, HEX_LAYOUTS, LAND, layer, objects, properties, tag, tmx
from tests.hosting.network.tables import BLUE, RED, joined, lay, serving, until

SCENARIO = """rules = "honor"
map = "map.tmx"
sides = [{id = "blue"}, {id = "red"}]
units = [
  {id = "a", side = "blue", at = [0, 0], picture = "own.png"},
  {id = "x", side = "red", at = [2, 1], picture = "foe.png", hidden = true, reserve = true},
]
"""
SVG = """<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><desc>secret</desc>
<circle cx="9" cy="9" r="8" fill="red"/></svg>"""
DRAWN = (
    LAND,
    layer([1, 2, 3, 4 | FLIP_X, 1, 1], opacity=0.9),
    tag("imagelayer", tag("image", source="photo.jpg"), offsetx=-7, opacity=0.5),
    tag("imagelayer", tag("image", source="seal.svg"), repeatx=1, mode="multiply"),
    objects(
        tag("object", gid=2, x=40, y=50, width=20, height=25, rotation=30),
        tag("object", tag("text", "Mill", halign="right"), x=3, y=30, width=60, height=20),
    ),
)


def secrets_at(x):
    box = {"x": x, "y": 20, "width": 50, "height": 20}
    return (
        properties(plan=f"secret {x}"),
        objects(
            tag("object", properties(unit="secret"), name="secret ambush", **box),
            tag("object", gid=3, visible=0, **box),
            tag("object", tag("text", "secret"), opacity=0, **box),
            tag("object", gid=2, name=f"secret {x}", x=0, y=32),
            name=f"secret {x}",
        ),
        objects(tag("object", tag("text", "secret"), **box), visible=0),
        objects(tag("object", tag("text", "secret"), **box), opacity=0),
    )


def noise(width, height):
    return Image.fromarray(np.random.default_rng(width).integers(0, 256, (height, width, 3), np.uint8))


def own_scenario(folder, *more, **layout):
    folder.mkdir()
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Source", f"secret {folder}")
    noise(192, 32).save(folder / "sheet.png", pnginfo=notes)
    noise(700, 500).save(folder / "photo.jpg", comment="secret")  # more than one piece
    noise(9, 9).save(folder / "own.png")
    noise(8, 8).save(folder / "foe.png")
    (folder / "seal.svg").write_text(SVG)
    (folder / "map.tmx").write_text(tmx(*DRAWN, *more, backgroundcolor="#203040", **layout))
    (folder / "battle.toml").write_text(SCENARIO)
    return read_scenario(folder / "battle.toml")


def pixels(setup):
    art = BoardArt(setup)
    assert art.warning is None
    return art.backing, pygame.image.tobytes(art.picture.draw(art.bounds.inflate(20, 20)), "RGBA")


@pytest.fixture
def pieces(monkeypatch):
    """The label of each piece that a server sends."""
    sent, piece = [], Parcel.piece
    monkeypatch.setattr(Parcel, "piece", lambda one, start: sent.append(one.label) or piece(one, start))
    return sent


@pytest.mark.parametrize("layout", [{}, HEX_LAYOUTS[3]], ids=["squares", "hexes"])
def test_a_guest_sees_the_map_as_the_host_does_and_is_sent_it_once(layout, tmp_path, pieces):
    made = own_scenario(tmp_path / "host", *secrets_at(5), **layout)
    hosts, table = pixels(made.setup), lay(tmp_path, made)
    shutil.rmtree(tmp_path / "host")
    with serving(table) as server:
        for _ in range(2):
            with joined(server.link(table, BLUE)) as (seat, _):
                assert pixels(seat.setup) == hosts
                (picture,) = seat.setup.pictures.values()
                assert Image.open(BytesIO(picture.png)).size == (9, 9)
            assert len(set(pieces)) == 2 and len(pieces) == 3


def test_the_art_holds_only_what_is_drawn(tmp_path):
    first, second = (map_parcel(own_scenario(tmp_path / f"{x}", *secrets_at(x)).setup) for x in (5, 40))
    assert first.content == second.content
    assert not [word for word in (b"secret", b"sheet", b"photo", bytes(tmp_path)) if word in first.content]


def test_bundled_and_generated_maps_need_no_art(tmp_path):
    setup = read_scenario(find("first-battle")).setup
    for path, content in map_with_tiles(setup.board, tmp_path / "made.tmx", {}).items():
        path.write_bytes(content)
    for hosts in (setup, replace(setup, map_file=tmp_path / "made.tmx")):
        assert map_parcel(hosts) is None
        assert pixels(hosts) == pixels(replace(hosts, map_file=None))


def test_a_table_whose_map_has_gone_is_served_in_the_bundled_art(tmp_path):
    made = own_scenario(tmp_path / "host")
    (tmp_path / "host/photo.jpg").unlink()
    table = lay(tmp_path, made)
    assert "photo.jpg is missing" in table.art_warning
    assert b'"art":null' in table.news(table.join(BLUE))


def test_a_guest_cannot_ask_for_the_picture_of_a_unit_that_it_has_not_seen(tmp_path):
    made = own_scenario(tmp_path / "host")
    unseen, table = parcel_of(made.setup.pictures[made.start.units["x"].picture].png), lay(tmp_path, made)
    with serving(table) as server:
        with closing(Line(server.link(table, RED))) as line:
            line.welcome()
            assert line.fetch(unseen.label) == unseen.content
        with closing(Line(server.link(table, BLUE))) as line:
            line.welcome()
            with pytest.raises(BadInput, match="no such picture"):
                line.fetch(unseen.label)


def test_a_bot_fetches_no_art(tmp_path, pieces):
    table = lay(tmp_path, own_scenario(tmp_path / "host"))
    with serving(table) as server, closing(RemoteConnection(server.link(table, BLUE), with_art=False)):
        assert not pieces


def test_the_cache_drops_what_was_used_longest_ago_and_mends_what_is_damaged(monkeypatch):
    monkeypatch.setattr(art_cache, "MOST_CACHED_BYTES", 25)
    old, used, new = (parcel_of(letter * 10) for letter in (b"a", b"b", b"c"))
    for age, one in enumerate((used, old)):
        art_cache.content_of(one.label.digest, lambda one=one: one.content)
        os.utime(art_cache.cached_path(one.label.digest), (age, age))
    assert art_cache.content_of(used.label.digest, pytest.fail) == used.content
    art_cache.content_of(new.label.digest, lambda: new.content)
    assert [art_cache.cached_path(one.label.digest).exists() for one in (old, used, new)] == [
        False,
        True,
        True,
    ]
    art_cache.cached_path(new.label.digest).write_bytes(b"damaged")
    with pytest.raises(ValueError, match="does not match"):
        art_cache.content_of(new.label.digest, lambda: old.content)
    assert art_cache.content_of(new.label.digest, lambda: new.content) == new.content


def test_a_guests_save_opens_with_its_art_wherever_it_is_moved(tmp_path, home):
    made = own_scenario(tmp_path / "host")
    table = lay(tmp_path, made)
    with serving(table) as server, joined(server.link(table, BLUE)) as (seat, connection):
        seat.submit(RESIGN)
        connection.send(AskSave())
        (sent,) = until(connection.take_notices)
    save_with_art(decode_save(sent.save), connection.map_file, tmp_path / "guest/won.defilade")
    shutil.rmtree(home)
    moved = (tmp_path / "guest").rename(tmp_path / "moved")
    setup = read_save(moved / "won.defilade").battle.setup
    assert pixels(setup) == pixels(made.setup) and len(setup.pictures) == 2


def test_a_guests_save_never_names_a_map_that_the_server_chose(tmp_path):
    sent = lay(tmp_path, own_scenario(tmp_path / "host")).host.saved
    save_with_art(sent, None, tmp_path / "won.defilade")
    assert read_save(tmp_path / "won.defilade").battle.setup.map_file is None
