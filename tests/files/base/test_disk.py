"""Reading what people typed, and writing files."""

import os

import pytest

from game.errors import BadInput
from game.files.base.disk import read_text, write_atomically
from game.files.settings import Settings, read_settings, write_settings

posix_only = pytest.mark.skipif(os.name == "nt", reason="Links and pipes need POSIX.")
WESTERN = ["é", "Zoë", "½", "£5", "«a»", "ÀÉÎÕÜ", "™©®", "O’Neil", "Ñu ÀÉÎÕÜ Müller", "Þór a\x1b[31m"]


@pytest.mark.parametrize("form", ["{}", 'name="{}"\n', "Name,End\n{},7\n", "# coding: cp1252\n{}"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_short_file_reads_as_it_was_typed(tmp_path, form, encoding):
    for name in WESTERN if encoding == "cp1252" else [*WESTERN, "李", "Иван", "★★★", "🙂"]:
        (tmp_path / "typed").write_bytes(form.format(name).encode(encoding))
        text, warning = read_text(tmp_path / "typed")
        assert (text, warning is not None) == (form.format(name), encoding == "cp1252")


def test_bytes_that_are_none_of_the_encodings_are_refused(tmp_path):
    (tmp_path / "typed").write_bytes('name = "Müller"'.encode("cp850"))
    with pytest.raises(BadInput, match="Save it as UTF-8"):
        read_text(tmp_path / "typed")


@posix_only
@pytest.mark.parametrize("there", [True, False])
def test_writing_follows_symbolic_links_and_keeps_them(tmp_path, there):
    (tmp_path / "away").mkdir()
    if there:
        (tmp_path / "away/real").write_bytes(b"old")
    (tmp_path / "second").symlink_to("away/real")
    (tmp_path / "first").symlink_to("second")
    write_atomically(tmp_path / "first", b"new")
    assert (tmp_path / "first").is_symlink() and (tmp_path / "second").is_symlink()
    assert [(path.name, path.read_bytes()) for path in (tmp_path / "away").iterdir()] == [("real", b"new")]


@posix_only
def test_a_link_to_itself_is_refused(tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(BadInput, match="circle"):
        write_atomically(tmp_path / "loop", b"new")
    assert (tmp_path / "loop").is_symlink()


@posix_only
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with os.fdopen(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_atomically(tmp_path / "pipe", b"new")
        assert reader.read() == b"new"


@posix_only
def test_the_longest_name_that_the_disk_allows_can_be_written(tmp_path):
    write_atomically(path := tmp_path / ("a" * 255), b"new")
    assert path.read_bytes() == b"new"


@pytest.mark.parametrize("key", Settings.__struct_fields__)
def test_half_a_character_in_the_settings_is_reported_and_the_rest_is_kept(home, key):
    home.mkdir()
    (home / "settings.json").write_text(f'{{"{key}": "\\ud800", "\\udfff": 1}}')
    settings, trouble = read_settings()
    assert settings == Settings() and f'"{key}" cannot be "\\ud800"' in trouble
    write_settings({"sound": False})
    assert not read_settings()[0].sound and '"\\udfff": 1' in (home / "settings.json").read_text()


def test_settings_that_cannot_be_read_are_set_aside_byte_for_byte(home):
    home.mkdir()
    (home / "settings.json").write_bytes(b"{\x81\r\n")
    write_settings({"sound": False})
    assert (home / "settings.unreadable.json").read_bytes() == b"{\x81\r\n"
