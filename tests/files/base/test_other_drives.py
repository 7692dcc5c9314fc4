"""One file can name another on a different Windows drive, to which there is no relative path."""

import ntpath
import os
from pathlib import Path

import pytest

from game.errors import BadInput
from game.files.base.disk import link_to
from game.files.scenario.reader import read_scenario


@pytest.fixture
def drives(tmp_path, monkeypatch):
    """Two folders that os.path.relpath takes for the drives C: and D:."""

    def on_windows(path):
        drive, *rest = Path(path).relative_to(tmp_path).parts
        return ntpath.join(f"{drive}:\\", *rest)

    def relpath(path, start):
        return ntpath.relpath(on_windows(path), on_windows(start)).replace("\\", "/")

    for name in "CD":
        (tmp_path / name).mkdir()
    with monkeypatch.context() as patch:
        patch.setattr(os.path, "relpath", relpath)
        yield tmp_path / "C", tmp_path / "D"


def test_a_link_is_relative_only_on_the_same_drive(drives):
    here, there = drives
    assert link_to(here / "art" / "land.tsx", here / "maps") == "../art/land.tsx"
    assert link_to(there / "land.tsx", here / "maps") == (there / "land.tsx").as_posix()


def test_a_missing_map_on_another_drive_is_named_with_its_neighbour(drives):
    here, there = drives
    (there / "ford.tmx").touch()
    (here / "ford.toml").write_text(f'rules = "honor"\nmap = "{there.as_posix()}/frod.tmx"\nsides = []')
    with pytest.raises(BadInput) as caught:
        read_scenario(here / "ford.toml")
    assert f'Did you mean "{there.as_posix()}/ford.tmx"?' in caught.value.cause
